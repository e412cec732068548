// Reads what collides and reacts from an export.
#pragma once

#include "io/export_values.hpp"

namespace ledge::detail {

[[nodiscard]] Behaviour read_behaviour(JsonNode node);
[[nodiscard]] PixelMask read_mask(JsonNode node);
/// Null for a tile that is only art.
[[nodiscard]] std::shared_ptr<const WorldTile> read_tile(JsonNode node);
/// Of a level, or of its entry in the index.
[[nodiscard]] GridShape read_grid(JsonNode level);
[[nodiscard]] std::string_view read_layer_kind(JsonNode layer);
/// Each is 0 or names one of so many tiles.
[[nodiscard]] std::vector<WorldCell> read_cells(JsonNode layer, Extent size, std::size_t tiles);

[[nodiscard]] World read_world(JsonNode root);
/// For a caller that has checked the heading and read the tiles.
[[nodiscard]] World read_world(JsonNode root, std::span<const std::shared_ptr<const WorldTile>> tiles);

} // namespace ledge::detail
