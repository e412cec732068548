// The one form into which Tiled's XML and JSON files are parsed: TMX's elements, without those that only wrap a list.
#pragma once

#include "base/id.hpp"
#include "base/lists.hpp"
#include "exchange/unread_keys.hpp"
#include "model/image.hpp"

#include <filesystem>
#include <map>
#include <memory>

namespace ledge::editor::tiled_import {

struct Attribute {
    std::string text;                 ///< A JSON list of plain values is joined by commas.
    std::string_view type = "string"; ///< The property type that a JSON value implies.
    bool* was_read = nullptr;         ///< Of UnreadKeys, once its file is watched.
};

/// A layer or a chunk has its cells in the attribute "data". Readers throw an Error that names file and element.
struct Element {
    std::string tag;
    std::map<std::string, Attribute, std::less<>> attributes;
    std::vector<Element> children;
    std::shared_ptr<const std::filesystem::path> file;
    bool in_list = false;     ///< Whether it was an item of a JSON list.
    bool* was_read = nullptr; ///< As that of an attribute, for an element that has none.

    [[noreturn]] void fail(std::string_view cause) const;

    [[nodiscard]] bool has(std::string_view name) const { return attributes.contains(name); }
    /// Empty if there is no such attribute.
    [[nodiscard]] const std::string& text(std::string_view name) const;
    [[nodiscard]] double number(std::string_view name, double fallback = 0) const;
    /// Without a fallback, the attribute is required.
    [[nodiscard]] std::int64_t integer(std::string_view name, std::int64_t minimum, std::int64_t maximum,
                                       std::optional<std::int64_t> fallback = {}) const;
    [[nodiscard]] bool flag(std::string_view name, bool fallback) const;
    [[nodiscard]] std::optional<Color> color(std::string_view name) const;
    /// One of the space-separated `words`, in any letter case; the first of them if there is no such attribute.
    [[nodiscard]] std::string_view keyword(std::string_view name, std::string_view words) const;
    /// Its "class", which some versions call "type".
    [[nodiscard]] const std::string& class_name() const { return text(has("class") ? "class" : "type"); }

    /// The first such child, or null.
    [[nodiscard]] const Element* child(std::string_view name) const;
    [[nodiscard]] std::vector<const Element*> all(std::string_view name) const;

    void set(const std::string& name, std::string value) { attributes[name] = {std::move(value)}; }
    Element& add(std::string name) { return children.emplace_back(Element{.tag = std::move(name), .file = file}); }
};

/// Enters all that the file says into `keys`, apart from what only restates or counts the rest.
void watch_reading(Element& root, UnreadKeys& keys);

Element parse_xml_elements(std::string_view bytes, const std::filesystem::path& file);
Element parse_json_elements(std::string_view bytes, const std::filesystem::path& file);
/// The last step of that.
void reshape_json_root(Element& root);

/// The first character after any byte order mark and white space, or 0.
char first_character(std::string_view bytes);
/// Either of the two, by the content.
Element parse_elements(std::string_view bytes, const std::filesystem::path& file);

std::optional<double> parse_number(std::string_view text);
/// "#AARRGGBB" or "#RRGGBB", with or without the "#".
std::optional<Color> parse_argb(std::string_view text);
std::vector<std::string_view> split_at(std::string_view text, char separator);
Point nearest_pixel(WorldPoint point);

/// An id that depends on the content, but not on where files lie or which version wrote them.
Id content_id(Id parent, const Element& element);

} // namespace ledge::editor::tiled_import
