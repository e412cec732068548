// The commands that need no display, as docs/command-line.md describes them. Each throws if it cannot do its work.
#pragma once

#include "exchange/export/export.hpp"
#include "play/problems.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ledge::editor {

enum class ExitCode : int { success = 0, findings = 1, failure = 2 };

struct NewCommand {
    std::string folder;
    std::optional<std::string> template_name;
    std::optional<std::string> sheet;
    std::optional<std::string> grid;
};

struct ImportCommand {
    std::vector<std::string> files;
    std::string folder;
    std::optional<std::string> legend;
    std::optional<std::string> template_name;
    std::optional<std::string> rooms;
    std::vector<std::string> choices;
    std::optional<std::string> edited; ///< "keep" or "replace".
};

struct ExportCommand {
    std::string project;
    std::string folder;
    std::string format{default_export_format};
    std::optional<std::string> level;
    std::optional<std::string> script;
};

struct RenderCommand {
    std::string project;
    std::string file;
    std::optional<std::string> level;
    bool no_entities = false;
    bool background = false;
    bool collision = false;
};

struct DiffCommand {
    std::string before;
    std::string after;
    std::optional<std::string> picture;
};

struct PlayCommand {
    std::string project;
    std::string inputs;
    std::optional<std::string> level;
    std::vector<std::string> settings; ///< Each is KEY=VALUE.
    bool trace = false;
};

struct CheckCommand {
    std::string project;
    std::optional<std::string> level;
    std::vector<std::string> settings; ///< Each is KEY=VALUE.
    bool goal_only = false;
    bool strict = false;
    std::optional<int> min_margin; ///< Milliseconds.
    bool fixes = false;
    std::optional<std::string> proofs;
    bool json = false;
    std::vector<std::string> scripts;
};

struct RulesCommand {
    std::string project;
    std::optional<std::string> level;
    std::optional<std::string> apply; ///< The name of a rule set.
};

struct ScriptCommand {
    static constexpr int usual_seconds = 300;

    std::string file;
    std::optional<std::string> project;
    std::vector<std::string> arguments;
    int seconds = usual_seconds; ///< 0 for no limit.
};

struct MergeCommand {
    std::vector<std::string> files; ///< The base, ours and theirs; or none.
    std::optional<std::string> path;
    std::optional<std::string> install;
    bool finish = false;
    std::string ours = "HEAD";
    std::string theirs = "MERGE_HEAD";
};

/// Throws unless the name ends in .png, so that a slip of the hand cannot put a picture over a project's file.
std::filesystem::path picture_path(const std::string& name);

/// The level with that name, or else the first. `path` is the project's, for the message.
Id choose_level(const Project& project, const std::string& path, const std::optional<std::string>& name);

/// What the scripts in those files add. Each must add some.
OwnChecks checks_in_scripts(const std::vector<std::string>& files);
OwnFormat format_in_script(const std::string& file);

ExitCode run_command(const NewCommand& command);
ExitCode run_command(const ImportCommand& command);
ExitCode run_command(const ExportCommand& command);
ExitCode run_command(const RenderCommand& command);
ExitCode run_command(const DiffCommand& command);
ExitCode run_command(const PlayCommand& command);
ExitCode run_command(const CheckCommand& command);
ExitCode run_command(const RulesCommand& command);
ExitCode run_command(const ScriptCommand& command);
ExitCode run_command(const MergeCommand& command);

} // namespace ledge::editor
