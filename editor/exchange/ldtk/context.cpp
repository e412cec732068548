#include "exchange/ldtk/context.hpp"

#include "base/limits.hpp"
#include "platform/files.hpp"

#include <charconv>

namespace ledge::editor::ldtk {

void Context::note(const std::string& text) {
    if (noted.insert(text).second) {
        report.notes.push_back(text);
    }
}

std::string Context::read_source(const std::filesystem::path& other) {
    std::string bytes = read_file(other);
    if (read_files.insert(other.lexically_normal()).second) {
        allowance.add_file(bytes.size());
    }
    return bytes;
}

void Context::fail(std::string_view cause) const {
    throw file_error(file, cause);
}

Uid uid_at(JsonNode node, std::string_view key) {
    return node.at(key).integer(INT32_MIN, INT32_MAX);
}

int pixels_in(JsonNode node) {
    // Several of these are added up to a coordinate.
    constexpr int farthest = limits::coordinate / 4;
    return static_cast<int>(std::lround(node.number(-farthest, farthest)));
}

Point point_in(JsonNode pair) {
    const std::vector<JsonNode> items = pair.items(2);
    return {pixels_in(items[0]), pixels_in(items[1])};
}

Color color_in(JsonNode node) {
    constexpr int hexadecimal = 16;
    const std::string& text = node.text();
    const char* const end = text.data() + text.size();
    std::uint32_t bits = 0;
    if (text.size() != std::string_view("#rrggbb").size() || text[0] != '#' ||
        std::from_chars(&text[1], end, bits, hexadecimal).ptr != end) {
        node.fail(R"(expected a colour as "#rrggbb")");
    }
    return Color::rgb(bits);
}

std::vector<JsonNode> items_at(JsonNode node, std::string_view key) {
    const std::optional<JsonNode> found = node.find(key);
    return found ? found->items() : std::vector<JsonNode>();
}

std::string text_at(JsonNode node, std::string_view key) {
    const std::optional<JsonNode> found = node.find(key);
    return found ? found->text() : std::string();
}

int pixels_at(JsonNode node, std::string_view key) {
    const std::optional<JsonNode> found = node.find(key);
    return found ? pixels_in(*found) : 0;
}

double number_at(JsonNode node, std::string_view key, double fallback) {
    const std::optional<JsonNode> found = node.find(key);
    return found ? found->number(std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()) : fallback;
}

} // namespace ledge::editor::ldtk
