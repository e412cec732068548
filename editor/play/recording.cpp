#include "play/recording.hpp"

#include <algorithm>
#include <iterator>

namespace ledge::editor {

Recording::Recording(const Project& project, Run run)
    : worlds_(project), run_(std::move(run)), happenings_(run_.inputs.size()) {
    now_ = start_run(worlds_, run_);
    keyframes_.push_back({0, now_});
}

std::vector<Recording::Keyframe>::const_iterator Recording::first_keyframe_from(std::size_t tick) const {
    return std::ranges::lower_bound(keyframes_, tick, {}, &Keyframe::tick);
}

void Recording::go_on_from(Journey journey, std::size_t tick) {
    if (tick == 0 && worlds_.project().levels.contains(run_.level)) {
        journey = start_run(worlds_, run_);
    } else {
        // Unlike `reload`, this refuses a level that is gone.
        static_cast<void>(worlds_.of(level_of(journey)));
        journey.reload(worlds_.source());
    }
    now_ = std::move(journey);
    position_ = tick;
    keyframes_.erase(first_keyframe_from(tick), keyframes_.end());
    keyframes_.push_back({tick, now_, edits_});
}

void Recording::follow_edits(const Project& project) {
    if (project == worlds_.project()) {
        return;
    }
    worlds_.use(project);
    ++edits_;
    go_on_from(now_, position_);
}

void Recording::play_next() {
    happenings_[position_] = play_tick(now_, run_.inputs[position_], worlds_.source());
    ++position_;
    // One on each arrival keeps the level as it was then, for winding back after an edit.
    const std::size_t interval = now_.arrival() != Arrival::none ? 1 : now_.world().movement().tick_rate;
    if (position_ >= keyframes_.back().tick + interval) {
        keyframes_.push_back({position_, now_, edits_});
    }
}

void Recording::append(Input input) {
    run_.inputs.push_back(input);
    happenings_.emplace_back();
}

void Recording::cut() {
    run_.inputs.resize(position_);
    happenings_.resize(position_);
    keyframes_.erase(first_keyframe_from(position_ + 1), keyframes_.end());
}

void Recording::restart() {
    if (worlds_.project().find_level(run_.level) == nullptr) {
        run_ = {.level = level_of(now_), .holdings = run_.holdings};
    }
    go_on_from(now_, 0);
    cut();
}

void Recording::seek(std::size_t tick) {
    tick = std::min(tick, run_.inputs.size());
    const Keyframe& nearest = *std::prev(first_keyframe_from(tick + 1));
    if (nearest.edits != edits_) {
        Journey as_played = nearest.journey;
        for (std::size_t earlier = nearest.tick; earlier < tick; ++earlier) {
            as_played.play(run_.inputs[earlier], worlds_.source());
        }
        go_on_from(std::move(as_played), tick);
    } else if (tick < position_ || nearest.tick > position_) {
        now_ = nearest.journey;
        position_ = nearest.tick;
    }
    while (position_ < tick) {
        play_next();
    }
}

} // namespace ledge::editor
