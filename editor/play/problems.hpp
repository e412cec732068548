// What is wrong with a project, for the Problems list and for `ledge check`.
#pragma once

#include "base/progress.hpp"
#include "model/collision/compile.hpp"
#include "play/join_problems.hpp"
#include "play/logic_problems.hpp"
#include "team/merge/conflicts.hpp"

#include <filesystem>

namespace ledge::editor {

enum class ProblemKind : std::uint8_t {
    unreadable_file,
    missing_image,
    unknown_tile,
    unknown_entity_type,
    broken_door,
    broken_reference,
    start_in_wall,
    unplayable_level,
    unlinked_door,
    blocked_path,
    merge_conflict,
    outside_level,
    unset_variable,
    unknown_variable,
    unreadable_condition,
    impossible_ability,
    travel_without_path,
    walled_opening,
    overlapping_levels,
    missing_file,
    nothing_collides,
    script_error,
    script_warning,
};
inline constexpr std::array<std::string_view, 23> problem_kind_names{
    "unreadable-file",    "missing-image",       "unknown-tile",     "unknown-entity-type", "broken-door",
    "broken-reference",   "start-in-wall",       "unplayable-level", "unlinked-door",       "blocked-path",
    "merge-conflict",     "outside-level",       "unset-variable",   "unknown-variable",    "unreadable-condition",
    "impossible-ability", "travel-without-path", "walled-opening",   "overlapping-levels",  "missing-file",
    "nothing-collides",   "script-error",        "script-warning"};

struct Problem {
    ProblemKind kind = ProblemKind::unreadable_file;
    std::string message;
    Id level; ///< None for a problem of the whole project.
    Id layer;
    Id entity;
    std::optional<Rect> area; ///< Pixels of the level.
    Id tileset;
    std::optional<ConflictNote> conflict;
    Id tile;        ///< A type of that tileset, if the problem is in its definition.
    Id entity_type; ///< Likewise.

    /// Otherwise it is a warning: the designer may mean it so.
    [[nodiscard]] bool is_error() const {
        return kind != ProblemKind::unlinked_door && kind != ProblemKind::blocked_path &&
               kind != ProblemKind::outside_level && kind != ProblemKind::unset_variable &&
               kind != ProblemKind::travel_without_path && kind != ProblemKind::walled_opening &&
               kind != ProblemKind::overlapping_levels && kind != ProblemKind::missing_file &&
               kind != ProblemKind::nothing_collides && kind != ProblemKind::script_warning;
    }

    bool operator==(const Problem&) const = default;
};

/// Checks from outside Ledge, of those levels.
using OwnChecks = std::function<std::vector<Problem>(const Project&, const std::vector<Id>& levels, Progress&)>;

struct ProblemCount {
    std::size_t errors = 0;
    std::size_t warnings = 0;
};

ProblemCount count_problems(const std::vector<Problem>& problems);

/// Such as "1 error, 2 warnings" or "No problems".
std::string to_string(ProblemCount count);

/// The tile in the middle of the problem's area, if it has one.
std::optional<CellPoint> problem_tile(const Project& project, const Problem& problem);

/// Such as "Caves (12, 3)", "Caves" or "Project".
std::string problem_place(const Project& project, const Problem& problem);

/// Remembers what it has seen, so that after an edit it reads only the chunks that changed.
class ProblemFinder {
public:
    /// Those of the whole project, and then those of each of `levels`, errors first. It loads these levels, the ones
    /// that they refer to, and the images. Files that fields name are looked for if the project has a `folder`.
    std::vector<Problem> find(const Project& project, const std::vector<Id>& levels, Progress& progress,
                              const std::optional<std::filesystem::path>& folder = std::nullopt);

private:
    struct UnknownCells {
        std::int64_t count = 0;
        CellPoint first;
    };
    struct LayerMemory {
        Grid cells;
        std::map<std::pair<int, int>, UnknownCells> unknown; ///< By the top and the left of their chunk.
    };
    struct LevelMemory {
        Shared<Level> level;
        std::map<Id, LayerMemory> layers;
        std::vector<Problem> problems; ///< Those that do not depend on other levels.
    };

    void forget_if_definitions_changed(const Project& project);
    std::vector<Problem> find_in_level(const Project& project, const LevelEntry& entry, Progress& progress);
    static UnknownCells find_unknown_cells(const Project& project, const Grid& cells, LayerMemory& memory,
                                           Progress& progress);

    Project definitions_; ///< Without its levels.
    std::map<Id, LevelMemory> levels_;
    LevelCompiler compiler_;
    LogicChecker logic_;
    JoinChecker joins_;
};

/// A start inside a wall, entities outside the level, paths through solids, and a level that cannot be compiled.
void check_entity_places(const Project& project, Id level, LevelCompiler& compiler, std::vector<Problem>& problems);

/// Types, doors and references that name nothing.
void check_entity_links(const Project& project, Id level, std::vector<Problem>& problems);

/// File fields whose path, from the project's `folder`, leads to nothing.
void check_named_files(const Project& project, const std::vector<Id>& levels, const std::filesystem::path& folder,
                       std::vector<Problem>& problems);

} // namespace ledge::editor
