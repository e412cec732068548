#include "edit/layer_edits.hpp"

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/wording.hpp"
#include "edit/laying.hpp"
#include "edit/placed_tiles.hpp"
#include "model/entities/entity_fields.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// The stem, or the stem with a number, that no layer has in that member.
std::string unused_layer_text(const Level& level, std::string Layer::* member, std::string_view stem) {
    return unused_name(stem,
                       [&](const std::string& text) { return first_with(level.layers, member, text) != nullptr; });
}

void check_can_merge(const Layer& upper, const Layer& lower) {
    if (upper.kind != lower.kind || upper.kind == LayerKind::image) {
        throw Error("Only two visual, two collision or two entity layers can be merged.");
    }
    if (upper.geometry() != lower.geometry()) {
        throw Error("These layers lie on different grids, so they cannot be merged.");
    }
    if (upper.acts() != lower.acts()) {
        throw Error(
            "One of these layers collides and the other does not, so merging would change how the level plays.");
    }
}

void merge_cells(Layer& lower, const Layer& upper, const Footprints& footprints) {
    Grid cells = upper.cells;
    if (upper.follows != lower.follows) {
        // What a following layer derived has nothing to follow any more.
        cells.change_each([](Cell cell) { return cell.by_hand(); });
    }
    lower.sorted = lower.sorted || upper.sorted;
    lay_over(lower.cells, cells, footprints.on(lower));
    erase_placed_under(lower, footprints, upper.cells);
    for (const PlacedTile& tile : *upper.placed) {
        lower.placed.edit().push_back(tile);
    }
}

} // namespace

Layer& add_layer(Level& level, LayerKind kind, Id id, Id above) {
    constexpr std::array<std::string_view, 4> stems{"Tiles", "Collision", "Entities", "Image"};
    if (level.layers.size() >= limits::layers) {
        throw Error(fmt::format("A level can have at most {} layers.", limits::layers));
    }
    Layer layer =
        make_layer(level, kind, unused_layer_text(level, &Layer::name, stems[static_cast<std::size_t>(kind)]), id);
    const std::optional<std::size_t> below = level.layers.position_of(above);
    if (below) {
        layer.in_front = level.layers[*below].in_front && kind != LayerKind::entities;
        layer.group = level.layers[*below].group;
    }
    return level.layers.insert(below ? *below + 1 : level.layers.size(), std::move(layer));
}

void duplicate_layer(Level& level, Id level_id, Id layer, Id copy) {
    Layer twin = level.layers.at(layer);
    twin.id = copy;
    twin.name = unused_layer_text(level, &Layer::name, twin.name);
    std::vector<Entity> entities = mapped(std::exchange(twin.entities, {}), std::identity());
    remap_entity_ids(entities, level_id, level_id);
    for (Entity& entity : entities) {
        twin.entities.add(std::move(entity));
    }
    add_layer(level, twin.kind, copy, layer) = twin;
}

void merge_layer_down(Level& level, const Footprints& footprints, Id layer) {
    const Layer upper = level.layers.at(layer);
    Layer& lower = level.layers.edit(level.layers[*level.layers.position_of(layer) - 1].id);
    check_can_merge(upper, lower);
    merge_cells(lower, upper, footprints);
    for (const Entity& entity : upper.entities) {
        lower.entities.add(entity);
    }
    const Id heir = lower.id;
    level.layers.remove(layer);
    for (const Layer& other : IdList(level.layers)) {
        if (other.follows.layer == layer) {
            level.layers.edit(other.id).follows.layer = heir;
        }
    }
}

void move_layer(Level& level, Id layer, std::size_t position) {
    const std::string group = level.layers[position].group;
    level.layers.move(layer, position);
    level.layers.edit(layer).group = group;
}

void group_layer_down(Level& level, Id layer) {
    const Layer lower = level.layers[*level.layers.position_of(layer) - 1];
    const std::string& own = level.layers.at(layer).group;
    const std::string group = !lower.group.empty() ? lower.group
                              : own.empty()        ? unused_layer_text(level, &Layer::group, "Group")
                                                   : own;
    level.layers.edit(lower.id).group = group;
    level.layers.edit(layer).group = group;
}

void ungroup_layer(Level& level, Id layer) {
    level.layers.move(layer, group_extent(level, *level.layers.position_of(layer)).second);
    level.layers.edit(layer).group.clear();
}

std::pair<std::size_t, std::size_t> group_extent(const Level& level, std::size_t position) {
    const std::string& group = level.layers[position].group;
    std::size_t first = position;
    std::size_t last = position;
    while (!group.empty() && first > 0 && level.layers[first - 1].group == group) {
        --first;
    }
    while (!group.empty() && last + 1 < level.layers.size() && level.layers[last + 1].group == group) {
        ++last;
    }
    return {first, last};
}

} // namespace ledge::editor
