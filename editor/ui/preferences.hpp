// What the editor remembers for each user, outside any project.
#pragma once

#include "base/geometry.hpp"
#include "base/id.hpp"
#include "session/export_target.hpp"
#include "session/own_game.hpp"

#include <filesystem>
#include <map>
#include <vector>

namespace ledge::editor {

/// In unscaled pixels, or as shares of a column's height.
struct PanelSizes {
    float left_width = 204;
    float right_width = 284;
    float levels_share = 0.27F;
    float minimap_share = 0.22F;
    float palette_share = 0.46F;
    float bottom_height = 176;

    bool operator==(const PanelSizes&) const = default;
};

/// A project that was open, and where the designer left it.
struct RecentProject {
    std::filesystem::path folder;
    std::string name;
    Id level;
    WorldPoint center;
    double zoom = 0; ///< 0 fits the level.
    std::optional<ExportTarget> last_export;

    bool operator==(const RecentProject&) const = default;
};

/// The shortcuts of actions, by their ids.
using KeyBindings = std::map<std::string, std::vector<std::string>>;

struct KeySettings {
    std::string preset = "tiled";
    KeyBindings own; ///< The user's, over those of the preset.

    bool operator==(const KeySettings&) const = default;
};

/// What is drawn over a play-test.
struct PlayOverlays {
    bool boxes = false;
    bool masks = false;
    bool cells = false;
    bool contacts = false;
    bool velocity = false;
    bool active_area = false;
    bool rates = false;

    bool operator==(const PlayOverlays&) const = default;
};

struct Preferences {
    PanelSizes panels;
    Size window;               ///< In pixels. None until the first window has had a size that suits its screen.
    float interface_scale = 1; ///< On top of the scale that the desktop asks for.
    bool show_grid = true;
    bool show_collision = false;
    bool show_camera = false;
    bool show_neighbours = true;
    bool light_theme = false;
    bool show_ghost = true;
    bool show_world_proof = true;
    bool split_play = false;
    bool system_file_dialogs = true;
    PlayOverlays overlays; ///< These are not saved.
    OwnGame own_game;
    KeySettings keys;
    std::vector<RecentProject> recent; ///< Newest first.

    [[nodiscard]] const RecentProject* find_recent(const std::filesystem::path& folder) const;
    void remember(RecentProject project);

    bool operator==(const Preferences&) const = default;
};

/// Gives the defaults if the file is missing or damaged: nothing in it is the user's work.
Preferences load_preferences(const std::filesystem::path& file);
/// Throws Error.
void save_preferences(const Preferences& preferences, const std::filesystem::path& file);

/// One editor's preferences, in a file that other editors write as well.
class SettingsFile {
public:
    explicit SettingsFile(std::filesystem::path file)
        : file_(std::move(file)), preferences_(load_preferences(file_)), saved_(preferences_) {}

    Preferences& preferences() { return preferences_; }
    /// Since the last attempt to save.
    [[nodiscard]] bool changed() const { return preferences_ != attempted_; }
    /// Writes what this editor has changed, and leaves the rest of the file as it finds it. Throws Error.
    void save_changes();

private:
    std::filesystem::path file_;
    Preferences preferences_;
    Preferences saved_;
    Preferences attempted_ = saved_;
};

} // namespace ledge::editor
