// Carries places from an earlier state of a level to today's, through its resizes and its added or removed lines.
#pragma once

#include "play/testers/playback.hpp"

namespace ledge::editor {

class Realignment {
public:
    /// It changes nothing if either project lacks the level, or the level's log of shifts does not tell.
    Realignment(Id level, const Project& then, const Project& now);

    [[nodiscard]] Spot operator()(Spot spot) const;

    bool operator==(const Realignment&) const = default;

private:
    /// All from a line on moves along one axis, and what lay in removed lines stays at that line. In spots.
    struct Slide {
        int Spot::* axis = nullptr;
        int from = 0;
        int by = 0;

        bool operator==(const Slide&) const = default;
    };

    /// A `direction` of -1 takes the shift back.
    void add(const Shift& shift, int direction);

    [[nodiscard]] Spot slid(Spot spot) const;

    std::vector<Slide> slides_;
    Lattice before_;
    Lattice after_;
};

} // namespace ledge::editor
