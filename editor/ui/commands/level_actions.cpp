#include "model/level_edits.hpp"
#include "model/limits.hpp"
#include "model/project_edits.hpp"
#include "ui/commands/action_table.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/kit/fields.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void add_new_level(Workspace& workspace) {
    const Id id = random_id();
    workspace.document.apply("Add level", [&](Project& project) {
        add_level(project, fmt::format("Level {}", project.levels.size() + 1), id);
    });
    workspace.mode = Mode::level;
    workspace.open_level(id);
}

/// Nine buttons for the part of the level that stays put: 0, 1 or 2 halves of the way across and down.
void anchor_field(Point& anchor) {
    constexpr std::array<std::string_view, 3> across{"left", "middle", "right"};
    constexpr std::array<std::string_view, 3> down{"Top", "Centre", "Bottom"};
    field_label("Keep", "The part of the level that stays in place.");
    ImGui::BeginGroup();
    for (int y = 0; y < std::ssize(down); ++y) {
        for (int x = 0; x < std::ssize(across); ++x) {
            if (x > 0) {
                ImGui::SameLine();
            }
            const Hit hit = hit_area(fmt::format("{} {}", down[y], across[x]), {control_height(), control_height()});
            const Color resting = hit.hovered ? colors().control_hover : colors().control;
            fill_rect(hit.area, anchor == Point{x, y} ? colors().accent : resting, scaled(4));
            anchor = hit.clicked ? Point{x, y} : anchor;
        }
    }
    ImGui::EndGroup();
}

void ask_for_size(Workspace& workspace, Dialogs& dialogs) {
    struct Choices {
        Size size;
        Point anchor{0, 2};
    };
    const Size before = workspace.level()->size;
    const auto choices = std::make_shared<Choices>(Choices{before});
    const auto fields = [choices](bool) {
        pair_field("Size", choices->size.width, choices->size.height, {1, limits::level_side, "tiles"});
        anchor_field(choices->anchor);
        return true;
    };
    const auto resize = [&workspace, choices, before] {
        const auto [size, anchor] = *choices;
        const CellRect area{(before.width - size.width) * anchor.x / 2, (before.height - size.height) * anchor.y / 2,
                            size.width, size.height};
        workspace.document.apply(
            "Resize level", [&](Project& project) { resize_level(project.edit_level(workspace.level_id()), area); });
    };
    dialogs.open(form_dialog({"Resize the level", "Resize", fields, resize}));
}

void add_layer_actions(Actions& actions, Session& session) {
    Workspace& workspace = session.workspace;
    const auto add = [&workspace](LayerKind kind) {
        return [&workspace, kind] {
            const Id id = random_id();
            workspace.document.apply("Add layer", [&](Project& project) {
                add_layer(project.edit_level(workspace.level_id()), kind, id, workspace.layer_id());
            });
            workspace.choose_layer(id);
        };
    };
    const auto position_after = [&session](int steps) -> std::optional<std::size_t> {
        const Level* level = while_level_shows(session)() ? session.workspace.level() : nullptr;
        const auto position = level != nullptr ? level->layers.position_of(session.workspace.layer_id()) : std::nullopt;
        return position && *position + steps < level->layers.size() ? std::optional(*position + steps) : std::nullopt;
    };
    const auto move = [&workspace, position_after](int steps) {
        return [&workspace, position_after, steps] {
            workspace.document.apply("Move layer", [&](Project& project) {
                project.edit_level(workspace.level_id()).layers.move(workspace.layer_id(), *position_after(steps));
            });
        };
    };
    const auto can_move = [position_after](int steps) { return [=] { return position_after(steps).has_value(); }; };
    const auto remove = [&workspace] {
        workspace.document.apply("Delete layer", [&](Project& project) {
            project.edit_level(workspace.level_id()).layers.remove(workspace.layer_id());
        });
    };
    const auto shows = while_level_shows(session);
    actions.start_group("Level/Add layer");
    actions.add({"layer.add_visual", "Visual layer", {}, Icon::tiles, add(LayerKind::visual), shows});
    actions.add({"layer.add_collision", "Collision layer", {}, Icon::collision, add(LayerKind::collision), shows});
    actions.add({"layer.add_entities", "Entity layer", {}, Icon::entities, add(LayerKind::entities), shows});
    actions.start_group("Level");
    actions.add({"layer.raise", "Raise layer", {"Ctrl+Shift+Up"}, Icon::up, move(1), can_move(1)});
    actions.add({"layer.lower", "Lower layer", {"Ctrl+Shift+Down"}, Icon::down, move(-1), can_move(-1)});
    actions.add({"layer.delete", "Delete layer", {}, Icon::trash, remove, can_move(0)});
}

} // namespace

void add_level_actions(Actions& actions, const ActionTargets& targets) {
    Session& session = targets.session;
    Workspace& workspace = session.workspace;
    const auto remove = [&session, &workspace] {
        session.play.reset();
        workspace.document.apply("Delete level",
                                 [&](Project& project) { project.levels.remove(workspace.level_id()); });
    };
    actions.start_group("Level");
    actions.add(
        {"level.add", "Add level", {}, Icon::add, [&workspace] { add_new_level(workspace); }, while_open(session)});
    actions.add({"level.resize",
                 "Resize level…",
                 {"Ctrl+R"},
                 Icon::resize,
                 [&workspace, &dialogs = targets.errands.dialogs] { ask_for_size(workspace, dialogs); },
                 while_level_shows(session)});
    actions.add({"level.delete", "Delete level", {}, Icon::trash, remove, [&workspace] {
                     return workspace.project().levels.contains(workspace.level_id());
                 }});
    add_layer_actions(actions, session);
}

} // namespace ledge::editor
