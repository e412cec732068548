#include "core/logic/logic_level.hpp"

#include <cmath>

namespace ledge::test {
namespace {

std::map<char, Behaviour> logic_letters() {
    const Effect vanish{EffectKind::remove};
    const auto reacting = [](Flags flags, Reaction reaction) {
        return Behaviour{.flags = flags, .logic = {.reactions = {std::move(reaction)}}};
    };
    const auto present = [](Flag flag, std::string_view condition) {
        return Behaviour{.flags = {flag}, .logic = {{parse_condition(condition)}}};
    };
    const Flags solid{Flag::solid};
    return {
        {'k', reacting({}, {.effects = {{EffectKind::add, "key"}, vanish}})},
        {'L', reacting(solid,
                       {.conditions = {{"key"}},
                        .effects = {{EffectKind::add, "key", -1}, {.kind = EffectKind::remove, .with_group = true}}})},
        {'s', reacting({}, {.effects = {{EffectKind::toggle, "open"}}})},
        {'t', reacting({}, {.effects = {{.kind = EffectKind::set, .name = "open", .seconds = 1}}})},
        {'g', present(Flag::solid, "open = 0")},
        {'b', present(Flag::solid, "open > 0")},
        {'c', reacting(solid,
                       {.on = Trigger::stand, .delay = 0.5, .effects = {{.kind = EffectKind::remove, .seconds = 2}}})},
        {'d', reacting(solid, {.on = Trigger::dash, .effects = {vanish}})},
        {'m', reacting(solid, {.on = Trigger::bump, .effects = {vanish}})},
        {'u', reacting(solid, {.on = Trigger::use, .effects = {vanish}})},
        {'q', reacting(solid, {.on = Trigger::bump, .effects = {{EffectKind::add, "coins"}}})},
        {'e', reacting({Flag::hazard}, {.on = Trigger::stomp,
                                        .effects = {{.kind = EffectKind::remove, .lasts = Lifetime::visit},
                                                    {.kind = EffectKind::bounce, .value = 2}}})},
        {'j', reacting({}, {.effects = {{EffectKind::ability, "air_jumps"}, vanish}})},
        {'E', present(Flag::goal, "coins >= 2")},
    };
}

WorldLayer cut_layer(const WorldLayer& whole, const Area& cells) {
    WorldLayer layer{.id = whole.id, .size = cells.size(), .tiles = whole.tiles};
    std::vector<WorldCell> values;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            values.push_back(whole.at(x, y));
        }
    }
    layer.assign(values);
    return layer;
}

Area area_of(const WorldParts& room) {
    return tiles(0, 0, room.size.width, room.size.height).moved(room.place);
}

WorldParts cut_room(const WorldParts& whole, const Area& cells, std::uint64_t id) {
    WorldParts room = whole;
    room.id = id;
    room.name = "Room " + std::to_string(id);
    room.size = cells.size();
    room.place = {cells.x * tile, cells.y * tile};
    room.entities = nullptr;
    for (WorldLayer& layer : room.layers) {
        layer = cut_layer(layer, cells);
    }
    for (WorldEntity entity : whole.entities ? *whole.entities : std::vector<WorldEntity>()) {
        if (area_of(room).contains(entity.box.origin())) {
            entity.box = entity.box.moved(-room.place.x, -room.place.y);
            room = with_entity(room, entity);
        }
    }
    return room;
}

} // namespace

WorldParts drawn_with_logic(const std::vector<std::string>& rows, const Movement& movement,
                            const std::map<char, Behaviour>& more) {
    std::map<char, Behaviour> letters = more;
    letters.merge(logic_letters());
    WorldLayer layer{.id = logic_layer, .size = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
    std::map<char, WorldCell> cell_of;
    for (const auto& [letter, behaviour] : letters) {
        cell_of[letter] = make_world_cell(layer.tiles.size());
        layer.tiles.push_back(make_world_tile(behaviour, PixelMask(tiles(0, 0)), layer.cell_size));
    }
    std::vector<std::string> plain = rows;
    std::vector<WorldCell> cells;
    for (std::string& row : plain) {
        for (char& letter : row) {
            cells.push_back(cell_of[letter]);
            letter = cells.back() != 0 ? '.' : letter;
        }
    }
    layer.assign(cells);
    WorldParts parts = drawn(plain, movement);
    parts.layers.push_back(std::move(layer));
    parts.variables = Shared(std::vector<Variable>{{"key"}, {"open"}, {.name = "coins", .counts_collectibles = true}});
    return parts;
}

Rooms::Rooms(const WorldParts& whole, std::vector<int> columns, std::vector<int> rows) {
    columns.push_back(whole.size.width);
    rows.push_back(whole.size.height);
    for (std::size_t row = 1; row < rows.size(); ++row) {
        for (std::size_t column = 1; column < columns.size(); ++column) {
            const Area cells{columns[column - 1], rows[row - 1], columns[column] - columns[column - 1],
                             rows[row] - rows[row - 1]};
            parts.push_back(cut_room(whole, cells, parts.size() + 1));
        }
    }
    for (WorldParts& room : parts) {
        for (const WorldParts& other : parts) {
            const Area shared = area_of(room).grown(1).clipped(area_of(other));
            if (other.id != room.id && shared.width * shared.height > 1) {
                room.joins.push_back({other.id, area_of(other).moved(-room.place.x, -room.place.y)});
            }
        }
    }
}

LevelSource Rooms::source() const {
    std::map<std::uint64_t, World> worlds;
    for (const WorldParts& room : parts) {
        worlds.emplace(room.id, World(room));
    }
    return [worlds](std::uint64_t id) { return worlds.contains(id) ? std::optional(worlds.at(id)) : std::nullopt; };
}

Journey Rooms::start() const {
    const auto has_start = [](const WorldParts& room) {
        return room.entities && std::ranges::count(*room.entities, Role::player_start, &WorldEntity::role) > 0;
    };
    return start_journey(World(*std::ranges::find_if(parts, has_start)), {}, source());
}

Vector world_position(const Journey& journey) {
    const Area::Corner place = journey.world().parts().place;
    const Vector position = journey.state().player.position;
    return {position.x + to_fixed(place.x), position.y + to_fixed(place.y)};
}

void play_for(Journey& journey, const LevelSource& levels, double seconds, std::string_view buttons) {
    const Input input = parse_replay("1 " + std::string(buttons), "buttons").holds[0].input;
    for (long left = std::lround(seconds * journey.world().movement().tick_rate); left > 0; --left) {
        journey.play(input, levels);
    }
}

} // namespace ledge::test
