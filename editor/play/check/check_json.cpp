#include "play/check/check_json.hpp"

#include "exchange/export/json_values.hpp"
#include "play/check/fix_painting.hpp"

namespace ledge::editor {
namespace {

std::string problem_json(const Project& project, const Problem& problem) {
    std::vector members{json_member("severity", json_quoted(problem.is_error() ? "error" : "warning")),
                        json_member("kind", exported::name_of(problem.kind, problem_kind_names)),
                        json_member("message", json_quoted(problem.message))};
    if (const std::optional<CellPoint> tile = problem_tile(project, problem)) {
        members.push_back(json_member("x", std::to_string(tile->x)));
        members.push_back(json_member("y", std::to_string(tile->y)));
    }
    if (problem.entity) {
        members.push_back(json_member("entity", json_quoted(to_string(problem.entity))));
    }
    return json_object(members);
}

template <class Element, class Print>
std::string printed_list(const std::vector<Element>& elements, Print print) {
    return json_list(mapped(elements, print), JsonLayout::line_per_part);
}

/// An object of `first`, the cell's x and y, and `last`.
std::string placed_json(std::vector<std::string> first, auto cell, const std::vector<std::string>& last = {}) {
    first.push_back(json_member("x", std::to_string(cell.x)));
    first.push_back(json_member("y", std::to_string(cell.y)));
    first.insert(first.end(), last.begin(), last.end());
    return json_object(first);
}

std::string run_json(const RunCheck& run) {
    return json_object({json_member("name", json_quoted(run.name)),
                        json_member("passed", exported::boolean(run.failure.empty())),
                        json_member("message", run.failure.empty() ? "null" : json_quoted(run.failure))});
}

std::string problems_json(const Project& project, const std::vector<Problem>& problems) {
    return printed_list(problems, [&](const Problem& problem) { return problem_json(project, problem); });
}

std::string fix_json(const Project& project, Id level, const Fix& fix) {
    return json_list(mapped(fix.cells, [&](const CellChange& change) {
        const auto [home, cell] = home_of_cell(project, level, change.cell);
        return placed_json({json_member("level", json_quoted(project.levels.at(home).name))}, cell,
                           {json_member("to", exported::name_of(change.to, cell_kind_names))});
    }));
}

std::string obstacle_json(const Obstacle& obstacle) {
    return placed_json({json_member("kind", exported::name_of(obstacle.kind, obstacle_kind_names))}, obstacle.cells,
                       {json_member("message", json_quoted(as_sentence(describe(obstacle))))});
}

std::string accepted_json(const Finding& finding) {
    const std::vector kind{json_member("kind", exported::name_of(finding.kind, finding_kind_names))};
    return finding.has_place() ? placed_json(kind, finding.cell) : json_object(kind);
}

std::string margin_json(const std::optional<Margin>& margin) {
    return margin ? std::to_string(margin->window_ms) : "null";
}

std::vector<Finding> of_kind(std::vector<Finding> findings, FindingKind kind) {
    std::erase_if(findings, [kind](const Finding& finding) { return finding.kind != kind; });
    return findings;
}

struct JsonReport {
    const Project& project;
    const ProjectCheck& check;
    const ProofText& proof_text;

    [[nodiscard]] std::string name(std::uint64_t level) const { return json_quoted(project.levels.at({level}).name); }
    [[nodiscard]] std::string file(const Replay* run) const {
        const std::string text = run != nullptr ? proof_text(*run) : "";
        return text.empty() ? "null" : json_quoted(text);
    }

    [[nodiscard]] std::string in_level(std::uint64_t level, auto cell, std::string_view key,
                                       const std::string& value) const {
        return placed_json({json_member("level", name(level))}, cell, {json_member(key, value)});
    }

    [[nodiscard]] std::string hardest(const std::optional<Margin>& margin) const {
        if (!margin || !margin->hardest) {
            return "null";
        }
        const Move& move = *margin->hardest;
        return in_level(move.level, move.cell, "move", exported::name_of(move.kind, move_kind_names));
    }

