// Matching what is typed in a search box.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ledge::editor {

/// The parts of a text between `separator`s, without the spaces around them. Empty parts are left out.
std::vector<std::string> split_text(std::string_view text, char separator);

/// Ignores the case of ASCII letters.
bool contains_word(std::string_view text, std::string_view word);
bool contains_words(std::string_view text, const std::vector<std::string>& words);

} // namespace ledge::editor
