#include "play/testers/tester_run.hpp"

#include "base/lists.hpp"
#include "base/wording.hpp"
#include "storage/run_files.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

std::string name_in_run(Id level, const TesterRun& run, const Project& project) {
    for (const Project* holder : {&project, &*run.playback->project}) {
        if (const LevelEntry* entry = holder->levels.find(level)) {
            return entry->name;
        }
    }
    return "a level that is gone";
}

std::string end_of_playback(const TesterRun& run, const Project& project) {
    const std::string level = name_in_run(run.playback->last_level, run, project);
    switch (run.playback->ending) {
    case RunEnding::finished:
        return "Finished";
    case RunEnding::gave_up:
        return "Gave up in " + level;
    case RunEnding::other_version:
        return (run.replay->expect == Outcome::goal ? "Finished with another version of "
                                                    : "Played another version of ") +
               level;
    case RunEnding::contradicted:
        break;
    }
    return "Does not end as its file says";
}

} // namespace

std::string clock_words(double seconds) {
    constexpr int sixty = 60;
    const std::int64_t whole = std::llround(seconds);
    const std::int64_t minutes = whole / sixty;
    return minutes < sixty ? fmt::format("{}:{:02}", minutes, whole % sixty)
                           : fmt::format("{}:{:02}:{:02}", minutes / sixty, minutes % sixty, whole % sixty);
}

std::string death_words(const TesterRun& run) {
    const Playback& playback = *run.playback;
    if (playback.levels.empty()) {
        return "";
    }
    return playback.is_whole() ? counted(playback.deaths(), "death") : fmt::format("{}+ deaths", playback.deaths());
}

std::string ending_words(const TesterRun& run, const Project& project) {
    if (!run.was_played()) {
        return run.waits ? "Replaying…" : run.error;
    }
    std::string names;
    for (const Id level : run.changed) {
        if (run.playback->ending != RunEnding::other_version || level != run.playback->last_level) {
            names += (names.empty() ? "  ·  changed since: " : ", ") + name_in_run(level, run, project);
        }
    }
    return end_of_playback(run, project) + names;
}

std::string summary_words(const std::vector<TesterRun>& runs) {
    if (const auto waiting = std::ranges::count(runs, true, &TesterRun::waits); waiting > 0) {
        return fmt::format("Replaying… {} of {}", std::ssize(runs) - waiting, runs.size());
    }
    // By RunEnding, and then those with none.
    constexpr std::array<std::string_view, 5> words{"finished", "gave up", "of another version", "in doubt",
                                                    "not read"};
    std::array<int, words.size()> counts{};
    for (const TesterRun& run : runs) {
        ++counts[run.was_played() ? static_cast<std::size_t>(run.playback->ending) : words.size() - 1];
    }
    std::string parts;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (counts[index] > 0) {
            parts += fmt::format("{} {} {}", parts.empty() ? ":" : ",", counts[index], words[index]);
        }
    }
    return counted(runs.size(), "run") + parts;
}

Viewing view_tester_run(const TesterRun& run, const Project& project) {
    const Playback& playback = *run.playback;
    if (!project.levels.contains(playback.start)) {
        throw Error("The level in which this run starts is gone.");
    }
    const auto was_traced = [&](Id level) { return playback.levels.contains(level); };
    const Id* edited = first_where(run.changed, was_traced);
    // The editor opens each level that the run comes to.
    const auto is_gone = [&](const LevelEntry& entry) { return !project.levels.contains(entry.id); };
    const bool goes_back = edited != nullptr && first_where(playback.project->levels, is_gone) == nullptr;
    Viewing viewing{PlayTest(goes_back ? *playback.project : project, run_of(playback.start, *run.replay))};
    if (goes_back) {
        viewing.test.disregard(project);
        viewing.warning = "This is the game as it was before your edits.";
    }
    if (edited != nullptr && !goes_back) {
        viewing.warning =
            fmt::format("{} has changed, so this may not be what the tester saw.", name_in_run(*edited, run, project));
    } else if (playback.ending == RunEnding::other_version) {
        viewing.warning =
            fmt::format("From {} on this may not be what the tester saw, who had another version of {}.",
                        clock_words(playback.known_seconds), name_in_run(playback.last_level, run, project));
    }
    return viewing;
}

void keep_tester_run(const TesterRun& run, Project& project) {
    if (!run.is_current()) {
        throw Error("This run is not of the game as it is now, so it would be no test of it.");
    }
    Replay replay = *run.replay;
    replay.whole_game = true;
    replay.expect = run.playback->outcome;
    add_run(project, run.file.name, run.playback->start, std::move(replay));
}

} // namespace ledge::editor
