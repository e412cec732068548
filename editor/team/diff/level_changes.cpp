// What changed in a level and its layers.
#include "team/diff/changed_cells.hpp"
#include "team/diff/comparison.hpp"

#include <fmt/core.h>

namespace ledge::editor::diff {
namespace {

/// Sums up cells that changed in the same way: how many, with which tiles, and where.
class CellSummary {
public:
    void add(const ChangedCell& cell) {
        ++count_;
        ++tiles_[{cell.before.tile(), cell.after.tile()}];
        add_place({cell.place.x, cell.place.y, 1, 1});
    }

    void report(std::string_view verb, const Names& names, Changes& changes) const {
        if (count_ > 0) {
            changes.push_back({fmt::format("{} {} at {}: {}", verb, counted(count_, "cell"), places(), tiles(names))});
        }
    }

private:
    static constexpr std::size_t most_listed = 4;
    /// Past this many, the cells are scattered, and one rectangle around them says as much.
    static constexpr std::size_t most_areas = 64;

    /// Cells that touch, even at a corner, share an area.
    void add_place(CellRect area) {
        const auto touches = [&](CellRect other) { return is_scattered_ || other.grown(1).overlaps(area); };
        for (auto near = std::find_if(areas_.begin(), areas_.end(), touches); near != areas_.end();
             near = std::find_if(areas_.begin(), areas_.end(), touches)) {
            area = area.joined(*near);
            areas_.erase(near);
        }
        areas_.push_back(area);
        is_scattered_ = is_scattered_ || areas_.size() > most_areas;
    }

    static std::string area_words(CellRect area) {
        const CellPoint last{area.right() - 1, area.bottom() - 1};
        return words_for(area.origin()) + (last == area.origin() ? "" : " to " + words_for(last));
    }

    [[nodiscard]] std::string places() const {
        std::vector<CellRect> areas = areas_;
        std::sort(areas.begin(), areas.end(), [](CellRect first, CellRect second) {
            return std::pair(first.y, first.x) < std::pair(second.y, second.x);
        });
        CellRect around;
        std::string text;
        for (const CellRect area : areas) {
            around = around.joined(area);
            text += (text.empty() ? "" : "; ") + area_words(area);
        }
        return is_scattered_ || areas.size() > most_listed ? "many places from " + area_words(around) : text;
    }

    static std::string tile_words(std::pair<Id, Id> change, const Names& names) {
        const auto [before, after] = change;
        if (before == after) {
            return names.tile(after) + " laid another way";
        }
        return before && after ? names.tile(before) + " -> " + names.tile(after) : names.tile(before ? before : after);
    }

    [[nodiscard]] std::string tiles(const Names& names) const {
        std::vector<std::pair<std::pair<Id, Id>, std::int64_t>> commonest(tiles_.begin(), tiles_.end());
        std::stable_sort(commonest.begin(), commonest.end(),
                         [](const auto& first, const auto& second) { return first.second > second.second; });
        std::vector<std::string> parts;
        for (const auto& [change, count] : commonest) {
            if (parts.size() == most_listed) {
                parts.emplace_back("and others");
                break;
            }
            parts.push_back((commonest.size() > 1 ? fmt::format("{} ", count) : "") + tile_words(change, names));
        }
        return listed(parts);
    }

