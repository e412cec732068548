#include "exchange/tiled/element.hpp"

#include "base/limits.hpp"
#include "platform/files.hpp"

#include <ledge/internal/numbers.hpp>

#include <fmt/core.h>
#include <zlib.h>

#include <charconv>

namespace ledge::editor::tiled_import {
namespace {

constexpr std::string_view white_space = " \t\r\n";
constexpr std::size_t longest_quoted_value = 60;

[[noreturn]] void refuse_value(const Element& element, std::string_view name, std::string_view wanted) {
    element.fail(fmt::format(R"("{}" must be {}, but is "{}")", name, wanted,
                             element.text(name).substr(0, longest_quoted_value)));
}

void mark_as_read(bool* flag) {
    if (flag != nullptr) {
        *flag = true;
    }
}

} // namespace

void Element::fail(std::string_view cause) const {
    const std::string& label = text(has("name") ? "name" : "id");
    throw file_error(*file, label.empty() ? fmt::format("{}: {}", tag, cause)
                                          : fmt::format(R"({} "{}": {})", tag, label, cause));
}

const std::string& Element::text(std::string_view name) const {
    static const std::string nothing;
    const auto found = attributes.find(name);
    if (found == attributes.end()) {
        return nothing;
    }
    mark_as_read(found->second.was_read);
    return found->second.text;
}

const Element* Element::child(std::string_view name) const {
    const Element* found = first_with(children, &Element::tag, name);
    mark_as_read(found != nullptr ? found->was_read : nullptr);
    return found;
}

double Element::number(std::string_view name, double fallback) const {
    // A quarter of the limit leaves room to add a place, a size and an offset.
    constexpr int largest = limits::coordinate / 4;
    const std::optional<double> value = text(name).empty() ? fallback : parse_number(text(name));
    if (!value || std::abs(*value) > largest) {
        refuse_value(*this, name, fmt::format("a number from -{0} to {0}", largest));
    }
    return *value;
}

std::int64_t Element::integer(std::string_view name, std::int64_t minimum, std::int64_t maximum,
                              std::optional<std::int64_t> fallback) const {
    if (text(name).empty()) {
        if (!fallback) {
            fail(fmt::format(R"("{}" is missing)", name));
        }
        return *fallback;
    }
    const std::optional<double> value = parse_number(text(name));
    if (!value || *value != std::floor(*value) || *value < static_cast<double>(minimum) ||
        *value > static_cast<double>(maximum)) {
        refuse_value(*this, name, fmt::format("a whole number from {} to {}", minimum, maximum));
    }
    return static_cast<std::int64_t>(*value);
}

bool Element::flag(std::string_view name, bool fallback) const {
    const std::string word = slug_of(text(name));
    if (!word.empty() && word != "0" && word != "1" && word != "false" && word != "true") {
        refuse_value(*this, name, "true or false");
    }
    return word.empty() ? fallback : word == "1" || word == "true";
}

std::optional<Color> Element::color(std::string_view name) const {
    const std::optional<Color> value = parse_argb(text(name));
    if (!value && !text(name).empty()) {
        refuse_value(*this, name, "a colour such as #rrggbb");
    }
    return value;
}

std::string_view Element::keyword(std::string_view name, std::string_view words) const {
    const std::vector<std::string_view> choices = split_at(words, ' ');
    const auto found = text(name).empty() ? choices.begin() : std::ranges::find(choices, slug_of(text(name)));
    if (found == choices.end()) {
        refuse_value(*this, name, fmt::format("one of ({})", words));
    }
    return *found;
}

std::vector<const Element*> Element::all(std::string_view name) const {
    std::vector<const Element*> found;
    for (const Element& other : children) {
        if (other.tag == name) {
            mark_as_read(other.was_read);
            found.push_back(&other);
        }
    }
    return found;
}

char first_character(std::string_view bytes) {
    constexpr std::string_view skipped(" \t\r\n\0\xef\xbb\xbf\xfe\xff", 10);
    const std::size_t first = bytes.find_first_not_of(skipped);
    return first == std::string_view::npos ? '\0' : bytes[first];
}

Element parse_elements(std::string_view bytes, const std::filesystem::path& file) {
    const char first = first_character(bytes);
    if (first != '<' && first != '{') {
        throw file_error(file, first == '\0' ? "is empty" : "is neither XML nor a JSON object, as Tiled's files are");
    }
    return first == '<' ? parse_xml_elements(bytes, file) : parse_json_elements(bytes, file);
}

std::optional<double> parse_number(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(white_space)));
    return detail::read_number(text.substr(0, text.find_last_not_of(white_space) + 1));
}

std::optional<Color> parse_argb(std::string_view text) {
    constexpr int hexadecimal = 16;
    constexpr std::size_t rgb_digits = 6;
    constexpr std::size_t argb_digits = 8;
    constexpr unsigned alpha_shift = 24;
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    const char* const end = std::from_chars(text.data(), text.data() + text.size(), bits, hexadecimal).ptr;
    if (end != text.data() + text.size() || (text.size() != rgb_digits && text.size() != argb_digits)) {
        return std::nullopt;
    }
    return Color::rgb(bits, text.size() == rgb_digits ? white.alpha : static_cast<std::uint8_t>(bits >> alpha_shift));
}

std::vector<std::string_view> split_at(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

Point nearest_pixel(WorldPoint point) {
    return pixel_at(point + WorldPoint{0.5, 0.5});
}

Id content_id(Id parent, const Element& element) {
    Id id = derived_id(parent, element.tag);
    for (const auto& [name, attribute] : element.attributes) {
        if (name != "source" && name != "template" && name != "firstgid" && !name.ends_with("version")) {
            // A layer's cells are megabytes, and zlib's checksum reads them ten times as fast.
            const auto* const bytes = reinterpret_cast<const Bytef*>(attribute.text.data());
            id = derived_id(derived_id(id, name),
                            name == "data" ? std::to_string(crc32_z(0, bytes, attribute.text.size())) : attribute.text);
        }
    }
    for (const Element& child : element.children) {
        id = content_id(id, child);
    }
    return id;
}

} // namespace ledge::editor::tiled_import
