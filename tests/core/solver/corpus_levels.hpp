// The side-scrolling text levels in the folder that LEDGE_CORPUS names.
#pragma once

#include "core/drawn_level.hpp"

namespace ledge::test {

struct CorpusLevel {
    std::string name;
    std::vector<std::string> rows; ///< For `drawn`, with a goal down the last column.
};

/// By name. Empty if LEDGE_CORPUS is not set.
std::vector<CorpusLevel> corpus_levels();
/// The run and the jump that those levels were made for.
Movement corpus_movement();

} // namespace ledge::test
