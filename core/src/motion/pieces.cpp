#include "motion/pieces.hpp"

namespace ledge::detail {
namespace {

/// Entities come after all layers.
std::size_t layer_position(const Scene& scene, const Thing& thing) {
    const auto& neighbours = scene.world.data().neighbours;
    const auto owner =
        std::ranges::find_if(neighbours, [&](const auto& other) { return other.world.parts().id == thing.level; });
    const auto& layers = (thing.level != 0 && owner != neighbours.end() ? owner->world : scene.world).parts().layers;
    return thing.is_entity ? SIZE_MAX : std::ranges::find(layers, thing.id, &WorldLayer::id) - layers.begin();
}

} // namespace

bool any_piece_beyond(const Scene& scene, const Area& area, Flags wanted, const PieceTest& test) {
    return std::ranges::any_of(scene.world.data().neighbours, [&](const WorldData::Neighbour& neighbour) {
        if (!neighbour.reach.overlaps(area)) {
            return false;
        }
        const Room room = room_of(neighbour);
        auto matches = [&](const Piece& piece) {
            return piece.box.overlaps(area) && !is_gone(scene, piece) && test(piece);
        };
        return any_in_room(scene, room, area, wanted, matches);
    });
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
