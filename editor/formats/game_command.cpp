#include "formats/game_command.hpp"

#include "formats/files.hpp"

namespace ledge::editor {

std::vector<std::string> game_arguments(std::string_view command, const std::filesystem::path& file) {
    constexpr std::string_view file_mark = "{file}";
    constexpr std::string_view folder_mark = "{folder}";
    std::vector<std::string> arguments;
    bool in_argument = false;
    bool names_export = false;
    char quote = 0;
    while (!command.empty()) {
        const char letter = command.front();
        std::size_t used = 1;
        const bool separates = letter == ' ' && quote == 0;
        if (!std::exchange(in_argument, !separates) && !separates) {
            arguments.emplace_back();
        }
        if (command.starts_with(file_mark) || command.starts_with(folder_mark)) {
            const bool is_file = command.starts_with(file_mark);
            arguments.back() += path_text(is_file ? file : file.parent_path());
            used = (is_file ? file_mark : folder_mark).size();
            names_export = true;
        } else if (letter == quote || (quote == 0 && (letter == '"' || letter == '\''))) {
            quote = quote == 0 ? letter : '\0';
        } else if (!separates) {
            arguments.back() += letter;
        }
        command.remove_prefix(used);
    }
    if (quote != 0 || arguments.empty()) {
        throw Error(arguments.empty() ? "The game's command is empty."
                                      : "The game's command has a quote that is not closed.");
    }
    if (!names_export) {
        arguments.push_back(path_text(file));
    }
    return arguments;
}

} // namespace ledge::editor
