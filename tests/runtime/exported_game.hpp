// A project of joined rooms, exported and opened as a game would open it.
#pragma once

#include "exchange/export/export.hpp"
#include "platform/scratch_folder.hpp"
#include "play/joined_rooms.hpp"
#include "storage/project_files.hpp"

#include <ledge/runtime.hpp>

#include <gmock/gmock.h>

namespace ledge::editor {

inline Project sample_called(const char* name) {
    return load_project(std::filesystem::path(LEDGE_SOURCE "/assets/samples") / name);
}

inline void hold_for(Runtime& game, Input buttons, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        game.tick(buttons);
    }
}

inline auto throws_with(const std::string& words) {
    return testing::ThrowsMessage<InputError>(testing::HasSubstr(words));
}

/// "Hall" and "Room 1" are joined. The player starts at the left, and the villager "Ann" stands in the hall. No level
/// shows the tile "Spike" or the solid type "Boulder".
class ExportedRooms : public testing::Test {
protected:
    static constexpr Id boulder{70};
    static constexpr Id ann{71};

    ExportedRooms() {
        project.name = "Rooms";
        project.levels.edit(room_id(0)).name = "Hall";
        project.edit_tile(letter_id('#')).name = "Rock";
        project.edit_tile(letter_id('#')).properties = {{.name = "hardness", .values = {std::int64_t{3}}}};
        project.edit_tile(letter_id('^')).name = "Spike";
        project.edit_tile(letter_id('o')).name = "Coin";
        project.entity_types.edit(DrawnProject::villager).name = "Villager";
        project.entity_types.edit(DrawnProject::hero).clips[0] = letter_id('a');
        project.entity_types.add({.id = boulder, .name = "Boulder", .behaviour = {.flags = {Flag::solid}}}).clips[0] =
            letter_id('G');
        IdList<Entity>& entities = project.edit_layer(room_id(0), DrawnProject::actors).entities;
        entities.add({.id = Id{72}, .type = DrawnProject::hero, .position = {0, 16}});
        entities.add({.id = ann,
                      .type = DrawnProject::villager,
                      .name = "Ann",
                      .position = {96, 16},
                      .properties = {{.name = "health", .values = {std::int64_t{5}}}}});
    }

    void write() { export_levels(project, default_export_format, folder.path); }

    Runtime open() {
        write();
        return Runtime::open(folder.path);
    }

    static double left_of(const Runtime& game) {
        return game.journey().player_box(1).x + game.journey().world().parts().place.x;
    }

    Project project = joined_rooms({{"........", "..o.....", "########"}, {"........", "......k.", "########"}});
    ScratchFolder folder;
};

} // namespace ledge::editor
