// The buttons of a game so far. A copy is made for each tick that can be rewound, so it costs the same however long
// the run is.
#pragma once

#include <ledge/replay.hpp>

namespace ledge::detail {

class RunLog {
public:
    explicit RunLog(Replay heading) : heading_(std::move(heading)) {}

    void append(Input input) {
        if (last_.ticks > 0 && last_.input != input) {
            // A copy has gone on another way.
            if (holds_->size() != count_) {
                holds_ = std::make_shared<std::vector<Hold>>(own_holds());
            }
            holds_->push_back(last_);
            ++count_;
            last_.ticks = 0;
        }
        last_ = {last_.ticks + 1, input};
    }

    [[nodiscard]] bool has_entered(std::uint64_t level) const { return heading_->versions.contains(level); }
    void enter(const World& level) { heading_.edit().versions[level.parts().id] = level_version(level); }

    [[nodiscard]] Replay replay() const {
        Replay whole = *heading_;
        whole.holds = own_holds();
        whole.holds.insert(whole.holds.end(), last_.ticks > 0 ? 1 : 0, last_);
        return whole;
    }

private:
    [[nodiscard]] std::vector<Hold> own_holds() const {
        return {holds_->begin(), holds_->begin() + static_cast<std::ptrdiff_t>(count_)};
    }

    Shared<Replay> heading_;
    std::shared_ptr<std::vector<Hold>> holds_ = std::make_shared<std::vector<Hold>>(); ///< Only the first are its own.
    std::size_t count_ = 0;
    Hold last_;
};

} // namespace ledge::detail
