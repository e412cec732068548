// Walks the tiles and entities near an area as one kind of thing. Every collision query is built on this.
#pragma once

#include "world/arithmetic.hpp"
#include "world/behaviour_table.hpp"
#include "world/world_data.hpp"

#include <ledge/sweep.hpp>

namespace ledge::detail {

/// A tile in its cell, or an entity at one tick.
struct Piece {
    Thing thing;
    Flags flags;
    Area box;
    const Behaviour* behaviour = nullptr;
    const Surface* surface = nullptr;
    const PixelMask* mask = nullptr;     ///< Null if it fills its box.
    const WorldEntity* entity = nullptr; ///< Null for a tile.

    /// The bounds of its pixels within `area`.
    [[nodiscard]] Area within(const Area& area) const {
        if (mask == nullptr) {
            return box.clipped(area);
        }
        const int origin_x = box.x - mask->bounds().x;
        const int origin_y = box.y - mask->bounds().y;
        return mask->bounds_within(area.moved(-origin_x, -origin_y)).moved(origin_x, origin_y);
    }
    [[nodiscard]] bool overlaps(const Area& area) const { return !within(area).empty(); }
    [[nodiscard]] bool has_role(Role role) const { return entity != nullptr && entity->role == role; }
};

[[nodiscard]] inline Piece piece_of(const IndexedEntity& indexed, const Area& box) {
    const PixelMask* mask = indexed.mask;
    return {Thing::entity(indexed.entity->id),
            indexed.flags,
            mask != nullptr ? mask->bounds().moved(box.x, box.y) : box,
            &indexed.entity->behaviour,
            &indexed.surface,
            mask != nullptr && !mask->is_box() ? mask : nullptr,
            indexed.entity};
}

[[nodiscard]] inline bool is_gone(const Scene& scene, const Piece& piece) {
    return piece.flags.any_of(vanishing) && scene.collected != nullptr && scene.collected->contains(piece.thing);
}

/// In a search, no flags means anything at all.
[[nodiscard]] constexpr bool is_wanted(Flags flags, Flags wanted) {
    return wanted.empty() || flags.any_of(wanted);
}

/// The cells whose tiles could reach `area`.
[[nodiscard]] inline Area cells_reaching(const WorldLayer& layer, const Area& reach, const Area& area) {
    const Area local = area.moved(-layer.offset_x, -layer.offset_y);
    const int left = floor_quotient(local.x - reach.right(), layer.cell_size.width) + 1;
    const int top = floor_quotient(local.y - reach.bottom(), layer.cell_size.height) + 1;
    const int right = floor_quotient(local.right() - 1 - reach.x, layer.cell_size.width) + 1;
    const int bottom = floor_quotient(local.bottom() - 1 - reach.y, layer.cell_size.height) + 1;
    return Area{left, top, right - left, bottom - top}.clipped({0, 0, layer.size.width, layer.size.height});
}

template <class Test>
bool any_in_chunk(const WorldLayer& layer, const WorldChunk& chunk, const Area& cells, Flags wanted, Test& test) {
    constexpr unsigned side = WorldChunk::side;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            const WorldCell cell = chunk.cells[y % side * side + x % side];
            if (cell == 0) {
                continue;
            }
            const WorldTile& tile = *layer.tiles[(cell >> world_cell_shift) - 1];
            if (!is_wanted(tile.behaviour.flags, wanted)) {
                continue;
            }
            const PixelMask& mask = tile.masks[cell % tile.masks.size()];
            const Area box = mask.bounds().moved(layer.offset_x + x * layer.cell_size.width,
                                                 layer.offset_y + y * layer.cell_size.height);
            if (test(Piece{Thing::tile(layer.id, x, y), tile.behaviour.flags, box, &tile.behaviour, &tile.surface,
                           mask.is_box() ? nullptr : &mask})) {
                return true;
            }
        }
    }
    return false;
}

template <class Test>
bool any_in_layer(const WorldLayer& layer, const Area& cells, Flags wanted, Test& test) {
    constexpr int side = WorldChunk::side;
    if (cells.empty()) {
        return false;
    }
    for (int row = cells.y / side; row * side < cells.bottom(); ++row) {
        for (int column = cells.x / side; column * side < cells.right(); ++column) {
            const WorldChunk* chunk = layer.chunks[row * layer.chunk_columns() + column].get();
            if (chunk != nullptr && is_wanted(chunk->flags, wanted) &&
                any_in_chunk(layer, *chunk, cells.clipped({column * side, row * side, side, side}), wanted, test)) {
                return true;
            }
        }
    }
    return false;
}

/// Asks `test` of each piece with a wanted flag whose box overlaps `area`, until it returns true.
template <class Test>
bool any_piece(const Scene& scene, const Area& area, Flags wanted, Test test) {
    const WorldData& data = scene.world.data();
    if (area.empty() || !is_wanted(data.flags, wanted)) {
        return false;
    }
    auto matches = [&](const Piece& piece) {
        return piece.box.overlaps(area) && !is_gone(scene, piece) && test(piece);
    };
    for (std::size_t index = 0; index < data.layers.size(); ++index) {
        const WorldLayer& layer = data.parts.layers[index];
        if (is_wanted(data.layers[index].flags, wanted) &&
            any_in_layer(layer, cells_reaching(layer, data.layers[index].reach, area), wanted, matches)) {
            return true;
        }
    }
    return is_wanted(data.entities->flags(), wanted) &&
           data.entities->any_near(area, [&](const IndexedEntity& indexed) {
               return is_wanted(indexed.flags, wanted) && matches(piece_of(indexed, indexed.patrol.box_at(scene.tick)));
           });
}

template <class Visit>
void for_each_piece(const Scene& scene, const Area& area, Flags wanted, Visit visit) {
    any_piece(scene, area, wanted, [&](const Piece& piece) {
        visit(piece);
        return false;
    });
}

} // namespace ledge::detail
