// The CPU back end: pictures of levels that need no display.
#pragma once

#include "model/project.hpp"
#include "render/draw_list.hpp"
#include "team/diff/diff.hpp"

namespace ledge::editor {

/// Draws the list over the image, whose top left is the screen's.
void rasterize(const DrawList& list, Image& image);

struct PictureOptions {
    bool entities = true;
    bool background = false; ///< Otherwise the picture is transparent where nothing is drawn.
    bool collision = false;
    bool editor_marks = false; ///< Such as a door with no art. Otherwise the player stands in place of the start.
};

/// The level's bounds at 1:1, as when a game begins. Throws Error if the level is unreadable or the picture would be
/// too large.
Image render_level(const Project& project, Id level, PictureOptions options);

/// Shows each level before and after, with the changes marked. Of a large level it shows the part that changed.
Image render_changes(const Project& before, const Project& after, const std::vector<diff::ChangedLevel>& levels);

} // namespace ledge::editor
