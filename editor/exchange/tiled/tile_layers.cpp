#include "edit/project_edits.hpp"
#include "edit/templates/blocks.hpp"
#include "exchange/tiled/exported_maps.hpp"
#include "exchange/tiled/map_layers.hpp"
#include "platform/files.hpp"

#include <fmt/core.h>

namespace ledge::editor::tiled_import {
namespace {

/// With what it takes to sort them, and to save them.
constexpr std::int64_t bytes_per_placed_tile = 256;

/// Calls choose(CellRect, const LaidTile&) for each run of one tile within the level, and paints the Cell that it
/// returns unless that is empty. `row` is only room to work in.
template <class Choose>
void paint_row(MapDraft& map, const MapLayer& draft, CellPoint first, std::span<const Gid> gids, Grid& target,
               std::vector<Cell>& row, Choose& choose) {
    const CellRect inside = CellRect{first.x, first.y, static_cast<int>(gids.size()), 1}.clipped(target.bounds());
    const std::span<const Gid> kept = inside.empty() ? gids.first(0) : gids.subspan(inside.x - first.x, inside.width);
    const auto painted = [](std::span<const Gid> part) {
        return std::ssize(part) - std::count(part.begin(), part.end(), 0);
    };
    if (kept.size() != gids.size() && painted(kept) != painted(gids)) {
        map.importing.note("Tiles outside the map were left out of \"" + draft.layer.name + "\".");
    }
    row.resize(kept.size());
    target.read_row(inside.origin(), row);
    for (int x = 0; x < std::ssize(kept);) {
        const int start = x++;
        const Gid gid = kept[start];
        while (x < std::ssize(kept) && kept[x] == gid) {
            ++x;
        }
        const Cell cell =
            gid == 0 ? Cell{} : choose(CellRect{inside.x + start, inside.y, x - start, 1}, map.tiles.laid(gid));
        if (!cell.empty()) {
            std::fill(row.begin() + start, row.begin() + x, cell);
        }
    }
    target.write_row(inside.origin(), row);
}

/// The same for every row. Each row of chunks is shared and paid for before the next is inflated.
template <class Choose>
void paint_layer(MapDraft& map, const MapLayer& draft, Grid& target, Choose choose) {
    Importing& importing = map.importing;
    std::vector<Cell> row;
    for (const CellBlock& block : blocks_of(*draft.source, map.stated_size)) {
        const CellRect area = block.area.moved(CellPoint{} - map.origin);
        // A block smaller than a chunk takes more text than its cells can cost.
        const bool is_large = std::max(area.width, area.height) >= Grid::chunk_side;
        decode_rows(*draft.source, block, [&](CellPoint first, std::span<const Gid> gids) {
            importing.progress.report(importing.progress.fraction());
            first = first - map.origin;
            paint_row(map, draft, first, gids, target, row, choose);
            if (is_large && ((first.y + 1) % Grid::chunk_side == 0 || first.y + 1 == area.bottom())) {
                const int kept = importing.chunks.share(target, {first.x, first.y, area.width, 1});
                importing.allowance.spend_on<Grid::Chunk>(kept, *draft.source);
            }
        });
    }
}

Layer companion_of(const MapDraft& map, const MapLayer& draft, LayerKind kind, const std::string& suffix) {
    Layer layer = make_layer(map.level, kind, draft.layer.name + " " + suffix, derived_id(draft.layer.id, suffix));
    layer.group = draft.layer.group;
    layer.offset = draft.layer.offset;
    layer.visible = kind == LayerKind::collision;
    return layer;
}

std::string_view render_order(const MapDraft& map) {
    return map.source.keyword("renderorder", "right-down right-up left-down left-up");
}

/// Ledge draws cells to the right and down. In any other order, the tiles that overlap are placed one by one.
void place_overlapping_tiles(MapDraft& map, MapLayer& draft, const std::vector<std::pair<CellPoint, Rect>>& large) {
    Layer& layer = draft.layer;
    const std::string_view order = render_order(map);
    const int across = order.starts_with("left") ? -1 : 1;
    const int down = order.ends_with("up") ? -1 : 1;
    std::map<std::pair<int, int>, CellPoint> in_order;
    for (const auto& [place, art] : large) {
        const Rect area = art.moved(layer.geometry().cell_box(place).origin());
        in_order[{place.y * down, place.x * across}] = place;
        layer.cells.for_each_in(layer.geometry().cells_in(area), [&](CellPoint other, Cell) {
            const bool is_new = in_order.try_emplace({other.y * down, other.x * across}, other).second;
            map.importing.allowance.spend(is_new ? bytes_per_placed_tile : sizeof(Cell), *draft.source);
        });
    }
    Layer hidden = companion_of(map, draft, LayerKind::visual, "cells");
    for (const auto& [rank, place] : in_order) {
        layer.placed.edit().push_back({layer.cells.at(place), layer.geometry().distance(place)});
        hidden.cells.set(place, layer.cells.at(place));
        layer.cells.set(place, {});
    }
    if (draft.acting_count > 0) {
        draft.companions.push_back(std::move(hidden));
    }
    map.importing.note(fmt::format(
        R"(To keep the render order {}, the overlapping tiles of "{}" are placed off the grid.)", order, layer.name));
}

void read_cells(MapDraft& map, MapLayer& draft) {
    const bool is_reordered = render_order(map) != "right-down";
    const Rect cell = map.level.geometry().cell_box({});
    std::vector<std::pair<CellPoint, Rect>> large;
    paint_layer(map, draft, draft.layer.cells, [&](CellRect run, const LaidTile& tile) {
        draft.tile_count += run.width;
        draft.acting_count += tile.acts ? run.width : 0;
        if (is_reordered && cell.joined(tile.art) != cell) {
            map.importing.allowance.spend(run.width * bytes_per_placed_tile, *draft.source);
            for (int x = run.x; x < run.right(); ++x) {
                large.emplace_back(CellPoint{x, run.y}, tile.art);
            }
        }
        return tile.cell;
    });
    if (!large.empty()) {
        place_overlapping_tiles(map, draft, large);
    }
}

Block block_showing(Flags flags) {
    if (flags.has(Flag::hazard)) {
        return Block::hazard;
    }
    if (flags.has(Flag::ladder)) {
        return Block::ladder;
    }
    return flags.has(Flag::one_way) ? Block::one_way : Block::solid;
}

/// Tiles that act by themselves keep their own shape.
void add_collision_layer(MapDraft& map, MapLayer& draft, Flags flags) {
    if (draft.acting_count == draft.tile_count) {
        return;
    }
    const Cell block(tile_for_layer(map.importing, draft.layer.name, flags));
    Layer layer = companion_of(map, draft, LayerKind::collision, "blocks");
    paint_layer(map, draft, layer.cells,
                [&](CellRect, const LaidTile& tile) { return tile.acts || tile.cell.empty() ? Cell{} : block; });
    draft.acting_count = draft.tile_count;
    draft.companions.push_back(std::move(layer));
}

bool is_backdrop(const MapLayer& draft) {
    return draft.layer.parallax != Parallax{} ||
           mentions(draft.layer.name, "background bg back backdrop sky decor decoration deco");
}

bool is_foreground(const MapLayer& draft) {
    return mentions(draft.layer.name, "foreground fg front above overlay");
}

/// Such a layer is a floor seen from above, or a backdrop.
bool is_nearly_full(const MapDraft& map, const MapLayer& draft) {
    constexpr double fullest = 0.8;
    return static_cast<double>(draft.tile_count) >= fullest * map.level.size.width * map.level.size.height;
}

bool looks_like_ground(const MapDraft& map, const MapLayer& draft) {
    const bool from_side = map.importing.project.movement.mode != MovementMode::top_down;
    return !is_backdrop(draft) && !is_nearly_full(map, draft) &&
           mentions(draft.layer.name, from_side ? "wall ground platform terrain floor" : "wall");
}

/// Ground that is seen from the side has tiles in rows, with air over them. This counts such tiles.
std::int64_t score_as_ground(const MapDraft& map, const MapLayer& draft) {
    const Grid& cells = draft.layer.cells;
    if (draft.layer.kind != LayerKind::visual || map.importing.project.movement.mode == MovementMode::top_down ||
        is_backdrop(draft) || is_nearly_full(map, draft) || meaning_of(properties_of(*draft.source), "").passable) {
        return 0;
    }
    std::int64_t score = 0;
    cells.for_each_in(cells.bounds(), [&](CellPoint place, Cell) {
        const auto holds = [&](int right, int down) { return !cells.at(place + CellPoint{right, down}).empty(); };
        score += place.y > 0 && !holds(0, -1) && holds(-1, 0) && holds(1, 0) ? 1 : 0;
    });
    return score;
}

void make_decorative(MapDraft& map, MapLayer& draft) {
    if (draft.acting_count > 0) {
        map.importing.note(
            fmt::format(R"(The layer "{}" was taken for decoration, and does not collide.)", draft.layer.name));
    }
    draft.layer.collides = false;
    draft.companions.clear();
}

/// Games usually let only their main layers collide, though the others are painted with the same tiles.
void choose_colliding_layers(MapDraft& map, const std::vector<MapLayer*>& drafts) {
    const auto any = [&](auto test) { return std::any_of(drafts.begin(), drafts.end(), test); };
    if (!map.importing.has_own_collision && !any([](const MapLayer* draft) { return draft->acting_count > 0; })) {
        for (MapLayer* draft : drafts) {
            if (looks_like_ground(map, *draft)) {
                add_collision_layer(map, *draft, {Flag::solid});
            }
        }
    }
    const bool has_main = any([](const MapLayer* draft) {
        return draft->acting_count > 0 && !is_backdrop(*draft) && !is_foreground(*draft);
    });
    const bool has_front = any([](const MapLayer* draft) { return draft->acting_count > 0 && !is_backdrop(*draft); });
    for (MapLayer* draft : drafts) {
        const bool is_marked = !layer_flags(*draft->source).empty();
        const bool is_decoration = (has_front && is_backdrop(*draft)) || (has_main && is_foreground(*draft));
        if (!is_marked && (is_decoration || meaning_of(properties_of(*draft->source), "").passable)) {
            make_decorative(map, *draft);
            draft->layer.in_front = is_foreground(*draft);
        }
    }
}

} // namespace

/// Layers of one name share a tile type, so that correcting it changes no other.
Id tile_for_layer(Importing& importing, const std::string& name, Flags flags) {
    Project& project = importing.project;
    const Id tileset = derived_id({}, "Collision layers");
    const Id id = derived_id(tileset, fmt::format("{} {}", name, flags.bits));
    if (!project.find_tile(id)) {
        add_blocks(project);
        const FoundTile block = project.find_tile(block_id(block_showing(flags)));
        TileType type{.id = id, .name = name, .region = block.type->region, .behaviour = {.flags = flags}};
        type.region.image = block.tileset->image_of(type.region);
        if (!project.tilesets.contains(tileset)) {
            add_tileset(project, "Collision layers", "", tileset);
        }
        project.tilesets.edit(tileset).types.add(std::move(type));
    }
    importing.add_mapping(fmt::format(R"(Layer "{}")", name), id);
    return id;
}

void guess_ground(MapDraft& map) {
    const auto blocks = [](const MapLayer& draft) {
        const auto acts = [](const Entity& entity) {
            return entity.behaviour.applied_to({}).flags.any_of({Flag::solid, Flag::one_way});
        };
        return (draft.layer.collides && draft.acting_count > 0) || first_where(draft.layer.entities, acts) != nullptr;
    };
    if (map.importing.reads_an_export || map.importing.has_own_collision || std::ranges::any_of(map.layers, blocks)) {
        return;
    }
    MapLayer* best = nullptr;
    std::int64_t best_score = 0;
    for (MapLayer& draft : map.layers) {
        if (const std::int64_t score = score_as_ground(map, draft); score > best_score) {
            best = &draft;
            best_score = score;
        }
    }
    const std::string name = path_text(map.source.file->stem());
    if (best == nullptr) {
        map.importing.note(
            fmt::format(R"(Nothing collides in "{}". Give tiles a behaviour, or paint a collision layer.)", name));
        return;
    }
    add_collision_layer(map, *best, {Flag::solid});
    map.importing.note(
        fmt::format(R"(Nothing says what collides in "{}", so the layer "{}" was taken for the ground by its shape.)",
                    name, best->layer.name));
}

void fill_tile_layers(MapDraft& map) {
    std::vector<MapLayer*> drafts;
    for (MapLayer& draft : map.layers) {
        if (draft.layer.kind != LayerKind::visual) {
            continue;
        }
        map.importing.progress.report(static_cast<double>(drafts.size()) / static_cast<double>(map.layers.size()));
        drafts.push_back(&draft);
        read_cells(map, draft);
        if (map.importing.reads_an_export) {
            read_stated_depth(*draft.source, draft.layer);
        }
        if (const Flags flags = layer_flags(*draft.source); !flags.empty() && !map.importing.reads_an_export) {
            add_collision_layer(map, draft, flags);
        }
    }
    if (!map.importing.reads_an_export) {
        choose_colliding_layers(map, drafts);
    }
}

} // namespace ledge::editor::tiled_import
