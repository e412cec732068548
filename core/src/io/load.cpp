#include "io/load.hpp"

#include "io/text.hpp"

#include <ledge/behaviours.hpp>

namespace ledge::detail {
namespace {

Edges read_edges(JsonNode node) {
    const auto edge = [&](const char* side) { return static_cast<Edge>(node.at(side).choice(edge_names)); };
    return {edge("left"), edge("right"), edge("top"), edge("bottom")};
}

// Logic leaves out its defaults. What is missing stays as it is.

void read_member(JsonNode node, std::string_view key, bool& value) {
    value = read_flag(node, key);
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
                      .conditions = read_list(node.find("if"), read_condition),
                      .effects = read_list(node.find("effects"), read_effect)};
    read_member(node, "delay", reaction.delay);
    return reaction;
}

WorldLayer read_layer(JsonNode node, const GridShape& grid, std::span<const std::shared_ptr<const WorldTile>> tiles) {
    const Area::Corner offset = read_point(node.at("offset"));
    WorldLayer layer{.id = read_id(node.at("id")),
                     .size = read_extent(node.at("size"), max_world_cells),
                     .cell_size = read_extent(node.at("cell_size"), max_cell_pixels),
                     .offset_x = offset.x,
                     .offset_y = offset.y,
                     .grid = grid};
    std::vector<WorldCell> cells = read_cells(node, layer.size, tiles.size());
    // The layer keeps only the tiles that act, and that it uses.
    std::vector<WorldCell> kept(tiles.size());
    for (WorldCell& cell : cells) {
        if (cell == 0) {
            continue;
        }
        const WorldCell tile = (cell >> world_cell_shift) - 1;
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
    if (const std::optional<JsonNode> file = link ? link->find("file") : std::nullopt) {
        parts.door_files[read_id(link->at("level"))] = read_file_name(*file);
    }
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

} // namespace

GridShape read_grid(JsonNode level) {
    const std::optional<JsonNode> node = level.find("grid");
    if (!node) {
        return {};
    }
    const GridShape grid{static_cast<GridKind>(node->at("kind").choice(grid_kind_names)),
                         read_flag(*node, "by_columns"), read_flag(*node, "even"),
                         read_integer(node->at("side"), 0, max_cell_pixels), read_point(node->at("skew"))};
    if (const std::string fault = Lattice{grid, read_extent(level.at("tile_size"), max_cell_pixels)}.fault();
        !fault.empty()) {
        node->fail(fault);
    }
    return grid;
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
        behaviour.logic = {read_list(logic->find("present_while"), read_condition),
                           read_list(logic->find("reactions"), read_reaction)};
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

std::shared_ptr<const WorldTile> read_tile(JsonNode node) {
    const std::optional<JsonNode> mask = node.find("mask");
    if (!mask) {
        return nullptr;
    }
    if (read_flag(node, "fills_cell")) {
        return make_filling_tile(read_behaviour(node.at("behaviour")), read_mask(*mask));
    }
    const Extent span = read_extent(node.at("span"), max_tile_span);
    const std::vector<JsonNode> anchor = node.at("anchor").items(2);
    const Area cells{-read_integer(anchor[0], 0, max_tile_span), -read_integer(anchor[1], 0, max_tile_span), span.width,
                     span.height};
    const Extent cell_size = read_extent(node.at("cell_size"), max_cell_pixels);
    return make_world_tile(read_behaviour(node.at("behaviour")), read_mask(*mask), cell_size, cells);
}

std::string_view read_layer_kind(JsonNode layer) {
    static constexpr std::array<std::string_view, 4> kinds{"visual", "collision", "entities", "image"};
    return kinds[layer.at("kind").choice(kinds)];
}

std::vector<WorldCell> read_cells(JsonNode layer, Extent size, std::size_t tiles) {
    const JsonNode node = layer.at("cells");
    std::vector<WorldCell> cells = node.cells();
    if (std::ssize(cells) != std::int64_t{size.width} * size.height) {
        node.fail("expected " + std::to_string(size.width) + " by " + std::to_string(size.height) +
                  " numbers, but there are " + std::to_string(cells.size()));
    }
    for (const WorldCell& cell : cells) {
        if (cell != 0 && (cell >> world_cell_shift) - 1 >= tiles) {
            node.fail("cell " + std::to_string(&cell - cells.data()) + " is " + std::to_string(cell) +
                      ", which names none of the " + std::to_string(tiles) + " tiles");
        }
    }
    return cells;
}

World read_world(JsonNode root, std::span<const std::shared_ptr<const WorldTile>> tiles) {
    WorldParts parts{.id = read_id(root.at("id")),
                     .name = root.at("name").text(),
                     .size = read_extent(root.at("size"), max_world_cells),
                     .cell_size = read_extent(root.at("tile_size"), max_cell_pixels),
                     .edges = read_edges(root.at("edges")),
                     .movement = read_movement(root.at("movement")),
                     .variables = Shared(read_list(root.find("variables"), read_variable))};
    parts.grid = read_grid(root);
    parts.grid_size = parts.size;
    read_place_and_joins(root, parts);
    auto entities = std::make_shared<std::vector<WorldEntity>>();
    for (const JsonNode layer : root.at("layers").items()) {
        const std::string_view kind = read_layer_kind(layer);
        if (kind == "entities") {
            for (const JsonNode entity : layer.at("entities").items()) {
                entities->push_back(read_entity(entity));
                read_linked_file(entity.find("destination"), parts);
            }
        } else if (kind != "image" && layer.at("collides").boolean()) {
            parts.layers.push_back(read_layer(layer, parts.grid, tiles));
        }
    }
    parts.entities = std::move(entities);
    return World(std::move(parts));
}

World read_world(JsonNode root) {
    check_heading(root, level_kind);
    return read_world(root, read_list(root.at("tiles"), read_tile));
}

} // namespace ledge::detail

namespace ledge {

World parse_world(std::string_view json, std::string_view source) {
    return detail::read_export(json, source, [](detail::JsonNode root) { return detail::read_world(root); });
}

} // namespace ledge
