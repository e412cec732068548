#include "core/advice/random_level.hpp"

#include "core/solver/solving.hpp"

#include <cstdlib>

namespace ledge::test {
namespace {

constexpr std::uint64_t island_level_id = 5;

struct Choices {
    std::string_view key;
    std::vector<double> values;
};

const std::vector<Choices>& setting_choices() {
    static const std::vector<Choices> all{
        {"run_speed", {2, 6, 14}},
        {"jump_height", {0.3, 1.5, 2.5, 5}},
        {"jump_time", {0.15, 0.3, 0.6}},
        {"fall_gravity", {0.3, 2}},
        {"max_fall_speed", {4, 40}},
        {"coyote_time", {0, 0.3}},
        {"air_control", {0, 0.2, 1}},
        {"acceleration_time", {0, 0.5}},
        {"stop_time_x", {0, 1}},
        {"corner_correction", {0, 0.5, 1}},
        {"step_height", {0, 0.75}},
        {"climb_speed", {1, 20}},
        {"air_jumps", {1, 1, 2}},
        {"dash", {1}},
        {"dash_speed", {5, 40}},
        {"dash_time", {0.05, 0.3}},
        {"dash", {1}},
        {"dash_eight_ways", {1}},
        {"keep_platform_speed", {1}},
        {"wall_jump", {1}},
        {"wall_slide", {1}},
    };
    return all;
}

template <class List>
auto any_of(std::mt19937& random, const List& list) {
    return list[roll(random, 0, static_cast<int>(list.size()) - 1)];
}

Logic reacting(Trigger trigger, Effect effect) {
    return {.reactions = {{.on = trigger, .effects = {std::move(effect)}}}};
}

WorldEntity random_thing(std::mt19937& random, Extent size) {
    const Choices gift = any_of(random, setting_choices());
    const Effect ability{.kind = EffectKind::ability, .name = std::string(gift.key), .value = gift.values.back()};
    const std::vector<WorldEntity> kinds{
        {.role = Role::platform},
        {.role = Role::platform, .behaviour = {{Flag::one_way}}},
        {.role = Role::npc, .behaviour = {{Flag::solid}}},
        {.behaviour = {{Flag::hazard}}},
        {.behaviour = {{Flag::ladder}}},
        {.behaviour = {{Flag::water}}},
        {.behaviour = {{Flag::wind}}, .facing = Facing::north},
        {.behaviour = {{Flag::solid, Flag::conveyor}}, .facing = Facing::east},
        {.behaviour = {{Flag::checkpoint}}},
        {.behaviour = {.flags = {Flag::spring}, .spring_height = 9}},
        {.behaviour = {{Flag::door}}, .door_level = island_level_id, .door_entity = 2},
        {.behaviour = {.logic = reacting(Trigger::touch, ability)}},
        {.behaviour = {.flags = {Flag::hazard},
                       .logic = reacting(Trigger::stomp, {.kind = EffectKind::bounce, .value = 5})}},
        {.behaviour = {.logic = reacting(Trigger::touch, {.kind = EffectKind::toggle, .name = "On"})}},
        {.behaviour = {.flags = {Flag::solid}, .logic = {.present_while = {{"On"}}}}},
        {.behaviour = {.flags = {Flag::solid},
                       .logic = reacting(Trigger::stand, {.kind = EffectKind::remove, .seconds = 0.2})}},
    };
    WorldEntity entity = any_of(random, kinds);
    entity.box = tiles(roll(random, 0, size.width - 1), roll(random, 0, size.height - 1));
    if (roll(random, 0, 1) == 0) {
        entity.box = {entity.box.x + roll(random, 0, 9), entity.box.y + roll(random, 0, 9), roll(random, 4, 40),
                      roll(random, 4, 24)};
    }
    if (roll(random, 0, 2) == 0) {
        entity.path = {.waypoints = {{}, {roll(random, -5, 5) * tile, roll(random, -3, 3) * tile}}, .speed = 5};
    }
    return entity;
}

} // namespace

Movement random_settings(std::mt19937& random) {
    Movement movement = movement_presets()[roll(random, 0, 9) == 0 ? 3 : roll(random, 0, 2)].movement;
    for (int count = roll(random, 0, 5); count > 0; --count) {
        const Choices choices = any_of(random, setting_choices());
        set_setting(movement, choices.key, any_of(random, choices.values));
    }
    movement.tick_rate = any_of(random, std::array{60, 60, 60, 15, 30, 120});
    movement.player_width = any_of(random, std::array{0.75, 0.75, 0.25, 1.0, 1.5});
    movement.player_height = any_of(random, std::array{0.875, 0.875, 0.25, 1.75});
    return movement;
}

WorldParts random_islands(std::mt19937& random, const Movement& movement) {
    constexpr std::string_view letters = "############===H/\\lr^^XBSTIC";
    const Extent size{roll(random, 20, 70), roll(random, 10, 32)};
    std::vector<std::string> rows(size.height, std::string(size.width, '.'));
    const auto fill = [&](const Area& cells, char letter) {
        const Area inside = cells.clipped({0, 0, size.width, size.height});
        for (int y = inside.y; y < inside.bottom(); ++y) {
            rows[y].replace(inside.x, inside.width, inside.width, letter);
        }
    };
    for (int count = roll(random, 3, 22); count > 0; --count) {
        const bool is_upright = roll(random, 0, 3) == 0;
        fill({roll(random, 0, size.width), roll(random, 0, size.height), is_upright ? 1 : roll(random, 1, 5),
              is_upright ? roll(random, 1, 7) : 1},
             any_of(random, letters));
    }
    fill({roll(random, 0, size.width - 1), roll(random, 0, size.height - 1), 1, 1}, 'G');
    const Area start{roll(random, 0, size.width - 1), roll(random, size.height / 2, size.height - 2), 1, 1};
    fill({start.x - 2, start.y + 1, 5, 1}, '#');
    fill(start, 'P');

    WorldParts parts = drawn(rows, movement);
    parts.id = island_level_id;
    for (Edge* edge : {&parts.edges.left, &parts.edges.right, &parts.edges.top, &parts.edges.bottom}) {
        *edge = roll(random, 0, 4) == 0 ? static_cast<Edge>(roll(random, 0, 2)) : *edge;
    }
    for (int count = roll(random, -2, 6); count > 0; --count) {
        parts = with_entity(parts, random_thing(random, size));
    }
    return parts;
}

int levels_to_try(int optimised, int unoptimised) {
    if (const char* const thorough = std::getenv("LEDGE_THOROUGH")) {
        return std::stoi(thorough);
    }
    return is_optimised ? optimised : unoptimised;
}

} // namespace ledge::test
