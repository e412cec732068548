// Enters the keys of a Tiled file for UnreadKeys.
#include "exchange/tiled/element.hpp"

namespace ledge::editor::tiled_import {
namespace {

/// By tag: versions, counters, sizes that the pictures and cells have themselves, and what has no effect there.
const std::map<std::string_view, std::string_view> bookkeeping{
    {"map", " version tiledversion nextobjectid nextlayerid compressionlevel hexsidelength staggeraxis staggerindex "
            "skewx skewy "
            "generator "},
    {"tileset", " version tiledversion tilecount columns imagewidth imageheight "},
    {"image", " width height "},
    {"tile", " imagewidth imageheight "},
    {"layer", " width height startx starty encoding compression "},
    {"objectgroup", " id width height draworder "},
    {"imagelayer", " width height imagewidth imageheight "},
    {"group", " id width height "},
    {"grid", " orientation width height "},
    {"world", " generator "},
    {"maps", " width height "},
    {"patterns", " mapWidth mapHeight "},
    {"property", " propertytype "},
};

bool says_nothing(const Element& element, const std::string& name, const std::string& text) {
    const auto listed = bookkeeping.find(element.tag);
    return text.empty() ||
           (listed != bookkeeping.end() && listed->second.find(" " + name + " ") != std::string::npos) ||
           ((name == "x" || name == "y" || name == "rotation") && text == "0") || (name == "tile" && text == "-1") ||
           (name == "opacity" && text == "1") || (name == "visible" && (text == "true" || text == "1"));
}

void watch(Element& element, const std::string& owner, UnreadKeys& keys) {
    for (auto& [name, attribute] : element.attributes) {
        attribute.was_read = says_nothing(element, name, attribute.text) ? nullptr : keys.flag_of(owner, name);
    }
    for (Element& child : element.children) {
        if (child.attributes.empty() && child.children.empty()) {
            child.was_read = keys.flag_of(owner, child.tag);
        }
        // Properties, and what is within a tile, are read by other code than their namesakes elsewhere.
        const bool is_within_property = element.tag == "property" || element.tag == "item";
        const bool is_qualified = child.tag == "property" || owner.starts_with("tile ") || owner == "tile";
        watch(child, is_within_property ? owner : (is_qualified ? owner + " " : "") + child.tag, keys);
    }
}

} // namespace

void watch_reading(Element& root, UnreadKeys& keys) {
    watch(root, root.tag, keys);
}

} // namespace ledge::editor::tiled_import
