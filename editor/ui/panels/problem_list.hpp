// The Problems tab. A merge conflict takes three rows: what it is about, and each side with the button that chooses it.
#pragma once

#include "ui/actions.hpp"
#include "ui/editor.hpp"

namespace ledge::editor {

void draw_problem_list(Editor& editor, Actions& actions);

} // namespace ledge::editor