    std::int64_t count_ = 0;
    std::map<std::pair<Id, Id>, std::int64_t> tiles_; ///< By the tile before and after.
    std::vector<CellRect> areas_;
    bool is_scattered_ = false;
};

void compare_cells(const Grid& before, const Grid& after, const Names& names, Changes& changes) {
    constexpr std::array<std::string_view, change_kind_count> verbs{"painted", "erased", "changed"};
    std::array<CellSummary, change_kind_count> summaries;
    for_each_changed_cell(before, after,
                          [&](const ChangedCell& cell) { summaries[static_cast<std::size_t>(cell.kind())].add(cell); });
    for (std::size_t kind = 0; kind < change_kind_count; ++kind) {
        summaries[kind].report(verbs[kind], names, changes);
    }
}

void compare_placed_tiles(const Layer& before, const Layer& after, const Names& names, Changes& changes) {
    const std::size_t earlier_changes = changes.size();
    const auto report = [&](const Layer& layer, const Layer& other, std::string_view verb) {
        Changes lines;
        for (const PlacedTile& tile : placed_only_in(*layer.placed, *other.placed)) {
            lines.push_back(
                {fmt::format("{} placed tile {} at {}", verb, names.tile(tile.cell.tile()), words_for(tile.position))});
        }
        add_lines(changes, std::move(lines), "placed tile", verb);
    };
    report(after, before, "added");
    report(before, after, "removed");
    if (changes.size() == earlier_changes) {
        changes.push_back({"placed tiles changed"});
    }
}

void compare_layer_settings(Comparison<Layer>& layer) {
    layer.field("name", &Layer::name);
    layer.field("kind", &Layer::kind);
    layer.field("group", &Layer::group);
    layer.field("visible", &Layer::visible);
    layer.field("locked", &Layer::locked);
    layer.field("opacity", &Layer::opacity);
    layer.field("tint", &Layer::tint);
    layer.field("offset", &Layer::offset);
    layer.field("parallax", &Layer::parallax);
    layer.field("in front", &Layer::in_front);
    layer.field("collides", &Layer::collides);
    layer.field("cell size", &Layer::cell_size);
    layer.mention("the seed of its variants", &Layer::seed);
    layer.mention("the origin of its variants", &Layer::seed_origin);
    layer.mention("the terrain that it follows", &Layer::follows);
    layer.field("image", &Layer::image);
    layer.field("repeats across", &Layer::repeat_x);
    layer.field("repeats down", &Layer::repeat_y);
}

void compare_layers(const Layer& before, const Layer& after, Size tile_size, const Names& names, Changes& changes) {
    Comparison layer(before, after, changes);
    compare_layer_settings(layer);
    layer.part(&Layer::cells, [&](const auto&... grids) { compare_cells(grids..., names, changes); });
    layer.part(&Layer::placed, [&](auto&&...) { compare_placed_tiles(before, after, names, changes); });
    layer.part(&Layer::entities, [&](const auto&... lists) { compare_entities(lists..., tile_size, names, changes); });
    layer.finish();
}

std::string layer_summary(const Layer& layer) {
    if (layer.has_cells()) {
        return " with " + counted(painted_count(layer.cells) + std::ssize(*layer.placed), "tile");
    }
    return layer.kind == LayerKind::image ? " with the image " + words_for(layer.image)
                                          : " with " + counted(std::ssize(layer.entities), "entity");
}

void compare_edges(const Edges& before, const Edges& after, Changes& changes) {
    Comparison edges(before, after, changes);
    edges.field("left edge", &Edges::left);
    edges.field("right edge", &Edges::right);
    edges.field("top edge", &Edges::top);
    edges.field("bottom edge", &Edges::bottom);
    edges.finish();
}

void compare_own_movement(const Level& before, const Level& after, Changes& changes) {
    for (const Setting& setting : movement_settings()) {
        const auto say = [&](const Level& level) {
            const auto own = level.movement.find(std::string(setting.key));
            return own != level.movement.end() ? words_for(own->second, setting) : "the project's";
        };
        if (say(before) != say(after)) {
            add_change(changes, label_of(setting), say(before), say(after));
        }
    }
}

/// Reports each entity that went to another layer, and puts it there in `before`, so that it is not also reported as
/// removed and added.
void follow_entities(Level& before, const Level& after, const Names& names, Changes& changes) {
    Changes lines;
    for (const Layer& source : IdList(before.layers)) {
        for (const Entity& entity : source.entities) {
            const Layer* target = after.layer_of(entity.id);
            const Layer* earlier_target = target != nullptr ? before.layers.find(target->id) : nullptr;
            if (earlier_target == nullptr || earlier_target->entities.contains(entity.id)) {
                continue;
            }
            lines.push_back({fmt::format("moved entity {} from layer {} to layer {}", names.entity(entity.id),
                                         words_for(source.name), words_for(target->name))});
            const std::size_t position =
                std::min(*target->entities.position_of(entity.id), earlier_target->entities.size());
            before.layers.edit(source.id).entities.remove(entity.id);
            before.layers.edit(target->id).entities.insert(position, entity);
        }
    }
    add_lines(changes, std::move(lines), "entity", "moved");
}

} // namespace

Resizing compare_levels(const Level& before, const Level& after, const Names& names, Changes& changes) {
    Resizing resizing = find_resizing(before, after, names.before());
    Level& aligned = resizing.aligned;
    if (!resizing.text.empty()) {
        changes.push_back({resizing.text});
        for (const Layer& layer : after.layers) {
            if (aligned.layers.contains(layer.id)) {
                aligned.layers.edit(layer.id).seed_origin = layer.seed_origin;
            }
        }
    }
    follow_entities(aligned, after, names, changes);

    Comparison level(aligned, after, changes);
    level.field("size", &Level::size);
    level.field("tile size", &Level::tile_size);
    level.field("background", &Level::background);
    level.part(&Level::edges, [&](const auto&... edges) { compare_edges(edges..., changes); });
    level.part(&Level::movement, [&](auto&&...) { compare_own_movement(before, after, changes); });
    const auto compare = [&](const Layer& old_layer, const Layer& new_layer, Changes& parts) {
        compare_layers(old_layer, new_layer, after.tile_size, names, parts);
    };
    level.part(&Level::layers,
               [&](const auto&... lists) { compare_lists(lists..., {"layer", {}, compare, layer_summary}, changes); });
    level.finish();
    return resizing;
}

} // namespace ledge::editor::diff
