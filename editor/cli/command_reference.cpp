#include "cli/command_reference.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace ledge::editor {
namespace {

struct OptionFacts {
    std::string name;    ///< Such as "--to" or "PROJECT".
    std::string value;   ///< Such as "DIR"; empty for a flag or an argument.
    std::string choices; ///< Separated by spaces.
    std::string help;
    bool is_argument = false;
    bool is_required = false;

    [[nodiscard]] std::string usage() const { return value.empty() ? name : name + " " + value; }
    [[nodiscard]] bool takes_path() const {
        return value.starts_with("FILE") || value == "IMAGE" || value == "PROJECT" || value == "DIR";
    }
};

std::vector<OptionFacts> options_of(const CLI::App& app) {
    std::vector<OptionFacts> options;
    for (const CLI::Option* option : app.get_options()) {
        // CLI11 gives a type with its choices as "NAME:{one,two}".
        const std::string type = option->get_type_name();
        const std::size_t brace = type.find('{');
        std::string choices = brace == std::string::npos ? "" : type.substr(brace + 1, type.find('}') - brace - 1);
        std::replace(choices.begin(), choices.end(), ',', ' ');
        const bool has_value = option->nonpositional() && option->get_expected_min() > 0;
        const bool repeats = !option->nonpositional() && option->get_expected_max() > 1;
        options.push_back({option->get_name() + (repeats ? "..." : ""), has_value ? type.substr(0, type.find(':')) : "",
                           choices, option->get_description(), !option->nonpositional(), option->get_required()});
    }
    return options;
}

std::vector<const CLI::App*> commands_of(const CLI::App& app) {
    return app.get_subcommands([](const CLI::App*) { return true; });
}

std::string backslashed(std::string_view text, std::string_view special) {
    std::string escaped;
    for (const char character : text) {
        escaped.append(special.find(character) != std::string_view::npos ? 1 : 0, '\\').push_back(character);
    }
    return escaped;
}

std::string roff(std::string_view text) {
    return "\\&" + backslashed(text, "\\-");
}

std::string man_options(const CLI::App& command) {
    std::string text;
    for (const OptionFacts& option : options_of(command)) {
        if (option.name != "--help" || command.get_parent() == nullptr) {
            text += fmt::format(".TP\n\\fB{}\\fR\n{}{}\n", roff(option.usage()), roff(option.help),
                                option.choices.empty() ? "" : roff(". One of: " + option.choices));
        }
    }
    return text;
}

std::string man_synopsis(const CLI::App& command) {
    std::string text = fmt::format(".SY \"ledge {}\"\n", command.get_name());
    for (const OptionFacts& option : options_of(command)) {
        if (option.name != "--help") {
            text += roff(option.is_required ? option.usage() : "[" + option.usage() + "]") + "\n";
        }
    }
    return text + ".YS\n";
}

std::string man_page(const CLI::App& app) {
    std::string synopsis;
    std::string commands;
    for (const CLI::App* command : commands_of(app)) {
        synopsis += man_synopsis(*command);
        commands += fmt::format(".SS {}\n{}.\n{}", command->get_name(), roff(command->get_description()),
                                man_options(*command));
    }
    return fmt::format(R"(.TH LEDGE 1 "" "Ledge {}"
.SH NAME
ledge \- 2D tile level editor that plays its levels
.SH SYNOPSIS
.SY ledge
[PROJECT]
.YS
{}.SH DESCRIPTION
{} Only the editor needs a display.
{}.SH COMMANDS
{}.SH EXIT STATUS
0 for success; 1 for findings, differences or conflicts; 2 if the work could not be done.
.SH FILES
.TP
.I $XDG_CONFIG_HOME/ledge/settings.json
Settings and recent projects. The folder defaults to \(ti/.config.
.TP
.I $XDG_STATE_HOME/ledge
Unsaved work and earlier versions. The folder defaults to \(ti/.local/state.
.SH SEE ALSO
The manual starts at README.md in share/doc/ledge.
)",
                       LEDGE_VERSION, synopsis, roff(app.get_description()), man_options(app), commands);
}

std::string bash_completion(const CLI::App& app) {
    std::string names;
    std::string values;
    std::string flags;
    for (const CLI::App* command : commands_of(app)) {
        names += command->get_name() + " ";
        std::string words;
        for (const OptionFacts& option : options_of(*command)) {
            words += option.is_argument ? "" : option.name + " ";
            if (!option.choices.empty()) {
                values +=
                    fmt::format("    '{} {} '*) words='{}' ;;\n", command->get_name(), option.name, option.choices);
            }
        }
        flags += fmt::format("    '{} '*' -'*) words='{}' ;;\n", command->get_name(), words);
    }
    return fmt::format(R"sh(_ledge() {{
    local words=
    case "${{COMP_WORDS[1]}} $3 $2" in
{}{}    esac
    if ((COMP_CWORD == 1)); then
        words='{}--help --version'
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _ledge ledge
)sh",
                       values, flags, names);
}

std::string zsh_completion(const CLI::App& app) {
    std::string names;
    std::string cases;
    for (const CLI::App* command : commands_of(app)) {
        names += fmt::format("        \"{}:{}\"\n", command->get_name(), command->get_description());
        cases += fmt::format("{}) _arguments '1: :' '*:file:_files'", command->get_name());
        for (const OptionFacts& option : options_of(*command)) {
            const std::string action = option.takes_path() ? "_files" : "(" + option.choices + ")";
            if (!option.is_argument) {
                cases += fmt::format(" \\\n    \"{}[{}]{}\"", option.name, backslashed(option.help, "\"[]"),
                                     option.value.empty() ? "" : ":" + option.value + ":" + action);
            }
        }
        cases += " ;;\n";
    }
    return fmt::format(R"sh(#compdef ledge
if ((CURRENT == 2)); then
    local commands=(
{}    )
    _describe command commands
    _files
    return
fi
case $words[2] in
{}esac
)sh",
                       names, cases);
}

} // namespace

std::string command_reference(const CLI::App& app, std::string_view kind) {
    if (kind == "man") {
        return man_page(app);
    }
    return kind == "bash" ? bash_completion(app) : zsh_completion(app);
}

} // namespace ledge::editor
