// Spells a map as Tiled's XML.
#include "base/lists.hpp"
#include "base/utf8.hpp"
#include "exchange/export/tiled/map.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

namespace ledge::editor::exported {
namespace {

struct TmxOutput final : pugi::xml_writer {
    std::string text;

    void write(const void* data, std::size_t size) override { text.append(static_cast<const char*>(data), size); }
};

/// XML has no way to write most control characters, so they become U+FFFD, as bytes that are not UTF-8 do.
std::string fit_for_xml(std::string_view text) {
    constexpr char32_t replacement = 0xfffd;
    const auto is_forbidden = [](char32_t letter) {
        return letter < ' ' ? letter != '\t' && letter != '\n' && letter != '\r'
                            : letter == replacement + 1 || letter == replacement + 2;
    };
    std::u32string letters;
    while (!text.empty()) {
        const DecodedText decoded = decode_utf8(text);
        letters += decoded.characters;
        text.remove_prefix(decoded.byte_count);
        if (!text.empty()) {
            letters += replacement;
            text.remove_prefix(1);
        }
    }
    std::ranges::replace_if(letters, is_forbidden, replacement);
    return to_utf8(letters);
}

pugi::xml_node add_tmx_element(pugi::xml_node parent, std::string_view tag, const TiledAttributes& attributes = {}) {
    pugi::xml_node node = parent.append_child(std::string(tag).c_str());
    for (const auto& [name, value] : attributes) {
        pugi::xml_attribute attribute = node.append_attribute(std::string(name).c_str());
        if (const auto* flag = std::get_if<bool>(&value)) {
            attribute = *flag ? 1 : 0;
        } else if (const auto* text = std::get_if<std::string>(&value)) {
            attribute = fit_for_xml(*text).c_str();
        } else {
            attribute = plain_text(value).c_str();
        }
    }
    return node;
}

/// pytmx reads a class only if it has a Tiled project that declares it, so each member is a property, "name.member".
void add_tmx_property(pugi::xml_node list, const TiledProperty& property, const std::string& name) {
    for (const TiledProperty& member : property.members) {
        add_tmx_property(list, member, name + "." + member.name);
    }
    if (!property.is_class()) {
        const std::string prefix(is_reserved_in_tmx(list.parent().name(), name) ? field_prefix : "");
        add_tmx_element(
            list, "property",
            {{"name", prefix + name}, {"type", std::string(property.type)}, {"value", plain_text(property.value)}});
    }
}

void add_tmx_properties(pugi::xml_node owner, const TiledProperties& properties) {
    const pugi::xml_node list = properties.entries().empty() ? pugi::xml_node() : owner.append_child("properties");
    for (const TiledProperty& property : properties.entries()) {
        add_tmx_property(list, property, property.name);
    }
}

void add_tmx_image(pugi::xml_node owner, const TiledImage& image) {
    add_tmx_element(owner, "image",
                    {{"source", image.file},
                     {"width", std::int64_t{image.size.width}},
                     {"height", std::int64_t{image.size.height}}});
}

void add_tmx_object(pugi::xml_node layer, const TiledObject& object) {
    const pugi::xml_node node = add_tmx_element(layer, "object", attributes_of(object));
    add_tmx_properties(node, object.properties);
    const Figure& figure = object.figure;
    if (figure.has_corners()) {
        std::string points;
        for (const WorldPoint corner : object.points) {
            points += fmt::format("{}{},{}", points.empty() ? "" : " ", corner.x, corner.y);
        }
        add_tmx_element(node, object.shape(), {{"points", points}});
    } else if (figure.kind == FigureKind::note) {
        add_tmx_element(node, "text", {{"wrap", true}, {"color", tiled_color(figure.color.value_or(white))}})
            .text()
            .set(fit_for_xml(figure.text).c_str());
    } else if (figure.kind == FigureKind::ellipse || figure.kind == FigureKind::point) {
        add_tmx_element(node, object.shape());
    }
}

void add_tmx_layer(pugi::xml_node owner, const TiledLayer& layer, Size map_size) {
    const bool has_cells = layer.kind == LayerKind::visual;
    const pugi::xml_node node =
        add_tmx_element(owner, has_cells ? "layer" : layer.type(), attributes_of(layer, map_size));
    add_tmx_properties(node, layer.properties);
    if (has_cells) {
        const std::string cells = cells_text(layer.cells, map_size.width) + "\n";
        // pugixml tells of a lack of memory only by its result.
        if (!add_tmx_element(node, "data", {{"encoding", std::string("csv")}}).text().set(cells.c_str())) {
            throw std::bad_alloc();
        }
    } else if (layer.kind == LayerKind::image) {
        add_tmx_image(node, layer.image);
    }
    for (const TiledObject& object : layer.objects) {
        add_tmx_object(node, object);
    }
}

/// pytmx numbers an image layer's picture by how many tiles the map has mentioned, and shows the tile of that number
/// if it is among them. With all of them mentioned, the number is beyond the last.
TiledTileset with_every_tile(TiledTileset tileset) {
    for (int tile = 0; tile < tileset.count.width * tileset.count.height; ++tile) {
        tileset.tiles.try_emplace(tile);
    }
    return tileset;
}

void add_tmx_tileset(pugi::xml_node map, const TiledTileset& tileset) {
    const pugi::xml_node node = add_tmx_element(map, "tileset", attributes_of(tileset));
    if (tileset.offset != Point{}) {
        add_tmx_element(node, "tileoffset",
                        {{"x", std::int64_t{tileset.offset.x}}, {"y", std::int64_t{tileset.offset.y}}});
    }
    add_tmx_image(node, tileset.image);
    for (const auto& [id, notes] : tileset.tiles) {
        TiledAttributes attributes{{"id", std::int64_t{id}}};
        if (!notes.type.empty()) {
            attributes.push_back({"type", notes.type});
        }
        pugi::xml_node tile = add_tmx_element(node, "tile", attributes);
        add_tmx_properties(tile, notes.properties);
        if (!notes.collision.empty()) {
            add_tmx_layer(tile, collision_group(notes), {});
        }
        const pugi::xml_node animation = notes.animation.empty() ? pugi::xml_node() : tile.append_child("animation");
        for (const TiledFrame frame : notes.animation) {
            add_tmx_element(animation, "frame", attributes_of(frame));
        }
    }
}

} // namespace

bool is_reserved_in_tmx(std::string_view owner_tag, std::string_view name) {
    using Names = std::set<std::string_view>;
    static const Names of_maps{"version",  "tiledversion", "orientation",      "renderorder",     "infinite", "width",
                               "height",   "tilewidth",    "tileheight",       "backgroundcolor", "filename", "layers",
                               "tilesets", "images",       "background_color", "properties",      "objects"};
    static const Names of_layers{"id",      "name",   "width",  "height",    "opacity",   "visible",   "offsetx",
                                 "offsety", "mode",   "data",   "parallaxx", "parallaxy", "draworder", "repeatx",
                                 "repeaty", "tiles",  "source", "trans",     "gid",       "image",     "color",
                                 "parent",  "count",  "index",  "sort",      "copy",      "clear",     "reverse",
                                 "append",  "extend", "insert", "pop",       "remove",    "properties"};
    static const Names of_objects{"id",  "name",    "type",   "x",        "y",     "width",  "height",    "rotation",
                                  "gid", "visible", "closed", "template", "image", "parent", "properties"};
    static const Names of_tiles{"source", "width", "height", "frames", "colliders"};
    while (name.starts_with(field_prefix)) {
        name.remove_prefix(field_prefix.size());
    }
    const Names& of_others = owner_tag == "map" ? of_maps : owner_tag == "tile" ? of_tiles : of_layers;
    return (owner_tag == "object" ? of_objects : of_others).contains(name);
}

std::string tmx_text(const TiledMap& map) {
    pugi::xml_document document;
    TiledAttributes attributes = attributes_of(map);
    attributes.push_back({"backgroundcolor", tiled_color(map.background)});
    const pugi::xml_node root = add_tmx_element(document, "map", attributes);
    add_tmx_properties(root, map.properties);
    const bool has_picture = first_with(map.layers, &TiledLayer::kind, LayerKind::image) != nullptr;
    for (const TiledTileset& tileset : map.tilesets) {
        add_tmx_tileset(root, has_picture ? with_every_tile(tileset) : tileset);
    }
    for (const TiledLayer& layer : map.layers) {
        add_tmx_layer(root, layer, map.size);
    }
    TmxOutput output;
    output.text = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", tmx_mark);
    document.save(output, " ", pugi::format_indent | pugi::format_no_declaration);
    return std::move(output.text);
}

} // namespace ledge::editor::exported
