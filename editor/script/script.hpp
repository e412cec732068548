// Runs Lua scripts on a project. docs/scripts.md says what they can do. Failures throw Error, with the file and the
// line.
#pragma once

#include "exchange/export/export.hpp"
#include "play/problems.hpp"
#include "tools/tool.hpp"

#include <chrono>
#include <variant>

namespace ledge::editor {

struct Script {
    std::string name; ///< Of its file.
    std::string source;

    bool operator==(const Script&) const = default;
};

Script read_script(const std::filesystem::path& file);

using FormValue = std::variant<bool, int, double, std::string>;

struct FormField {
    std::string key;
    std::string label;
    FormValue value;
    double minimum = 0; ///< There is no range unless the maximum is greater.
    double maximum = 0;
    std::vector<std::string> choices;
    bool is_path = false; ///< The script may read and write what the user names here.
};

/// What a script adds to Ledge.
struct Declaration {
    enum class Kind : std::uint8_t { command, exporter, check };

    Kind kind = Kind::command;
    std::string name;
    std::string shortcut;
    std::vector<FormField> form;
    std::string extension;
    bool finds_errors = false; ///< Otherwise what a check reports is a warning.
};

struct ScriptOptions {
    /// Gets each line. It is called on another thread, perhaps even after the run, so it must own what it uses.
    std::function<void(const std::string&)> print;
    /// Told again and again how much is done, from 0 to 1. It stops the run by throwing.
    std::function<void(double)> report;
    std::optional<std::chrono::duration<double>> time_limit;
};

/// Runs the script's top level, with an empty project that cannot change.
std::vector<Declaration> declarations_of(const Script& script, const ScriptOptions& options);

// Each of these makes one undo step, or fails and changes nothing.

/// Runs the top level and then any first command, whose form is filled from the arguments that are KEY=VALUE. The
/// script may read and write the paths among the arguments.
Feedback run_script(Workspace& workspace, const Script& script, const std::vector<std::string>& arguments,
                    const ScriptOptions& options);
/// With the values that `command` has in its form.
Feedback run_script_command(Workspace& workspace, const Script& script, const Declaration& command,
                            const ScriptOptions& options);

/// What all of its checks find in those levels.
std::vector<Problem> run_script_checks(const Project& project, const std::vector<Id>& levels, const Script& script,
                                       const ScriptOptions& options);

OwnFormat script_format(const Script& script, const Declaration& exporter, const ScriptOptions& options);

namespace script {
class Sandbox;
}

/// Runs one line after another with the same global variables, and prints their values.
class ScriptConsole {
public:
    Feedback run(Workspace& workspace, const std::string& line, const ScriptOptions& options);

private:
    std::shared_ptr<script::Sandbox> sandbox_;
};

} // namespace ledge::editor
