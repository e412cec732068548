// Rooms in the World view, with a toolbox that is driven by pointer events in pixels of the world.
#pragma once

#include "edit/project_edits.hpp"
#include "edit/templates/blocks.hpp"
#include "edit/templates/templates.hpp"
#include "model/world_map.hpp"
#include "tools/toolbox.hpp"
#include "tools/world/level_selection.hpp"

#include <gmock/gmock.h>

namespace ledge::editor {

/// Three empty rooms of 160 pixels a side: the hall at the origin, the vault against its right side, and the attic
/// apart from both.
struct DrawnWorld : testing::Test {
    static constexpr Id hall{1};
    static constexpr Id vault{2};
    static constexpr Id attic{3};

    Workspace workspace{three_rooms()};
    Toolbox toolbox;
    Pointer held; ///< Only its modifier keys count.

    DrawnWorld() { workspace.mode = Mode::world; }

    static Project three_rooms() {
        Project project;
        add_blocks(project);
        project.world.joined = true;
        for (const auto& [id, place] : {std::pair(hall, WorldPoint{0, 0}), {vault, {160, 0}}, {attic, {0, -480}}}) {
            add_level(project, "Room", id, Size{10, 10});
            place_level(project, id, place);
        }
        return project;
    }

    [[nodiscard]] const Project& project() const { return workspace.project(); }
    [[nodiscard]] Rect area_of(Id level) const { return world_area(project(), project().levels.at(level)); }
    [[nodiscard]] std::size_t steps() const { return workspace.document.position(); }

    /// A change that is no undo step.
    void set_up(const Document::Edit& edit) { workspace.document = Document(workspace.document.preview(edit)); }

    [[nodiscard]] Pointer at(WorldPoint place) const {
        Pointer pointer = held;
        pointer.position = place;
        return pointer;
    }

    void drag(WorldPoint from, WorldPoint to) {
        toolbox.press(workspace, at(from), false);
        toolbox.drag(workspace, at({(from.x + to.x) / 2, (from.y + to.y) / 2}));
        toolbox.drag(workspace, at(to));
        toolbox.release(workspace, at(to));
        workspace.note_focus();
    }

    void click(WorldPoint place) { drag(place, place); }

    static Layer& collision_of(Project& project, Id level) {
        return project.edit_layer(level, default_layer_id(level, DefaultLayer::collision));
    }
};

} // namespace ledge::editor
