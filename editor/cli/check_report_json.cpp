#include "cli/check_report.hpp"
#include "exchange/export/json_values.hpp"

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

std::string place_json(GridPlace cell) {
    return json_object({json_member("x", std::to_string(cell.x)), json_member("y", std::to_string(cell.y))});
}

std::string item_json(const Item& item) {
    return json_object({json_member("kind", exported::name_of(item.kind, item_kind_names)),
                        json_member("x", std::to_string(item.cell.x)), json_member("y", std::to_string(item.cell.y))});
}

std::string run_json(const RunCheck& run) {
    return json_object({json_member("name", json_quoted(run.name)),
                        json_member("passed", exported::boolean(run.failure.empty())),
                        json_member("message", run.failure.empty() ? "null" : json_quoted(run.failure))});
}

std::string problems_json(const Project& project, const std::vector<Problem>& problems) {
    return printed_list(problems, [&](const Problem& problem) { return problem_json(project, problem); });
}

std::string level_check_json(const Project& project, const LevelCheck& level, const ProofFiles& proofs) {
    const Solution unsolved;
    const Solution& solution = level.solution ? *level.solution : unsolved;
    const std::string verdict = exported::name_of(solution.verdict, verdict_names);
    const auto proof = proofs.find(level.level);
    return json_object({json_member("name", json_quoted(project.levels.at(level.level).name)),
                        json_member("verdict", level.solution ? verdict : "null"),
                        json_member("ticks", solution.proof ? std::to_string(solution.proof->ticks()) : "null"),
                        json_member("tight", exported::boolean(solution.tight)),
                        json_member("proof", proof != proofs.end() ? json_quoted(proof->second) : "null"),
                        json_member("closest", level.closest_cell ? place_json(*level.closest_cell) : "null"),
                        json_member("mapped", exported::boolean(solution.mapped)),
                        json_member("unreached", printed_list(solution.unreached, item_json)),
                        json_member("unreached_count", std::to_string(solution.unreached_count)),
                        json_member("traps", printed_list(solution.traps, place_json)),
                        json_member("no_door_leads_here", exported::boolean(level.no_door_leads_here)),
                        json_member("runs", printed_list(level.runs, run_json)),
                        json_member("problems", problems_json(project, level.problems))},
                       JsonLayout::line_per_part);
}

} // namespace

std::string check_report_json(const Project& project, const ProjectCheck& check, const ProofFiles& proofs) {
    const auto level_json = [&](const LevelCheck& level) { return level_check_json(project, level, proofs); };
    return json_object({json_member("levels", printed_list(check.levels, level_json)),
                        json_member("runs", printed_list(check.runs, run_json)),
                        json_member("problems", problems_json(project, check.problems))});
}

} // namespace ledge::editor
