// The commands that read a project and leave it as it is.
#include "cli/check_report.hpp"
#include "cli/commands.hpp"
#include "cli/playing.hpp"
#include "exchange/export/export.hpp"
#include "model/collision/whole_level.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "play/check/check_json.hpp"
#include "play/run.hpp"
#include "render/picture.hpp"
#include "session/export_painter.hpp"
#include "storage/image_file.hpp"
#include "storage/project_files.hpp"

#include <fmt/core.h>
#include <ledge/replay.hpp>

namespace ledge::editor {
namespace {

std::string level_names_of(const Project& project) {
    constexpr std::size_t most_names = 20;
    std::string names;
    for (std::size_t index = 0; index < std::min(project.levels.size(), most_names); ++index) {
        names += fmt::format(R"({}"{}")", index == 0 ? "" : ", ", project.levels[index].name);
    }
    return project.levels.size() > most_names ? names + " and more" : names;
}

/// Without an image that was needed, a run or a picture would be wrong and yet look like a success.
void require_loaded_images(const Project& project) {
    for (const auto& [key, image] : *project.images) {
        if (image.ready()) {
            static_cast<void>(image.value());
        }
    }
}

/// A level that is not whole is an error, as soon as the run needs it.
ExportedGame game_in_project(const std::string& path, const std::optional<std::string>& level_name) {
    const auto worlds = std::make_shared<Worlds>(load_project(path_from_text(path)));
    const LevelSource levels = [worlds](std::uint64_t id) -> std::optional<World> {
        if (!worlds->project().levels.contains({id})) {
            return std::nullopt;
        }
        require_whole_level(worlds->project(), {id});
        const World& world = worlds->of({id});
        require_loaded_images(worlds->project());
        return world;
    };
    return {levels(choose_level(worlds->project(), path, level_name).value).value(), levels};
}

MovementOverrides parse_settings(const std::vector<std::string>& assignments) {
    MovementOverrides settings;
    for (const std::string& assignment : assignments) {
        const auto [key, value] = parse_setting(assignment);
        settings[key] = value;
    }
    return settings;
}

void print_paths(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) {
        fmt::print("{}\n", path_text(file));
    }
}

} // namespace

Id choose_level(const Project& project, const std::string& path, const std::optional<std::string>& name) {
    if (project.levels.empty()) {
        throw Error(path + ": the project has no levels");
    }
    if (!name) {
        return project.levels[0].id;
    }
    std::vector<Id> found;
    for (const LevelEntry& entry : project.levels) {
        if (entry.name == *name) {
            found.push_back(entry.id);
        }
    }
    if (found.size() != 1) {
        throw Error(fmt::format(R"({}: {} level is called "{}"; the levels are {})", path,
                                found.empty() ? "no" : "more than one", *name, level_names_of(project)));
    }
    return found.front();
}

ExitCode run_command(const ExportCommand& command) {
    const Project project = load_project(path_from_text(command.project));
    const Id chosen = choose_level(project, command.project, command.level);
    const std::optional<Id> only = command.level ? std::optional(chosen) : std::nullopt;
    try {
        const std::filesystem::path folder = path_from_text(command.folder);
        const std::filesystem::path home = path_from_text(command.project);
        print_paths(command.script ? export_levels(project, format_in_script(*command.script), folder, only, home)
                                   : export_levels(project, command.format, folder, only, home, paint_for_export));
    } catch (const PartialExport& partial) {
        print_paths(partial.files());
        throw;
    }
    return ExitCode::success;
}

std::filesystem::path picture_path(const std::string& name) {
    std::filesystem::path file = path_from_text(name);
    if (slug_of(path_text(file.extension())) != "png") {
        throw file_error(file, "the picture is a PNG, so its name must end in .png");
    }
    return file;
}

ExitCode run_command(const RenderCommand& command) {
    const std::filesystem::path file = picture_path(command.file);
    const Project project = load_project(path_from_text(command.project));
    const Id level = choose_level(project, command.project, command.level);
    require_whole_level(project, level);
    const Image picture = render_level(
        project, level,
        {.entities = !command.no_entities, .background = command.background, .collision = command.collision});
    require_loaded_images(project);
    write_file(file, encode_png(picture));
    return ExitCode::success;
}

ExitCode run_command(const PlayCommand& command) {
    const Replay replay = parse_replay(read_file(path_from_text(command.inputs)), command.inputs);
    const std::optional<std::string> level = command.level || replay.level.empty() ? command.level : replay.level;
    const std::filesystem::path path = path_from_text(command.project);
    const ExportedGame game = is_export(path) ? game_in_export(path, level) : game_in_project(command.project, level);
    const Outcome outcome = play_and_print(game, replay, parse_settings(command.settings), command.trace);
    if (replay.expect && *replay.expect != outcome) {
        fmt::print(stderr, "ledge: {}: expected the outcome \"{}\", but it is \"{}\"\n", command.inputs,
                   outcome_names[static_cast<std::size_t>(*replay.expect)],
                   outcome_names[static_cast<std::size_t>(outcome)]);
        return ExitCode::findings;
    }
    return ExitCode::success;
}

ExitCode run_command(const CheckCommand& command) {
    const Project project = load_project(path_from_text(command.project));
    CheckOptions options{.only_level = command.level ? choose_level(project, command.project, command.level) : Id{},
                         .settings = parse_settings(command.settings),
                         .goal_only = command.goal_only,
                         .fixes = command.fixes,
                         .keeps_proofs = command.proofs.has_value(),
                         .least_margin_ms = command.min_margin,
                         .folder = project_folder(path_from_text(command.project)),
                         .own_checks = checks_in_scripts(command.scripts)};
    if (is_error_output_a_terminal()) {
        options.on_progress = show_check_progress;
    }
    const ProjectCheck check = check_project(project, options);
    const ProofFiles proofs =
        command.proofs ? write_proofs(project, check, path_from_text(*command.proofs), command.settings) : ProofFiles{};
    const auto file_of = [&](const Replay& run) { return proofs.contains(&run) ? proofs.at(&run) : ""; };
    fmt::print("{}\n",
               command.json ? check_report_json(project, check, file_of) : check_report_text(project, check, proofs));
    return totals_of(check).fails(command.strict) ? ExitCode::findings : ExitCode::success;
}

} // namespace ledge::editor
