// The cells that rules are learned from, each with what the designer wants there.
#pragma once

#include "edit/terrain/terrain_rules.hpp"

namespace ledge::editor {

struct Example {
    CellPoint place;
    std::vector<Piece> stack; ///< From back to front.
};

/// Those of one layer, whose `rules.sources` are set.
struct Lesson {
    Id level;
    Layer layer;
    std::vector<Example> examples; ///< In reading order.
};

/// What is painted, placed or erased by hand, or derived within `selected`, with the bare cells among it. Nothing
/// outside `within` counts. Throws Error past limits::example_cells.
std::vector<Example> examples_of(const Level& level, const Layer& layer, const Footprints& footprints,
                                 const CellSet& selected, const CellSet& within);

/// Makes the examples the designer's own, so that no rule changes them. Those that are bare stay open to rules.
void pin_examples(Layer& layer, const std::vector<Example>& examples);

} // namespace ledge::editor
