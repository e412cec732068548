// The inspector's pages for terrain: setting one up, and making a layer follow through one.
#pragma once

#include "ui/inspector/pages.hpp"

namespace ledge::editor {

void draw_terrain_page(PageContext& page);

/// The part of a visual layer's page that makes it follow a collision layer.
void draw_following_fields(PageContext& page, const Level& level, const Layer& layer);

} // namespace ledge::editor
