// Walks the tiles and entities near an area as one kind of thing. Every collision query is built on this.
#pragma once

#include "logic/presence.hpp"
#include "world/arithmetic.hpp"

#include <bit>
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
    if (!layer.grid.is_orthogonal()) [[unlikely]] {
        return layer.lattice().cells_reaching(reach, local).clipped({0, 0, layer.size.width, layer.size.height});
    }
    // Cells are nearly always a power of two in size, and a shift is many times quicker than a division.
    const auto cell_after = [](int pixel, int side) {
        const auto bits = static_cast<unsigned>(side);
        return ((bits & (bits - 1)) == 0 ? pixel >> std::countr_zero(bits) : floor_quotient(pixel, side)) + 1;
    };
    const int left = cell_after(local.x - reach.right(), layer.cell_size.width);
    const int top = cell_after(local.y - reach.bottom(), layer.cell_size.height);
    const int right = cell_after(local.right() - 1 - reach.x, layer.cell_size.width);
    const int bottom = cell_after(local.bottom() - 1 - reach.y, layer.cell_size.height);
    return Area{left, top, right - left, bottom - top}.clipped({0, 0, layer.size.width, layer.size.height});
}

using PieceTest = std::function<bool(const Piece&)>;

/// The pieces round the player, present or not. They are found once, and answer nearly all the questions of a tick.
class Nearby {
public:
    /// It holds nothing if there are too many.
    Nearby(const Scene& scene, const Area& area);

    [[nodiscard]] bool covers(const Area& area) const {
        return area.x >= area_.x && area.y >= area_.y && area.right() <= area_.right() &&
               area.bottom() <= area_.bottom();
    }
    [[nodiscard]] std::span<const Piece> pieces() const { return {storage_.pieces.data(), count_}; }
    [[nodiscard]] Flags flags() const { return flags_; }
    /// Whether no entity's path comes here, so that it holds at any tick.
    [[nodiscard]] bool is_still() const { return is_still_; }

private:
    static constexpr std::size_t capacity = 24;

    /// Clearing it would take a good part of a tick.
    union Storage {
        Storage() {} // NOLINT(modernize-use-equals-default): that would be deleted.
        std::array<Piece, capacity> pieces;
    };

    Area area_;
    std::size_t count_ = 0;
    Flags flags_;
    bool is_still_ = true;
    Storage storage_;
};

[[nodiscard]] inline Scene one_tick_before(const Scene& scene) {
    return {scene.world, scene.tick - 1, scene.collected, scene.state,
            scene.nearby != nullptr && scene.nearby->is_still() ? scene.nearby : nullptr};
}

/// `any_piece`, by looking through the level and its neighbours.
[[nodiscard]] bool search_for_piece(const Scene& scene, const Area& area, Flags wanted, const PieceTest& test);

/// Asks `test` of the pieces of one room that may overlap `area`, present or not.
bool any_in_room(const Scene& scene, const Room& room, const Area& area, Flags wanted, const PieceTest& test);

[[nodiscard]] inline bool reaches_a_neighbour(const WorldData& data, const Area& area) {
    return !data.neighbours.empty() &&
           std::ranges::any_of(data.neighbours, [&](const auto& other) { return other.reach.overlaps(area); });
}

/// Asks `test` of each piece with a wanted flag whose box overlaps `area`, until it returns true.
template <class Test>
bool any_piece(const Scene& scene, const Area& area, Flags wanted, Test test) {
    const Nearby* nearby = scene.nearby;
    if (nearby == nullptr || !nearby->covers(area)) {
        return is_wanted(scene.world.data().near.flags, wanted) &&
               search_for_piece(scene, area, wanted, std::ref(test));
    }
    if (is_wanted(nearby->flags(), wanted)) {
        for (const Piece& piece : nearby->pieces()) {
            if (is_wanted(piece.flags, wanted) && piece.box.overlaps(area) && !is_gone(scene, piece) && test(piece)) {
                return true;
            }
        }
    }
    return false;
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
