#include "solver/resolution.hpp"

#include "motion/collision.hpp"

namespace ledge::detail {
namespace {

struct Fineness {
    int holds_per_second;
    int places_per_tile;
    int speeds_per_run; ///< Twice as many for a jump.
    int phases_per_second;
    int phase_margin_tiles;
};

constexpr std::array<Fineness, resolution_count> finenesses{{{10, 2, 1, 5, 3}, {20, 4, 2, 10, 6}, {60, 12, 4, 30, 16}}};
constexpr int easy_resolution = 1;

int ticks_in_part_of_second(const World& world, int parts) {
    return std::max(1, (world.movement().tick_rate + parts / 2) / parts);
}

int nearest_multiple(Fixed value, Fixed unit) {
    return static_cast<int>(floor_quotient(value + unit / 2, unit));
}

} // namespace

int easy_hold_ticks(const World& world) {
    return ticks_in_part_of_second(world, finenesses[easy_resolution].holds_per_second);
}

Resolution::Resolution(const World& world, int level)
    : world_(world),
      level_(level),
      hold_ticks_(ticks_in_part_of_second(world, finenesses[level].holds_per_second)),
      phase_ticks_(ticks_in_part_of_second(world, finenesses[level].phases_per_second)),
      phase_margin_(finenesses[level].phase_margin_tiles * world.parts().cell_size.width) {
    const Fineness& fineness = finenesses[level];
    const Tuning& tuning = world.data().tuning;
    const Extent tile = world.parts().cell_size;
    const Fixed upright_speed = world.data().is_platformer() ? tuning.jump_speed / 2 : tuning.run_speed.y;
    place_unit_ = {to_fixed(tile.width) / fineness.places_per_tile, to_fixed(tile.height) / fineness.places_per_tile};
    speed_unit_ = {tuning.run_speed.x / fineness.speeds_per_run + 1, upright_speed / fineness.speeds_per_run + 1};
}

bool Resolution::jump_matters(const Player& player) const {
    const Movement& movement = world_.movement();
    return level_ == resolution_count - 1 || has_footing(player) || (player.jumping && player.jump_held) ||
           movement.wall_jump || player.air_jumps_used < movement.air_jumps;
}

void Resolution::choose_inputs(const State& state, std::vector<Input>& inputs) const {
    inputs.clear();
    if (world_.data().is_platformer()) {
        choose_platformer_inputs(state, inputs);
    } else {
        for (const int y : {0, -1, 1}) {
            for (const int x : {1, -1, 0}) {
                inputs.push_back({.left = x < 0, .right = x > 0, .up = y < 0, .down = y > 0});
            }
        }
    }
    if (world_.movement().dash && !state.player.dash_used && !state.player.dash_held) {
        const std::size_t plain = inputs.size();
        for (std::size_t index = 0; index < plain; ++index) {
            Input dashing = inputs[index];
            dashing.dash = true;
            inputs.push_back(dashing);
        }
    }
}

void Resolution::choose_platformer_inputs(const State& state, std::vector<Input>& inputs) const {
    const Area pixels = pixels_of(world_.data(), state.player);
    const Scene scene{world_, state.tick, &state.collected};
    const bool may_climb = has_any(scene, pixels.grown(world_.parts().cell_size.width), {Flag::ladder});
    const bool may_drop = has_any(scene, pixels.moved(0, 1), {Flag::one_way, Flag::ladder});
    const bool may_jump = jump_matters(state.player);
    for (const int x : {1, -1, 0}) {
        const auto add = [&](bool is_worth_trying, Input input) {
            input.left = x < 0;
            input.right = x > 0;
            if (is_worth_trying) {
                inputs.push_back(input);
            }
        };
        const bool may_combine = x == 0 || level_ > 0;
        add(true, {});
        add(may_jump, {.jump = true});
        add(may_climb, {.up = true});
        add(may_climb && may_combine, {.down = true});
        add(may_climb && may_jump && level_ > 0, {.up = true, .jump = true});
        add(may_drop && state.player.on_ground && may_combine, {.down = true, .jump = true});
    }
}

std::uint64_t Resolution::key_of(const Player& player) const {
    const bool dashes = world_.movement().dash;
    std::uint64_t switches = packed(player.air_jumps_used, dashes ? static_cast<int>(player.facing) : 0);
    for (const bool on :
         {player.on_ground, player.climbing, player.coyote_ticks > 0, player.dash_ticks > 0, player.wall_jump_ticks > 0,
          player.dash_used, player.dash_held && !player.dash_used, player.jump_held && jump_matters(player)}) {
        switches = switches << 1U | (on ? 1U : 0U);
    }
    const std::uint64_t place = packed(static_cast<int>(floor_quotient(player.position.x, place_unit_.x)),
                                       static_cast<int>(floor_quotient(player.position.y, place_unit_.y)));
    const std::uint64_t speed =
        packed(nearest_multiple(player.velocity.x, speed_unit_.x), nearest_multiple(player.velocity.y, speed_unit_.y));
    return mixed(mixed(mixed(0, switches), place), speed);
}

std::uint64_t Resolution::phase_of(const State& state) const {
    const WorldData& data = world_.data();
    if (data.entities->moving_flags().empty()) {
        return 0;
    }
    std::uint64_t phase = 0;
    data.entities->any_near(pixels_of(data, state.player).grown(phase_margin_), [&](const IndexedEntity& indexed) {
        const std::int64_t round = indexed.patrol.round_ticks();
        const bool has_stopped = round == 0 || (indexed.entity->path.mode == PathMode::once && state.tick > round);
        // Someone who only talks changes no run.
        if (!has_stopped && !indexed.flags.empty() && indexed.flags != Flags{Flag::sign}) {
            phase += mixed(mixed(0, indexed.entity->id), static_cast<std::uint64_t>(state.tick % round / phase_ticks_));
        }
        return false;
    });
    return phase;
}

} // namespace ledge::detail
