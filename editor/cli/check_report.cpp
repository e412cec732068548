#include "cli/check_report.hpp"

#include "base/wording.hpp"
#include "play/check/fix_painting.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr std::size_t most_printed_suspicions = 20;
constexpr std::string_view ran_out_words = "; the search ran out of work, so there may still be a route";

std::string duration_words(std::int64_t ticks, int tick_rate) {
    return fmt::format(" in {:.1f} s ({})", static_cast<double>(ticks) / tick_rate, counted(ticks, "tick"));
}

std::string fix_words(const Project& project, Id level, const Fix& fix) {
    std::string text;
    for (const CellChange& change : fix.cells) {
        const auto [home, cell] = home_of_cell(project, level, change.cell);
        text += fmt::format("{}({}, {}){} {}", text.empty() ? "Make " : ", ", cell.x, cell.y,
                            home != level ? " in " + project.levels.at(home).name : "",
                            cell_kind_names[static_cast<std::size_t>(change.to)]);
    }
    return text + '.';
}

std::string failure_lines(const Project& project, const std::string& name, const std::vector<RunCheck>& runs,
                          const std::vector<Problem>& problems) {
    std::string text;
    for (const Problem& problem : problems) {
        text += fmt::format("{}: {}: {}\n", problem_place(project, problem), problem.is_error() ? "error" : "warning",
                            problem.message);
    }
    for (const RunCheck& run : runs) {
        if (!run.failure.empty()) {
            text += fmt::format("{}: the run \"{}\" failed: {}\n", name, run.name, run.failure);
        }
    }
    return text;
}

std::string summary_line(const ProjectCheck& check) {
    const CheckTotals totals = totals_of(check);
    std::string text = fmt::format("{}: {} completable", counted(check.levels.size(), "level"), totals.completable);
    const auto add = [&](std::size_t count, const std::string& part) { text += count > 0 ? ", " + part : ""; };
    add(totals.unproved, fmt::format("{} without a proof", totals.unproved));
    add(totals.unproved_games, counted(totals.unproved_games, "game") + " without a proof");
    add(totals.too_tight, fmt::format("{} too tight", totals.too_tight));
    add(totals.runs, fmt::format("{} of {} passed", totals.runs - totals.failed_runs, counted(totals.runs, "run")));
    add(totals.problems.errors + totals.problems.warnings, to_string(totals.problems));
    add(totals.suspicions, counted(totals.suspicions, "suspicion"));
    add(totals.accepted, fmt::format("{} accepted", totals.accepted));
    return text;
}

class TextReport {
public:
    TextReport(const Project& project, const ProjectCheck& check, const ProofFiles& files)
        : project_(project), check_(check), files_(files) {}

    std::string text() {
        text_ = failure_lines(project_, "Project", check_.runs, check_.problems);
        for (const CheckedGame& game : check_.games) {
            for (const std::uint64_t level : game.game.levels) {
                game_of_[{level}] = &game;
            }
        }
        for (const LevelCheck& level : check_.levels) {
            add_level(level);
        }
        for (const CheckedGame& game : check_.games) {
            if (check_.judges_whole(game)) {
                add_game(*game.result);
            }
        }
        return text_ + summary_line(check_);
    }

private:
    [[nodiscard]] const std::string& name_of(Id level) const { return project_.levels.at(level).name; }

    void add_line(const std::string& subject, const std::string& words) {
        text_ += fmt::format("{}: {}\n", subject, words);
    }

    [[nodiscard]] std::string file_words(const Replay* run, std::string_view noun) const {
        return files_.contains(run) ? fmt::format("; the {} is {}", noun, files_.at(run)) : "";
    }

    [[nodiscard]] std::string timing_words(const std::optional<Margin>& margin, Id home) const {
        if (!margin || !margin->hardest) {
            return "";
        }
        const std::string shortfall =
            check_.is_too_tight(margin) ? fmt::format(", which is under {} ms", *check_.options.least_margin_ms) : "";
        return fmt::format("{}; {}{}", margin->is_tight() ? ", but only by a very tight run" : "",
                           margin_words(project_, *margin, home), shortfall);
    }

