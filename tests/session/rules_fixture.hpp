// A drawn level with a layer that follows rules.
#pragma once

#include "base/lists.hpp"
#include "edit/rules/rule_edits.hpp"
#include "session/commands/command.hpp"
#include "team/merge_fixture.hpp"
#include "tools/easel.hpp"

#include <gmock/gmock.h>

namespace ledge::editor {

inline constexpr Id drawn_rules{80};
inline constexpr Id drawn_dressing{81};

/// In the pattern, '?' asks nothing, '.' for an empty cell and '!' forbids '#'. Each of `variants` is one tile.
inline Rule rule_from(const Drawing& pattern, std::string_view variants) {
    Rule rule = new_rule();
    rule.seed = static_cast<unsigned char>(variants.front());
    const CellPoint middle{static_cast<int>(pattern.front().size() / 2), static_cast<int>(pattern.size() / 2)};
    CellSet(grid_from(pattern).bounds()).for_each([&](CellPoint place) {
        const char letter = pattern[place.y][place.x];
        const Term term =
            letter == '.' ? Term{TermKind::nothing} : Term{TermKind::tile, letter_id(letter == '!' ? '#' : letter)};
        rule.asks.insert(rule.asks.end(), letter == '?' ? 0 : 1, {place - middle, 0, {term}, letter == '!'});
    });
    rule.outputs = mapped(variants, [](char letter) { return Output{{{letter_cell(letter)}}}; });
    return rule;
}

inline void add_rules(Project& project, const std::vector<Rule>& rules, Id set_id = drawn_rules,
                      Id layer = drawn_dressing, Id source = DrawnProject::tiles) {
    RuleSet& set = add_rule_set(project, set_id, "Rules", project.level(DrawnProject::level).layers.at(source).name);
    std::ranges::for_each(rules, [&](const Rule& rule) { set.groups.edit(set.groups[0].id).rules.add(rule); });
    add_rule_layer(project, DrawnProject::level, layer, source, set_id);
}

inline const Layer& dressed_layer(const Project& project, Id layer = drawn_dressing) {
    return project.level(DrawnProject::level).layers.at(layer);
}

struct RuleEasel : Easel {
    RuleEasel(const Drawing& rows, const std::vector<Rule>& rules) : Easel(rows) {
        edit([&](Project& project) { add_rules(project, rules); });
    }

    void edit(const Document::Edit& change) { workspace.document.apply("Edit", change); }
    [[nodiscard]] Drawing dressing(Id layer = drawn_dressing) const {
        return drawing_of(dressed_layer(workspace.project(), layer).cells);
    }
};

} // namespace ledge::editor
