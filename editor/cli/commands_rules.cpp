// The command that puts a project's rules to work.
#include "base/lists.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "edit/document.hpp"
#include "edit/rules/rule_edits.hpp"
#include "edit/rules/rule_settling.hpp"
#include "platform/files.hpp"
#include "platform/memory.hpp"
#include "storage/project_files.hpp"

#include <fmt/format.h>

namespace ledge::editor {
namespace {

const RuleSet& choose_rule_set(const Project& project, const RulesCommand& command) {
    const std::vector<std::string> names = mapped(project.rule_sets, &RuleSet::name);
    if (const auto count = std::ranges::count(names, *command.apply); count != 1) {
        throw Error(fmt::format(R"({}: {} rule set is called "{}"; {})", command.project,
                                count == 0 ? "no" : "more than one", *command.apply,
                                names.empty() ? "the project has none"
                                              : fmt::format(R"(the sets are "{}")", fmt::join(names, R"(", ")"))));
    }
    return *first_with(project.rule_sets, &RuleSet::name, *command.apply);
}

} // namespace

ExitCode run_command(const RulesCommand& command) {
    keep_freed_memory();
    const std::filesystem::path folder = project_folder(path_from_text(command.project));
    const Project before = load_project(folder);
    for (const Tileset& tileset : before.tilesets) {
        if (!tileset.read_error.empty()) {
            throw Error(tileset.read_error);
        }
    }
    const std::vector<Id> levels = command.level ? std::vector{choose_level(before, command.project, command.level)}
                                                 : mapped(before.levels, &LevelEntry::id);
    const Document document(before);
    const auto terrains = document.terrain_rules();
    Project project = before;
    std::string done;
    if (command.apply) {
        const RuleSet& set = choose_rule_set(before, command);
        project = document.preview([&](Project& edited) {
            for (const Id level : levels) {
                apply_rules_once(edited, *terrains, level, {}, set.id,
                                 CellSet(Grid(before.level(level).size).bounds()));
            }
        });
        done = fmt::format(R"(Applied "{}")", set.name);
    } else {
        done = "Derived " + counted(derive_afresh(project, *terrains, levels), "layer");
    }
    const std::size_t changed = changed_levels(project, before).size();
    Progress progress;
    save_project(project, folder, &before, progress);
    fmt::print("{}; {} changed\n", done, counted(changed, "level"));
    return ExitCode::success;
}

} // namespace ledge::editor
