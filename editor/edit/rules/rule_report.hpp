// Tells the designer what rules do: where they fire, where none does, and why.
#pragma once

#include "base/progress.hpp"
#include "edit/rules/compiled_rules.hpp"

#include <set>

namespace ledge::editor {

/// Such as "solid", or a tile type's name.
std::string term_words(const Project& project, const Term& term);
/// Such as "not solid or ladder".
std::string ask_words(const Project& project, const Ask& ask);
/// Its name, or else its number in the set.
std::string rule_title(const RuleSet& set, Id rule);

/// The middles in `area` at which the rule, or any of that group, fires.
CellSet fired_cells(const CompiledRules& rules, Id level, const Layer& layer, CellRect area, Id rule_or_group);

/// The cells in `area` that are filled in the first source and for which no rule fires, nor another layer has art.
/// There are none unless the set dresses filled cells.
CellSet uncovered_cells(const CompiledRules& rules, Id level, const Layer& layer, CellRect area);

/// Lines that say what drew the cell, and why `chosen`, or else the nearest earlier rule, did not.
std::string explain_cell(const CompiledRules& rules, Id level, const Layer& layer, CellPoint place, Id chosen);

struct RuleSurvey {
    Id set;
    std::map<Id, std::size_t> firings; ///< By rule, in the open level.
    std::set<Id> idle;                 ///< The rules that fire in no level.
    std::size_t uncovered = 0;         ///< In the open level.
    std::vector<Id> source_tiles;      ///< Some of the types that it reads there.
};

/// `progress` only cancels it.
RuleSurvey survey_rules(const CompiledRules& rules, Id open_level, Progress& progress);

} // namespace ledge::editor
