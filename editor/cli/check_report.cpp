#include "cli/check_report.hpp"

#include "base/wording.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr std::size_t most_printed_suspicions = 20;

std::string verdict_sentence(const LevelCheck& level, const ProofFiles& proofs) {
    if (!level.solution) {
        return "not checked, as a part of it is missing";
    }
    const Solution& solution = *level.solution;
    std::string text(verdict_names[static_cast<std::size_t>(solution.verdict)]);
    if (solution.proof) {
        const std::int64_t ticks = solution.proof->ticks();
        text += fmt::format(" in {:.1f} s ({})", static_cast<double>(ticks) / level.tick_rate, counted(ticks, "tick"));
        text += solution.tight ? ", but only by a very tight run" : "";
    }
    if (const auto file = proofs.find(level.level); file != proofs.end()) {
        text += "; the proof is " + file->second;
    }
    if (solution.verdict == Verdict::impossible) {
        text += "; the goal is walled off";
    }
    if (level.closest_cell) {
        text += fmt::format("; the search came closest at ({}, {})", level.closest_cell->x, level.closest_cell->y);
    }
    return text;
}

std::string suspicion_lines(const std::string& name, const Solution& solution) {
    std::string text;
    std::size_t printed = 0;
    const auto add = [&](GridPlace cell, const std::string& sentence) {
        if (printed < most_printed_suspicions) {
            text += fmt::format("{} ({}, {}): suspicion: {}\n", name, cell.x, cell.y, sentence);
            ++printed;
        }
    };
    for (const GridPlace trap : solution.traps) {
        add(trap, "The player may get stuck here.");
    }
    for (const Item& item : solution.unreached) {
        add(item.cell,
            fmt::format("This {} may be out of reach.", item_kind_names[static_cast<std::size_t>(item.kind)]));
    }
    if (const std::size_t rest = solution.traps.size() + solution.unreached_count - printed; rest > 0) {
        text += fmt::format("{}: and {}\n", name, counted(rest, "more suspicion"));
    }
    return text;
}

std::string finding_lines(const Project& project, const std::string& name, const std::vector<RunCheck>& runs,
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
    add(totals.runs, fmt::format("{} of {} passed", totals.runs - totals.failed_runs, counted(totals.runs, "run")));
    add(totals.problems.errors + totals.problems.warnings, to_string(totals.problems));
    add(totals.suspicions, counted(totals.suspicions, "suspicion"));
    return text;
}

} // namespace

std::string check_report_text(const Project& project, const ProjectCheck& check, const ProofFiles& proofs,
                              bool goal_only) {
    std::string text = finding_lines(project, "Project", check.runs, check.problems);
    for (const LevelCheck& level : check.levels) {
        const std::string& name = project.levels.at(level.level).name;
        text += fmt::format("{}: {}\n", name, verdict_sentence(level, proofs));
        text += finding_lines(project, name, level.runs, level.problems);
        if (level.no_door_leads_here) {
            text += name + ": suspicion: No door leads to this level.\n";
        }
        if (level.solution && !goal_only) {
            text += level.solution->mapped ? suspicion_lines(name, *level.solution)
                                           : name + ": too large to search for unreached items and traps\n";
        }
    }
    return text + summary_line(check);
}

void show_check_progress(std::size_t done, std::size_t total) {
    constexpr std::string_view clear_line = "\r\x1b[K";
    fmt::print(stderr, "{}{}", clear_line,
               done < total ? fmt::format("Checked {} of {}", done, counted(total, "level")) : "");
}

} // namespace ledge::editor
