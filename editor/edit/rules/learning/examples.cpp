#include "edit/rules/learning/examples.hpp"

#include "base/limits.hpp"
#include "edit/rules/deriving.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// By row and column.
using Stacks = std::map<std::pair<int, int>, std::vector<Piece>>;

std::vector<Piece>& stack_at(Stacks& stacks, CellPoint place) {
    if (std::ssize(stacks) >= limits::example_cells) {
        throw Error(
            fmt::format("Rules can be learned from at most {} cells. Select a smaller piece.", limits::example_cells));
    }
    return stacks[{place.y, place.x}];
}

void add_loose_tiles(Stacks& stacks, const Layer& layer, const Footprints& footprints,
                     const std::vector<PlacedTile>& tiles, const CellSet& cells) {
    const GridGeometry grid{layer.cell_size};
    for (const PlacedTile& tile : tiles) {
        const Point corner = tile.position - grid.distance(footprints.area_of(tile.cell, {}).origin());
        if (const CellPoint home = derived_tile(layer, tile.cell, corner, 1, 0).home; cells.contains(home)) {
            stack_at(stacks, home)
                .push_back(
                    {.tile = tile.cell.by_hand(), .offset = corner - grid.distance(home), .opacity = tile.opacity});
        }
    }
}

/// A cell with no tile is an example of nothing if it is within the frame of what was dressed in the selection,
/// or if it is open air beside a dressed one. A block that lies elsewhere may just not be dressed yet.
void add_bare_cells(Stacks& stacks, const Layer& layer, const Layer* source, const CellSet& selected,
                    const CellSet& within) {
    constexpr int beside = 2;
    CellRect frame;
    std::vector<CellSet::Run> near;
    for (const auto& [line, stack] : stacks) {
        const CellRect cell{line.second, line.first, 1, 1};
        frame = selected.contains(cell.origin()) ? frame.joined(cell) : frame;
        add_runs(near, cell.grown(beside).clipped(layer.cells.bounds()));
    }
    const CellSet framed = CellSet(frame).clipped(selected);
    CellSet(std::move(near)).clipped(within).joined(framed).for_each([&](CellPoint place) {
        const bool is_air = source == nullptr || source->cells.at(place).empty();
        if (layer.cells.at(place).empty() && !layer.dressing.has_any_at(place) && (is_air || framed.contains(place))) {
            stack_at(stacks, place);
        }
    });
}

} // namespace

std::vector<Example> examples_of(const Level& level, const Layer& layer, const Footprints& footprints,
                                 const CellSet& selected, const CellSet& within) {
    Stacks stacks;
    layer.cells.for_each_in(within.bounds(), [&](CellPoint place, Cell cell) {
        if (cell.derived() ? selected.contains(place) : within.contains(place)) {
            stack_at(stacks, place).push_back({cell.by_hand()});
        }
    });
    add_loose_tiles(stacks, layer, footprints, layer.dressing.drawn_in(selected.bounds()), selected);
    add_loose_tiles(stacks, layer, footprints, *layer.placed, within);
    layer.erased->clipped(within).for_each([&](CellPoint place) { stack_at(stacks, place); });
    add_bare_cells(stacks, layer, source_of(level, layer, 0), selected, within);
    std::vector<Example> examples;
    examples.reserve(stacks.size());
    for (auto& [line, stack] : stacks) {
        examples.push_back({{line.second, line.first}, std::move(stack)});
    }
    return examples;
}

void pin_examples(Layer& layer, const std::vector<Example>& examples) {
    std::vector<CellSet::Run> closed = layer.erased->runs();
    std::vector<PlacedTile> loose;
    for (const Example& example : examples) {
        const Cell cell = layer.cells.at(example.place);
        std::ranges::copy(layer.dressing.drawn_in(spanning(example.place, example.place)), std::back_inserter(loose));
        layer.cells.set(example.place, cell.by_hand());
        if (cell.empty() && !example.stack.empty()) {
            add_cell(closed, example.place);
        }
    }
    if (!loose.empty()) {
        layer.placed.edit().insert(layer.placed.edit().begin(), loose.begin(), loose.end());
    }
    layer.erased = Shared(CellSet(std::move(closed)));
}

} // namespace ledge::editor
