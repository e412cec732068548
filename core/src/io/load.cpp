#include "io/text.hpp"

#include <ledge/behaviours.hpp>
#include <ledge/internal/json_tree.hpp>

#include <cerrno>
#include <charconv>
#include <fstream>
#include <limits>

namespace ledge {
namespace {

using detail::JsonNode;

constexpr int export_format = 1;
constexpr detail::JsonLimits export_limits{.depth = 32, .cells = max_export_cells};
constexpr int max_tile_span = 1024;
constexpr double unbounded = std::numeric_limits<double>::infinity();

int read_integer(JsonNode node, int minimum, int maximum) {
    // Whatever is out of range is reported as that, whole or not.
    static_cast<void>(node.number(minimum, maximum));
    return static_cast<int>(node.integer(minimum, maximum));
}

std::uint64_t read_id(JsonNode node) {
    constexpr int base = 16;
    const std::string& text = node.text();
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    if (error != std::errc{} || stop != text.data() + text.size()) {
        node.fail("expected an id in hexadecimal digits, not " + detail::in_quotes(text));
    }
    return value;
}

int read_pixels(JsonNode node) {
    return read_integer(node, -max_world_pixels, max_world_pixels);
}

Area read_area(JsonNode node) {
    const std::vector<JsonNode> items = node.items(4);
    return {read_pixels(items[0]), read_pixels(items[1]), read_integer(items[2], 0, max_world_pixels),
            read_integer(items[3], 0, max_world_pixels)};
}

Extent read_extent(JsonNode node, int most) {
    const std::vector<JsonNode> items = node.items(2);
    return {read_integer(items[0], 1, most), read_integer(items[1], 1, most)};
}

Edges read_edges(JsonNode node) {
    const auto edge = [&](const char* side) { return static_cast<Edge>(node.at(side).choice(edge_names)); };
    return {edge("left"), edge("right"), edge("top"), edge("bottom")};
}

// An export lacks the keys that are newer than it is, and logic leaves out its defaults. What is missing stays as it
// is.

void read_member(JsonNode node, std::string_view key, bool& value) {
    if (const std::optional<JsonNode> member = node.find(key)) {
        value = member->boolean();
    }
}

void read_member(JsonNode node, std::string_view key, std::string& value) {
    if (const std::optional<JsonNode> member = node.find(key)) {
        value = member->text();
    }
}

void read_member(JsonNode node, std::string_view key, double& value, double minimum = 0) {
    if (const std::optional<JsonNode> member = node.find(key)) {
        value = member->number(minimum, unbounded);
    }
}

void read_member(JsonNode node, std::string_view key, Lifetime& value) {
    if (const std::optional<JsonNode> member = node.find(key)) {
        value = static_cast<Lifetime>(member->choice(lifetime_names));
    }
}

template <class Item>
std::vector<Item> read_list(JsonNode node, std::string_view key, Item (*read_item)(JsonNode)) {
    std::vector<Item> items;
    if (const std::optional<JsonNode> list = node.find(key)) {
        for (const JsonNode item : list->items()) {
            items.push_back(read_item(item));
        }
    }
    return items;
}

Movement read_movement(JsonNode node) {
    Movement movement;
    for (const Setting& setting : movement_settings()) {
        if (const std::optional<JsonNode> value = node.find(setting.key)) {
            setting.set(movement, value->setting(setting));
        }
    }
    return movement;
}

Variable read_variable(JsonNode node) {
    Variable variable{.name = node.at("name").text()};
    read_member(node, "lasts", variable.lasts);
    read_member(node, "counts_collectibles", variable.counts_collectibles);
    return variable;
}

Condition read_condition(JsonNode node) {
    return parse_condition(node.text());
}

Effect read_effect(JsonNode node) {
    Effect effect{.kind = static_cast<EffectKind>(node.at("kind").choice(effect_kind_names))};
    read_member(node, "name", effect.name);
    read_member(node, "value", effect.value, -unbounded);
    read_member(node, "text", effect.text);
    read_member(node, "lasts", effect.lasts);
    read_member(node, "seconds", effect.seconds);
    read_member(node, "with_group", effect.with_group);
    return effect;
}

Reaction read_reaction(JsonNode node) {
    Reaction reaction{.on = static_cast<Trigger>(node.at("on").choice(trigger_names)),
                      .conditions = read_list(node, "if", read_condition),
                      .effects = read_list(node, "effects", read_effect)};
    read_member(node, "delay", reaction.delay);
    return reaction;
}

Behaviour read_behaviour(JsonNode node) {
    Behaviour behaviour;
    for (const BehaviourParameter& parameter : behaviour_parameters()) {
        if (parameter.number != nullptr) {
            read_member(node, parameter.key, behaviour.*parameter.number);
        } else {
            read_member(node, parameter.key, behaviour.*parameter.text);
        }
    }
    if (const std::optional<JsonNode> logic = node.find("logic")) {
        behaviour.logic = {read_list(*logic, "present_while", read_condition),
                           read_list(*logic, "reactions", read_reaction)};
    }
    for (const JsonNode flag : node.at("flags").items()) {
        behaviour.flags.set(static_cast<Flag>(flag.choice(flag_names)), true);
    }
    return behaviour;
}

PixelMask read_mask(JsonNode node) {
    const Area area = read_area(node.at("area"));
    const std::optional<JsonNode> rows = node.find("rows");
    if (!rows) {
        return PixelMask(area);
    }
    if (area.width > max_mask_pixels || area.height > max_mask_pixels) {
        node.at("area").fail("a mask with rows is at most " + std::to_string(max_mask_pixels) + " pixels each way");
    }
    std::vector<std::uint8_t> pixels;
    for (const JsonNode row : rows->items(area.height)) {
        if (std::ssize(row.text()) != area.width || row.text().find_first_not_of("01") != std::string::npos) {
            row.fail("expected " + std::to_string(area.width) + " digits, each 0 or 1");
        }
        for (const char digit : row.text()) {
            pixels.push_back(digit == '1' ? 1 : 0);
        }
    }
    return {area, pixels};
}

/// Null for a tile that is only art.
std::shared_ptr<const WorldTile> read_tile(JsonNode node) {
    const std::optional<JsonNode> mask = node.find("mask");
    if (!mask) {
        return nullptr;
    }
    const Extent span = read_extent(node.at("span"), max_tile_span);
    const std::vector<JsonNode> anchor = node.at("anchor").items(2);
    const Area cells{-read_integer(anchor[0], 0, max_tile_span), -read_integer(anchor[1], 0, max_tile_span), span.width,
                     span.height};
    const Extent cell_size = read_extent(node.at("cell_size"), max_cell_pixels);
    return make_world_tile(read_behaviour(node.at("behaviour")), read_mask(*mask), cell_size, cells);
}

WorldLayer read_layer(JsonNode node, std::span<const std::shared_ptr<const WorldTile>> tiles) {
    const std::vector<JsonNode> offset = node.at("offset").items(2);
    WorldLayer layer{.id = read_id(node.at("id")),
                     .size = read_extent(node.at("size"), max_world_cells),
                     .cell_size = read_extent(node.at("cell_size"), max_cell_pixels),
                     .offset_x = read_pixels(offset[0]),
                     .offset_y = read_pixels(offset[1])};
    std::vector<WorldCell> cells = node.at("cells").cells();
    if (std::ssize(cells) != std::int64_t{layer.size.width} * layer.size.height) {
        node.at("cells").fail("expected " + std::to_string(layer.size.width) + " by " +
                              std::to_string(layer.size.height) + " numbers, but there are " +
                              std::to_string(cells.size()));
    }
    // The layer keeps only the tiles that act, and that it uses.
    std::vector<WorldCell> kept(tiles.size());
    for (WorldCell& cell : cells) {
        if (cell == 0) {
            continue;
        }
        const WorldCell tile = (cell >> world_cell_shift) - 1;
        if (tile >= tiles.size()) {
            node.at("cells").fail("cell " + std::to_string(&cell - cells.data()) + " is " + std::to_string(cell) +
                                  ", which names none of the " + std::to_string(tiles.size()) + " tiles");
        }
        if (tiles[tile] && kept[tile] == 0) {
            kept[tile] = make_world_cell(layer.tiles.size());
            layer.tiles.push_back(tiles[tile]);
        }
        cell = tiles[tile] ? kept[tile] | Orientation::from_bits(cell).bits() : 0;
    }
    layer.assign(cells);
    return layer;
}

Path read_path(JsonNode node) {
    Path path{.mode = static_cast<PathMode>(node.at("mode").choice(path_mode_names)),
              .speed = node.at("speed").number(0, unbounded)};
    read_member(node, "curved", path.curved);
    for (const JsonNode point : node.at("waypoints").items()) {
        path.waypoints.push_back({read_pixels(point.at("x")), read_pixels(point.at("y")),
                                  point.at("wait").number(0, unbounded), point.at("speed").number(0, unbounded)});
    }
    return path;
}

WorldEntity read_entity(JsonNode node) {
    WorldEntity entity{.id = read_id(node.at("id")),
                       .role = static_cast<Role>(node.at("role").choice(role_names)),
                       .box = read_area(node.at("box")),
                       .behaviour = read_behaviour(node.at("behaviour")),
                       .facing = static_cast<Facing>(node.at("facing").choice(facing_names))};
    if (const std::optional<JsonNode> mask = node.find("mask")) {
        entity.mask = read_mask(*mask);
    }
    if (const std::optional<JsonNode> path = node.find("path")) {
        entity.path = read_path(*path);
    }
    if (const std::optional<JsonNode> destination = node.find("destination")) {
        entity.door_level = read_id(destination->at("level"));
        const std::optional<JsonNode> arrival = destination->find("entity");
        entity.door_entity = arrival ? read_id(*arrival) : 0;
    }
    if (const std::optional<JsonNode> door = node.find("door")) {
        read_member(*door, "keeps_motion", entity.door.keeps_motion);
        read_member(*door, "waits_for_use", entity.door.waits_for_use);
    }
    return entity;
}

/// `link` is a door's destination or a join.
void read_linked_file(const std::optional<JsonNode>& link, WorldParts& parts) {
    const std::optional<JsonNode> file = link ? link->find("file") : std::nullopt;
    if (!file) {
        return;
    }
    if (file->text().empty() || file->text().find_first_of("/\\:") != std::string::npos) {
        file->fail("expected the name of a file beside this one, with no folder");
    }
    parts.door_files[read_id(link->at("level"))] = file->text();
}

void read_place_and_joins(JsonNode root, WorldParts& parts) {
    constexpr int farthest = std::numeric_limits<int>::max() / 2;
    if (const std::optional<JsonNode> place = root.find("place")) {
        const std::vector<JsonNode> items = place->items(2);
        parts.place = {read_integer(items[0], -farthest, farthest), read_integer(items[1], -farthest, farthest)};
    }
    if (const std::optional<JsonNode> joins = root.find("joins")) {
        for (const JsonNode join : joins->items()) {
            parts.joins.push_back({read_id(join.at("level")), read_area(join.at("area"))});
            read_linked_file(join, parts);
        }
    }
}

void check_heading(JsonNode root) {
    const std::optional<JsonNode> kind = root.find("kind");
    if (!kind || kind->text() != "ledge-export") {
        root.fail(R"(is not an exported level: "kind" is not "ledge-export"; `ledge export` writes one)");
    }
    const int format = read_integer(root.at("format"), 1, std::numeric_limits<int>::max());
    if (format != export_format) {
        root.fail("is in format " + std::to_string(format) + ", and this library reads format " +
                  std::to_string(export_format));
    }
}

World read_world(JsonNode root) {
    constexpr std::array<std::string_view, 4> layer_kinds{"visual", "collision", "entities", "image"};
    check_heading(root);
    WorldParts parts{.id = read_id(root.at("id")),
                     .name = root.at("name").text(),
                     .size = read_extent(root.at("size"), max_world_cells),
                     .cell_size = read_extent(root.at("tile_size"), max_cell_pixels),
                     .edges = read_edges(root.at("edges")),
                     .movement = read_movement(root.at("movement")),
                     .variables = Shared(read_list(root, "variables", read_variable))};
    read_place_and_joins(root, parts);
    std::vector<std::shared_ptr<const WorldTile>> tiles;
    for (const JsonNode tile : root.at("tiles").items()) {
        tiles.push_back(read_tile(tile));
    }
    auto entities = std::make_shared<std::vector<WorldEntity>>();
    for (const JsonNode layer : root.at("layers").items()) {
        const std::string_view kind = layer_kinds[layer.at("kind").choice(layer_kinds)];
        if (kind == "entities") {
            for (const JsonNode entity : layer.at("entities").items()) {
                entities->push_back(read_entity(entity));
                read_linked_file(entity.find("destination"), parts);
            }
        } else if (kind != "image" && layer.at("collides").boolean()) {
            parts.layers.push_back(read_layer(layer, tiles));
        }
    }
    parts.entities = std::move(entities);
    return World(std::move(parts));
}

template <class Source>
World read_world(Source& text, const std::string& name) {
    try {
        detail::JsonTree tree([](const std::string& cause) { return std::make_exception_ptr(InputError(cause)); });
        tree.parse(text, export_limits);
        return read_world(tree.root());
    } catch (const InputError& error) {
        throw InputError(name + ": " + error.what());
    } catch (const std::ios_base::failure& error) {
        throw InputError(name + ": cannot be read: " + error.code().message());
    }
}

} // namespace

World load_world(const std::filesystem::path& file) {
    const std::u8string encoded_name = file.u8string();
    const std::string name(encoded_name.begin(), encoded_name.end());
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw InputError(name + ": cannot be read: " + std::generic_category().message(errno));
    }
    return read_world(stream, name);
}

World parse_world(std::string_view json, std::string_view source) {
    return read_world(json, std::string(source));
}

} // namespace ledge
