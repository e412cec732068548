// Lends the renderer to the exports that are pictures.
#pragma once

#include "render/picture.hpp"

namespace ledge::editor {

/// A LevelPainter.
inline Image paint_for_export(const Project& project, Id level, bool entities) {
    return render_level(project, level, {.entities = entities});
}

} // namespace ledge::editor
