#include "formats/json_text.hpp"

#include <nlohmann/json.hpp>

namespace ledge::editor {
namespace {

constexpr std::string_view indented_line_break = "\n  ";

void append_indented(std::string& text, std::string_view part) {
    for (std::size_t end = part.find('\n'); end != std::string_view::npos; end = part.find('\n')) {
        text.append(part.substr(0, end)).append(indented_line_break);
        part.remove_prefix(end + 1);
    }
    text.append(part);
}

std::string bracketed(char opening, const std::vector<std::string>& parts, char closing, JsonLayout layout) {
    const bool is_tall = std::any_of(parts.begin(), parts.end(), [layout](const std::string& part) {
        return layout == JsonLayout::line_per_part || part.find('\n') != std::string::npos;
    });
    std::string text(1, opening);
    // A level's rows pass through here several times, and growing would copy them again each time.
    std::size_t size = 0;
    for (const std::string& part : parts) {
        size += part.size() + indented_line_break.size() + 1;
    }
    constexpr std::size_t bytes_per_indent = 16;
    text.reserve(size + size / bytes_per_indent + 4);
    for (const std::string& part : parts) {
        if (&part != parts.data()) {
            text += is_tall ? "," : ", ";
        }
        text += is_tall ? indented_line_break : "";
        append_indented(text, part);
    }
    text += is_tall ? "\n" : "";
    text += closing;
    return text;
}

} // namespace

std::string json_quoted(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_member(std::string_view key, std::string_view value) {
    std::string text = json_quoted(key);
    text.append(": ").append(value);
    return text;
}

std::string json_list(const std::vector<std::string>& items, JsonLayout layout) {
    return bracketed('[', items, ']', layout);
}

std::string json_object(const std::vector<std::string>& members, JsonLayout layout) {
    return bracketed('{', members, '}', layout);
}

} // namespace ledge::editor
