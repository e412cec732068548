// Walks the tiles and entities near an area as one kind of thing. Every collision query is built on this.
#pragma once

#include "logic/presence.hpp"
#include "world/arithmetic.hpp"

#include <functional>

namespace ledge::detail {

/// A step of one pixel.
[[nodiscard]] constexpr Area::Corner toward(Facing facing) {
    constexpr std::array<Area::Corner, facing_names.size()> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<std::size_t>(facing)];
}

/// A tile in its cell, or an entity at one tick.
struct Piece {
    Thing thing;
    Flags flags;
    Area box;
    const Behaviour* behaviour = nullptr;
    const Surface* surface = nullptr;
    const PixelMask* mask = nullptr;     ///< Null if it fills its box.
    const WorldEntity* entity = nullptr; ///< Null for a tile.
    Area cell;                           ///< A tile's anchor cell, or an entity's box.
    std::uint8_t orientation = 0;        ///< A tile's `Orientation::bits()`.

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
    /// `toward` the way that an entity is set to face, or that a tile points if unturned it would point `unturned`.
    [[nodiscard]] Area::Corner pointing(Facing unturned) const {
        const Orientation laid = Orientation::from_bits(orientation);
        const Area::Corner plain = toward(entity != nullptr ? entity->facing : unturned);
        const Area::Corner swapped = laid.swap_axes ? Area::Corner{plain.y, plain.x} : plain;
        return {laid.flip_x ? -swapped.x : swapped.x, laid.flip_y ? -swapped.y : swapped.y};
    }
};

/// A level, placed among the scene's pixels: the scene's own, or a neighbour.
struct Room {
    const WorldData& data;
    Area::Corner origin;
    std::uint64_t level = 0; ///< 0 for the scene's own.
};

[[nodiscard]] inline Room room_of(const WorldData::Neighbour& neighbour) {
    return {neighbour.world.data(), neighbour.bounds.origin(), neighbour.world.parts().id};
}

[[nodiscard]] inline Piece piece_of(const Scene& scene, const IndexedEntity& indexed, const Room& room) {
    const PixelMask* mask = indexed.mask;
    const Area box = indexed.patrol.box_at(path_tick(scene, indexed, room.level)).moved(room.origin);
    return {Thing::entity(indexed.entity->id).in_level(room.level),
            indexed.flags,
            mask != nullptr ? mask->bounds().moved(box.x, box.y) : box,
            &indexed.entity->behaviour,
            &indexed.surface,
            mask != nullptr && !mask->is_box() ? mask : nullptr,
            indexed.entity,
            box};
}

[[nodiscard]] inline bool is_gone(const Scene& scene, const Piece& piece) {
    return piece.flags.any_of(vanishing) && is_absent(scene, piece.thing, *piece.behaviour);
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
bool any_in_chunk(const Room& room, const WorldLayer& layer, const WorldChunk& chunk, const Area& cells, Flags wanted,
                  Test& test) {
    constexpr unsigned side = WorldChunk::side;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            const WorldCell cell = chunk.cells[y % side * side + x % side];
            if (cell == 0) {
                continue;
            }
            const WorldTile& tile = *layer.tiles[(cell >> world_cell_shift) - 1];
            if (!is_wanted(tile.flags, wanted)) {
                continue;
            }
            const auto orientation = static_cast<std::uint8_t>(cell % tile.masks.size());
            const PixelMask& mask = tile.masks[orientation];
            const Area place{room.origin.x + layer.offset_x + x * layer.cell_size.width,
                             room.origin.y + layer.offset_y + y * layer.cell_size.height, layer.cell_size.width,
                             layer.cell_size.height};
            if (test(Piece{Thing::tile(layer.id, x, y).in_level(room.level), tile.flags,
                           mask.bounds().moved(place.origin()), &tile.behaviour, &tile.surface,
                           mask.is_box() ? nullptr : &mask, nullptr, place, orientation})) {
                return true;
            }
        }
    }
    return false;
}

