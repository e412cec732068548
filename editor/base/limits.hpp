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
inline constexpr int example_cells = 1 << 14;            ///< That rules are learned from.
inline constexpr int rule_reach = 32;                    ///< Cells from the middle of a rule to what it reads or gives.
inline constexpr int prefab_side = 256;                  ///< Cells.
inline constexpr int mask_side = 4096;                   ///< Pixels.
inline constexpr int tile_types = 1 << 18;               ///< Per tileset.
inline constexpr int terrains = 255;                     ///< Per terrain set.
inline constexpr int coordinate = 1 << 25;               ///< Pixels from a level's origin, either way.
inline constexpr std::uint64_t file_bytes = 1U << 30U;   ///< Of any file that is read.
inline constexpr int json_depth = 64;                    ///< Arrays and objects inside each other.

inline constexpr std::int64_t table_cells = 1 << 26;    ///< Of a CSV file or a workbook.
inline constexpr std::int64_t workbook_bytes = 1 << 28; ///< Of its parts, unpacked.
inline constexpr std::int64_t atlas_pixels = 1 << 27;   ///< Of all frames together, as they go onto one sheet.
inline constexpr std::int64_t picture_pixels = 1 << 28; ///< Of a level that is rendered.
inline constexpr std::int64_t picture_cells = 1 << 25;  ///< Painted ones in it, counted in whole chunks.

/// What an import may build from its files: a little more than zlib can pack into them, and this much for any file.
inline constexpr std::int64_t import_bytes_per_byte = 1100;
inline constexpr std::int64_t import_base_bytes = 1 << 27;

} // namespace ledge::editor::limits
