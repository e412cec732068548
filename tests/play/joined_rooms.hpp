// A project of rooms drawn as text and joined from left to right, with tiles that have logic.
#pragma once

#include "model/drawn_grid.hpp"
#include "play/play_test.hpp"

namespace ledge::editor {

/// The first is DrawnProject's level.
constexpr Id room_id(std::size_t index) {
    return index == 0 ? DrawnProject::level : Id{1000 + index};
}

/// Beside DrawnProject's tiles: 'k' adds to "Key" and goes, 's' sets "Open" for two seconds, 'g' is solid while "Open"
/// is 0, 'b' is art that shows while it is not, 'j' gives an air jump, and 'c' crumbles.
inline Project joined_rooms(const std::vector<Drawing>& rooms) {
    Project project = project_from(rooms.front());
    project.world.joined = true;
    int left = project.level(room_id(0)).bounds().width;
    for (std::size_t index = 1; index < rooms.size(); ++index) {
        const Project other = project_from(rooms[index]);
        project.levels.add({.id = room_id(index),
                            .name = "Room " + std::to_string(index),
                            .place = {left, 0},
                            .content = other.levels[0].content});
        left += other.level(DrawnProject::level).bounds().width;
    }
    project.variables.add({Id{50}, {"Key"}});
    project.variables.add({Id{51}, {"Open"}});

    IdList<TileType>& types = project.tilesets.edit(DrawnProject::tileset).types;
    const auto add = [&types](char letter, Flags flags, const Logic& logic) {
        types.add({.id = letter_id(letter), .region = types[0].region, .behaviour = {.flags = flags, .logic = logic}});
    };
    const auto on_touch = [](const std::vector<Effect>& effects) { return Logic{.reactions = {{.effects = effects}}}; };
    const Effect go{.kind = EffectKind::remove};
    add('k', {}, on_touch({{.kind = EffectKind::add, .name = "Key"}, go}));
    add('s', {}, on_touch({{.name = "Open", .seconds = 2}}));
    add('j', {}, on_touch({{.kind = EffectKind::ability, .name = "air_jumps"}, go}));
    add('g', {Flag::solid}, {.present_while = {parse_condition("Open = 0")}});
    add('c', {Flag::solid},
        {.reactions = {{.on = Trigger::stand, .delay = 0.5, .effects = {{.kind = EffectKind::remove, .seconds = 2}}}}});
    types.edit(letter_id('b')).behaviour.logic.present_while = {parse_condition("Open >= 1")};
    return project;
}

inline void hold_for(PlayTest& play, Input buttons, int ticks) {
    play.paused = false;
    play.set_buttons(buttons);
    for (int tick = 0; tick < ticks; ++tick) {
        play.advance(1.0 / 60, {96, 48});
    }
}

} // namespace ledge::editor