template <class Test>
bool any_in_layer(const Room& room, const WorldLayer& layer, const Area& cells, Flags wanted, Test& test) {
    constexpr int side = WorldChunk::side;
    if (cells.empty()) {
        return false;
    }
    for (int row = cells.y / side; row * side < cells.bottom(); ++row) {
        for (int column = cells.x / side; column * side < cells.right(); ++column) {
            const WorldChunk* chunk = layer.chunks[row * layer.chunk_columns() + column].get();
            if (chunk != nullptr && is_wanted(chunk->flags, wanted) &&
                any_in_chunk(room, layer, *chunk, cells.clipped({column * side, row * side, side, side}), wanted,
                             test)) {
                return true;
            }
        }
    }
    return false;
}

template <class Test>
bool any_in_room(const Scene& scene, const Room& room, const Area& area, Flags wanted, Test& test) {
    const WorldData& data = room.data;
    const Area local = area.moved(-room.origin.x, -room.origin.y);
    for (std::size_t index = 0; index < data.layers.size(); ++index) {
        const WorldLayer& layer = data.parts.layers[index];
        if (is_wanted(data.layers[index].flags, wanted) &&
            any_in_layer(room, layer, cells_reaching(layer, data.layers[index].reach, local), wanted, test)) {
            return true;
        }
    }
    return is_wanted(data.entities->flags(), wanted) &&
           data.entities->any_near(local, [&](const IndexedEntity& indexed) {
               return is_wanted(indexed.flags, wanted) && test(piece_of(scene, indexed, room));
           });
}

using PieceTest = std::function<bool(const Piece&)>;

/// `any_piece` in the neighbours alone. It is apart so that the usual search stays small.
[[nodiscard]] bool any_piece_beyond(const Scene& scene, const Area& area, Flags wanted, const PieceTest& test);

[[nodiscard]] inline bool reaches_a_neighbour(const WorldData& data, const Area& area) {
    return !data.neighbours.empty() &&
           std::ranges::any_of(data.neighbours, [&](const auto& other) { return other.reach.overlaps(area); });
}

/// Asks `test` of each piece with a wanted flag whose box overlaps `area`, until it returns true.
template <class Test>
bool any_piece(const Scene& scene, const Area& area, Flags wanted, Test test) {
    const WorldData& data = scene.world.data();
    if (area.empty() || !is_wanted(data.near.flags, wanted)) {
        return false;
    }
    auto matches = [&](const Piece& piece) {
        return piece.box.overlaps(area) && !is_gone(scene, piece) && test(piece);
    };
    return any_in_room(scene, {data}, area, wanted, matches) ||
           (reaches_a_neighbour(data, area) && any_piece_beyond(scene, area, wanted, std::ref(test)));
}

template <class Visit>
void for_each_piece(const Scene& scene, const Area& area, Flags wanted, Visit visit) {
    any_piece(scene, area, wanted, [&](const Piece& piece) {
        visit(piece);
        return false;
    });
}

/// Calls visit(const IndexedEntity&, const Room&) for each entity whose path comes near `area`, present or not.
template <class Visit>
void for_each_entity(const Scene& scene, const Area& area, Visit visit) {
    const auto visit_room = [&](const Room& room) {
        room.data.entities->any_near(area.moved(-room.origin.x, -room.origin.y), [&](const IndexedEntity& indexed) {
            visit(indexed, room);
            return false;
        });
    };
    visit_room({scene.world.data()});
    for (const WorldData::Neighbour& neighbour : scene.world.data().neighbours) {
        if (neighbour.reach.overlaps(area)) {
            visit_room(room_of(neighbour));
        }
    }
}

/// In the order in which they would be found if all the levels were one.
[[nodiscard]] std::vector<Piece> pieces_in_order(const Scene& scene, const Area& area, Flags wanted);

/// A remembered thing that was at `box`, where it is now. Nothing if it is gone.
[[nodiscard]] std::optional<Piece> find_piece(const Scene& scene, const Thing& thing, const Area& box);

} // namespace ledge::detail