    [[nodiscard]] static std::string failure_words(const LevelCheck& level) {
        if (!level.was_searched) {
            return "; the game's proof needs no way through it";
        }
        if (level.is_linked && !level.report->reached) {
            return "; it was not reached";
        }
        std::string text = level.advice.obstacle && !level.is_linked ? "; " + describe(*level.advice.obstacle) : "";
        if (level.closest_cell) {
            text += fmt::format("; the search came closest at ({}, {})", level.closest_cell->x, level.closest_cell->y);
        }
        return text.append(level.ran_out && level.report->verdict == Verdict::no_route_found ? ran_out_words : "");
    }

    [[nodiscard]] std::string verdict_words(const LevelCheck& level) const {
        if (!level.report) {
            return project_.levels.at(level.level).checked ? "not checked, as a part of it is missing"
                                                           : "not checked, as the project says";
        }
        const std::string verdict(verdict_names[static_cast<std::size_t>(level.report->verdict)]);
        if (!level.proof) {
            return verdict + failure_words(level);
        }
        return verdict + duration_words(level.proof->ticks_in_level, level.tick_rate) +
               timing_words(level.margin(), level.level) + file_words(&level.proof->run, "proof");
    }

    void add_level(const LevelCheck& level) {
        const std::string& name = name_of(level.level);
        add_line(name, verdict_words(level));
        for (const Blocker& blocker : level.blockers) {
            if (blocker.kind != Blocker::Kind::dead_end || !level.closest_cell) {
                add_line(name, blocker.text);
            }
        }
        if (level.advice.obstacle && level.is_linked) {
            add_line(name, as_sentence(describe(*level.advice.obstacle)));
        }
        for (const Fix& fix : level.advice.fixes) {
            add_line(name, "fix: " + fix_words(project_, level.level, fix));
        }
        text_ += failure_lines(project_, name, level.runs, level.problems);
        const std::optional<GameCheck>& game = game_of_.at(level.level)->result;
        if (game) {
            add_suspicions(level, game->solution);
        }
        if (game && level.report && !level.is_linked) {
            add_notes(name, game->solution);
        }
    }

    void add_suspicions(const LevelCheck& level, const GameSolution& solution) {
        const std::string& name = name_of(level.level);
        const std::size_t printed = std::min(level.findings.size(), most_printed_suspicions);
        for (const Finding& finding : std::span(level.findings).first(printed)) {
            const Replay* witness =
                finding.kind == FindingKind::soft_lock ? &solution.soft_locks[finding.index].run : nullptr;
            add_line(finding.has_place() ? fmt::format("{} ({}, {})", name, finding.cell.x, finding.cell.y) : name,
                     "suspicion: " + finding.text +
                         (files_.contains(witness) ? " The run that leads there is " + files_.at(witness) : ""));
        }
        if (const std::size_t rest = level.findings.size() + level.unlisted_items() - printed; rest > 0) {
            add_line(name, "and " + counted(rest, "more suspicion"));
        }
    }

    void add_notes(const std::string& subject, const GameSolution& solution) {
        for (const Skip& skip : solution.skips) {
            add_line(subject, skip_words(skip) + file_words(&skip.run, "run"));
        }
        if (!solution.mapped && !check_.options.goal_only) {
            add_line(subject, "the search ran out of work before it could look for soft-locks and unreached items");
        }
    }

    void add_game(const GameCheck& game) {
        const GameSolution& solution = game.solution;
        const std::string subject = "The game from " + name_of({game.game.start});
        std::string words(verdict_names[static_cast<std::size_t>(solution.verdict)]);
        if (const Replay* proof = game.proof()) {
            words += duration_words(proof->ticks(), game.tick_rate) + timing_words(game.margin(), {}) +
                     file_words(proof, "proof");
        }
        add_line(subject, words.append(game.lacks_proof() && solution.ran_out ? ran_out_words : ""));
        for (const Blocker& blocker : solution.blockers) {
            add_line(subject, blocker.text);
        }
        if (solution.levels.size() == game.game.levels.size()) {
            add_notes(subject, solution);
        }
    }

    const Project& project_;
    const ProjectCheck& check_;
    const ProofFiles& files_;
    std::map<Id, const CheckedGame*> game_of_;
    std::string text_;
};

} // namespace

std::string check_report_text(const Project& project, const ProjectCheck& check, const ProofFiles& proofs) {
    return TextReport(project, check, proofs).text();
}

void show_check_progress(std::size_t done, std::size_t total) {
    constexpr std::string_view clear_line = "\r\x1b[K";
    fmt::print(stderr, "{}{}", clear_line,
               done < total ? fmt::format("Checked {} of {}", done, counted(total, "level")) : "");
}

} // namespace ledge::editor
