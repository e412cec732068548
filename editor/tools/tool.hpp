// What a canvas tool is: plain pointer events in; edits, and marks to draw over the level, out.
#pragma once

#include "tools/feedback.hpp"
#include "tools/workspace.hpp"

#include <memory>

namespace ledge::editor {

struct Pointer {
    WorldPoint position;
    bool shift = false;
    bool control = false;
    bool alt = false;
    double reach = 4;  ///< How near, in pixels of the level, counts as touching a handle.
    WorldRect in_view; ///< The part of the level that can be seen. A preview need not go further.

    bool operator==(const Pointer&) const = default;
};

enum class MarkStyle : std::uint8_t { cursor, selection, warning };

struct Marks {
    struct Frame {
        WorldRect area;
        MarkStyle style = MarkStyle::cursor;
        std::string label;
    };
    struct Line {
        WorldPoint from;
        WorldPoint to;
        MarkStyle style = MarkStyle::cursor;
    };

    std::vector<Frame> frames;
    std::vector<Line> lines;
};

/// The cells that a preview of a flood looks at: a little beyond the view, which keeps hovering quick on a huge level.
CellRect previewed_cells(const Layer& layer, const Pointer& pointer);

/// Adds lines along the edge of those cells of a layer that are in view.
void outline_cells(const Layer& layer, const CellSet& cells, WorldRect in_view, MarkStyle style, Marks& marks);

struct Press {
    bool drags = false; ///< So drag() and release() should follow.
    std::string notice;
};

/// A tool is used only while its level or tileset exists. Its drag may be cancelled between any two calls;
/// the tool is then thrown away.
class Tool {
public:
    virtual ~Tool() = default;

    virtual Press press(Workspace& workspace, const Pointer& pointer) = 0;
    virtual void drag(Workspace& workspace, const Pointer& pointer) = 0;
    virtual Feedback release(Workspace& workspace, const Pointer& /*pointer*/) {
        workspace.document.commit();
        return {};
    }

    /// Does to `project` what a click here would do.
    virtual void preview(const Workspace& /*workspace*/, const Pointer& /*pointer*/, Project& /*project*/) const {}
    virtual void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const = 0;

    /// What the mouse and the modifier keys do now.
    [[nodiscard]] virtual std::string hint(const Workspace& workspace) const = 0;
};

template <class Made>
std::unique_ptr<Tool> make_tool() {
    return std::make_unique<Made>();
}

} // namespace ledge::editor
