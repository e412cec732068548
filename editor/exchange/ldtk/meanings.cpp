#include "exchange/ldtk/meanings.hpp"

#include <cctype>

namespace ledge::editor::ldtk {
namespace {

/// Each list of words has a hyphen before and after every word.
struct Meaning {
    std::string_view words;
    Flags flags;
    Role role = Role::object;
    double friction = 1;
};

/// The first that fits counts, so "ice wall" is ice and "background wall" does nothing.
constexpr std::array<Meaning, 10> grid_meanings{{
    {"-bg-background-decor-decoration-deco-shadow-biome-zone-region-trigger-light-"},
    {"-ladder-vine-rope-climb-climbable-", {Flag::ladder}},
    {"-oneway-way-platform-semisolid-jumpthrough-through-thru-", {Flag::one_way}},
    {"-hazard-lava-spike-acid-fire-death-deadly-kill-damage-danger-trap-", {Flag::hazard}},
    {"-coin-gem-collectible-pickup-", {Flag::collectible}},
    {"-goal-finish-exit-", {Flag::goal}},
    {"-spring-bounce-trampoline-", {Flag::spring}},
    {.words = "-ice-", .flags = {Flag::solid}, .friction = 0.1},
    {"-wall-solid-collision-collider-block-obstacle-rock-", {Flag::solid}},
    {"-water-air-empty-sky-none-void-"},
}};
constexpr std::string_view floor_words = "-floor-ground-grass-path-road-sand-dirt-walkable-";

constexpr std::array<Meaning, 9> entity_meanings{{
    {"-enemy-mob-monster-", {Flag::hazard}, Role::npc},
    {"-npc-", {}, Role::npc},
    {"-platform-", {Flag::one_way}, Role::platform},
    {"-goal-finish-exit-", {Flag::goal}},
    {"-coin-gem-collectible-", {Flag::collectible}},
    {"-spike-hazard-lava-", {Flag::hazard}},
    {"-ladder-", {Flag::ladder}},
    {"-checkpoint-", {Flag::checkpoint}},
    {"-spring-trampoline-", {Flag::spring}},
}};

/// "PlayerStart_2" gives "player" and "start".
std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words;
    unsigned char previous = ' ';
    for (const unsigned char letter : name) {
        if (std::isalpha(letter) != 0) {
            if (std::isalpha(previous) == 0 || (std::islower(previous) != 0 && std::isupper(letter) != 0)) {
                words.emplace_back();
            }
            words.back() += static_cast<char>(std::tolower(letter));
        }
        previous = letter;
    }
    return words;
}

bool is_listed(const std::string& word, std::string_view list) {
    const auto has = [list](const std::string& form) { return list.find("-" + form + "-") != std::string_view::npos; };
    return has(word) || (word.ends_with('s') && has(word.substr(0, word.size() - 1)));
}

bool mentions(const std::vector<std::string>& words, std::string_view list) {
    return std::any_of(words.begin(), words.end(), [list](const std::string& word) { return is_listed(word, list); });
}

/// "PlayerSpawn" does, and "EnemySpawn" does not.
bool names_the_player(std::vector<std::string> words) {
    std::erase_if(words, [](const std::string& word) { return is_listed(word, "-point-position-pos-level-"); });
    const auto fits = [](const std::string& word) { return is_listed(word, "-player-hero-start-spawn-spawnpoint-"); };
    return !words.empty() && std::all_of(words.begin(), words.end(), fits);
}

} // namespace

std::optional<Behaviour> grid_meaning(std::string_view name, bool top_down) {
    const std::vector<std::string> words = words_of(name);
    for (const Meaning& meaning : grid_meanings) {
        if (mentions(words, meaning.words)) {
            // Seen from above, ice is a floor.
            const bool walked_on = top_down && meaning.friction != 1;
            return Behaviour{.flags = walked_on ? Flags{} : meaning.flags, .friction = meaning.friction};
        }
    }
    return top_down && mentions(words, floor_words) ? std::optional(Behaviour{}) : std::nullopt;
}

void guess_entity_meaning(EntityType& type) {
    const std::vector<std::string> words = words_of(type.name);
    if (names_the_player(words)) {
        type.role = Role::player_start;
        return;
    }
    for (const Meaning& meaning : entity_meanings) {
        // The last word says what a thing is: an "EnemyTrigger" is no enemy.
        if (!words.empty() && is_listed(words.back(), meaning.words)) {
            type.role = meaning.role;
            type.behaviour.flags = meaning.flags;
        }
    }
}

bool names_a_door(std::string_view name) {
    const std::vector<std::string> words = words_of(name);
    return !words.empty() && is_listed(words.back(), "-door-teleport-teleporter-portal-warp-exit-");
}

std::string meaning_text(const Behaviour& behaviour) {
    for (std::size_t index = 0; index < flag_names.size(); ++index) {
        if (behaviour.flags.has(static_cast<Flag>(index))) {
            return std::string(flag_names[index]);
        }
    }
    return "no collision";
}

} // namespace ledge::editor::ldtk
