// Spells a map as Tiled's JSON.
#include "base/lists.hpp"
#include "exchange/export/tiled/map.hpp"
#include "storage/json_text.hpp"

#include <fmt/core.h>

namespace ledge::editor::exported {
namespace {

using TmjMembers = std::vector<std::string>;

void add_tmj_members(TmjMembers& members, const TiledAttributes& attributes) {
    for (const auto& [name, value] : attributes) {
        members.push_back(fmt::format(R"("{}": {})", name, json_text(value)));
    }
}

/// The members that start an object.
TmjMembers tmj_members(const TiledAttributes& attributes, const TiledProperties& properties = {}) {
    TmjMembers members;
    add_tmj_members(members, attributes);
    const auto property_text = [](const TiledProperty& property) {
        return fmt::format(R"({{"name": {}, "type": "{}", "value": {}}})", json_quoted(property.name), property.type,
                           property.is_class() ? plain_text(property.value) : json_text(property.value));
    };
    if (!properties.entries().empty()) {
        members.push_back(json_member("properties", json_list(mapped(properties.entries(), property_text))));
    }
    return members;
}

std::string tmj_object(const TiledObject& object) {
    TmjMembers members = tmj_members(attributes_of(object), object.properties);
    const Figure& figure = object.figure;
    if (figure.has_corners()) {
        const auto point_text = [](WorldPoint point) {
            return fmt::format(R"({{"x": {}, "y": {}}})", point.x, point.y);
        };
        members.push_back(json_member(object.shape(), json_list(mapped(object.points, point_text))));
    } else if (figure.kind == FigureKind::note) {
        members.push_back(fmt::format(R"("text": {{"text": {}, "wrap": true, "color": "{}"}})",
                                      json_quoted(figure.text), tiled_color(figure.color.value_or(white))));
    } else if (figure.kind == FigureKind::ellipse || figure.kind == FigureKind::point) {
        members.push_back(json_member(object.shape(), "true"));
    }
    return json_object(std::move(members));
}

std::string tmj_layer(const TiledLayer& layer, Size map_size, JsonLayout layout) {
    TmjMembers members = tmj_members(attributes_of(layer, map_size), layer.properties);
    members.push_back(fmt::format(R"("type": "{}", "x": 0, "y": 0)", layer.type()));
    if (layer.kind == LayerKind::entities) {
        members.push_back(json_member("objects", json_list(mapped(layer.objects, tmj_object), layout)));
    } else if (layer.kind == LayerKind::image) {
        add_tmj_members(members, attributes_of(layer.image));
    } else {
        members.push_back(json_member("data", "[" + cells_text(layer.cells, map_size.width) + "]"));
    }
    return json_object(std::move(members), layout);
}

std::string tmj_tile(const std::pair<const int, TileNotes>& tile) {
    const auto& [id, notes] = tile;
    TmjMembers members = tmj_members({{"id", std::int64_t{id}}}, notes.properties);
    if (!notes.type.empty()) {
        members.push_back(json_member("type", json_quoted(notes.type)));
    }
    if (!notes.collision.empty()) {
        members.push_back(json_member("objectgroup", tmj_layer(collision_group(notes), {}, JsonLayout::one_line)));
    }
    if (!notes.animation.empty()) {
        const auto frame_text = [](TiledFrame frame) { return json_object(tmj_members(attributes_of(frame))); };
        members.push_back(json_member("animation", json_list(mapped(notes.animation, frame_text))));
    }
    return json_object(std::move(members));
}

std::string tmj_tileset(const TiledTileset& tileset) {
    TmjMembers members = tmj_members(attributes_of(tileset));
    add_tmj_members(members, attributes_of(tileset.image));
    if (tileset.offset != Point{}) {
        members.push_back(fmt::format(R"("tileoffset": {{"x": {}, "y": {}}})", tileset.offset.x, tileset.offset.y));
    }
    members.push_back(json_member("tiles", json_list(mapped(tileset.tiles, tmj_tile), JsonLayout::line_per_part)));
    return json_object(std::move(members));
}

} // namespace

std::string tmj_text(const TiledMap& map) {
    constexpr JsonLayout tall = JsonLayout::line_per_part;
    const auto layer_text = [&](const TiledLayer& layer) { return tmj_layer(layer, map.size, tall); };
    TmjMembers members = tmj_members(attributes_of(map), map.properties);
    members.insert(members.begin(), {std::string(tmj_mark), R"("type": "map")"});
    members.push_back(json_member("backgroundcolor", json_quoted(tiled_color(map.background))));
    members.push_back(json_member("tilesets", json_list(mapped(map.tilesets, tmj_tileset))));
    members.push_back(json_member("layers", json_list(mapped(map.layers, layer_text), tall)));
    return json_object(std::move(members), tall) + "\n";
}

} // namespace ledge::editor::exported
