#include "formats/files.hpp"
#include "formats/text.hpp"
#include "formats/tiled/element.hpp"
#include "model/limits.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ledge::editor::tiled_import {
namespace {

/// Receives the parser's events. An object becomes a child named by its key, and a plain value an attribute. A list of
/// plain values becomes one text, so that a layer's cells need no node each.
class ElementBuilder {
public:
    explicit ElementBuilder(Element& root) : root_(root) {}

    bool null() { return open_.back().list == nullptr || add("null", "string"); }
    bool boolean(bool value) { return add(value ? "true" : "false", "bool"); }
    bool number_integer(std::int64_t value) { return add(std::to_string(value), "int"); }
    bool number_unsigned(std::uint64_t value) { return add(std::to_string(value), "int"); }
    bool number_float(double value, const std::string& /*text*/) { return add(fmt::format("{}", value), "float"); }
    bool string(const std::string& value) { return add(value, "string"); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }

    bool start_object(std::size_t /*size*/) {
        if (open_.empty()) {
            return enter({&root_});
        }
        Element& child = open_.back().element->add(open_.back().key);
        child.in_list = open_.back().list != nullptr;
        return enter({&child});
    }

    bool start_array(std::size_t /*size*/) {
        Open list = open_.back();
        list.list = &list.element->attributes[list.key].text;
        return enter(std::move(list));
    }

    bool end_object() {
        open_.pop_back();
        return true;
    }

    bool end_array() {
        const Open list = std::move(open_.back());
        open_.pop_back();
        if (list.list->empty() && open_.back().list == nullptr) {
            list.element->attributes.erase(list.key);
        }
        return true;
    }

    bool key(const std::string& name) {
        if (open_.back().element->has(name)) {
            throw file_error(*root_.file, fmt::format(R"(the key "{}" is given twice)", name));
        }
        open_.back().key = name;
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& failure) {
        constexpr std::size_t longest_message = 240;
        const std::string_view message = failure.what();
        problem_ = message.substr(message.find(' ') + 1, longest_message);
        return false;
    }

    [[nodiscard]] const std::string& problem() const { return problem_; }

private:
    struct Open {
        Element* element = nullptr;
        std::string key;
        std::string* list = nullptr;
    };

    bool enter(Open inner) {
        if (open_.size() == limits::json_depth) {
            throw file_error(*root_.file, fmt::format("is nested deeper than the limit of {}", limits::json_depth));
        }
        open_.push_back(std::move(inner));
        return true;
    }

    bool add(std::string_view value, std::string_view type) {
        const Open& top = open_.back();
        if (top.list == nullptr) {
            top.element->attributes[top.key] = {std::string(value), type};
        } else {
            top.list->append(top.list->empty() ? "" : ",").append(value);
        }
        return true;
    }

    Element& root_;
    std::vector<Open> open_;
    std::string problem_;
};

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
    for (const Element& table : old.children) {
        for (const Element& entry : table.children) {
            if (table.tag == "tiles") {
                tiles[entry.tag] = entry;
            }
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
        const bool is_layer = child.tag == "layers";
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

Element parse_json_elements(std::string_view bytes, const std::filesystem::path& file) {
    Element root{.file = std::make_shared<std::filesystem::path>(file)};
    ElementBuilder builder(root);
    if (!nlohmann::json::sax_parse(bytes.begin(), bytes.end(), &builder)) {
        refuse_conflict_markers(bytes, file);
        decode_text(bytes, file);
        throw file_error(file, "is not valid JSON: " + builder.problem());
    }
    root.tag = root_tag(root);
    root.attributes.erase("type");
    reshape_as_tmx(root);
    return root;
}

} // namespace ledge::editor::tiled_import
