#include "storage/native/values.hpp"

#include "base/error.hpp"
#include "base/lists.hpp"

#include <fmt/core.h>
#include <ledge/behaviours.hpp>

#include <charconv>

namespace ledge::editor::native {
namespace {

/// Stands in for the tile where only the letters matter.
constexpr Id any_tile{1};

Cell read_letters(JsonNode node, std::string_view letters, Id tile) {
    const Cell cell = take_cell_letters(letters, tile);
    if (!letters.empty()) {
        node.fail("a flip or turn is written with the letters s, x and y");
    }
    return cell;
}

Id read_id(JsonNode node, std::string_view text) {
    const std::optional<Id> id = parse_id(text);
    if (!id) {
        node.fail("expected an id of 14 hexadecimal digits");
    }
    return *id;
}

} // namespace

void read_plain(JsonNode node, bool& value, Range /*range*/) {
    value = node.boolean();
}

std::string plain_text(bool value, Range /*range*/) {
    return value ? "true" : "false";
}

void read_plain(JsonNode node, int& value, Range range) {
    value = static_cast<int>(node.integer(static_cast<int>(range.minimum), static_cast<int>(range.maximum)));
}

std::string plain_text(int value, Range range) {
    return plain_text(static_cast<double>(value), range);
}

void read_plain(JsonNode node, std::uint32_t& value, Range /*range*/) {
    value = static_cast<std::uint32_t>(node.integer(0, UINT32_MAX));
}

std::string plain_text(std::uint32_t value, Range /*range*/) {
    return std::to_string(value);
}

void read_plain(JsonNode node, std::int64_t& value, Range /*range*/) {
    value = node.integer(INT64_MIN, INT64_MAX);
}

std::string plain_text(std::int64_t value, Range /*range*/) {
    return std::to_string(value);
}

void read_plain(JsonNode node, double& value, Range range) {
    value = node.number(range.minimum, range.maximum);
}

std::string plain_text(double value, Range range) {
    if (std::isnan(value) || value < range.minimum || value > range.maximum) {
        throw Error(fmt::format("{} is not within {} to {}", value, range.minimum, range.maximum));
    }
    // Zero has two signs, which compare equal and so must be written alike.
    return value == 0 ? "0" : fmt::format("{}", value);
}

void read_plain(JsonNode node, std::string& value, Range /*range*/) {
    value = node.text();
}

std::string plain_text(const std::string& value, Range /*range*/) {
    return json_quoted(value);
}

void read_plain(JsonNode node, Id& value, Range /*range*/) {
    value = read_id(node, node.text());
}

std::string plain_text(Id value, Range /*range*/) {
    return json_quoted(to_string(value));
}

void read_plain(JsonNode node, Color& value, Range /*range*/) {
    constexpr std::size_t opaque_length = std::string_view("#rrggbb").size();
    const std::string text = node.text() + (node.text().size() == opaque_length ? "ff" : "");
    const char* const end = text.data() + text.size();
    std::uint32_t bits = 0;
    if (text.size() != opaque_length + 2 || text[0] != '#' || std::from_chars(&text[1], end, bits, 16).ptr != end) {
        node.fail(R"(expected a colour as "#rrggbb" or "#rrggbbaa")");
    }
    value = Color::rgb(bits >> 8U, static_cast<std::uint8_t>(bits));
}

std::string plain_text(Color value, Range /*range*/) {
    const std::string alpha = value.alpha == white.alpha ? "" : fmt::format("{:02x}", value.alpha);
    return fmt::format("\"#{:02x}{:02x}{:02x}{}\"", value.red, value.green, value.blue, alpha);
}

void read_plain(JsonNode node, Rect& value, Range range) {
    const std::vector<JsonNode> items = node.items(4);
    read_plain(items[0], value.x, {});
    read_plain(items[1], value.y, {});
    read_plain(items[2], value.width, range);
    read_plain(items[3], value.height, range);
}

std::string plain_text(Rect value, Range range) {
    return json_list({plain_text(value.x, {}), plain_text(value.y, {}), plain_text(value.width, range),
                      plain_text(value.height, range)});
}

void read_plain(JsonNode node, Flags& value, Range /*range*/) {
    value = {};
    for (const JsonNode item : node.items()) {
        value.set(static_cast<Flag>(item.choice(flag_names)), true);
    }
}

std::string plain_text(Flags value, Range /*range*/) {
    return json_list(mapped(flag_names_in(value), json_quoted));
}

void read_plain(JsonNode node, FlagOverrides& value, Range /*range*/) {
    value = {};
    for (const auto& [key, item] : node.members()) {
        const auto name = std::ranges::find(flag_names, key);
        if (name == flag_names.end()) {
            item.fail("is not the name of a flag");
        }
        value.set(static_cast<Flag>(name - flag_names.begin()), item.boolean());
    }
}

std::string plain_text(FlagOverrides value, Range range) {
    std::vector<std::string> members;
    for (const BehaviourKind& kind : behaviour_kinds()) {
        if (const std::optional<bool> on = value.at(kind.flag)) {
            members.push_back(json_member(kind.key, plain_text(*on, range)));
        }
    }
    return json_object(std::move(members));
}

void read_plain(JsonNode node, Orientation& value, Range /*range*/) {
    value = read_letters(node, node.text(), any_tile).orientation();
}

std::string plain_text(Orientation value, Range /*range*/) {
    return json_quoted(cell_letters(Cell(any_tile, value)));
}

void read_plain(JsonNode node, Cell& value, Range /*range*/) {
    const std::string_view text = node.text();
    const std::string_view id = text.substr(0, text.find_first_of("sxyt"));
    value = read_letters(node, text.substr(id.size()), read_id(node, id));
}

std::string plain_text(Cell value, Range /*range*/) {
    return json_quoted(to_string(value.tile()) + cell_letters(value));
}

void read_plain(JsonNode node, Condition& value, Range /*range*/) {
    value = parse_condition(node.text());
}

std::string plain_text(const Condition& value, Range /*range*/) {
    return json_quoted(format_condition(value));
}

std::string cell_letters(Cell cell) {
    const Orientation orientation = cell.orientation();
    std::string letters;
    letters += orientation.swap_axes ? "s" : "";
    letters += orientation.flip_x ? "x" : "";
    letters += orientation.flip_y ? "y" : "";
    letters += cell.derived() ? "t" : "";
    return letters;
}

Cell take_cell_letters(std::string_view& text, Id tile) {
    const std::string_view letters = text.substr(0, text.find_first_not_of("sxyt"));
    text.remove_prefix(letters.size());
    const auto has = [letters](char letter) { return letters.find(letter) != std::string_view::npos; };
    return Cell(tile, {.flip_x = has('x'), .flip_y = has('y'), .swap_axes = has('s')}, has('t'));
}

} // namespace ledge::editor::native
