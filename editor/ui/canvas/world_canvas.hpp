// The canvas of the World view: the levels as pictures that can be dragged about, and the doors between them.
#pragma once

#include "ui/kit/viewport.hpp"
#include "ui/level_thumbnails.hpp"
#include "ui/navigator.hpp"

namespace ledge::editor {

class WorldCanvas {
public:
    explicit WorldCanvas(std::function<void()> wake) : thumbnails_(std::move(wake)) {}

    /// Returns the pointer while it is over the canvas.
    std::optional<Pointer> draw(Workspace& workspace, const Navigator& navigator);

private:
    struct Drag {
        Id level;
        WorldPoint pressed;
        Point start; ///< The level's place at the press.
        bool moved = false;
    };

    void aim(const Workspace& workspace, Framing& framing);
    void on_event(Workspace& workspace, const Navigator& navigator, const ViewportEvent& event);
    void move_level(Document& document, Drag& drag, const Pointer& pointer);
    void draw_level(const Project& project, const LevelEntry& entry, const View& view, bool selected,
                    bool hovered) const;
    void draw_doors(const Project& project, const LevelEntry& entry, const View& view, bool selected) const;

    Viewport viewport_;
    LevelThumbnails thumbnails_;
    std::optional<Drag> drag_;
    Id shown_level_; ///< The view follows when another becomes the open one.
};

} // namespace ledge::editor
