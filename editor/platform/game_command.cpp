#include "platform/game_command.hpp"

#include "platform/files.hpp"

#include <utility>

namespace ledge::editor {
namespace {

std::vector<std::string> split_command(std::string_view command) {
    std::vector<std::string> words;
    bool in_word = false;
    char quote = 0;
    for (const char letter : command) {
        const bool separates = letter == ' ' && quote == 0;
        if (!std::exchange(in_word, !separates) && !separates) {
            words.emplace_back();
        }
        if (quote != 0 ? letter == quote : letter == '"' || letter == '\'') {
            quote = quote == 0 ? letter : '\0';
        } else if (!separates) {
            words.back() += letter;
        }
    }
    if (quote != 0) {
        throw Error("The game's command has a quote that is not closed.");
    }
    return words;
}

/// One pass, so that a mark inside a file's name stays as it is.
std::string with_paths(std::string_view word, const std::filesystem::path& file) {
    constexpr std::string_view file_mark = "{file}";
    constexpr std::string_view folder_mark = "{folder}";
    std::string filled;
    while (!word.empty()) {
        if (word.starts_with(file_mark)) {
            filled += path_text(file);
            word.remove_prefix(file_mark.size());
        } else if (word.starts_with(folder_mark)) {
            filled += path_text(file.parent_path());
            word.remove_prefix(folder_mark.size());
        } else {
            filled += word.front();
            word.remove_prefix(1);
        }
    }
    return filled;
}

} // namespace

std::vector<std::string> game_arguments(std::string_view command, const std::filesystem::path& file) {
    const std::vector<std::string> words = split_command(command);
    if (words.empty()) {
        throw Error("The game's command is empty.");
    }
    std::vector<std::string> arguments = words;
    for (std::string& argument : arguments) {
        argument = with_paths(argument, file);
    }
    if (arguments == words) {
        arguments.push_back(path_text(file));
    }
    return arguments;
}

} // namespace ledge::editor
