// Groups levels into games, and puts holdings into words.
#include "io/text.hpp"
#include "solver/survey.hpp"

#include <ledge/game_solver.hpp>

#include <numeric>

namespace ledge {

std::vector<Game> find_games(std::span<const World> levels) {
    std::map<std::uint64_t, std::size_t> positions;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        positions.emplace(levels[index].parts().id, index);
    }
    // Each level points to an earlier one of its game, or to itself.
    std::vector<std::size_t> leaders(levels.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](std::size_t index) {
        while (leaders[index] != index) {
            index = leaders[index] = leaders[leaders[index]];
        }
        return index;
    };
    for (std::size_t index = 0; index < levels.size(); ++index) {
        for (const std::uint64_t link : detail::links_of(levels[index])) {
            if (const auto other = positions.find(link); other != positions.end()) {
                const auto [first, second] = std::minmax({leader_of(index), leader_of(other->second)});
                leaders[second] = first;
            }
        }
    }
    std::vector<Game> games;
    std::vector<std::size_t> game_of(levels.size());
    const auto has_start = [&](std::size_t index) { return levels[index].data().entities->player_start() != nullptr; };
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const std::uint64_t id = levels[index].parts().id;
        if (leader_of(index) == index) {
            game_of[index] = games.size();
            games.push_back({id});
        }
        Game& game = games[game_of[leader_of(index)]];
        game.levels.push_back(id);
        game.start = has_start(index) && !has_start(positions.at(game.start)) ? id : game.start;
    }
    return games;
}

std::string ability_name(const std::string& key, double value) {
    if (key == "air_jumps" && (value == 1 || value == 2)) {
        return value == 1 ? "double jump" : "triple jump";
    }
    std::string name = key;
    std::ranges::replace(name, '_', ' ');
    const Setting* setting = find_setting(key);
    if (setting != nullptr && setting->kind == SettingKind::toggle) {
        return value != 0 ? name : "no " + name;
    }
    return name + ' ' + detail::number_text(value);
}

std::string format_holdings(const Holdings& holdings) {
    std::string text;
    const auto add = [&](const std::string& words) { text += (text.empty() ? "" : ", ") + words; };
    for (const auto& [name, value] : holdings.variables) {
        add(value == 1 ? name : name + ' ' + std::to_string(value));
    }
    for (const auto& [key, value] : holdings.abilities) {
        add(ability_name(key, value));
    }
    return text;
}

} // namespace ledge
