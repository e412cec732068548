#include "session/background_check.hpp"

#include "base/parallel.hpp"
#include "play/check/check.hpp"

#include <algorithm>

namespace ledge::editor {
namespace {

constexpr std::size_t most_levels_read_unasked = 64;
constexpr std::int64_t most_cells_mapped_unasked = 60'000;

std::map<Id, std::string> failures_of_runs(const Project& project, const CompiledGame& game) {
    std::map<Id, std::string> failures;
    for (const SavedRun& run : project.runs) {
        std::string failure = run.read_error;
        if (failure.empty() && !project.levels.contains(run.level)) {
            failure = "Its level is gone.";
        } else if (failure.empty() && game.worlds.contains(run.level.value)) {
            failure = replay_saved_run(run, game.worlds.at(run.level.value), game.source()).failure;
        }
        if (!failure.empty()) {
            failures.emplace(run.id, failure);
        }
    }
    return failures;
}

Project without_acceptances(const Project& project) {
    Project bare = project;
    for (const LevelEntry& entry : project.levels) {
        if (!entry.accepted.empty()) {
            bare.levels.edit(entry.id).accepted = {};
        }
    }
    return bare;
}

/// Ticks of play for each level: a few frames' work in all, or enough to cross each room of a large game.
std::int64_t first_look_steps(const CompiledGame& game) {
    constexpr std::int64_t in_all = 200'000;
    constexpr std::int64_t least = 5'000;
    return std::max<std::int64_t>(in_all / std::ssize(game.worlds), least);
}

bool is_quick_to_map(const CompiledGame& game) {
    std::int64_t cells = 0;
    for (const auto& [id, world] : game.worlds) {
        cells += std::int64_t{world.parts().size.width} * world.parts().size.height;
    }
    return cells <= most_cells_mapped_unasked;
}

CheckStage stage_after(CheckStage stage, const GameVerdict& verdict) {
    const GameCheck* check = verdict.check.get();
    if (stage == CheckStage::first_look && check != nullptr && check->solution.verdict == Verdict::no_route_found) {
        return CheckStage::proof;
    }
    if (stage < CheckStage::saved_runs) {
        return CheckStage::saved_runs;
    }
    if (check == nullptr || stage == CheckStage::map) {
        return CheckStage::done;
    }
    if (stage == CheckStage::saved_runs) {
        return check->solution.proof ? CheckStage::margins : CheckStage::advice;
    }
    return CheckStage::map;
}

} // namespace

const Advice* GameVerdict::advice_for(Id level) const {
    return check && check->advice.contains(level) ? &check->advice.at(level) : nullptr;
}

void BackgroundCheck::Bench::prepare(const Project& project, Id level, bool in_detail, Progress& progress) {
    worlds.use(project);
    assumes_alone = !in_detail && project.levels.size() > most_levels_read_unasked && seems_alone(project, level);
    ProjectGames found = assumes_alone ? ProjectGames{{{level.value, {level.value}}}} : games_of(project, progress);
    if (found.game_of(level).start != game.game.start) {
        solver = {};
    }
    game = {.game = found.game_of(level), .winning_runs = winning_runs_of(project, found.game_of(level))};
    shut_out = std::move(found.shut_out);
    for (const std::uint64_t id : game.game.levels) {
        progress.report(0);
        try {
            game.worlds.emplace(id, worlds.of({id}));
        } catch (const std::runtime_error&) {
            // Problems names any other level that cannot be played, and the rest of the game may do without it.
            if (id == level.value || id == game.game.start) {
                throw;
            }
        }
    }
}

void BackgroundCheck::Bench::publish(GameCheck check, GameVerdict& verdict) const {
    const Project& project = worlds.project();
    std::vector<Finding> findings = findings_of(project, check, shut_out);
    for (const Id level : shut_out) {
        if (!game.worlds.contains(level.value) && project.levels.at(level).checked) {
            findings.push_back(shut_out_finding(level));
        }
    }
    verdict.findings = Shared(std::move(findings));
    verdict.route = Shared(route_of(check, game));
    verdict.check = std::make_shared<const GameCheck>(std::move(check));
}

void BackgroundCheck::Bench::advance(GameVerdict& verdict, const Progress& progress) {
    const CheckStage stage = verdict.next;
    if (stage == CheckStage::saved_runs) {
        verdict.run_failures = failures_of_runs(worlds.project(), game);
    } else if (stage == CheckStage::advice || stage == CheckStage::margins) {
        GameCheck check = *verdict.check;
        stage == CheckStage::advice ? add_advice(check, game, true, progress) : add_margins(check, game, progress);
        publish(std::move(check), verdict);
    } else if (std::ranges::any_of(game.game.levels,
                                   [&](std::uint64_t id) { return worlds.project().levels.at({id}).checked; })) {
        const GameOptions options{.goal_only = stage != CheckStage::map,
                                  .max_steps =
                                      stage == CheckStage::first_look ? first_look_steps(game) : default_solver_steps,
                                  .parallel_for = for_each_in_parallel};
        GameCheck check = search_game(solver, game, options, progress);
        if (stage == CheckStage::map && check.solution.proof == verdict.check->solution.proof) {
            check.margins = verdict.check->margins;
            check.advice = verdict.check->advice;
        } else if (stage == CheckStage::map) {
            add_margins(check, game, progress);
        }
        publish(std::move(check), verdict);
    } else {
        verdict.is_skipped = true;
    }
    verdict.next = stage_after(stage, verdict);
}

void BackgroundCheck::start_again() {
    verdict_.stale = true;
    verdict_.next = CheckStage::first_look;
    outdated_ = true;
    job_.cancel();
}

void BackgroundCheck::start_stage(bool in_detail) {
    GameVerdict before = verdict_.stale ? GameVerdict{.run_failures = verdict_.run_failures, .stale = false} : verdict_;
    outdated_ = false;
    job_.start([this, project = searched_, level = level_, in_detail, before = std::move(before)](Progress& progress) {
        GameVerdict found = before;
        try {
            if (found.next == CheckStage::first_look) {
                bench_.prepare(project, level, in_detail, progress);
            }
            bench_.advance(found, progress);
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& failure) {
            found = {.error = failure.what(), .stale = false, .next = CheckStage::done};
        }
        return [this, found = std::move(found)] { verdict_ = outdated_ ? verdict_ : found; };
    });
}

void BackgroundCheck::follow(const Project& project, Id level, bool in_detail) {
    if (project != shown_) {
        shown_ = project;
        if (Project bare = without_acceptances(project); bare != searched_) {
            searched_ = std::move(bare);
            start_again();
        }
    }
    job_.poll();
    const bool is_same_game =
        verdict_.check ? std::ranges::count(verdict_.check->game.levels, level.value) > 0 : level == level_;
    level_ = level;
    if (!is_same_game) {
        verdict_ = {};
        start_again();
    }
    if (job_.busy() || !project.levels.contains(level)) {
        return;
    }
    if (in_detail && bench_.assumes_alone) {
        start_again();
    }
    const bool waits = verdict_.next == CheckStage::map && !in_detail && !is_quick_to_map(bench_.game);
    if (verdict_.next != CheckStage::done && !waits) {
        start_stage(in_detail);
    }
}

} // namespace ledge::editor
