#include "storage/json_text.hpp"

#include <nlohmann/json.hpp>

#include <cstring>

namespace ledge::editor {
namespace {

constexpr std::string_view indent = "  ";

/// Of every line but the first.
std::vector<std::size_t> line_starts(std::string_view text) {
    std::vector<std::size_t> starts;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
        starts.push_back(end + 1);
    }
    return starts;
}

/// Returns where the text starts. It may overlap its new place, if that lies further back.
char* put_before(char* end, std::string_view text) {
    return static_cast<char*>(std::memmove(end - text.size(), text.data(), text.size()));
}

char* put_indented_before(char* end, std::string_view text) {
    std::vector<std::size_t> starts = line_starts(text);
    for (; !starts.empty(); starts.pop_back()) {
        end = put_before(put_before(end, text.substr(starts.back())), indent);
        text = text.substr(0, starts.back());
    }
    return put_before(end, text);
}

/// A level's rows pass through here once for each depth of its file. So the result is written from the back into the
/// storage of the longest part, and is left room to grow in the same way.
std::string bracketed(char opening, std::vector<std::string> parts, char closing, JsonLayout layout) {
    if (parts.empty()) {
        return {opening, closing};
    }
    std::size_t size = 0;
    std::size_t line_breaks = 0;
    for (const std::string& part : parts) {
        size += part.size();
        line_breaks += line_starts(part).size();
    }
    const bool is_tall = line_breaks > 0 || layout == JsonLayout::line_per_part;
    const std::string_view before = is_tall ? "\n  " : "";
    const std::string_view between = is_tall ? ",\n  " : ", ";
    const std::string_view after = is_tall ? "\n" : "";
    size += line_breaks * indent.size() + before.size() + (parts.size() - 1) * between.size() + after.size() + 2;

    const auto longest = std::ranges::max_element(parts, {}, [](const std::string& part) { return part.size(); });
    const std::size_t kept = longest->size();
    std::string text = std::move(*longest);
    if (text.capacity() < size) {
        text.reserve(2 * size);
    }
    text.resize(size);
    text.back() = closing;
    char* end = put_before(&text.back(), after);
    for (auto part = parts.end(); part != parts.begin();) {
        --part;
        end = put_indented_before(end, part == longest ? std::string_view(text).substr(0, kept) : *part);
        end = put_before(end, part == parts.begin() ? before : between);
    }
    text.front() = opening;
    return text;
}

} // namespace

std::string json_quoted(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_member(std::string_view key, std::string value) {
    value.insert(0, json_quoted(key) + ": ");
    return value;
}

std::string json_list(std::vector<std::string> items, JsonLayout layout) {
    return bracketed('[', std::move(items), ']', layout);
}

std::string json_object(std::vector<std::string> members, JsonLayout layout) {
    return bracketed('{', std::move(members), '}', layout);
}

} // namespace ledge::editor
