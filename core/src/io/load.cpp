#include "io/export_document.hpp"

#include <ledge/behaviours.hpp>

#include <nlohmann/json.hpp>

#include <cerrno>
#include <fstream>
#include <limits>

namespace ledge {
namespace {

using detail::Field;

constexpr int export_format = 1;
constexpr int max_tile_span = 1024;
constexpr double unbounded = std::numeric_limits<double>::infinity();

int read_pixels(const Field& field) {
    return field.integer(-max_world_pixels, max_world_pixels);
}

Area read_area(const Field& field) {
    const std::vector<Field> items = field.items(4);
    return {read_pixels(items[0]), read_pixels(items[1]), items[2].integer(0, max_world_pixels),
            items[3].integer(0, max_world_pixels)};
}

Extent read_extent(const Field& field, int most) {
    const std::vector<Field> items = field.items(2);
    return {items[0].integer(1, most), items[1].integer(1, most)};
}

Edges read_edges(const Field& field) {
    const auto edge = [&](const char* side) { return static_cast<Edge>(field[side].choice(edge_names)); };
    return {edge("left"), edge("right"), edge("top"), edge("bottom")};
}

double read_setting(const Field& field, const Setting& setting) {
    switch (setting.kind) {
    case SettingKind::toggle:
        return field.boolean() ? 1 : 0;
    case SettingKind::choice:
        return static_cast<double>(field.choice(setting.choices));
    case SettingKind::integer:
        return field.integer(static_cast<int>(setting.minimum), static_cast<int>(setting.maximum));
    case SettingKind::number:
        break;
    }
    return field.number(setting.minimum, setting.maximum);
}

Movement read_movement(const Field& field) {
    Movement movement;
    for (const Setting& setting : movement_settings()) {
        setting.set(movement, read_setting(field[std::string(setting.key).c_str()], setting));
    }
    return movement;
}

Behaviour read_behaviour(const Field& field) {
    Behaviour behaviour;
    // An export lacks the parameters that are newer than it is.
    for (const BehaviourParameter& parameter : behaviour_parameters()) {
        const std::optional<Field> value = field.find(std::string(parameter.key));
        if (value && parameter.number != nullptr) {
            behaviour.*parameter.number = value->number(0, unbounded);
        } else if (value) {
            behaviour.*parameter.text = value->text();
        }
    }
    for (const Field& flag : field["flags"].items()) {
        behaviour.flags.set(static_cast<Flag>(flag.choice(flag_names)), true);
    }
    return behaviour;
}

PixelMask read_mask(const Field& field) {
    const Area area = read_area(field["area"]);
    const std::optional<Field> rows = field.find("rows");
    if (!rows) {
        return PixelMask(area);
    }
    if (area.width > max_mask_pixels || area.height > max_mask_pixels) {
        field["area"].fail("a mask with rows is at most " + std::to_string(max_mask_pixels) + " pixels each way");
    }
    std::vector<std::uint8_t> pixels;
    for (const Field& row : rows->items(area.height)) {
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
std::shared_ptr<const WorldTile> read_tile(const Field& field) {
    const std::optional<Field> mask = field.find("mask");
    if (!mask) {
        return nullptr;
    }
    const Extent span = read_extent(field["span"], max_tile_span);
    const std::vector<Field> anchor = field["anchor"].items(2);
    const Area cells{-anchor[0].integer(0, max_tile_span), -anchor[1].integer(0, max_tile_span), span.width,
                     span.height};
    const Extent cell_size = read_extent(field["cell_size"], max_cell_pixels);
    return make_world_tile(read_behaviour(field["behaviour"]), read_mask(*mask), cell_size, cells);
}

WorldLayer read_layer(const Field& field, std::span<const std::shared_ptr<const WorldTile>> tiles) {
    const std::vector<Field> offset = field["offset"].items(2);
    WorldLayer layer{.id = field["id"].id(),
                     .size = read_extent(field["size"], max_world_cells),
                     .cell_size = read_extent(field["cell_size"], max_cell_pixels),
                     .offset_x = read_pixels(offset[0]),
                     .offset_y = read_pixels(offset[1])};
    std::vector<WorldCell> cells = field["cells"].cells();
    if (std::ssize(cells) != std::int64_t{layer.size.width} * layer.size.height) {
        field["cells"].fail("expected " + std::to_string(layer.size.width) + " by " +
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
            field["cells"].fail("cell " + std::to_string(&cell - cells.data()) + " is " + std::to_string(cell) +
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

Path read_path(const Field& field) {
    Path path{.mode = static_cast<PathMode>(field["mode"].choice(path_mode_names)),
              .speed = field["speed"].number(0, unbounded)};
    for (const Field& point : field["waypoints"].items()) {
        path.waypoints.push_back({read_pixels(point["x"]), read_pixels(point["y"]), point["wait"].number(0, unbounded),
                                  point["speed"].number(0, unbounded)});
    }
    return path;
}

WorldEntity read_entity(const Field& field) {
    WorldEntity entity{.id = field["id"].id(),
                       .role = static_cast<Role>(field["role"].choice(role_names)),
                       .box = read_area(field["box"]),
                       .behaviour = read_behaviour(field["behaviour"]),
                       .facing = static_cast<Facing>(field["facing"].choice(facing_names))};
    if (const std::optional<Field> mask = field.find("mask")) {
        entity.mask = read_mask(*mask);
    }
    if (const std::optional<Field> path = field.find("path")) {
        entity.path = read_path(*path);
    }
    if (const std::optional<Field> destination = field.find("destination")) {
        entity.door_level = (*destination)["level"].id();
        const std::optional<Field> arrival = destination->find("entity");
        entity.door_entity = arrival ? arrival->id() : 0;
    }
    return entity;
}

void read_door_file(const Field& entity, WorldParts& parts) {
    const std::optional<Field> destination = entity.find("destination");
    const std::optional<Field> file = destination ? destination->find("file") : std::nullopt;
    if (!file) {
        return;
    }
    if (file->text().empty() || file->text().find_first_of("/\\:") != std::string::npos) {
        file->fail("expected the name of a file beside this one, with no folder");
    }
    parts.door_files[(*destination)["level"].id()] = file->text();
}

void check_heading(const Field& root) {
    const std::optional<Field> kind = root.find("kind");
    if (!kind || kind->text() != "ledge-export") {
        root.fail(R"(is not an exported level: "kind" is not "ledge-export"; `ledge export` writes one)");
    }
    const int format = root["format"].integer(1, std::numeric_limits<int>::max());
    if (format != export_format) {
        root.fail("is in format " + std::to_string(format) + ", and this library reads format " +
                  std::to_string(export_format));
    }
}

World read_world(const Field& root) {
    constexpr std::array<std::string_view, 4> layer_kinds{"visual", "collision", "entities", "image"};
    check_heading(root);
    WorldParts parts{.id = root["id"].id(),
                     .name = root["name"].text(),
                     .size = read_extent(root["size"], max_world_cells),
                     .cell_size = read_extent(root["tile_size"], max_cell_pixels),
                     .edges = read_edges(root["edges"]),
                     .movement = read_movement(root["movement"])};
    std::vector<std::shared_ptr<const WorldTile>> tiles;
    for (const Field& tile : root["tiles"].items()) {
        tiles.push_back(read_tile(tile));
    }
    auto entities = std::make_shared<std::vector<WorldEntity>>();
    for (const Field& layer : root["layers"].items()) {
        const std::string_view kind = layer_kinds[layer["kind"].choice(layer_kinds)];
        if (kind == "entities") {
            for (const Field& entity : layer["entities"].items()) {
                entities->push_back(read_entity(entity));
                read_door_file(entity, parts);
            }
        } else if (kind != "image" && layer["collides"].boolean()) {
            parts.layers.push_back(read_layer(layer, tiles));
        }
    }
    parts.entities = std::move(entities);
    return World(std::move(parts));
}

template <class Source>
World read_world(Source& text, const std::string& name) {
    try {
        const nlohmann::json document = detail::parse_export(text);
        return read_world(Field(document, ""));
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
