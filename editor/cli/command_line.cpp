#include "cli/command_line.hpp"

#include "base/lists.hpp"
#include "cli/command_reference.hpp"
#include "edit/templates/grid_choices.hpp"
#include "edit/templates/templates.hpp"
#include "exchange/export/export.hpp"
#include "exchange/import.hpp"

#include <CLI/CLI.hpp>
#include <ledge/margins.hpp>

namespace ledge::editor {
namespace {

/// An unset shell variable gives an empty argument, which must not pass for the current folder.
CLI::Option* add_path(CLI::App& app, const std::string& name, const std::string& type, auto& value,
                      const std::string& help) {
    const auto refuse_empty = [](const std::string& text) { return text.empty() ? "the path is empty" : ""; };
    return app.add_option(name, value, help)->type_name(type)->check(refuse_empty);
}

void add_project(CLI::App& app, std::string& project) {
    add_path(app, "PROJECT", "", project, "The project's folder, or its ledge.json")->required();
}

void add_level_name(CLI::App& app, std::optional<std::string>& level, const std::string& help) {
    app.add_option("--level", level, help)->type_name("NAME");
}

void add_settings(CLI::App& app, std::vector<std::string>& settings) {
    app.add_option("--set", settings, "Change a movement setting for this run; may be repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
}

void add_template(CLI::App& app, std::optional<std::string>& name) {
    app.add_option("--template", name, "The kind of game in a new project (default: platformer)")
        ->type_name("NAME")
        ->check(CLI::IsMember(std::vector<std::string>(template_names.begin(), template_names.end())));
}

void add_options(CLI::App& app, NewCommand& command) {
    add_path(app, "DIR", "", command.folder, "A folder that holds no project yet")->required();
    add_template(app, command.template_name);
    add_path(app, "--sheet", "IMAGE", command.sheet, "A sprite sheet to cut into tiles");
    const auto names = mapped(grid_choices(), [](const GridChoice& choice) { return std::string(choice.name); });
    app.add_option("--grid", command.grid, "Any but the orthogonal one is seen from above")
        ->check(CLI::IsMember(names));
}

void add_options(CLI::App& app, ImportCommand& command) {
    add_path(app, "FILE", "", command.files, importable_formats())->required();
    add_path(app, "--to", "DIR", command.folder, "The project to make, or to add to")->required();
    add_path(app, "--legend", "FILE", command.legend, R"(What the characters mean, as JSON: {"X": "solid"})");
    app.add_option("--rooms", command.rooms, "Cut each level into joined rooms of so many tiles, such as 40x23")
        ->type_name("WxH");
    app.add_option("--choose", command.choices, "Say what a layer, objects, class or tiles mean, as layer:Walls=solid")
        ->type_name("KIND:NAME=MEANING")
        ->allow_extra_args(false);
    app.add_option("--edited", command.edited, "What to do with edited levels whose source has changed")
        ->type_name("ACTION")
        ->check(CLI::IsMember({"keep", "replace"}));
    add_template(app, command.template_name);
}

void add_options(CLI::App& app, ExportCommand& command) {
    const auto formats = mapped(exporters(), [](const Exporter& exporter) { return std::string(exporter.name); });
    add_project(app, command.project);
    add_path(app, "--to", "DIR", command.folder, "Where the levels and their images go")->required();
    CLI::Option* format = app.add_option("--format", command.format, "The format (default: " + command.format + ")")
                              ->type_name("NAME")
                              ->check(CLI::IsMember(formats));
    add_path(app, "--script", "FILE.lua", command.script, "Write the format that this script adds")->excludes(format);
    add_level_name(app, command.level, "Only this level");
}

void add_options(CLI::App& app, RenderCommand& command) {
    add_project(app, command.project);
    add_path(app, "--to", "FILE.png", command.file, "The picture to write")->required();
    add_level_name(app, command.level, "The level (default: the first)");
    app.add_flag("--no-entities", command.no_entities, "Leave the entities out");
    app.add_flag("--background", command.background, "Fill the picture with the level's colour");
    app.add_flag("--collision", command.collision, "Draw what collides over the art");
}

void add_options(CLI::App& app, DiffCommand& command) {
    add_path(app, "OLD", "", command.before, "A project, or one of its files")->required();
    add_path(app, "NEW", "", command.after, "Another version of it")->required();
    add_path(app, "--to", "FILE.png", command.picture, "Also draw the changed levels, with the changes marked");
}

void add_options(CLI::App& app, PlayCommand& command) {
    add_project(app, command.project);
    add_path(app, "--inputs", "FILE", command.inputs, "Lines of TICKS [BUTTON...], such as: 30 right jump")->required();
    add_level_name(app, command.level, "The level (default: the one that the inputs name, or the first)");
    add_settings(app, command.settings);
    app.add_flag("--trace", command.trace, "Print the state after every tick");
}

void add_options(CLI::App& app, CheckCommand& command) {
    add_project(app, command.project);
    add_level_name(app, command.level, "Only this level");
    add_settings(app, command.settings);
    app.add_flag("--goal-only", command.goal_only,
                 "Stop at the first proof; look for no soft-locks or unreached items");
    app.add_flag("--strict", command.strict,
                 "Also fail on soft-locks, unreached levels and items, and games with no goal");
    app.add_option("--min-margin", command.min_margin, "Also fail if the easiest route needs tighter timing than this")
        ->type_name("MS")
        ->check(CLI::Range(0, widest_window_ms));
    app.add_flag("--fixes", command.fixes, "Offer the smallest changes that give a level a route");
    add_path(app, "--proofs", "DIR", command.proofs, "Write each proof there, as inputs for the play command");
    app.add_flag("--json", command.json, "Print the report as JSON");
    add_path(app, "--script", "FILE.lua", command.scripts, "Also run the checks that this script adds; may be repeated")
        ->allow_extra_args(false);
}

void add_options(CLI::App& app, RulesCommand& command) {
    add_project(app, command.project);
    add_level_name(app, command.level, "Only this level");
    app.add_option("--apply", command.apply, "Apply this rule set once, leaving ordinary tiles")->type_name("NAME");
}

void add_options(CLI::App& app, ScriptCommand& command) {
    add_path(app, "FILE.lua", "", command.file, "The script")->required();
    add_path(app, "PROJECT", "", command.project, "It is saved if the script ends well (default: an empty one)");
    app.add_option("--seconds", command.seconds, "Stop the script after so long; 0 for never")
        ->type_name("N")
        ->check(CLI::NonNegativeNumber)
        ->capture_default_str();
    app.footer("What follows -- is the script's arguments, and the only paths that it may read or write.");
}

void add_options(CLI::App& app, MergeCommand& command) {
    constexpr int versions = 3;
    CLI::Option* files =
        add_path(app, "FILE", "", command.files, "BASE OURS THEIRS; the result replaces OURS")->expected(versions);
    add_path(app, "--path", "FILE", command.path, "The file's place in its project, whose tilesets a level needs")
        ->needs(files);
    CLI::Option* install =
        add_path(app, "--install", "PROJECT", command.install, "Set the driver up in the project's repository")
            ->excludes(files);
    CLI::Option* finish =
        app.add_flag("--finish", command.finish, "After git has merged: find what one side deleted and the other uses")
            ->excludes(files, install);
    app.add_option("--ours", command.ours, "Our side (default: HEAD)")->type_name("COMMIT")->needs(finish);
    app.add_option("--theirs", command.theirs, "Their side (default: MERGE_HEAD)")->type_name("COMMIT")->needs(finish);
}

template <class Command>
void add_command(CLI::App& app, const std::string& name, const std::string& help, Invocation& invocation) {
    const auto command = std::make_shared<Command>();
    CLI::App& subcommand = *app.add_subcommand(name, help);
    add_options(subcommand, *command);
    subcommand.callback([command, &invocation] { invocation = *command; });
}

std::string usage_message(const CLI::App* app, const CLI::Error& failure) {
    // A mistyped command is taken for a project to open, so the parser would blame the argument after it.
    const std::vector<std::string>& first = app->get_option("PROJECT")->results();
    const std::string cause = first.empty() || app->remaining_size() == 0
                                  ? failure.what()
                                  : first[0] + " is not a command, and a project to open takes no more arguments";
    const bool lacks_dashes =
        app->got_subcommand("script") && dynamic_cast<const CLI::ExtrasError*>(&failure) != nullptr;
    return "ledge: " + cause + (lacks_dashes ? "\nA script's own arguments follow --." : "") +
           "\nRun with --help to see the commands and their options.\n";
}

} // namespace

Invocation parse_command_line(int count, const char* const* arguments) {
    CLI::App app("Ledge: a 2D tile level editor that plays its levels. With no command, it opens the editor.", "ledge");
    app.set_version_flag("--version", "ledge " LEDGE_VERSION);
    app.require_subcommand(0, 1);
    // On Windows it would take a path that begins with a slash for an option.
    app.allow_windows_style_options(false);
    app.failure_message(usage_message);

    Invocation invocation;
    add_command<NewCommand>(app, "new", "Make a small playable project", invocation);
    add_command<ImportCommand>(app, "import", "Make a project from levels, or add them to one", invocation);
    add_command<ExportCommand>(app, "export", "Write levels for a game to load", invocation);
    add_command<RenderCommand>(app, "render", "Draw a level as a PNG", invocation);
    add_command<DiffCommand>(app, "diff", "Say what changed between two versions of a project or a file", invocation);
    add_command<PlayCommand>(app, "play", "Play a level from a list of inputs, and print the result", invocation);
    add_command<CheckCommand>(app, "check", "Prove that games can be finished, replay saved runs and list problems",
                              invocation);
    add_command<RulesCommand>(app, "rules", "Derive the layers that follow rules afresh, and save", invocation);
    add_command<ScriptCommand>(app, "script", "Run a Lua script on a project, and save", invocation);
    add_command<MergeCommand>(app, "merge", "Merge three versions of a project's file, as a git driver", invocation);
    EditorCommand editor;
    add_path(app, "PROJECT", "", editor.open, "A project, or a file to import, to open in the editor");
    std::string reference;
    app.add_option("--generate", reference, "Print the man page, or the completions for a shell")
        ->type_name("KIND")
        ->check(CLI::IsMember(std::vector<std::string>(reference_kinds.begin(), reference_kinds.end())));
    app.footer("Exit status: 0 for success, 1 for findings, 2 if the work could not be done.");

    // The parser would take the first of a script's arguments for a project that was left out.
    const std::span given(arguments, count);
    const bool is_script = count > 1 && given[1] == std::string_view("script");
    const auto own_end = is_script ? std::ranges::find(given, std::string_view("--")) : given.end();
    try {
        app.parse(static_cast<int>(own_end - given.begin()), arguments);
        if (auto* script = std::get_if<ScriptCommand>(&invocation); script != nullptr && own_end != given.end()) {
            script->arguments.assign(own_end + 1, given.end());
        }
        if (editor.open && !app.get_subcommands().empty()) {
            throw CLI::ExtrasError({*editor.open});
        }
    } catch (const CLI::ParseError& answer) {
        return app.exit(answer) == 0 ? ExitCode::success : ExitCode::failure;
    }
    if (!reference.empty()) {
        std::cout << command_reference(app, reference);
        return ExitCode::success;
    }
    return app.get_subcommands().empty() ? editor : invocation;
}

} // namespace ledge::editor
