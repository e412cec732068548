// How each plain value is spelled in the project's files.
#pragma once

#include "base/limits.hpp"
#include "model/grid.hpp"
#include "model/image.hpp"
#include "storage/json_reader.hpp"

namespace ledge::editor::native {

/// The numbers that a field allows. Writing checks it too, so that no save makes a file that cannot be read.
struct Range {
    double minimum = -limits::coordinate;
    double maximum = limits::coordinate;
};

inline constexpr Range not_negative{.minimum = 0};
inline constexpr Range positive{.minimum = 1};
inline constexpr Range fraction{0, 1};
inline constexpr Range cell_sides{1, limits::cell_side};

void read_plain(JsonNode node, bool& value, Range range);
void read_plain(JsonNode node, int& value, Range range);
void read_plain(JsonNode node, std::uint32_t& value, Range range);
void read_plain(JsonNode node, std::int64_t& value, Range range);
void read_plain(JsonNode node, double& value, Range range);
void read_plain(JsonNode node, std::string& value, Range range);
void read_plain(JsonNode node, Id& value, Range range);
void read_plain(JsonNode node, Color& value, Range range);
void read_plain(JsonNode node, Size& value, Range range);
void read_plain(JsonNode node, Point& value, Range range);
void read_plain(JsonNode node, CellPoint& value, Range range);
void read_plain(JsonNode node, Rect& value, Range range);
void read_plain(JsonNode node, Flags& value, Range range);
void read_plain(JsonNode node, Orientation& value, Range range);
void read_plain(JsonNode node, Cell& value, Range range);

/// The range applies to a rectangle's size, and not to integers of a fixed width, which may take any value.
std::string plain_text(bool value, Range range);
std::string plain_text(int value, Range range);
std::string plain_text(std::uint32_t value, Range range);
std::string plain_text(std::int64_t value, Range range);
std::string plain_text(double value, Range range);
std::string plain_text(const std::string& value, Range range);
std::string plain_text(Id value, Range range);
std::string plain_text(Color value, Range range);
std::string plain_text(Size value, Range range);
std::string plain_text(Point value, Range range);
std::string plain_text(CellPoint value, Range range);
std::string plain_text(Rect value, Range range);
std::string plain_text(Flags value, Range range);
std::string plain_text(Orientation value, Range range);
std::string plain_text(Cell value, Range range);

/// The letters after a tile: s swaps x and y, x and y mirror, and t marks a cell that a terrain derived.
std::string cell_letters(Cell cell);

/// Takes such letters, in any order, off the front of `text`.
Cell take_cell_letters(std::string_view& text, Id tile);

} // namespace ledge::editor::native
