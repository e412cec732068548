// What the editor remembers for each user, outside any project.
#pragma once

#include "model/geometry.hpp"
#include "model/id.hpp"

#include <filesystem>
#include <vector>

namespace ledge::editor {

/// In unscaled pixels, or as shares of a column's height.
struct PanelSizes {
    float left_width = 204;
    float right_width = 284;
    float levels_share = 0.27F;
    float minimap_share = 0.22F;
    float palette_share = 0.46F;
};

/// A project that was open, and where the designer left it.
struct RecentProject {
    std::filesystem::path folder;
    std::string name;
    Id level;
    WorldPoint center;
    double zoom = 0; ///< 0 fits the level.
};

struct Preferences {
    PanelSizes panels;
    Size window{1440, 900};
    float interface_scale = 1; ///< On top of the scale that the desktop asks for.
    bool show_grid = true;
    bool show_collision = false;
    std::vector<RecentProject> recent; ///< Newest first.

    [[nodiscard]] const RecentProject* find_recent(const std::filesystem::path& folder) const;
    void remember(RecentProject project);
};

/// Gives the defaults if the file is missing or damaged: nothing in it is the user's work.
Preferences load_preferences(const std::filesystem::path& file);
/// Throws Error.
void save_preferences(const Preferences& preferences, const std::filesystem::path& file);

} // namespace ledge::editor
