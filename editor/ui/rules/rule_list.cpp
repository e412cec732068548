// The rule editor's list of groups and rules.
#include "base/lists.hpp"
#include "ui/panels/list_controls.hpp"
#include "ui/rules/rule_page.hpp"

namespace ledge::editor {
namespace {

struct RuleRow {
    const RuleGroup* group = nullptr;
    const Rule* rule = nullptr; ///< Null in the group's own row.

    [[nodiscard]] Id id() const { return rule != nullptr ? rule->id : group->id; }
};

std::vector<RuleRow> rows_of(const RuleSet& set) {
    std::vector<RuleRow> rows;
    for (const RuleGroup& group : set.groups) {
        rows.push_back({&group});
        std::ranges::copy(mapped(group.rules, [&](const Rule& rule) { return RuleRow{&group, &rule}; }),
                          std::back_inserter(rows));
    }
    return rows;
}

/// A rule takes the place of the one that it is dropped on, or goes first in a group. A group moves among the groups.
void move_row(RuleSet& set, RuleRow from, RuleRow to) {
    if (from.rule == nullptr) {
        set.groups.move(from.group->id, *set.groups.position_of(to.group->id));
        return;
    }
    set.groups.edit(from.group->id).rules.remove(from.id());
    IdList<Rule>& rules = set.groups.edit(to.group->id).rules;
    rules.insert(std::min(rules.size(), to.group->rules.position_of(to.id()).value_or(0)), *from.rule);
}

Hit draw_group_of_rules(const RulePage& page, const RuleGroup& group) {
    return list_row(group.name, {.selected = page.workspace.rules.item == group.id,
                                 .dim = !group.enabled,
                                 .icon = Icon::folder,
                                 .detail = group.optional || group.field ? "some levels" : "",
                                 .reserved = control_height()});
}

Hit draw_one_rule(const RulePage& page, const RuleGroup& group, const Rule& rule) {
    const float side = control_height() - scaled(4);
    const auto count = page.survey.firings.find(rule.id);
    const bool is_on = rule.enabled && group.enabled;
    const bool is_idle = is_on && !page.set.shown.rewrites() && page.survey.idle.contains(rule.id);
    const std::string firings = count != page.survey.firings.end() && is_on ? std::to_string(count->second) : "";
    const Hit hit = list_row(rule_title(page.set.shown, rule.id), {.selected = page.workspace.rules.item == rule.id,
                                                                   .dim = !is_on,
                                                                   .detail = is_idle ? "never fires" : firings,
                                                                   .indent = 2 * side + scaled(12),
                                                                   .reserved = control_height()});
    const ScreenRect box{hit.area.x + scaled(8), hit.area.y + scaled(2), side, side};
    draw_small_pattern(box, rule, page.grid);
    if (!rule.outputs.empty()) {
        draw_output_picture(page, box.moved({side + scaled(3), 0}), rule.outputs.front());
    }
    return hit;
}

void draw_rule_switch(const RulePage& page, RuleRow row) {
    const bool is_on = row.rule != nullptr ? row.rule->enabled : row.group->enabled;
    const std::string name = row.rule != nullptr ? rule_title(page.set.shown, row.id()) : row.group->name;
    const std::string verb = is_on ? "Switch off " : "Switch on ";
    ImGui::SameLine();
    if (icon_button(verb + name, is_on ? Icon::visible : Icon::hidden, {.dim = true})) {
        page.set.apply(verb + "rules", [&](RuleSet& set) {
            RuleGroup& group = set.groups.edit(row.group->id);
            (row.rule != nullptr ? group.rules.edit(row.id()).enabled : group.enabled) = !is_on;
        });
    }
}

} // namespace

void draw_rule_list(const RulePage& page, bool reveals) {
    const TightRows tight;
    const std::vector<RuleRow> rows = rows_of(page.set.shown);
    Id& item = page.workspace.rules.item;
    const auto found = std::ranges::find(rows, item, &RuleRow::id);
    const std::optional<std::size_t> chosen =
        found != rows.end() ? std::optional<std::size_t>(found - rows.begin()) : std::nullopt;
    ListControls controls("Rules", page.actions, {"", "rule.delete", {"rule.add", "rule.duplicate", "rule.give"}});
    visible_rows(rows.size(), [&](std::size_t index) {
        const RuleRow row = rows[index];
        const IdScope scope(row.id().value);
        const Hit hit =
            row.rule != nullptr ? draw_one_rule(page, *row.group, *row.rule) : draw_group_of_rules(page, *row.group);
        item = controls.chooses(hit, item == row.id()) ? row.id() : item;
        page.marks.pointed = hit.hovered ? row.id() : page.marks.pointed;
        if (const std::optional<std::size_t> from = reorder_target("rule", index)) {
            page.set.apply("Move rule", [&](RuleSet& set) { move_row(set, rows.at(*from), row); });
        }
        draw_rule_switch(page, row);
    });
    if (const std::optional<std::size_t> next = controls.stepped_to(chosen, rows.size())) {
        item = rows[*next].id();
    } else if (reveals && chosen) {
        scroll_to_row(*chosen);
    }
    controls.finish();
}

} // namespace ledge::editor
