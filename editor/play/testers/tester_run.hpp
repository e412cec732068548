// A run that a tester sent back: how it stands to the project, the words for it, and watching or keeping it.
#pragma once

#include "play/play_test.hpp"
#include "play/testers/playback.hpp"
#include "play/testers/tester_files.hpp"

namespace ledge::editor {

struct TesterRun {
    TesterFile file;
    Shared<Project> opened_in; ///< The project as it was then.
    bool waits = true;         ///< To be read and played.
    std::string error;         ///< Why it could not be. Then it has no playback.
    Shared<Replay> replay;
    Shared<Playback> playback;
    std::vector<Id> changed; ///< The levels that it entered and that are different now.

    [[nodiscard]] bool was_played() const { return playback.allocated(); }
    /// Whether it would play the same in the project as it is now.
    [[nodiscard]] bool is_current() const { return was_played() && playback->is_whole() && changed.empty(); }
};

/// Such as "3:07" or "1:02:45".
std::string clock_words(double seconds);
/// With a plus if there may have been more, and empty if nothing is known.
std::string death_words(const TesterRun& run);
/// How it ended and which of its levels have changed, or else why it was not played.
std::string ending_words(const TesterRun& run, const Project& project);
/// Such as "12 runs: 5 finished, 7 gave up".
std::string summary_words(const std::vector<TesterRun>& runs);

struct Viewing {
    PlayTest test;
    std::string warning; ///< How it differs from today's game or from what the tester saw. May be empty.
};

/// In the game as the tester had it, if that is known. Throws Error if it cannot be played.
Viewing view_tester_run(const TesterRun& run, const Project& project);

/// Adds it, whole, to the project's saved runs. Throws Error unless it is current.
void keep_tester_run(const TesterRun& run, Project& project);

} // namespace ledge::editor
