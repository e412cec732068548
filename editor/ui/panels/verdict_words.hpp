// The verdicts of a game and of one of its levels, as the toolbar and the Check panel put them.
#pragma once

#include "base/icons.hpp"
#include "session/background_check.hpp"

namespace ledge::editor {

struct VerdictWords {
    std::string_view label;
    Icon icon = Icon::none;
    Color color;
    std::string meaning;
};

VerdictWords words_for_game(const Project& project, const GameVerdict& verdict);

/// None for a level that is a game by itself.
std::optional<VerdictWords> words_for_room(const Project& project, const GameVerdict& verdict, Id level);

} // namespace ledge::editor
