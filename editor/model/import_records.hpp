// What a project remembers of its imports: where each level came from, and what the designer said that things mean.
#pragma once

#include "base/geometry.hpp"
#include "base/id.hpp"

#include <array>

namespace ledge::editor {

struct LevelOrigin {
    /// From the project's folder, with forward slashes, or absolute while the project has none. Empty for a level that
    /// was made here.
    std::string file;
    Id mark;           ///< Of the level's content as it was imported, which tells whether it was edited since.
    std::string world; ///< Tells apart the worlds in which sources lay their levels out. Empty if it was in none.
    Point place;       ///< In that world.
    std::string unknown_keys;

    bool operator==(const LevelOrigin&) const = default;
};

/// What another editor's files have names for, and leave to the game to give a meaning.
enum class SubjectKind : std::uint8_t { layer, object_layer, object_class, tiles };
inline constexpr std::array<std::string_view, 4> subject_kind_names{"layer", "objects", "class", "tiles"};

/// It takes the place of a guess, in every later import.
struct ImportChoice {
    Id id; ///< Derived from the kind and the name.
    SubjectKind kind = SubjectKind::layer;
    std::string name;
    std::string meaning; ///< Such as "solid" or "start".
    std::string unknown_keys;

    bool operator==(const ImportChoice&) const = default;
};

} // namespace ledge::editor
