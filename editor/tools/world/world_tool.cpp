#include "tools/world/world_tool.hpp"

#include "edit/level_edits.hpp"
#include "edit/world/world_edits.hpp"
#include "model/world_map.hpp"
#include "tools/world/level_selection.hpp"
#include "tools/world/snapping.hpp"

#include <fmt/core.h>

#include <utility>

namespace ledge::editor {
namespace {

Rect area_in_world(const Project& project, Id level) {
    return world_area(project, project.levels.at(level));
}

Marks::Frame sized_frame(Rect area, Size tile, MarkStyle style) {
    return {to_world(area), style, fmt::format("{} × {}", area.width / tile.width, area.height / tile.height)};
}

class WorldTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override {
        const Id level = level_at(workspace.project(), pointer.position, workspace.level_id());
        drag_ = {.start = pointer, .level = level, .side = resized_side(workspace, pointer)};
        std::vector<Id> dragged;
        if (pointer.shift || pointer.control) {
            drag_->gesture = Gesture::select;
        } else if (drag_->side != Point{}) {
            drag_->gesture = Gesture::resize;
            drag_->level = workspace.level_id();
            dragged = {drag_->level};
        } else if (level) {
            drag_->gesture = Gesture::move;
            const bool is_selected = std::ranges::count(selected_levels(workspace), level) > 0;
            dragged = is_selected ? selected_levels(workspace) : std::vector{level};
            workspace.open_level(level);
            select_levels(workspace, dragged);
        }
        snapping_.emplace(workspace.project(), shown_floor(workspace), dragged);
        return {true};
    }

    void drag(Workspace& workspace, const Pointer& pointer) override {
        const WorldPoint by = pointer.position - drag_->start.position;
        const bool begins = !drag_->moved && std::hypot(by.x, by.y) > pointer.reach;
        drag_->moved = drag_->moved || begins;
        if (drag_->gesture != Gesture::move || !drag_->moved) {
            return;
        }
        const std::vector<Id> levels = selected_levels(workspace);
        if (begins) {
            workspace.document.begin(levels.size() > 1 ? "Move levels" : "Move level");
        }
        const Rect before = area_in_world(workspace.document.committed(), drag_->level);
        const Point shift = snapping_->moved(to_world(before).moved(by), pointer) - before.origin();
        if (std::exchange(drag_->shift, shift) != shift) {
            workspace.document.update([&](Project& project) { move_levels(project, levels, shift); });
        }
    }

    Feedback release(Workspace& workspace, const Pointer& pointer) override {
        drag(workspace, pointer);
        if (!drag_->moved) {
            click(workspace, pointer);
        } else if (drag_->gesture == Gesture::move) {
            workspace.document.commit();
        } else if (drag_->gesture == Gesture::select) {
            select_box(workspace, pointer);
        } else if (drag_->gesture == Gesture::resize) {
            unfinished_ = [level = drag_->level, tiles = resized_tiles(workspace, pointer)](Workspace& target) {
                target.document.apply("Resize level", [&](Project& project) { resize_level(project, level, tiles); });
                target.selection.cells = {};
                return Feedback{};
            };
        } else {
            add_drawn_room(workspace, pointer);
        }
        drag_.reset();
        return {};
    }

    WorkspaceAction take_unfinished() override { return std::exchange(unfinished_, {}); }

    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override {
        if (!drag_ || !drag_->moved) {
            return;
        }
        if (drag_->gesture == Gesture::select) {
            marks.frames.push_back({to_world(box_to(pointer))});
        } else if (drag_->gesture == Gesture::resize) {
            const Size tile = workspace.level()->tile_size;
            const GridGeometry tiles{tile, area_in_world(workspace.project(), drag_->level).origin()};
            marks.frames.push_back(
                sized_frame(tiles.pixels_of(resized_tiles(workspace, pointer)), tile, MarkStyle::cursor));
        } else if (const Room room = drawn_room(workspace, pointer); !room.area.empty()) {
            marks.frames.push_back(sized_frame(room.area, room.tile, MarkStyle::selection));
        }
    }

    [[nodiscard]] std::string hint(const Workspace& /*workspace*/) const override {
        if (drag_ && drag_->moved) {
            return "Alt: no snapping  ·  Esc: cancel";
        }
        return "Drag a room: move  ·  Drag beside one: new room  ·  Shift: select several  ·  Double click: open";
    }

private:
    enum class Gesture : std::uint8_t { draw, move, resize, select };

