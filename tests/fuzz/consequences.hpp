// What must hold for anything that a reader accepted: it can be saved, opened again, compiled, exported and played.
#pragma once

#include "exchange/import.hpp"

#include <ledge/world.hpp>

#include <ledge/runtime.hpp>

namespace ledge::editor::fuzz {

/// Ends the process with a finding, unless the promise is kept.
void require(bool is_kept, std::string_view promise);

/// Here even an orderly refusal is a finding.
template <class Work>
void must_succeed(Work work) {
    try {
        work();
    } catch (const std::exception& failure) {
        require(false, std::string("what was accepted is not refused later: ") + failure.what());
    }
}

template <class Value, class Print, class Parse>
void require_round_trip(const Value& value, Print print, Parse parse) {
    must_succeed([&] { require(parse(print(value, "printed"), "printed") == value, "a saved file reads back equal"); });
}

/// Whether going over all of its cells is quick enough to do for every input.
bool is_small(const Level& level);

void play_briefly(const World& world);
/// It draws and saves too.
void play_briefly(Runtime game);
void use_level(const Project& project, Id level);
/// Paints some of its tiles into the project's first level.
void use_tileset(Project project, const Tileset& tileset);
void use_import(const Project& project, const ImportReport& report);

} // namespace ledge::editor::fuzz
