// Gives the elements of a Tiled JSON file, of any version, the shape that they have in TMX, so that one reader serves.
#include "exchange/tiled/element.hpp"

#include <fmt/core.h>

namespace ledge::editor::tiled_import {
namespace {

/// A class's value, and the properties of files before Tiled 1.2, are an object from names to values.
void add_members_as_properties(Element& owner, const Element& members, const Element* types) {
    for (const auto& [name, value] : members.attributes) {
        Element& property = owner.add("property");
        property.set("name", name);
        property.set("type", types != nullptr && types->has(name) ? types->text(name) : std::string(value.type));
        property.set("value", value.text);
    }
    for (const Element& inner : members.children) {
        if (!inner.in_list || owner.children.empty() || owner.children.back().text("name") != inner.tag) {
            owner.add("property").set("name", inner.tag);
        }
        Element& property = owner.children.back();
        property.set("type", inner.in_list ? "list" : "class");
        if (inner.in_list) {
            property.add("item").attributes = inner.attributes;
        } else {
            add_members_as_properties(property, inner, nullptr);
        }
    }
}

/// Before Tiled 1.2, tiles and their properties were objects with the tiles' ids as keys.
void add_keyed_tiles(Element& tileset, const Element& old) {
    std::map<std::string, Element> tiles;
    const Element* const types = old.child("tilepropertytypes");
    for (const Element* table : old.all("tiles")) {
        for (const Element& entry : table->children) {
            tiles[entry.tag] = entry;
        }
    }
    if (const Element* properties = old.child("tileproperties")) {
        for (const Element& entry : properties->children) {
            tiles[entry.tag].file = tileset.file;
            add_members_as_properties(tiles[entry.tag], entry, types != nullptr ? types->child(entry.tag) : nullptr);
        }
    }
    for (auto& [id, tile] : tiles) {
        tile.tag = "tile";
        tile.in_list = true;
        tile.set("id", id);
        tileset.children.push_back(std::move(tile));
    }
}

std::string tmx_tag(const Element& element) {
    static const std::map<std::string_view, std::string_view> tags{{"tilesets", "tileset"},
                                                                   {"objects", "object"},
                                                                   {"chunks", "chunk"},
                                                                   {"tiles", "tile"},
                                                                   {"wangsets", "wangset"},
                                                                   {"wangtiles", "wangtile"},
                                                                   {"colors", "wangcolor"},
                                                                   {"cornercolors", "wangcornercolor"},
                                                                   {"edgecolors", "wangedgecolor"},
                                                                   {"terrains", "terrain"},
                                                                   {"animation", "frame"},
                                                                   {"properties", "property"},
                                                                   {"value", "item"}};
    if (element.tag == "layers") {
        const std::string_view type = element.keyword("type", "tilelayer objectgroup imagelayer group");
        if (element.text("type").empty()) {
            element.fail(R"("type" is missing)");
        }
        return type == "tilelayer" ? "layer" : std::string(type);
    }
    return tags.contains(element.tag) ? std::string(tags.at(element.tag)) : element.tag;
}

void reshape_object(Element& object) {
    for (const std::string shape : {"ellipse", "point", "capsule"}) {
        if (object.flag(shape, false)) {
            object.add(shape);
        }
        object.attributes.erase(shape);
    }
    for (const std::string shape : {"polygon", "polyline"}) {
        std::string points;
        for (const Element* point : object.all(shape)) {
            points += fmt::format("{},{} ", point->number("x"), point->number("y"));
        }
        if (std::erase_if(object.children, [&](const Element& child) { return child.tag == shape; }) > 0) {
            object.add(shape).set("points", points);
        }
    }
}

/// Turns the children that are objects from names to values into what later versions write.
void reshape_tables(Element& element) {
    Element tables;
    std::vector<Element> others;
    for (Element& child : element.children) {
        const bool is_table =
            child.tag == "tiles" || child.tag == "value" || child.tag.find("propert") != std::string::npos;
        (is_table && !child.in_list && child.tag != "property" ? tables.children : others).push_back(std::move(child));
    }
    element.children = std::move(others);
    for (const char* name : {"properties", "value"}) {
        if (const Element* members = tables.child(name)) {
            add_members_as_properties(element, *members, tables.child("propertytypes"));
        }
    }
    add_keyed_tiles(element, tables);
}

void reshape_as_tmx(Element& element) {
    reshape_tables(element);
    for (Element& child : element.children) {
        const bool is_layer = child.tag == "layers" || child.text("type") == child.tag;
        child.tag = tmx_tag(child);
        if (is_layer) {
            child.attributes.erase("type");
        }
        reshape_as_tmx(child);
    }
    if (element.tag == "object") {
        reshape_object(element);
    }
    if (element.has("image")) {
        Element& image = element.add("image");
        image.set("source", element.text("image"));
        image.set("trans", element.text("transparentcolor"));
        element.attributes.erase("image");
    }
}

std::string root_tag(const Element& root) {
    if (root.text("type") == "world" || root.child("maps") != nullptr || root.child("patterns") != nullptr) {
        return "world";
    }
    if (root.text("type") == "template") {
        return "template";
    }
    if (root.text("type") == "map" || root.has("orientation") || root.child("layers") != nullptr) {
        return "map";
    }
    // A map may name any file as its tileset, and nothing must be copied from one that is not Tiled's.
    return root.text("type") == "tileset" || root.has("tilewidth") ? "tileset" : "other";
}

} // namespace

void reshape_json_root(Element& root) {
    root.tag = root_tag(root);
    root.attributes.erase("type");
    reshape_as_tmx(root);
}

} // namespace ledge::editor::tiled_import