    [[nodiscard]] std::string game_json(const CheckedGame& game) const {
        const GameCheck unsolved;
        const GameCheck& result = game.result ? *game.result : unsolved;
        const GameSolution& solution = result.solution;
        const auto level_name = [&](std::uint64_t level) { return name(level); };
        const auto name_of_its_level = [&](const Finding& finding) { return name(finding.level.value); };
        const auto step_json = [&](const GameStep& step) {
            return in_level(step.at.level, step.at.cell, "what", json_quoted(step.what));
        };
        const auto blocker_json = [&](const Blocker& blocker) {
            return in_level(blocker.at.level, blocker.at.cell, "message", json_quoted(blocker.text));
        };
        const auto soft_lock_json = [&](const Finding& finding) {
            return in_level(finding.level.value, finding.cell, "witness",
                            file(&solution.soft_locks[finding.index].run));
        };
        const auto skip_json = [&](const Skip& skip) {
            return json_object({json_member("without", json_quoted(skip.name)), json_member("proof", file(&skip.run))});
        };
        const std::vector<Finding> unreached = of_kind(game.findings, FindingKind::unreached_level);
        return json_object(
            {json_member("start", name(game.game.start)),
             json_member("levels", json_list(mapped(game.game.levels, level_name))),
             json_member("verdict", game.result ? exported::name_of(solution.verdict, verdict_names) : "null"),
             json_member("ticks", result.proof() != nullptr ? std::to_string(result.proof()->ticks()) : "null"),
             json_member("margin_ms", margin_json(result.margin())), json_member("hardest", hardest(result.margin())),
             json_member("proof", file(result.proof())), json_member("steps", printed_list(solution.steps, step_json)),
             json_member("blockers", printed_list(solution.blockers, blocker_json)),
             json_member("ran_out", exported::boolean(solution.ran_out)),
             json_member("mapped", exported::boolean(solution.mapped)),
             json_member("soft_locks", printed_list(of_kind(game.findings, FindingKind::soft_lock), soft_lock_json)),
             json_member("unreached_levels", json_list(result.is_linked() ? mapped(unreached, name_of_its_level)
                                                                          : std::vector<std::string>{})),
             json_member("skips", printed_list(solution.skips, skip_json))},
            JsonLayout::line_per_part);
    }

    [[nodiscard]] std::string level_json(const LevelCheck& level) const {
        const auto trap_json = [](const Finding& finding) { return placed_json({}, finding.cell); };
        const auto item_json = [&](const Finding& finding) {
            const ItemKind kind = level.report->unreached[finding.index].kind;
            return placed_json({json_member("kind", exported::name_of(kind, item_kind_names))}, finding.cell);
        };
        const std::vector<Finding> items = of_kind(level.findings, FindingKind::unreached_item);
        const std::optional<Margin> margin = level.margin();
        const std::optional<Obstacle>& obstacle = level.advice.obstacle;
        std::vector members{
            json_member("name", name(level.level.value)),
            json_member("verdict", level.report ? exported::name_of(level.report->verdict, verdict_names) : "null"),
            json_member("ticks", level.proof ? std::to_string(level.proof->run.ticks()) : "null"),
            json_member("tight", exported::boolean(margin && margin->is_tight())),
            json_member("margin_ms", margin_json(margin)),
            json_member("hardest", hardest(margin)),
            json_member("proof", level.proof ? file(&level.proof->run) : "null"),
            json_member("closest", level.closest_cell ? placed_json({}, *level.closest_cell) : "null"),
            json_member("obstacle", obstacle ? obstacle_json(*obstacle) : "null"),
            json_member("ran_out", exported::boolean(level.ran_out)),
            json_member("mapped", exported::boolean(level.mapped)),
            json_member("unreached", printed_list(items, item_json)),
            json_member("unreached_count", std::to_string(std::ssize(items) + level.unlisted_items())),
            json_member("traps", printed_list(of_kind(level.findings, FindingKind::soft_lock), trap_json)),
            json_member("no_door_leads_here", exported::boolean(level.no_door_leads_here)),
            json_member("accepted", printed_list(level.accepted, accepted_json)),
            json_member("runs", printed_list(level.runs, run_json)),
            json_member("problems", problems_json(project, level.problems))};
        if (check.options.fixes) {
            const auto cells_json = [&](const Fix& fix) { return fix_json(project, level.level, fix); };
            members.push_back(json_member("fixes", printed_list(level.advice.fixes, cells_json)));
        }
        return json_object(members, JsonLayout::line_per_part);
    }
};

} // namespace

std::string check_report_json(const Project& project, const ProjectCheck& check, const ProofText& proof_text) {
    const JsonReport report{project, check, proof_text};
    const auto game_json = [&](const CheckedGame& game) { return report.game_json(game); };
    const auto level_json = [&](const LevelCheck& level) { return report.level_json(level); };
    return json_object({json_member("games", printed_list(check.games, game_json)),
                        json_member("levels", printed_list(check.levels, level_json)),
                        json_member("runs", printed_list(check.runs, run_json)),
                        json_member("problems", problems_json(project, check.problems))});
}

} // namespace ledge::editor
