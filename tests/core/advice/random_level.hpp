// Random levels with every kind of tile and thing, and random settings to play them with.
#pragma once

#include "core/drawn_level.hpp"

namespace ledge::test {

/// One of the presets with some of its settings changed, often to an extreme.
Movement random_settings(std::mt19937& random);
/// Islands far enough apart that some are out of reach.
WorldParts random_islands(std::mt19937& random, const Movement& movement);

/// LEDGE_THOROUGH, or else the number for this kind of build.
int levels_to_try(int optimised, int unoptimised);

} // namespace ledge::test