    struct Drag {
        Gesture gesture = Gesture::draw;
        Pointer start;
        Id level;
        Point side;
        bool moved = false; ///< Further than a click would.
        Point shift;        ///< Of the levels that are being moved.
    };

    struct Room {
        Rect area;
        Size tile;
        Id model;
    };

    [[nodiscard]] Rect box_to(const Pointer& pointer) const {
        return spanning(pixel_at(drag_->start.position), pixel_at(pointer.position));
    }

    [[nodiscard]] CellRect resized_tiles(const Workspace& workspace, const Pointer& pointer) const {
        return snapping_->resized(area_in_world(workspace.project(), drag_->level), workspace.level()->tile_size,
                                  drag_->side, pointer.position - drag_->start.position, pointer);
    }

    /// It is whole tiles, and keeps the sides with which it touches its neighbour.
    [[nodiscard]] Room drawn_room(const Workspace& workspace, const Pointer& pointer) const {
        if (drag_->gesture != Gesture::draw) {
            return {};
        }
        const Project& project = workspace.project();
        Room room{snapping_->drawn(drag_->start.position, pointer), project.tile_size, workspace.level_id()};
        const Id neighbour = snapping_->neighbour_of(room.area);
        room.model = neighbour ? neighbour : room.model;
        if (const Level* model = project.find_level(room.model)) {
            room.tile = model->tile_size;
        }
        const Rect beside = area_in_world(project, room.model);
        const Size spare{room.area.width % room.tile.width, room.area.height % room.tile.height};
        room.area = {room.area.x + (room.area.right() == beside.x ? spare.width : 0),
                     room.area.y + (room.area.bottom() == beside.y ? spare.height : 0), room.area.width - spare.width,
                     room.area.height - spare.height};
        return room;
    }

    void add_drawn_room(Workspace& workspace, const Pointer& pointer) const {
        if (const Room room = drawn_room(workspace, pointer); !room.area.empty()) {
            const Id id = random_id();
            workspace.document.apply("Add level",
                                     [&](Project& project) { add_room(project, id, room.area, room.model); });
            select_levels(workspace, {id});
        }
    }

    void click(Workspace& workspace, const Pointer& pointer) const {
        const Id level = level_at(workspace.project(), pointer.position, workspace.level_id());
        if (drag_->gesture != Gesture::select) {
            select_levels(workspace, {level ? level : workspace.level_id()});
        } else if (level) {
            toggle_level(workspace, level);
        }
    }

    void select_box(Workspace& workspace, const Pointer& pointer) const {
        const std::vector<Id> kept = drag_->start.control ? selected_levels(workspace) : std::vector<Id>{};
        std::vector<Id> levels = kept;
        for (const Id level : levels_in(workspace.project(), shown_floor(workspace), to_world(box_to(pointer)))) {
            if (std::ranges::count(kept, level) == 0) {
                levels.push_back(level);
            }
        }
        select_levels(workspace, std::move(levels));
    }

    std::optional<Drag> drag_;
    std::optional<Snapping> snapping_; ///< For that drag.
    WorkspaceAction unfinished_;
};

} // namespace

std::optional<WorldRect> resizable_area(const Workspace& workspace, double reach) {
    constexpr double least_reaches_across = 6;
    const LevelEntry* open = workspace.project().levels.find(workspace.level_id());
    if (open == nullptr || loaded_level(*open) == nullptr || !loaded_level(*open)->grid.is_orthogonal() ||
        workspace.selection.levels.size() > 1) {
        return std::nullopt;
    }
    const WorldRect area = to_world(world_area(workspace.project(), *open));
    return std::min(area.width, area.height) >= least_reaches_across * reach ? std::optional(area) : std::nullopt;
}

Point resized_side(const Workspace& workspace, const Pointer& pointer) {
    const std::optional<WorldRect> area = resizable_area(workspace, pointer.reach);
    if (!area || !area->grown(pointer.reach).contains(pointer.position)) {
        return {};
    }
    const auto along = [&](double place, double start, double end) {
        return (place >= end - pointer.reach ? 1 : 0) - (place <= start + pointer.reach ? 1 : 0);
    };
    return {along(pointer.position.x, area->x, area->right()), along(pointer.position.y, area->y, area->bottom())};
}

std::unique_ptr<Tool> make_world_tool() {
    return std::make_unique<WorldTool>();
}

} // namespace ledge::editor
