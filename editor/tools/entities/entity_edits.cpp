#include "tools/entities/entity_edits.hpp"

#include "edit/logic/links.hpp"
#include "model/entities/entity_fields.hpp"
#include "model/entities/entity_outline.hpp"
#include "model/logic/first_presence.hpp"

#include <unordered_set>

namespace ledge::editor {
namespace {

template <class Predicate>
void remove_entities_if(Level& level, Predicate unwanted) {
    for (std::size_t position = 0; position < level.layers.size(); ++position) {
        if (!level.layers[position].entities.empty()) {
            level.layers.edit(level.layers[position].id).entities.remove_if(unwanted);
        }
    }
}

} // namespace

std::vector<Id> entities_in(const Project& project, const Level& level, Rect area) {
    std::vector<Id> found;
    for (const Layer& layer : level.layers) {
        if (!layer.visible || layer.locked) {
            continue;
        }
        for (const Entity& entity : layer.entities) {
            if (covered_area(entity, project.type_of(entity)).overlaps(area)) {
                found.push_back(entity.id);
            }
        }
    }
    return found;
}

const Entity* entity_at(const Project& project, const Level& level, WorldPoint point, double reach) {
    const Rect near = spanning(pixel_at(point), pixel_at(point)).grown(static_cast<int>(std::ceil(2 * reach)));
    const Entity* smallest = nullptr;
    double least_area = 0;
    for (const Id id : entities_in(project, level, near)) {
        const Entity& entity = level.layer_of(id)->entities.at(id);
        const EntityType& type = project.type_of(entity);
        const WorldRect box = to_world(bounds_of(entity, type));
        const double area = entity.figure.kind == FigureKind::line ? box.width + box.height : box.width * box.height;
        const bool lies_under = smallest != nullptr && area == least_area && is_absent_at_first(entity, type) &&
                                !is_absent_at_first(*smallest, project.type_of(*smallest));
        if ((smallest == nullptr || area <= least_area) && !lies_under && entity_holds(entity, type, point, reach)) {
            smallest = &entity;
            least_area = area;
        }
    }
    return smallest;
}

const EntityType* shown_entity_type(const Workspace& workspace) {
    const std::vector<Id>& selected = workspace.selection.entities;
    const bool places = workspace.tool() == ToolKind::place;
    const bool places_type = places && workspace.entity_choices.figure == FigureKind::none;
    const Entity* entity = selected.empty() || places_type ? nullptr : workspace.find_entity(selected.front());
    const Id chosen = places && !places_type ? Id{} : workspace.entity_type();
    return workspace.project().entity_types.find(entity != nullptr ? entity->type : chosen);
}

Point entity_place(const Level& level, Size size, WorldPoint point, bool free) {
    const Point pixel = pixel_at(point);
    if (free) {
        return pixel - Point{size.width / 2, size.height / 2};
    }
    const GridGeometry grid = level.geometry();
    const CellPoint place = grid.cell_at(pixel);
    if (!grid.is_orthogonal()) {
        return grid.foot_of(place) - Point{size.width / 2, size.height};
    }
    const int columns = grid.cells_covering(size).width;
    const Rect row = grid.pixels_of({place.x - (columns - 1) / 2, place.y, columns, 1});
    return {row.x + (row.width - size.width) / 2, row.bottom() - size.height};
}

void add_entity(Project& project, Id level, Id layer, Entity entity) {
    const auto is_start = [&](const Entity& one) { return project.type_of(one).role == Role::player_start; };
    if (is_start(entity)) {
        remove_entities_if(project.edit_level(level), is_start);
    }
    project.edit_layer(level, layer).entities.add(std::move(entity));
}

void move_entities(Project& project, Id level, const std::vector<Id>& entities, Point by) {
    for (const Id id : entities) {
        shift_entity(project.edit_entity(level, id), by);
    }
}

void remove_entities(Project& project, Id level, const std::vector<Id>& entities) {
    const std::unordered_set<Id, IdHash> unwanted(entities.begin(), entities.end());
    remove_entities_if(project.edit_level(level), [&](const Entity& entity) { return unwanted.contains(entity.id); });
}

std::vector<Id> duplicate_entities(Project& project, Id level, const std::vector<Id>& entities, Point by) {
    const std::unordered_set<Id, IdHash> wanted(entities.begin(), entities.end());
    std::vector<Entity> copies;
    std::vector<Id> layers;
    for (const Layer& layer : project.level(level).layers) {
        for (const Entity& entity : layer.entities) {
            if (wanted.contains(entity.id) && project.type_of(entity).role != Role::player_start) {
                shift_entity(copies.emplace_back(entity), by);
                layers.push_back(layer.id);
            }
        }
    }
    remap_entity_ids(copies, level, level);
    adopt_copied_logic(project, copies);
    std::vector<Id> added;
    added.reserve(copies.size());
    for (Entity& copy : copies) {
        added.push_back(project.edit_layer(level, layers[added.size()]).entities.add(std::move(copy)).id);
    }
    return added;
}

void set_entity_size(Entity& entity, const EntityType& type, Size size) {
    entity.size = size == type.size && !entity.figure ? std::nullopt : std::optional(size);
}

std::vector<Point> corners_of(const Entity& entity) {
    std::vector<Point> corners = entity.figure.corners;
    for (Point& corner : corners) {
        corner = corner + entity.position;
    }
    return corners;
}

void set_corners(Entity& entity, const std::vector<Point>& corners) {
    Rect around;
    for (const Point corner : corners) {
        around = around.joined(spanning(corner, corner));
    }
    entity.position = around.origin();
    entity.figure.corners = corners;
    for (Point& corner : entity.figure.corners) {
        corner = corner - entity.position;
    }
}

void remove_corner(Entity& entity, std::size_t index) {
    const bool closed = entity.figure.kind == FigureKind::polygon;
    std::vector<Point> corners = corners_of(entity);
    if (corners.size() <= (closed ? 3 : 2)) {
        throw Error(closed ? "A polygon needs three corners." : "A line needs two ends.");
    }
    corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(index));
    set_corners(entity, corners);
}

} // namespace ledge::editor
