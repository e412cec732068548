// Decodes the cells of a tile layer, in any of Tiled's encodings and compressions.
#pragma once

#include "exchange/tiled/element.hpp"

#include <functional>
#include <span>

namespace ledge::editor::tiled_import {

/// A tile's number in its map, with the flips in the highest bits. 0 is empty.
using Gid = std::uint32_t;

/// A whole layer, or one chunk of an infinite map's.
struct CellBlock {
    const Element* source = nullptr;
    CellRect area;
};

/// Those that have cells. Nothing is decoded yet, so that the caller can check their size.
std::vector<CellBlock> blocks_of(const Element& layer, Size map_size);

/// Calls visit(first cell, numbers) for each row. No more than a row is inflated at a time, so data of the wrong length
/// is refused when the rows before the fault have been visited.
void decode_rows(const Element& layer, const CellBlock& block,
                 const std::function<void(CellPoint, std::span<const Gid>)>& visit);

/// The element's attribute "data" as bytes.
std::string decode_base64(const Element& element);

} // namespace ledge::editor::tiled_import
