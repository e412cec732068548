// The control for words that the player reads, which need more room than the inspector has.
#pragma once

#include <string>
#include <string_view>

namespace ledge::editor {

/// Shows the text wrapped. A click opens a wide box to write in, with the pages under it. Returns true on a change.
bool dialogue_input(std::string_view name, std::string& text, float width);

} // namespace ledge::editor
