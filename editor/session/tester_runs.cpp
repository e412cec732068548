#include "session/tester_runs.hpp"

#include "base/lists.hpp"
#include "base/parallel.hpp"

#include <list>

namespace ledge::editor {
namespace {

/// The project as it is now, and as it was when runs were opened or played.
class KnownGames {
public:
    KnownGames(const VersionedGame& present, const std::vector<TesterRun>& runs) : present_(present) {
        for (const TesterRun& run : runs) {
            remember(run.opened_in);
            remember(run.playback->project);
        }
    }

    /// The one that is most like the game that the tester had.
    [[nodiscard]] const VersionedGame& closest_to(const Replay& replay) const {
        const VersionedGame* closest = &present_;
        for (const VersionedGame& game : earlier_) {
            const std::size_t least = closest->differing(replay.versions).size();
            closest = least > 0 && game.differing(replay.versions).size() < least ? &game : closest;
        }
        return *closest;
    }

private:
    void remember(const Shared<Project>& project) {
        const auto is_it = [&](const VersionedGame& game) { return game.project().same_as(project); };
        if (project.allocated() && !is_it(present_) && std::ranges::none_of(earlier_, is_it)) {
            earlier_.emplace_back(project);
        }
    }

    const VersionedGame& present_;
    std::list<VersionedGame> earlier_;
};

void read_and_play(TesterRun& run, const KnownGames& games, const Progress& progress) {
    run = {.file = run.file, .opened_in = run.opened_in, .waits = false};
    try {
        run.replay = Shared(read_tester_file(run.file.path));
        run.playback = Shared(play_back(games.closest_to(*run.replay), *run.replay, progress));
    } catch (const std::runtime_error& failure) {
        run.error = failure.what();
    }
}

/// Some at a time, so that the first show soon. Later turns are longer, since each ends with a tally of all.
void play_some_waiting(std::vector<TesterRun>& runs, const VersionedGame& present, const Progress& progress) {
    constexpr std::size_t fewest = 8;
    const std::size_t done = std::ranges::count(runs, false, &TesterRun::waits);
    std::vector<TesterRun*> chosen;
    for (TesterRun& run : runs) {
        if (run.waits && chosen.size() < std::max(fewest, done / 2)) {
            chosen.push_back(&run);
        }
    }
    const KnownGames games(present, runs);
    for_each_in_parallel(chosen.size(), [&](std::size_t index) { read_and_play(*chosen[index], games, progress); });
}

std::vector<Id> levels_changed_since(const TesterRun& run, const VersionedGame& game) {
    std::map<std::uint64_t, std::uint64_t> versions = run.replay->versions;
    for (const auto& [level, trace] : run.playback->levels) {
        versions.emplace(level.value, trace.version);
    }
    return game.differing(versions);
}

/// Whether the level that stopped it is the tester's again, as after an undo, and so are those before.
bool can_get_further(const TesterRun& run, const VersionedGame& game) {
    const Playback& playback = *run.playback;
    const auto was_met = [&](Id level) { return level == playback.last_level || playback.levels.contains(level); };
    return playback.ending == RunEnding::other_version && !playback.project.same_as(game.project()) &&
           run.replay->versions.contains(playback.last_level.value) && std::ranges::none_of(run.changed, was_met);
}

void compare_with(const VersionedGame& game, TesterRun& run, const Progress& progress) {
    if (!run.was_played()) {
        return;
    }
    run.changed = levels_changed_since(run, game);
    try {
        if (can_get_further(run, game)) {
            run.playback = Shared(play_back(game, *run.replay, progress));
        }
    } catch (const std::runtime_error&) {
        // A level beside its way cannot be played now, and what was known of the run is still true.
        return;
    }
}

} // namespace

void TesterRuns::open(const std::vector<std::filesystem::path>& paths, const Project& project) {
    const std::vector<TesterFile> files = find_tester_files(paths);
    if (!project_.allocated() || *project_ != project) {
        project_ = Shared(project);
    }
    std::map<std::filesystem::path, TesterRun> by_path;
    for (const TesterRun& run : runs_) {
        by_path.emplace(run.file.path, run);
    }
    for (const TesterFile& file : files) {
        TesterRun& run = by_path[file.path];
        run.file = file;
        run.opened_in = project_;
        run.waits = true;
    }
    runs_ = mapped(by_path, [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(runs_, {}, [](const TesterRun& run) -> const std::string& { return run.file.name; });
    note_new_list();
}

void TesterRuns::close(const std::filesystem::path& file) {
    std::erase_if(runs_, [&](const TesterRun& run) { return run.file.path == file; });
    note_new_list();
}

void TesterRuns::close_all() {
    runs_.clear();
    note_new_list();
}

void TesterRuns::note_new_list() {
    job_.cancel();
    list_is_new_ = true;
    is_behind_ = !runs_.empty();
    if (runs_.empty()) {
        tally_ = {};
    }
}

void TesterRuns::start() {
    is_behind_ = false;
    list_is_new_ = false;
    job_.start([this, runs = runs_, project = project_, earlier = tally_](Progress& progress) mutable {
        game_.use(project);
        play_some_waiting(runs, game_, progress);
        for (TesterRun& run : runs) {
            compare_with(game_, run, progress);
        }
        const Shared tally(tally_runs(mapped(runs, &TesterRun::playback), game_, *earlier, progress));
        return [this, runs = std::move(runs), tally] {
            if (!list_is_new_) {
                runs_ = runs;
                tally_ = tally;
                is_behind_ = is_behind_ || std::ranges::any_of(runs_, &TesterRun::waits);
            }
        };
    });
}

void TesterRuns::follow(const Project& project) {
    try {
        job_.poll();
    } catch (const std::exception& failure) {
        for (TesterRun& run : runs_) {
            if (run.waits) {
                run = {.file = run.file, .waits = false, .error = message_of(failure)};
            }
        }
    }
    if (!runs_.empty() && *project_ != project) {
        project_ = Shared(project);
        is_behind_ = true;
    }
    if (is_behind_ && !job_.busy()) {
        start();
    }
}

void TesterRuns::wait_until_current(const Project& project) {
    for (follow(project); busy(); follow(project)) {
        job_.wait();
    }
}

} // namespace ledge::editor
