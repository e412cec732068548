// The checks on the entities of a readable level. Each appends what it finds.
#include "model/collision/path_check.hpp"
#include "model/entities/entity_fields.hpp"
#include "model/entities/entity_outline.hpp"
#include "play/problems.hpp"

#include <ledge/sweep.hpp>

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// Records problems of one entity, each after its name.
struct EntityReport {
    const Project& project;
    Id level;
    const Layer& layer;
    const Entity& entity;
    std::vector<Problem>& problems;

    [[nodiscard]] const EntityType& type() const { return project.type_of(entity); }

    void add(ProblemKind kind, std::string_view sentence, std::optional<Rect> area = {}) const {
        const std::string& name = entity.name.empty() ? type().name : entity.name;
        problems.push_back({kind, fmt::format("{}: {}", name, sentence), level, layer.id, entity.id,
                            area.value_or(bounds_of(entity, type()))});
    }
};

/// The player is lifted out of a slope or a low step, so only a solid at the middle of the body counts.
void check_start(const EntityReport& report, const World& world) {
    const Rect start = bounds_of(report.entity, report.type());
    const Area middle{start.center().x, start.bottom() - world.player_size().height / 2 - 1, 1, 1};
    if (!is_free({world}, middle)) {
        report.add(ProblemKind::start_in_wall, "It is inside a wall.");
    }
}

/// A line or a point may lie on the level's very edge, and a path may lead in from outside.
void check_inside(const EntityReport& report) {
    const Rect box = covered_area(report.entity, report.type());
    Rect reach = report.entity.figure ? box.grown(1) : box;
    for (const Waypoint& waypoint : report.entity.path.waypoints) {
        reach = reach.joined(box.moved({waypoint.x, waypoint.y}));
    }
    if (!reach.overlaps(report.project.level(report.level).bounds())) {
        report.add(ProblemKind::outside_level, "It is outside the level.");
    }
}

void check_path(const EntityReport& report, const World& world) {
    const std::vector<Waypoint>& waypoints = report.entity.path.waypoints;
    const WorldEntity* compiled = waypoints.empty() ? nullptr : world.find_entity(report.entity.id.value);
    if (compiled == nullptr) {
        return;
    }
    const Rect box = bounds_of(report.entity, report.type());
    for (const std::size_t from : blocked_segments(world, *compiled)) {
        const std::size_t to = (from + 1) % waypoints.size();
        report.add(
            ProblemKind::blocked_path,
            fmt::format("Its path crosses a solid between waypoints {} and {}.", from + 1, to + 1),
            box.moved({waypoints[from].x, waypoints[from].y}).joined(box.moved({waypoints[to].x, waypoints[to].y})));
    }
}

void check_door(const EntityReport& report) {
    const LevelEntry* target = report.project.levels.find(report.entity.destination.level);
    if (!report.entity.destination.level) {
        report.add(ProblemKind::unlinked_door, "The door leads nowhere yet.");
    } else if (target != nullptr && target->content.get() == nullptr) {
        report.add(ProblemKind::broken_door,
                   fmt::format(R"(The door leads to "{}", which cannot be read.)", target->name));
    }
}

ProblemKind kind_of(Use use) {
    static const std::map<Use, ProblemKind> kinds{{Use::type, ProblemKind::unknown_entity_type},
                                                  {Use::figure, ProblemKind::unknown_tile},
                                                  {Use::door, ProblemKind::broken_door}};
    return kinds.contains(use) ? kinds.at(use) : ProblemKind::broken_reference;
}

} // namespace

void check_entity_places(const Project& project, Id level, LevelCompiler& compiler, std::vector<Problem>& problems) {
    World world;
    try {
        world = compiler.compile(project, level);
    } catch (const Error& failure) {
        problems.push_back({ProblemKind::unplayable_level, failure.what(), level});
        return;
    }
    for (const Layer& layer : project.level(level).layers) {
        for (const Entity& entity : layer.entities) {
            const EntityReport report{project, level, layer, entity, problems};
            if (report.type().role == Role::player_start) {
                check_start(report, world);
            }
            check_inside(report);
            check_path(report, world);
        }
    }
}

void check_entity_links(const Project& project, Id level, std::vector<Problem>& problems) {
    for (const BrokenReference& broken : broken_references(project, level)) {
        if (const Layer* layer = project.level(level).layer_of(broken.entity)) {
            EntityReport{project, level, *layer, layer->entities.at(broken.entity), problems}.add(kind_of(broken.use),
                                                                                                  broken.cause);
        }
    }
    for (const Layer& layer : project.level(level).layers) {
        for (const Entity& entity : layer.entities) {
            const EntityReport report{project, level, layer, entity, problems};
            if (behaviour_of(entity, report.type()).flags.has(Flag::door)) {
                check_door(report);
            }
        }
    }
}

} // namespace ledge::editor
