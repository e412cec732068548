// Pattern rules: what each asks of the cells around one, and what it then puts there.
#pragma once

#include "model/entities/entity.hpp"

namespace ledge::editor {

enum class TermKind : std::uint8_t { anything, nothing, block, tile, tag, behaviour, terrain };
inline constexpr std::array<std::string_view, 7> term_kind_names{"anything", "nothing",   "block",  "tile",
                                                                 "tag",      "behaviour", "terrain"};

/// A kind of cell.
struct Term {
    TermKind kind = TermKind::anything;
    Id id;              ///< Of a tile type or a terrain.
    std::string word;   ///< A tag, or the name of a flag.
    Orientation way;    ///< How the tile must lie, as far as `strict` says.
    Orientation strict; ///< The parts of `way` that count.

    bool operator==(const Term&) const = default;
};

/// One cell of a pattern must be of one of these kinds or, if it forbids, of none.
struct Ask {
    CellPoint at;   ///< From the middle.
    int source = 0; ///< Among the set's.
    std::vector<Term> any_of;
    bool forbids = false;

    bool operator==(const Ask&) const = default;
};

/// A tile or an entity that a rule gives. With neither, it only takes up room.
struct Piece {
    Cell tile;
    Point offset; ///< Pixels from the middle cell's top left to that of the tile's cell, or of the entity.
    std::optional<Entity> entity;
    int target = 0;      ///< Among the set's.
    bool erases = false; ///< Only in a set with targets.
    double opacity = 1;  ///< Times the rule's.

    bool operator==(const Piece&) const = default;
};

struct Output {
    std::vector<Piece> pieces;
    double weight = 1;
    bool stops = false; ///< As the rule's does, but only when this one is chosen.

    bool operator==(const Output&) const = default;
};

/// What a pattern finds past the edge, where no room is joined.
enum class Beyond : std::uint8_t { nearest, nothing, tile, no_match, other_side };
inline constexpr std::array<std::string_view, 5> beyond_names{"nearest", "nothing", "tile", "no_match", "other_side"};

/// Which of the rows or columns that a rule is limited to are moved by a cell.
enum class Stagger : std::uint8_t { none, rows, columns };
inline constexpr std::array<std::string_view, 3> stagger_names{"none", "rows", "columns"};

struct Rule {
    Id id;
    std::string name;
    bool enabled = true;
    std::vector<Ask> asks;
    std::vector<Output> outputs; ///< One is chosen.
    bool mirrors_across = false;
    bool mirrors_down = false;
    bool turns = false;
    bool stops = true; ///< No later rule fires in a cell where this one did.
    Beyond beyond = Beyond::nearest;
    Id beyond_tile;

    std::uint32_t seed = 0;
    double chance = 1;
    double patches = 0; ///< Cells across the patches of noise that it keeps to, or 0.
    int octaves = 2;
    std::uint32_t noise_seed = 0;
    Size every{1, 1};
    CellPoint phase;
    Stagger stagger = Stagger::none;

    double opacity = 1;
    Point least_shift; ///< Pixels by which the output is moved at random.
    Point most_shift;

    // In a set with targets.
    bool keeps_apart = false; ///< Its outputs do not overlap each other.
    bool ignores_locks = false;
    std::string unknown_keys;

    bool operator==(const Rule&) const = default;
};

struct RuleGroup {
    Id id;
    std::string name;
    bool enabled = true;
    bool optional = false; ///< Each layer switches it on for itself.
    Id field;              ///< One of the levels' fields, which must hold one of `values`.
    std::vector<std::string> values;
    bool needs_all_values = false;
    IdList<Rule> rules;

    // In a set with targets.
    bool in_order = false; ///< Each match sees what those before it wrote.
    bool clears = false;   ///< It first empties its targets wherever one of its sources has a tile.
    std::string levels;    ///< Their names, with * for any text. Empty for all.
    std::string unknown_keys;

    bool operator==(const RuleGroup&) const = default;
};

/// How chance is worked out.
enum class RuleDice : std::uint8_t { ledge, ldtk };
inline constexpr std::array<std::string_view, 2> rule_dice_names{"ledge", "ldtk"};

struct RuleSet {
    Id id;
    std::string name;
    std::vector<std::string> sources; ///< The names of the layers that it usually reads.
    /// The layers that it rewrites. A set with any is applied once, group by group; one with none can be followed.
    std::vector<std::string> targets;
    bool sees_neighbours = true;
    RuleDice dice = RuleDice::ledge;
    IdList<RuleGroup> groups;
    std::string unknown_keys;

    [[nodiscard]] bool rewrites() const { return !targets.empty(); }

    bool operator==(const RuleSet&) const = default;
};

/// The set that a layer follows.
struct RuleUse {
    Id set;
    std::vector<Id> sources; ///< A layer for each of the set's.
    std::vector<Id> groups;  ///< The optional ones that are on.

    bool operator==(const RuleUse&) const = default;
};

} // namespace ledge::editor
