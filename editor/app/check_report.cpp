#include "app/check_report.hpp"

#include "formats/json_text.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

std::string_view severity_of(const Problem& problem) {
    return problem.is_error() ? "error" : "warning";
}

std::string problem_json(const Project& project, const Problem& problem) {
    std::vector members{json_member("severity", json_quoted(severity_of(problem))),
                        json_member("kind", json_quoted(problem_kind_names[static_cast<std::size_t>(problem.kind)])),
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

std::string list_of_lines(const std::vector<std::string>& items) {
    return json_list(items, items.empty() ? JsonLayout::one_line : JsonLayout::line_per_part);
}

} // namespace

std::string check_report_text(const Project& project, const std::vector<Id>& levels,
                              const std::vector<Problem>& problems) {
    std::string text;
    for (const Problem& problem : problems) {
        text += fmt::format("{}: {}: {}\n", problem_place(project, problem), severity_of(problem), problem.message);
    }
    return text + fmt::format("{} in {} {}", to_string(count_problems(problems)), levels.size(),
                              levels.size() == 1 ? "level" : "levels");
}

std::string check_report_json(const Project& project, const std::vector<Id>& levels,
                              const std::vector<Problem>& problems) {
    std::map<Id, std::vector<std::string>> by_level;
    for (const Problem& problem : problems) {
        by_level[problem.level].push_back(problem_json(project, problem));
    }
    std::vector<std::string> reports;
    reports.reserve(levels.size());
    for (const Id level : levels) {
        reports.push_back(json_object({json_member("name", json_quoted(project.levels.at(level).name)),
                                       json_member("problems", list_of_lines(by_level[level]))}));
    }
    return json_object(
        {json_member("levels", list_of_lines(reports)), json_member("problems", list_of_lines(by_level[Id{}]))});
}

} // namespace ledge::editor
