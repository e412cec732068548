// Rule sets to start from, with placeholder art. They read what is solid, so they suit any level.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

enum class ReadyMade : std::uint8_t { tufts, vines, shadows, scatter };
inline constexpr std::array<std::string_view, 4> ready_made_names{"Tufts", "Vines", "Shadows", "Scatter"};

/// Adds the set and its art, unless the project has it, and returns its id. Throws Error.
Id add_ready_made(Project& project, ReadyMade kind, const Layer& source);

} // namespace ledge::editor
