#include "base/limits.hpp"
#include "exchange/tiled/exported_maps.hpp"
#include "platform/files.hpp"
#include "storage/text.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <numeric>

namespace ledge::editor::tiled_import {
namespace {

std::string text_inside(pugi::xml_node node) {
    std::string text;
    for (const pugi::xml_node part : node.children()) {
        text += part.value();
    }
    return text;
}

/// The cells of a <data> or a <chunk>. Tile elements become comma-separated numbers.
std::string cells_inside(pugi::xml_node node) {
    if (node.child("tile").empty()) {
        return text_inside(node);
    }
    std::string text;
    for (const pugi::xml_node tile : node.children("tile")) {
        text.append(tile.attribute("gid").as_string("0")).push_back(',');
    }
    return text;
}

void read_xml_node(pugi::xml_node node, Element& element, int depth) {
    if (depth > limits::json_depth) {
        throw file_error(*element.file, fmt::format("is nested deeper than the limit of {}", limits::json_depth));
    }
    for (const pugi::xml_attribute attribute : node.attributes()) {
        element.set(attribute.name(), attribute.value());
    }
    const std::string_view tag = node.name();
    const bool holds_cells = tag == "data" || tag == "chunk";
    if (holds_cells) {
        element.set("data", cells_inside(node));
    } else if (tag == "text") {
        element.set("text", text_inside(node));
    } else if ((tag == "property" || tag == "item") && !element.has("value")) {
        element.set("value", text_inside(node));
    }
    for (const pugi::xml_node inner : node.children()) {
        const std::string_view name = inner.name();
        if (inner.type() != pugi::node_element || (holds_cells && name == "tile")) {
            continue;
        }
        const bool only_wraps = name == "properties" || name == "wangsets" || name == "terraintypes" ||
                                name == "animation" || name == "data";
        read_xml_node(inner, only_wraps ? element : element.add(inner.name()), depth + 1);
    }
}

} // namespace

Element parse_xml_elements(std::string_view bytes, const std::filesystem::path& file) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size());
    const bool is_ascii = std::reduce(bytes.begin(), bytes.end(), 0U, std::bit_or()) <= INT8_MAX;
    if (result.encoding == pugi::encoding_utf8 && !is_ascii) {
        decode_text(bytes, file);
    }
    refuse_conflict_markers(bytes, file);
    if (!result) {
        const std::string_view before = bytes.substr(0, static_cast<std::size_t>(result.offset));
        throw file_error(file, fmt::format("line {}: is not valid XML: {}",
                                           std::count(before.begin(), before.end(), '\n') + 1, result.description()));
    }
    Element root{.tag = document.document_element().name(), .file = std::make_shared<std::filesystem::path>(file)};
    read_xml_node(document.document_element(), root, 0);
    if (root.tag == "map" && is_exported_map(root)) {
        restore_reserved_names(root);
    }
    return root;
}

} // namespace ledge::editor::tiled_import
