// Guesses from their names what LDtk's entities do, as LDtk leaves that to the game.
#include "exchange/ldtk/parts.hpp"
#include "exchange/name_guessing.hpp"

#include <ledge/behaviours.hpp>

namespace ledge::editor::ldtk {
namespace {

/// It says what a thing is: an "EnemyTrigger" is no enemy.
std::string last_word(std::string_view name) {
    const std::vector<std::string> words = words_of(name);
    return words.empty() ? "" : words.back();
}

/// "PlayerSpawn" does, and "EnemySpawn" does not.
bool names_the_player(std::string_view name) {
    std::vector<std::string> words = words_of(name);
    std::erase_if(words, [](const std::string& word) { return is_listed(word, "point position pos level"); });
    const auto fits = [](const std::string& word) { return is_listed(word, "player hero start spawn spawnpoint"); };
    return !words.empty() && std::all_of(words.begin(), words.end(), fits);
}

} // namespace

void guess_entity_meaning(EntityType& type) {
    const std::string noun = last_word(type.name);
    if (names_the_player(type.name)) {
        type.role = Role::player_start;
    } else if (is_listed(noun, "npc enemy mob monster")) {
        type.role = Role::npc;
        type.behaviour.flags.set(Flag::hazard, !is_listed(noun, "npc"));
    } else if (is_listed(noun, "platform")) {
        type.role = Role::platform;
        type.behaviour.flags = {Flag::one_way};
    } else if (const std::optional<Flag> whole = flag_named(type.name)) {
        type.behaviour.flags = {*whole};
    } else if (const std::optional<Flag> flag = flag_named(noun); flag && flag != Flag::solid) {
        // A "SecretWall" is an entity because the game takes it away.
        type.behaviour.flags = {*flag};
    }
}

bool names_a_door(std::string_view name) {
    return is_listed(last_word(name), "door teleport teleporter portal warp exit");
}

std::string meaning_text(const Behaviour& behaviour) {
    return std::string(behaviour.flags.empty() ? "no collision" : flag_names_in(behaviour.flags).front());
}

} // namespace ledge::editor::ldtk
