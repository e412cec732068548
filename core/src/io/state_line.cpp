// A state as one line of JSON.
#include <ledge/replay.hpp>

#include "io/text.hpp"

#include <set>

namespace ledge {
namespace {

/// Without its closing brace.
std::string open_line(const World& world, const State& state, std::int64_t tick, int collected) {
    const TilePlace place = player_place(world, state);
    std::string line = "{\"tick\": " + std::to_string(tick);
    line.append(", \"x\": ").append(detail::number_text(place.x));
    line.append(", \"y\": ").append(detail::number_text(place.y));
    line.append(", \"on_ground\": ").append(state.player.on_ground ? "true" : "false");
    line.append(", \"outcome\": \"").append(outcome_names[static_cast<std::size_t>(state.outcome)]);
    line.append("\", \"collected\": ").append(std::to_string(collected));
    line.append(", \"hash\": \"").append(detail::hexadecimal(hash(state))).append("\"");
    return line;
}

} // namespace

std::string format_state(const World& world, const State& state) {
    return open_line(world, state, state.tick, state.collected.size()) + '}';
}

std::string format_state(const Journey& journey) {
    const WorldParts& level = journey.world().parts();
    const State& state = journey.state();
    std::string line = open_line(journey.world(), state, journey.ticks(), journey.collected_count());
    line.append(", \"level\": ").append(detail::json_string(level.name));
    const double x = (level.place.x + to_pixels(state.player.position.x)) / level.cell_size.width;
    const double y = (level.place.y + to_pixels(state.player.position.y)) / level.cell_size.height;
    line.append(", \"world_x\": ").append(detail::number_text(x));
    line.append(", \"world_y\": ").append(detail::number_text(y));
    line.append(", \"deaths\": ").append(std::to_string(journey.deaths()));
    line.append(", \"variables\": {");
    std::set<std::string_view> listed;
    for (const Variable& variable : *level.variables) {
        if (listed.insert(variable.name).second) {
            line.append(listed.size() > 1 ? ", " : "").append(detail::json_string(variable.name)).append(": ");
            line.append(std::to_string(state.progress->variables.get(variable.name)));
        }
    }
    return line + "}}";
}

} // namespace ledge
