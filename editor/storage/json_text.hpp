// Puts JSON text together, laid out so that a change touches few lines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::editor {

/// A list or an object that holds anything of several lines is always laid out one part to a line.
enum class JsonLayout : std::uint8_t { one_line, line_per_part };

/// In quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_quoted(std::string_view text);

/// `"key": value`, where the value is JSON text already, as the parts of a list or an object are.
std::string json_member(std::string_view key, std::string value);

std::string json_list(std::vector<std::string> items, JsonLayout layout = JsonLayout::one_line);
std::string json_object(std::vector<std::string> members, JsonLayout layout = JsonLayout::one_line);

} // namespace ledge::editor
