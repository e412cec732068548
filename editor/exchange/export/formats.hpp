// The writer of each export format. Each adds the levels of the plan, and the files that go beside them.
#pragma once

#include "exchange/export/folder.hpp"
#include "model/collision/mask.hpp"

namespace ledge::editor::exported {

void add_json_levels(const ExportPlan& plan, ExportFolder& folder);
/// One page holds all levels, and starts in the plan's if that has only one.
void add_web_page(const ExportPlan& plan, ExportFolder& folder);
void add_tmj_levels(const ExportPlan& plan, ExportFolder& folder);
void add_tmx_levels(const ExportPlan& plan, ExportFolder& folder);
void add_lua_levels(const ExportPlan& plan, ExportFolder& folder);
void add_picture_levels(const ExportPlan& plan, ExportFolder& folder);
void add_csv_levels(const ExportPlan& plan, ExportFolder& folder);
void add_text_levels(const ExportPlan& plan, ExportFolder& folder);

/// The JSON string that follows each `start` in an export, as it is written there.
std::vector<std::string> texts_after(std::string_view text, std::string_view start);

// What the editor draws a stand-in for must not reach a game, so these throw Error if it is missing or unreadable.
FoundTile required_tile(const Project& project, Id tile);
const Image& required_image(const Project& project, const std::string& key);
PixelMask required_mask(const Project& project, FoundTile tile, Size cell_size, const GridShape& grid);

} // namespace ledge::editor::exported
