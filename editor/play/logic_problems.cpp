#include "play/logic_problems.hpp"

#include "play/problems.hpp"

#include <fmt/core.h>

#include <set>

namespace ledge::editor {
namespace {

/// Records the problems of one holder of logic, each after its name.
struct LogicReport {
    const std::set<std::string>& declared;
    std::string holder;
    Problem place;
    std::vector<Problem>& problems;

    void add(ProblemKind kind, std::string_view sentence) const {
        Problem& problem = problems.emplace_back(place);
        problem.kind = kind;
        problem.message = fmt::format("{}: {}", holder, sentence);
    }

    void check_variable(const std::string& name) const {
        if (!declared.contains(name)) {
            add(ProblemKind::unknown_variable, fmt::format(R"(The project has no variable "{}".)", name));
        }
    }

    void check_ability(const std::string& key, double value) const {
        if (!is_possible_ability(key, value)) {
            add(ProblemKind::impossible_ability, fmt::format("{}={} cannot be an ability.", key, value));
        }
    }

    void check_conditions(const std::vector<Condition>& conditions) const {
        for (const Condition& condition : conditions) {
            if (condition.unreadable) {
                add(ProblemKind::unreadable_condition,
                    fmt::format(R"(The condition "{}" cannot be read, so it never holds. Write one as "Red key >= 1".)",
                                condition.variable));
            }
        }
    }

    void check(const Logic& logic) const {
        check_conditions(logic.present_while);
        for (const Reaction& reaction : logic.reactions) {
            check_conditions(reaction.conditions);
            for (const Effect& effect : reaction.effects) {
                if (effect.kind == EffectKind::ability) {
                    check_ability(effect.name, effect.value);
                }
            }
        }
        for (const VariableUse& use : variable_uses(logic)) {
            if (use.kind != UseKind::ability) {
                check_variable(use.name);
            }
        }
    }
};

const std::string& short_name(const Project& project, const Entity& entity) {
    return entity.name.empty() ? project.type_of(entity).name : entity.name;
}

struct LogicReports {
    const Project& project;
    std::set<std::string> declared;
    std::vector<Problem>& problems;

    [[nodiscard]] LogicReport about(std::string_view noun, const std::string& name, Problem place = {}) const {
        return {declared, fmt::format(R"(The {} "{}")", noun, name), std::move(place), problems};
    }

    void check_types() const {
        for (const Tileset& tileset : project.tilesets) {
            for (const TileType& type : tileset.types) {
                if (type.behaviour.logic.empty()) {
                    continue;
                }
                const LogicReport report =
                    about("tile type", tile_name(tileset, type), {.tileset = tileset.id, .tile = type.id});
                report.check(type.behaviour.logic);
                if (type.behaviour.logic.has(EffectKind::travel)) {
                    report.add(ProblemKind::travel_without_path, "It is to start its path, but a tile has none.");
                }
            }
        }
        for (const EntityType& type : project.entity_types) {
            about("entity type", type.name, {.entity_type = type.id}).check(type.behaviour.logic);
        }
    }

    void check_stamps() const {
        for (const NamedStamp& stamp : project.stamps) {
            const LogicReport report = about("stamp", stamp.name);
            for (const Layer& layer : stamp.content.layers) {
                for (const Entity& entity : layer.entities) {
                    report.check(logic_of(entity, {}));
                }
            }
        }
    }

    void check_runs() const {
        for (const SavedRun& run : project.runs) {
            for (const auto& [name, value] : run.replay.variables) {
                about("run", run.name).check_variable(name);
            }
        }
    }

    void check_entity(Id level, Id layer, const Entity& entity) const {
        const EntityType& type = project.type_of(entity);
        if (type.behaviour.logic.empty() && !entity.behaviour.present_while && !entity.behaviour.reactions) {
            return;
        }
        const Problem place{.level = level, .layer = layer, .entity = entity.id, .area = bounds_of(entity, type)};
        const LogicReport report{declared, short_name(project, entity), place, problems};
        report.check(logic_of(entity, {}));
        if (logic_of(entity, type).has(EffectKind::travel) && entity.path.waypoints.size() < 2) {
            report.add(ProblemKind::travel_without_path, "It is to start its path, but has no waypoints yet.");
        }
    }

    void check_level(Id id) const {
        for (const Layer& layer : project.levels.at(id).content.shared()->layers) {
            for (const Entity& entity : layer.entities) {
                check_entity(id, layer.id, entity);
            }
        }
    }
};

Problem never_set(const Project& project, const VariableUse& first, std::size_t readers) {
    const LogicPlace& place = first.place;
    const FoundTile tile = project.find_tile(place.tile);
    const std::string holder =
        tile ? tile_name(*tile.tileset, *tile.type)
             : short_name(project, project.level(place.level).layers.at(place.layer).entities.at(place.entity));
    const std::string others = readers > 1 ? fmt::format(" It is read in {} places here.", readers) : "";
    return {.kind = ProblemKind::unset_variable,
            .message =
                fmt::format(R"({}: It reads "{}", which nothing in any level sets.{})", holder, first.name, others),
            .level = place.level,
            .layer = place.layer,
            .entity = place.entity,
            .area = place.area};
}

} // namespace

void LogicChecker::check_unset_variables(const Project& project, const std::vector<Id>& levels, Progress& progress,
                                         std::vector<Problem>& problems) {
    std::set<std::string> unset;
    for (const NamedVariable& named : project.variables) {
        if (!named.variable.counts_collectibles) {
            unset.insert(named.variable.name);
        }
    }
    std::set<std::string> read;
    const auto look_into = [&](Id level) {
        progress.report(progress.fraction());
        for (const VariableUse& use : finders_[level].find(project, level)) {
            if (use.raises) {
                unset.erase(use.name);
            } else if (use.reads) {
                read.insert(use.name);
            }
        }
    };
    for (std::size_t index = 0; index < levels.size() && !unset.empty(); ++index) {
        look_into(levels[index]);
    }
    std::erase_if(unset, [&](const std::string& name) { return !read.contains(name); });
    for (std::size_t index = 0; index < project.levels.size() && !unset.empty(); ++index) {
        look_into(project.levels[index].id);
    }
    for (std::size_t index = 0; index < levels.size() && !unset.empty(); ++index) {
        std::map<std::string, std::vector<const VariableUse*>> readers;
        for (const VariableUse& use : finders_[levels[index]].find(project, levels[index])) {
            if (use.reads && unset.contains(use.name)) {
                readers[use.name].push_back(&use);
            }
        }
        for (const auto& [name, uses] : readers) {
            problems.push_back(never_set(project, *uses.front(), uses.size()));
        }
    }
}

void LogicChecker::check(const Project& project, const std::vector<Id>& levels, Progress& progress,
                         std::vector<Problem>& problems) {
    std::erase_if(finders_, [&](const auto& known) { return !project.levels.contains(known.first); });
    LogicReports reports{project, {}, problems};
    for (const NamedVariable& named : project.variables) {
        reports.declared.insert(named.variable.name);
    }
    reports.check_types();
    reports.check_stamps();
    reports.check_runs();
    for (const Id level : levels) {
        reports.check_level(level);
    }
    check_unset_variables(project, levels, progress, problems);
}

} // namespace ledge::editor
