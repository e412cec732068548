// The rows that edit conditions and reactions. Each changes the copy that it is given.
#pragma once

#include "ui/inspector/pages.hpp"

namespace ledge::editor {

/// Stands in until a variable is chosen. It is not declared, so Problems reports it if it is left.
inline constexpr std::string_view unchosen_variable = "(variable)";

/// The project's newest variable, if it has any.
std::string likely_variable(const Project& project);

/// A row for each, and a button that adds one.
void draw_condition_rows(PageContext& page, std::vector<Condition>& conditions);

/// The last row leaves room at its right for two icon buttons.
void draw_reaction_rows(PageContext& page, Reaction& reaction);

} // namespace ledge::editor
