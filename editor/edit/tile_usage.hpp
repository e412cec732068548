// Where tile types and images are used across a project, and replacing them there. These load every level, and pass
// over one that is unreadable.
#pragma once

#include "model/project.hpp"

#include <unordered_set>

namespace ledge::editor {

using IdSet = std::unordered_set<Id, IdHash>;

/// The uses in one layer of a level, or in one stamp, entity type or tile type.
struct TileUse {
    std::string title; ///< Such as: Caves: Ground, or: The stamp "Tree".
    Id level;          ///< None for a use outside the levels, and then so is the layer.
    Id layer;
    Rect first;             ///< The pixels of the first use on the layer.
    std::int64_t cells = 0; ///< With placed and free tiles.
    std::int64_t fields = 0;
    std::int64_t clips = 0;
    std::int64_t rules = 0;

    /// Such as "3 cells, 1 field".
    [[nodiscard]] std::string amount() const;
};

struct TileUsage {
    std::vector<TileUse> uses;

    /// Those in levels and in stamps.
    [[nodiscard]] std::int64_t cells() const;
    /// Such as "8 cells in 2 levels and 1 stamp, 2 fields".
    [[nodiscard]] std::string summary() const;
};

/// A tile's own terrain marks are no use of it.
TileUsage find_usage(const Project& project, const IdSet& tiles);

/// Puts `replacement` wherever one of the tiles is. Cells keep their flips. With none, it empties those places and
/// takes the tiles out of their terrains.
void replace_tiles(Project& project, const IdSet& tiles, Id replacement);

/// The same in those levels only.
void replace_tile_in(Project& project, std::span<const Id> levels, Id tile, Id replacement);

/// Removes the types, and empties the places where they are used.
void delete_tiles(Project& project, const IdSet& tiles);

/// Makes everything that shows one image show another. Both are keys of Project::images.
void replace_image(Project& project, const std::string& old_key, const std::string& new_key);

} // namespace ledge::editor
