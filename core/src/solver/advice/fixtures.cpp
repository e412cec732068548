#include "solver/advice/fixtures.hpp"

namespace ledge::detail {
namespace {

void visit_chunk(const WorldLayer& layer, int index, Flags wanted, const std::function<void(const Fixture&)>& visit) {
    constexpr int side = WorldChunk::side;
    const WorldChunk& chunk = *layer.chunks[index];
    const Area cells =
        Area{index % layer.chunk_columns() * side, index / layer.chunk_columns() * side, side, side}.clipped(
            {0, 0, layer.size.width, layer.size.height});
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            const WorldCell cell = chunk.cells[(y - cells.y) * side + x - cells.x];
            const WorldTile* tile = cell == 0 ? nullptr : layer.tiles[(cell >> world_cell_shift) - 1].get();
            if (tile == nullptr || !tile->flags.any_of(wanted)) {
                continue;
            }
            const PixelMask& mask = tile->masks[cell % tile->masks.size()];
            if (!mask.empty()) {
                const Area range = mask.bounds().moved(layer.cell_box(x, y).origin());
                visit({.flags = tile->flags, .range = range, .behaviour = &tile->behaviour, .is_box = mask.is_box()});
            }
        }
    }
}

Fixture fixture_of(const IndexedEntity& indexed) {
    const bool moves = indexed.patrol.round_ticks() > 0;
    const Area& bounds = indexed.patrol.bounds();
    return {indexed.flags,
            moves || indexed.mask == nullptr ? bounds : indexed.mask->bounds().moved(bounds.origin()),
            &indexed.entity->behaviour,
            indexed.entity,
            indexed.mask == nullptr || indexed.mask->is_box(),
            moves};
}

} // namespace

void for_each_fixture(const World& world, Flags wanted, CancelCheck& cancel_check,
                      const std::function<void(const Fixture&)>& visit) {
    for (const WorldLayer& layer : world.parts().layers) {
        for (int index = 0; index < std::ssize(layer.chunks); ++index) {
            if (layer.chunks[index] && layer.chunks[index]->flags.any_of(wanted)) {
                cancel_check.poll();
                visit_chunk(layer, index, wanted, visit);
            }
        }
    }
    for (const WorldEntity& entity : *world.parts().entities) {
        cancel_check.poll();
        const Fixture fixture = fixture_of(*world.data().entities->find(entity.id));
        if (fixture.flags.any_of(wanted) && !fixture.range.empty()) {
            visit(fixture);
        }
    }
}

} // namespace ledge::detail
