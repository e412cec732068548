// Turns one level into a Tiled map that needs nothing but the images beside it.
#pragma once

#include "exchange/export/folder.hpp"
#include "exchange/export/tiled/map_tiles.hpp"

namespace ledge::editor::exported {

struct BuiltMap {
    TiledMap map;
    SideFiles images;             ///< Its own.
    std::set<std::size_t> sheets; ///< The shared ones that it lists.
};

/// The names of its own images start with `stem`. Throws Error.
BuiltMap build_map(const ExportPlan& plan, const LevelEntry& entry, SharedSheets& shared, const std::string& stem,
                   bool lists_all_sheets);

} // namespace ledge::editor::exported
