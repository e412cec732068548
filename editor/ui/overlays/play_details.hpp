// The overlays that show what the simulation sees while a level is played.
#pragma once

#include "play/play_test.hpp"
#include "render/view.hpp"
#include "ui/preferences.hpp"

namespace ledge::editor {

class PlayDetails {
public:
    void draw(const View& view, const PlayTest& play, const PlayOverlays& shown);

private:
    void measure_rates(const PlayTest& play);

    double counted_since_ = 0;
    std::uint64_t frames_before_ = 0;
    std::size_t ticks_before_ = 0;
    std::string rates_;
};

} // namespace ledge::editor
