#include "platform/game_command.hpp"

#include "base/lists.hpp"
#include "platform/files.hpp"

#include <array>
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

using Marks = std::array<std::pair<std::string_view, std::string>, 5>;

/// One pass, so that a mark inside a file's name stays as it is.
std::string with_marks_filled(std::string_view word, const Marks& marks) {
    std::string filled;
    while (!word.empty()) {
        const auto* const mark = first_where(marks, [&](const auto& one) { return word.starts_with(one.first); });
        filled += mark != nullptr ? mark->second : word.substr(0, 1);
        word.remove_prefix(mark != nullptr ? mark->first.size() : 1);
    }
    return filled;
}

bool has_any_mark(std::string_view command, std::initializer_list<std::string_view> marks) {
    return std::ranges::any_of(marks, [&](std::string_view mark) { return command.find(mark) != std::string::npos; });
}

} // namespace

std::vector<std::string> game_arguments(std::string_view command, const GameStart& start) {
    std::vector<std::string> arguments = split_command(command);
    if (arguments.empty()) {
        throw Error("The game's command is empty.");
    }
    const std::string file = path_text(start.folder / start.name);
    const Marks marks{{{"{file}", file},
                       {"{folder}", path_text(start.folder)},
                       {"{name}", path_text(start.name)},
                       {"{x}", std::to_string(start.feet.x)},
                       {"{y}", std::to_string(start.feet.y)}}};
    for (std::string& argument : arguments) {
        argument = with_marks_filled(argument, marks);
    }
    if (!has_any_mark(command, {"{file}", "{folder}", "{name}"})) {
        arguments.push_back(file);
    }
    return arguments;
}

bool takes_start_place(std::string_view command) {
    return has_any_mark(command, {"{x}", "{y}"});
}

} // namespace ledge::editor
