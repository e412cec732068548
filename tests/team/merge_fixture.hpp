// Two edited copies of a project, merged in both orders.
#pragma once

#include "edit/document.hpp"
#include "edit/shift_log.hpp"
#include "model/drawn_grid.hpp"
#include "storage/native/documents.hpp"
#include "storage/run_files.hpp"
#include "team/merge/conflicts.hpp"
#include "team/merge/merge.hpp"

namespace ledge::editor {

/// What a save would write.
inline std::string all_file_texts(const Project& project) {
    std::string text = native::print_project(project, {});
    for (const Tileset& tileset : project.tilesets) {
        text += native::print_tileset(tileset, {});
    }
    for (const LevelEntry& entry : project.levels) {
        text += native::print_level(entry.content.value(), {});
    }
    for (const SavedRun& run : project.runs) {
        text += print_run(run, project);
    }
    return text;
}

inline int merge_rounds() {
    constexpr int quick_rounds = 12;
    const char* const asked = std::getenv("LEDGE_MERGE_ROUNDS");
    return asked != nullptr ? std::stoi(asked) : quick_rounds;
}

inline Project named_project_from(const Drawing& rows) {
    Project project = project_from(rows);
    project.tilesets.edit(DrawnProject::tileset).file = "tilesets/sheet.json";
    project.levels.edit(DrawnProject::level).file = "levels/first.json";
    project.levels.edit(DrawnProject::level).name = "First";
    for (const TileType& type : IdList(project.tilesets[0].types)) {
        project.edit_tile(type.id).name = std::string(1, static_cast<char>(type.id.value));
    }
    return project;
}

/// With its terrain settled, as in the editor.
inline Project after_edit(const Project& project, const Document::Edit& edit) {
    return Document(project).preview(edit);
}

inline Document::Edit painting(CellPoint place, char letter) {
    return [=](Project& project) { edit_tile_layer(project).cells.set(place, letter_cell(letter)); };
}

inline Document::Edit in_turn(const std::vector<Document::Edit>& edits) {
    return [=](Project& project) {
        for (const Document::Edit& edit : edits) {
            edit(project);
        }
    };
}

/// Moves the cells of one layer, as dragging a selection does.
inline void move_cells(Level& level, Id layer, CellRect area, CellPoint to, Orientation orientation = {}) {
    Grid& cells = level.layers.edit(layer).cells;
    const Grid lifted = oriented(cells.cropped(area), orientation);
    cells.fill(area, {});
    lifted.for_each_in(lifted.bounds(), [&](CellPoint place, Cell cell) { cells.set(to + place, cell); });
    Shift move = move_of(level.geometry(), CellSet(area), {layer});
    move.orientation = orientation;
    record_move(level, move, level.geometry().distance(to));
}

inline Document::Edit moving(CellRect area, CellPoint to, Orientation orientation = {}) {
    return [=](Project& project) {
        move_cells(project.edit_level(DrawnProject::level), DrawnProject::tiles, area, to, orientation);
    };
}

inline MergedProject merge_edits(const Project& base, const Document::Edit& ours, const Document::Edit& theirs) {
    return merge_projects(base, after_edit(base, ours), after_edit(base, theirs));
}

/// Expects no conflict, and the same bytes whichever side is ours.
inline Project merge_cleanly(const Project& base, const Document::Edit& first, const Document::Edit& second) {
    const MergedProject merged = merge_edits(base, first, second);
    EXPECT_EQ(merged.conflicts, 0) << all_file_texts(merged.project);
    EXPECT_EQ(all_file_texts(merged.project), all_file_texts(merge_edits(base, second, first).project));
    return merged.project;
}

inline std::vector<ConflictNote> all_conflict_notes(const Project& project) {
    std::vector<ConflictNote> notes = conflicts_outside_levels(project);
    for (const LevelEntry& entry : project.levels) {
        const std::vector<ConflictNote> more = conflicts_in_level(project, entry.id);
        notes.insert(notes.end(), more.begin(), more.end());
    }
    return notes;
}

inline Project with_every_conflict_given(const Project& merged, MergeSide side) {
    return after_edit(merged, [&](Project& project) {
        for (const ConflictNote& note : all_conflict_notes(merged)) {
            resolve_conflict(project, note.handle, side);
        }
    });
}

/// Expects one conflict, either side of which gives just that side's project. Returns it as "SUBJECT | OURS | THEIRS".
inline std::string sole_conflict(const Project& base, const Document::Edit& ours, const Document::Edit& theirs) {
    const MergedProject merged = merge_edits(base, ours, theirs);
    const std::vector<ConflictNote> notes = all_conflict_notes(merged.project);
    EXPECT_EQ(merged.conflicts, 1);
    EXPECT_EQ(notes.size(), 1);
    EXPECT_EQ(all_file_texts(with_every_conflict_given(merged.project, MergeSide::ours)),
              all_file_texts(after_edit(base, ours)));
    EXPECT_EQ(all_file_texts(with_every_conflict_given(merged.project, MergeSide::theirs)),
              all_file_texts(after_edit(base, theirs)));
    return notes.empty() ? "" : notes[0].subject + " | " + notes[0].ours + " | " + notes[0].theirs;
}

} // namespace ledge::editor
