#include "model/logic/logic_walking.hpp"

#include "model/logic/variable_uses.hpp"

namespace ledge::editor {
namespace {

/// None if it stays the same.
std::optional<Logic> changed_logic(LogicOwner owner, const Logic& logic, const LogicChange& change) {
    const Logic result = logic.empty() ? logic : change(owner, logic);
    return result != logic ? std::optional(result) : std::nullopt;
}

void change_entity_logic(Id id, const Level& level, const std::function<Level&()>& edit, const LogicChange& change) {
    for (const Layer& layer : level.layers) {
        for (const Entity& entity : layer.entities) {
            if (const auto logic = changed_logic({id, entity.id}, logic_of(entity, {}), change)) {
                BehaviourOverrides& own = edit().layers.edit(layer.id).entities.edit(entity.id).behaviour;
                own.present_while = own.present_while ? std::optional(logic->present_while) : std::nullopt;
                own.reactions = own.reactions ? std::optional(logic->reactions) : std::nullopt;
            }
        }
    }
}

void change_run_logic(Project& project, const SavedRun& run, const LogicChange& change) {
    Logic held;
    for (const auto& [name, value] : run.replay.variables) {
        held.present_while.push_back({name, Relation::equal, value});
    }
    if (const auto logic = changed_logic({{}, run.id}, held, change)) {
        auto& variables = project.runs.edit(run.id).replay.variables = {};
        for (const Condition& condition : logic->present_while) {
            variables[condition.variable] = condition.value;
        }
    }
}

} // namespace

void change_all_logic(Project& project, const LogicChange& change) {
    const Project before = project;
    for (const Tileset& tileset : before.tilesets) {
        for (const TileType& type : tileset.types) {
            if (const auto logic = changed_logic({tileset.id, type.id}, type.behaviour.logic, change)) {
                project.edit_tile(type.id).behaviour.logic = *logic;
            }
        }
    }
    for (const EntityType& type : before.entity_types) {
        if (const auto logic = changed_logic({{}, type.id}, type.behaviour.logic, change)) {
            project.entity_types.edit(type.id).behaviour.logic = *logic;
        }
    }
    for (const LevelEntry& entry : before.levels) {
        change_entity_logic(
            entry.id, *entry.content.shared(), [&]() -> Level& { return project.edit_level(entry.id); }, change);
    }
    for (const NamedStamp& stamp : before.stamps) {
        change_entity_logic(
            stamp.id, stamp.content, [&]() -> Level& { return project.stamps.edit(stamp.id).content; }, change);
    }
    for (const SavedRun& run : before.runs) {
        change_run_logic(project, run, change);
    }
}

Logic with_renames(Logic logic, const Renames& renames) {
    const auto rename = [&](std::string& name, bool is_a_variable) {
        if (const auto found = renames.find(name); is_a_variable && found != renames.end()) {
            name = found->second;
        }
    };
    const auto rename_in = [&](std::vector<Condition>& conditions) {
        for (Condition& condition : conditions) {
            rename(condition.variable, !condition.unreadable);
        }
    };
    rename_in(logic.present_while);
    for (Reaction& reaction : logic.reactions) {
        rename_in(reaction.conditions);
        for (Effect& effect : reaction.effects) {
            rename(effect.name, effect.changes_variable());
        }
    }
    return logic;
}

} // namespace ledge::editor
