#include "edit/logic/variable_edits.hpp"

#include "base/wording.hpp"
#include "base/work_meter.hpp"
#include "model/logic/variable_uses.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

Error name_taken(const std::string& name) {
    return Error(fmt::format(R"(There is a variable called "{}" already.)", name));
}

void require_readable_files(const Project& project) {
    const auto require = [](std::string_view noun, const std::string& name, const std::string& read_error) {
        if (!read_error.empty()) {
            throw Error(fmt::format(R"(The {} "{}" cannot be read, so its uses could not follow.)", noun, name));
        }
    };
    for (const Tileset& tileset : project.tilesets) {
        require("tileset", tileset.name, tileset.read_error);
    }
    for (const LevelEntry& entry : project.levels) {
        require("level", entry.name, entry.content.error());
        const Size size = entry.content.value().size;
        count_work(std::int64_t{size.width} * size.height);
    }
}

/// It copies only what it changes.
struct VariableRenaming {
    std::string from;
    std::string to;

    /// Nothing if it does not name the variable.
    [[nodiscard]] std::optional<Logic> renamed(Logic logic) const {
        if (replace_variable(logic, to, to)) {
            throw name_taken(to);
        }
        return replace_variable(logic, from, to) ? std::optional(std::move(logic)) : std::nullopt;
    }

    void in_types(const Project& before, Project& project) const {
        for (const Tileset& tileset : before.tilesets) {
            for (const TileType& type : tileset.types) {
                if (const std::optional<Logic> logic = renamed(type.behaviour.logic)) {
                    project.tilesets.edit(tileset.id).types.edit(type.id).behaviour.logic = *logic;
                }
            }
        }
        for (const EntityType& type : before.entity_types) {
            if (const std::optional<Logic> logic = renamed(type.behaviour.logic)) {
                project.entity_types.edit(type.id).behaviour.logic = *logic;
            }
        }
    }

    void in_level(const Level& before, const std::function<Level&()>& edit) const {
        for (const Layer& layer : before.layers) {
            for (const Entity& entity : layer.entities) {
                if (const std::optional<Logic> logic = renamed(logic_of(entity, {}))) {
                    BehaviourOverrides& own = edit().layers.edit(layer.id).entities.edit(entity.id).behaviour;
                    own.present_while = own.present_while ? std::optional(logic->present_while) : std::nullopt;
                    own.reactions = own.reactions ? std::optional(logic->reactions) : std::nullopt;
                }
            }
        }
    }

    /// So that a run's comments and layout last. Saving drops the text if it no longer gives the run.
    [[nodiscard]] std::string in_run_text(std::string text) const {
        for (std::size_t found = text.find(from); found != std::string::npos; found = text.find(from, found + 1)) {
            const std::size_t line = text.rfind('\n', found) + 1;
            const std::size_t after = text.find_first_not_of(" =0123456789\r", found + from.size());
            if (text.substr(line, found - line) == "variable " && (after == std::string::npos || text[after] == '\n')) {
                text.replace(found, from.size(), to);
            }
        }
        return text;
    }

    void in_runs(const Project& before, Project& project) const {
        for (const SavedRun& run : before.runs) {
            if (run.replay.variables.contains(to)) {
                throw name_taken(to);
            }
            if (run.replay.variables.contains(from)) {
                SavedRun& edited = project.runs.edit(run.id);
                edited.replay.variables.erase(from);
                edited.replay.variables[to] = run.replay.variables.at(from);
                edited.typed = in_run_text(run.typed);
            }
        }
    }
};

} // namespace

bool is_variable_name(std::string_view name) {
    const auto is_unfit = [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' || std::string_view("<>=!").find(letter) != std::string::npos;
    };
    return !name.empty() && !name.starts_with(' ') && !name.ends_with(' ') && std::ranges::none_of(name, is_unfit);
}

void check_variable_name(std::string_view name) {
    if (!is_variable_name(name)) {
        throw Error("A variable's name is one line of text, with no space at its ends and none of < > = and !.");
    }
}

void require_undeclared(const Project& project, const std::string& name) {
    if (find_variable(project, name) != nullptr) {
        throw name_taken(name);
    }
}

std::string free_variable_name(const Project& project, std::string_view wanted) {
    return unused_name(wanted, [&](const std::string& name) { return find_variable(project, name) != nullptr; });
}

Id declare_variable(Project& project, const Variable& variable) {
    if (const NamedVariable* declared = find_variable(project, variable.name)) {
        return declared->id;
    }
    check_variable_name(variable.name);
    // Two branches that declare one name declare one variable.
    Id id = derived_id(derived_id({}, "Variables"), variable.name);
    while (project.variables.contains(id)) {
        id = derived_id(id, variable.name);
    }
    return project.variables.add({id, variable}).id;
}

void rename_variable(Project& project, Id variable, const std::string& name) {
    const Project before = project;
    const VariableRenaming renaming{before.variables.at(variable).variable.name, name};
    if (renaming.from == name) {
        return;
    }
    check_variable_name(name);
    require_undeclared(before, name);
    require_readable_files(before);
    project.variables.edit(variable).variable.name = name;
    renaming.in_types(before, project);
    for (const LevelEntry& entry : before.levels) {
        renaming.in_level(entry.content.value(), [&]() -> Level& { return project.edit_level(entry.id); });
    }
    for (const NamedStamp& stamp : before.stamps) {
        renaming.in_level(stamp.content, [&]() -> Level& { return project.stamps.edit(stamp.id).content; });
    }
    renaming.in_runs(before, project);
}

bool replace_variable(Logic& logic, const std::string& from, const std::string& to) {
    bool found = false;
    const auto replace = [&](std::string& name, bool names_variable) {
        if (names_variable && name == from) {
            name = to;
            found = true;
        }
    };
    const auto replace_in = [&](std::vector<Condition>& conditions) {
        for (Condition& condition : conditions) {
            replace(condition.variable, !condition.unreadable);
        }
    };
    replace_in(logic.present_while);
    for (Reaction& reaction : logic.reactions) {
        replace_in(reaction.conditions);
        for (Effect& effect : reaction.effects) {
            replace(effect.name, effect.changes_variable());
        }
    }
    return found;
}

void set_own_logic(Entity& entity, const EntityType& type, const Logic& logic) {
    const Logic& standard = type.behaviour.logic;
    BehaviourOverrides& own = entity.behaviour;
    own.present_while =
        logic.present_while == standard.present_while ? std::nullopt : std::optional(logic.present_while);
    own.reactions = logic.reactions == standard.reactions ? std::nullopt : std::optional(logic.reactions);
}

} // namespace ledge::editor
