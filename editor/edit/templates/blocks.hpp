// The "Blocks" tileset: grey-box placeholders, drawn by code at any tile size. Collision layers are painted with them.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// In the order of the sheet. "Up" and "down" are as walked from the left.
enum class Block : std::uint8_t {
    solid,
    one_way,
    hazard,
    ladder,
    slope_up,
    slope_down,
    slope_up_low,
    slope_up_high,
    slope_down_high,
    slope_down_low,
    half,
    ice,
    spring,
    coin,
    goal,
};
inline constexpr int block_count = 15;

/// These are the same in every project.
Id blocks_tileset_id();
Id block_id(Block block);

/// The plainest block of the most prominent of these behaviours that has one.
std::optional<Block> block_for(Flags flags);

/// Adds the tileset and its image at the project's tile size, or just those blocks that were deleted from it.
void add_blocks(Project& project);

} // namespace ledge::editor
