// The Problems tab. A merge conflict takes three rows: what it is about, and each side with the button that chooses it.
#include "platform/files.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/bottom_panel.hpp"

namespace ledge::editor {
namespace {

void go_to_problem(Workspace& workspace, const Navigator& navigator, const Problem& problem) {
    const Id level = problem.conflict ? problem.conflict->level : problem.level;
    if (problem.tile) {
        show_tile_type(workspace, problem.tile);
    } else if (problem.entity_type) {
        show_entity_type(workspace, problem.entity_type);
    } else if (workspace.project().tilesets.contains(problem.tileset)) {
        workspace.mode = Mode::tileset;
        workspace.brush().tileset = problem.tileset;
        workspace.selection.tiles.clear();
        if (problem.conflict && workspace.project().find_tile(problem.conflict->tile)) {
            workspace.selection.tiles.push_back(problem.conflict->tile);
        }
    } else if (workspace.project().levels.contains(level)) {
        navigator.show_level(level);
        workspace.choose_layer(problem.layer);
        workspace.select_entity(problem.entity);
        if (problem.area) {
            navigator.reveal(level, to_world(*problem.area));
        }
        if (problem.conflict && problem.area && !problem.entity && workspace.layer() != nullptr) {
            workspace.selection.cells = CellSet(workspace.layer()->geometry().cells_in(*problem.area));
        }
    }
}

void choose_conflict_side(Workspace& workspace, const ConflictHandle& handle, MergeSide side, std::string label) {
    try {
        workspace.document.apply(std::move(label), [&](Project& project) { resolve_conflict(project, handle, side); });
        // Painting stays inside a selection, so the one that marked the conflict must not outlast it.
        workspace.selection.cells = {};
        workspace.repair();
    } catch (const Error& failure) {
        show_notice(failure.what());
    }
}

struct ProblemRow {
    const Problem* problem = nullptr;
    std::optional<MergeSide> side; ///< None for the problem's first row.
};

/// Conflicts come first, since other problems may only follow from them.
std::vector<ProblemRow> rows_of_problems(const std::vector<Problem>& problems) {
    std::vector<ProblemRow> rows;
    for (const Problem& problem : problems) {
        rows.push_back({&problem});
        if (problem.conflict) {
            rows.push_back({&problem, MergeSide::ours});
            rows.push_back({&problem, MergeSide::theirs});
        }
    }
    std::ranges::stable_partition(rows, [](const ProblemRow& row) { return row.problem->conflict.has_value(); });
    return rows;
}

/// A row is short, so its files are named from the project's folder.
std::string row_text(const std::optional<std::filesystem::path>& folder, const Problem& problem) {
    std::string text = problem.conflict ? "Merge conflict: " + problem.conflict->subject : problem.message;
    if (folder) {
        const std::string prefix = path_text(*folder / "");
        text.erase(std::min(text.find(prefix), text.size()), prefix.size());
    }
    return text;
}

bool draw_problem_row(const Project& project, const std::optional<std::filesystem::path>& folder,
                      const Problem& problem) {
    const RowStyle style{.icon = problem.is_error() ? Icon::error : Icon::warning,
                         .icon_color = problem.is_error() ? colors().danger : colors().warning,
                         .detail = problem_place(project, problem)};
    return list_row(row_text(folder, problem), style).clicked;
}

/// Returns whether the words beside the button were clicked.
bool draw_side_row(Workspace& workspace, Actions& actions, const ConflictNote& note, MergeSide side) {
    const bool is_ours = side == MergeSide::ours;
    const std::string label = is_ours ? "Keep ours" : "Take theirs";
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + scaled(29));
    if (button(label, {.width = button_width("Take theirs"), .height = control_height()})) {
        actions.request(
            [&workspace, handle = note.handle, side, label] { choose_conflict_side(workspace, handle, side, label); });
    }
    ImGui::SameLine();
    return list_row(is_ours ? "Ours: " + note.ours : "Theirs: " + note.theirs).clicked;
}

} // namespace

void draw_problem_list(Workspace& workspace, const Navigator& navigator, Actions& actions,
                       const ProblemWatcher& watcher, const std::optional<std::filesystem::path>& folder) {
    const ScrollArea scroll("problems");
    if (watcher.partial()) {
        paragraph("Checking the levels…");
    } else if (watcher.problems().empty()) {
        paragraph("Nothing is wrong with the project's files, tiles, doors, references, logic, paths or starts.");
    }
    const TightRows tight;
    const std::vector<ProblemRow> rows = rows_of_problems(watcher.problems());
    visible_rows(rows.size(), [&](std::size_t index) {
        const Problem& problem = *rows[index].problem;
        const std::optional<MergeSide> side = rows[index].side;
        if (side ? draw_side_row(workspace, actions, *problem.conflict, *side)
                 : draw_problem_row(workspace.project(), folder, problem)) {
            actions.request([&workspace, navigator, problem] { go_to_problem(workspace, navigator, problem); });
        }
    });
}

} // namespace ledge::editor
