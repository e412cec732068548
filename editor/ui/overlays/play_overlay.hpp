// What is written over a play-test: the score, speech, and how the run ended.
#pragma once

#include "play/play_test.hpp"
#include "render/view.hpp"

namespace ledge::editor {

void draw_play_overlay(const View& view, const PlayTest& play);

} // namespace ledge::editor
