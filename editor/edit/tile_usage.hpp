// Where tile types and images are used across a project, and replacing them there. These load every level, and pass
// over one that is unreadable.
#pragma once

#include "model/project.hpp"

#include <unordered_set>

namespace ledge::editor {

using IdSet = std::unordered_set<Id, IdHash>;

struct LayerUsage {
    Id level;
    Id layer;
    std::int64_t count = 0;
    Rect first; ///< The pixels of the first cell, in reading order.
};

struct TileUsage {
    std::vector<LayerUsage> layers;
    std::vector<Id> entity_types; ///< That show one of the tiles as a clip.

    [[nodiscard]] std::int64_t cells() const;
};

TileUsage find_usage(const Project& project, const IdSet& tiles);

/// Puts `replacement` wherever one of the tiles is. Cells keep their flips. With none, it empties those places.
void replace_tiles(Project& project, const IdSet& tiles, Id replacement);

/// Removes the types, and empties the places where they are used.
void delete_tiles(Project& project, const IdSet& tiles);

/// Makes everything that shows one image show another. Both are keys of Project::images.
void replace_image(Project& project, const std::string& old_key, const std::string& new_key);

} // namespace ledge::editor
