// What a canvas tool is: plain pointer events in; edits, and marks to draw over the level, out.
#pragma once

#include "tools/workspace.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>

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

/// So many can be laid at every step of a drag, wherever they are.
inline constexpr std::int64_t few_cells = 1 << 16;

/// What a step of a drag lays of `area`, on that many layers: all of it, the part in view, or if even that is too much,
/// nothing.
CellRect cells_to_show(const Layer& layer, CellRect area, std::size_t layers, const Pointer& pointer);

/// Adds lines along the edge of those cells of a layer that are in view.
void outline_cells(const Layer& layer, const CellSet& cells, WorldRect in_view, MarkStyle style, Marks& marks);

/// Adds a frame around a block of cells, in the shape of their grid.
void frame_cells(const GridGeometry& grid, CellRect area, MarkStyle style, std::string label, Marks& marks);

/// What a tool or a command has to tell whoever used it.
struct Feedback {
    std::string notice;   ///< For the user, such as why a click did nothing.
    Point contents_moved; ///< Pixels by which the edit shifted the level's contents, so that a view can follow.
    std::optional<std::string> clipboard; ///< Text that was copied.
};

/// It owns all that it reads but the workspace, so it may run later, on another thread, or again on a fresh copy.
using WorkspaceAction = std::function<Feedback(Workspace&)>;
/// Carries out an action, at once or as a job with that title, and shows what it has to say.
using Performer = std::function<void(const std::string& title, const WorkspaceAction&)>;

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
    /// A drag that is too large to do at every step shows only what is in view. This, asked after release(), does it
    /// all.
    virtual WorkspaceAction take_unfinished() { return {}; }

    /// Does to `project` what a click here would do.
    virtual void preview(const Workspace& /*workspace*/, const Pointer& /*pointer*/, Project& /*project*/) const {}
    virtual void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const = 0;

    /// What the mouse and the modifier keys do now.
    [[nodiscard]] virtual std::string hint(const Workspace& workspace) const = 0;
};

std::unique_ptr<Tool> make_paint_tool();
std::unique_ptr<Tool> make_pick_tool();
std::unique_ptr<Tool> make_ruler_tool();
std::unique_ptr<Tool> make_select_tool();
std::unique_ptr<Tool> make_entity_tool();
std::unique_ptr<Tool> make_entity_eraser();
std::unique_ptr<Tool> make_path_tool();
std::unique_ptr<Tool> make_link_tool();
std::unique_ptr<Tool> make_look_tool();
std::unique_ptr<Tool> make_region_tool();
std::unique_ptr<Tool> make_mask_tool();
std::unique_ptr<Tool> make_terrain_tool();
std::unique_ptr<Tool> make_world_tool();

} // namespace ledge::editor
