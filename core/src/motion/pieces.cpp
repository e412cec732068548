#include "motion/pieces.hpp"

namespace ledge::detail {
namespace {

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
            const Area place = layer.cell_box(x, y).moved(room.origin);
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

/// Asks `test` of the pieces that may overlap `area`, present or not. `passes` is told of each entity that travels
/// there.
template <class Test, class Passes>
bool any_in_room(const Scene& scene, const Room& room, const Area& area, Flags wanted, Test& test, Passes& passes) {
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
               if (indexed.patrol.round_ticks() > 0) {
                   passes();
               }
               return is_wanted(indexed.flags, wanted) && test(piece_of(scene, indexed, room));
           });
}

template <class Test, class Passes>
bool any_in_rooms(const Scene& scene, const Area& area, Flags wanted, Test test, Passes passes) {
    const WorldData& data = scene.world.data();
    for (std::size_t index = 0; index <= data.neighbours.size(); ++index) {
        if ((index == 0 || data.neighbours[index - 1].reach.overlaps(area)) &&
            any_in_room(scene, index == 0 ? Room{data} : room_of(data.neighbours[index - 1]), area, wanted, test,
                        passes)) {
            return true;
        }
    }
    return false;
}

/// Entities come after all layers.
std::size_t layer_position(const Scene& scene, const Thing& thing) {
    const auto& neighbours = scene.world.data().neighbours;
    const auto owner =
        std::ranges::find_if(neighbours, [&](const auto& other) { return other.world.parts().id == thing.level; });
    const auto& layers = (thing.level != 0 && owner != neighbours.end() ? owner->world : scene.world).parts().layers;
    return thing.is_entity ? SIZE_MAX : std::ranges::find(layers, thing.id, &WorldLayer::id) - layers.begin();
}

} // namespace

Nearby::Nearby(const Scene& scene, const Area& area) {
    const auto overflows = [&](const Piece& piece) {
        if (!piece.box.overlaps(area)) {
            return false;
        }
        if (count_ == capacity) {
            return true;
        }
        std::construct_at(storage_.pieces.data() + count_++, piece);
        flags_.add(piece.flags);
        return false;
    };
    if (!area.empty() && !any_in_rooms(scene, area, {}, overflows, [&] { is_still_ = false; })) {
        area_ = area;
    }
}

bool search_for_piece(const Scene& scene, const Area& area, Flags wanted, const PieceTest& test) {
    const auto matches = [&](const Piece& piece) {
        return piece.box.overlaps(area) && !is_gone(scene, piece) && test(piece);
    };
    return !area.empty() && any_in_rooms(scene, area, wanted, matches, [] {});
}

bool any_in_room(const Scene& scene, const Room& room, const Area& area, Flags wanted, const PieceTest& test) {
    const auto passes = [] {};
    return any_in_room(scene, room, area, wanted, test, passes);
}

std::vector<Piece> pieces_in_order(const Scene& scene, const Area& area, Flags wanted) {
    std::vector<Piece> pieces;
    for_each_piece(scene, area, wanted, [&](const Piece& piece) { pieces.push_back(piece); });
    std::ranges::sort(pieces, {}, [&](const Piece& piece) {
        return std::tuple(layer_position(scene, piece.thing), piece.cell.y, piece.cell.x, piece.thing.id);
    });
    return pieces;
}

std::optional<Piece> find_piece(const Scene& scene, const Thing& thing, const Area& box) {
    std::optional<Piece> found;
    const auto consider = [&](const Piece& piece) {
        if (remembered(scene.world, piece.thing) == thing && !is_gone(scene, piece)) {
            found = piece;
        }
    };
    if (thing.is_entity) {
        for_each_entity(scene, box, [&](const IndexedEntity& indexed, const Room& room) {
            consider(piece_of(scene, indexed, room));
        });
    } else {
        for_each_piece(scene, box, {}, consider);
    }
    return found;
}

} // namespace ledge::detail
