// Follows a sheet that was redrawn at another scale, and gives a whole project another tile size.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// The slicing of `sheet`, if it has the slots of `former` at another size. None if it was only cropped or added to.
std::optional<Slicing> redrawn_slicing(const Slicing& slicing, const Image& former, const Image& sheet);

/// Each tile type shows the same slots of the sheet as before, and keeps its id and all that it does.
void rescale_tileset(Tileset& tileset, const Slicing& slicing);

/// The same for each tileset whose sheet is that image, if it was redrawn. Returns whether any was.
bool follow_redrawn_sheet(Project& project, const std::string& key, const Image& former);

/// Scales all that is measured in pixels. The images of `resampled_tilesets` and of image layers are scaled too, into
/// new files. Throws Error if a level is unreadable, or something would pass its limit.
void change_tile_size(Project& project, Size size, const std::vector<Id>& resampled_tilesets);

} // namespace ledge::editor
