#include "render/entity_finder.hpp"

#include "model/entities/entity_fields.hpp"
#include "model/entities/entity_outline.hpp"

namespace ledge::editor {
namespace {

Rect reach_of(const Project& project, const Level& level, const Entity& entity, const EntityType& type) {
    const Rect own = covered_area(entity, type).grown(1);
    Rect reach = own;
    for (const Waypoint& waypoint : entity.path.waypoints) {
        reach = reach.joined(own.moved({waypoint.x, waypoint.y}));
    }
    const auto reach_entity = [&](Id id) {
        if (const Layer* holder = id ? level.layer_of(id) : nullptr) {
            const Entity& target = holder->entities.at(id);
            reach = reach.joined(covered_area(target, project.type_of(target)).grown(1));
        }
    };
    reach_entity(entity.destination.entity);
    for (const Property& property : values_of(entity, type)) {
        for (const Value& value : property.values) {
            if (const auto* point = std::get_if<Point>(&value)) {
                reach = reach.joined(spanning(*point, *point));
            } else if (property.type == ValueType::entity && !is_null(value)) {
                reach_entity(std::get<Id>(value));
            }
        }
    }
    return reach;
}

} // namespace

void EntityFinder::use(const Project& project, const Level& level) {
    const auto is_known = [this](const Shared<Layer>& layer) {
        const auto known = layers_.find(layer->id);
        return known != layers_.end() && known->second.entities.shared().same_as(layer->entities.shared());
    };
    if (types_.shared().same_as(project.entity_types.shared()) && layers_.size() == level.layers.size() &&
        std::all_of(level.layers.shared()->begin(), level.layers.shared()->end(), is_known)) {
        return;
    }
    types_ = project.entity_types;
    layers_.clear();
    for (const Layer& layer : level.layers) {
        LayerIndex& index = layers_[layer.id];
        index.entities = layer.entities;
        for (const Entity& entity : layer.entities) {
            const EntityType& type = project.type_of(entity);
            index.reaches.push_back(reach_of(project, level, entity, type));
            index.found.push_back({&entity, &type, bounds_of(entity, type)});
        }
    }
}

} // namespace ledge::editor
