// Lays one pixel of an Aseprite layer over those below it.
#pragma once

#include "model/image.hpp"

namespace ledge::editor {

/// `mode` is Aseprite's number. A mode that is not known is drawn as the normal one.
bool is_known_blend_mode(int mode);
Color blend_layer_pixel(Color below, Color above, int mode, double opacity);

} // namespace ledge::editor
