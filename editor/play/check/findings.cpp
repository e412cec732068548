#include "play/check/findings.hpp"

#include "base/lists.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace ledge::editor {
namespace {

std::string soft_lock_sentence(const SoftLock& lock) {
    const std::string holding = lock.held.empty() ? "" : ", holding " + format_holdings(lock.held);
    return fmt::format("The player may get stuck {}{}.", lock.cause ? "after using what is here" : "here", holding);
}

void add_level_findings(const GameCheck& check, Id level, bool is_shut_out, std::vector<Finding>& findings) {
    const GameSolution& solution = check.solution;
    const LevelReport* report = solution.find_level(level.value);
    if (is_shut_out) {
        findings.push_back(shut_out_finding(level));
    } else if (report != nullptr && solution.mapped && !report->reached && !report->is_all_solid &&
               level.value != check.game.start) {
        findings.push_back({FindingKind::unreached_level, level, {}, "No run from the start reaches this level."});
    }
    for (std::size_t index = 0; report != nullptr && index < report->unreached.size(); ++index) {
        const Item& item = report->unreached[index];
        const std::string_view noun = item_kind_names[static_cast<std::size_t>(item.kind)];
        findings.push_back({FindingKind::unreached_item,
                            level,
                            {item.cell.x, item.cell.y},
                            fmt::format("This {} may be out of reach.", noun),
                            index});
    }
}

} // namespace

Finding shut_out_finding(Id level) {
    return {FindingKind::unreached_level, level, {}, "No door leads to this level."};
}

std::vector<Finding> findings_of(const Project& project, const GameCheck& check, const std::set<Id>& shut_out) {
    std::vector<Finding> findings;
    if (check.is_linked() && check.solution.verdict == Verdict::no_goal &&
        check.solution.levels.size() == check.game.levels.size()) {
        findings.push_back(
            {FindingKind::no_goal, {check.game.start}, {}, "None of the levels linked with this one has a goal."});
    }
    for (std::size_t index = 0; index < check.solution.soft_locks.size(); ++index) {
        const SoftLock& lock = check.solution.soft_locks[index];
        findings.push_back(
            {FindingKind::soft_lock, {lock.level}, {lock.cell.x, lock.cell.y}, soft_lock_sentence(lock), index});
    }
    for (const std::uint64_t level : check.game.levels) {
        add_level_findings(check, {level}, shut_out.contains({level}), findings);
    }
    std::erase_if(findings, [&](const Finding& finding) { return !project.levels.at(finding.level).checked; });
    return findings;
}

const AcceptedFinding* find_acceptance(const Project& project, const Finding& finding) {
    const LevelEntry* entry = project.levels.find(finding.level);
    const auto matches = [&](const AcceptedFinding& one) {
        return one.kind == finding.kind && one.cell == finding.cell;
    };
    return entry != nullptr ? first_where(entry->accepted, matches) : nullptr;
}

void accept_finding(Project& project, const Finding& finding) {
    if (find_acceptance(project, finding) != nullptr) {
        return;
    }
    IdList<AcceptedFinding>& accepted = project.levels.edit(finding.level).accepted;
    const std::string name = fmt::format("{} {} {}", finding_kind_names[static_cast<std::size_t>(finding.kind)],
                                         finding.cell.x, finding.cell.y);
    Id id = derived_id(finding.level, name);
    while (accepted.contains(id)) {
        id = derived_id(id, name);
    }
    accepted.add({id, finding.kind, finding.cell});
}

std::string as_sentence(std::string words) {
    if (!words.empty()) {
        words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
    }
    return words + '.';
}

std::string margin_words(const Project& project, const Margin& margin, Id home) {
    if (!margin.hardest) {
        return "no move needs timing";
    }
    const LevelEntry* level = project.levels.find({margin.hardest->level});
    return fmt::format("the hardest move is {}{}, with a window of {} ms", describe(*margin.hardest),
                       level != nullptr && level->id != home ? " in " + level->name : "", margin.window_ms);
}

std::string skip_words(const Skip& skip) {
    return "the game can be finished without " +
           (skip.is_ability ? "the " + ability_name(skip.name, skip.value) : skip.name);
}

} // namespace ledge::editor
