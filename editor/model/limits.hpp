// The largest things that Ledge accepts. Readers check these before they allocate, and the window before it edits.
#pragma once

#include <cstdint>

namespace ledge::editor::limits {

inline constexpr int level_side = 16384;                 ///< Cells, on any layer's grid.
inline constexpr int cell_side = 1024;                   ///< Pixels.
inline constexpr int layers = 256;                       ///< Per level.
inline constexpr std::int64_t painted_cells = 1LL << 29; ///< Per level, counted in whole chunks over all layers.
inline constexpr int image_side = 16384;                 ///< Pixels.
inline constexpr int tile_span = 64;                     ///< Cells that one tile covers, each way.
inline constexpr int mask_side = 4096;                   ///< Pixels.
inline constexpr int tile_types = 1 << 18;               ///< Per tileset.
inline constexpr int terrains = 255;                     ///< Per terrain set.
inline constexpr int coordinate = 1 << 25;               ///< Pixels from a level's origin, either way.
inline constexpr std::uint64_t file_bytes = 1U << 30U;   ///< Of any file that is read.
inline constexpr int json_depth = 64;                    ///< Arrays and objects inside each other.

} // namespace ledge::editor::limits
