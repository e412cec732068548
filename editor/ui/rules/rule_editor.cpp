#include "ui/rules/rule_editor.hpp"

#include "base/lists.hpp"
#include "base/wording.hpp"
#include "session/rules/rule_choice.hpp"
#include "tools/sheets/sheet_places.hpp"
#include "ui/panels/action_widgets.hpp"
#include "ui/rules/rule_page.hpp"
#include "ui/widget_edits.hpp"

namespace ledge::editor {
namespace {

void draw_first_steps(Actions& actions) {
    paragraph("Rules dress a level that you have blocked out. Start with a set of your own, or a ready-made one.");
    for (const char* id : {"rules.new", "rules.tufts", "rules.vines", "rules.shadows", "rules.scatter"}) {
        action_button(actions, id, {.icon = actions.at(id).icon, .width = free_area().width});
    }
    paragraph("Or dress a small piece by hand, and select it.");
    action_button(actions, "rules.learn", {.icon = Icon::wand, .width = free_area().width});
}

void draw_set_choice(const RulePage& page) {
    if (begin_drop_down("Rule set", page.set.shown.name, free_area().width - 3 * control_height() - scaled(2))) {
        for (const RuleSet& set : page.project.rule_sets) {
            if (const IdScope scope(set.id.value); drop_down_row(set.name, set.id == page.set.shown.id)) {
                page.workspace.rules = {set.id};
            }
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine(0, scaled(2));
    action_icon(page.actions, "rule.add");
    ImGui::SameLine(0, 0);
    action_icon(page.actions, "rule.add_group");
    ImGui::SameLine(0, 0);
    if (icon_button("Settings of the set", Icon::settings, {.active = !page.workspace.rules.item})) {
        page.workspace.rules.item = {};
    }
}

void draw_gaps(const RulePage& page) {
    if (page.survey.uncovered == 0 || page.follower == nullptr) {
        return;
    }
    const Hit hit = list_row(counted(page.survey.uncovered, "cell") + " that no rule covers",
                             {.icon = Icon::warning, .icon_color = colors().warning});
    tooltip("Click to add a rule for the first of them");
    page.marks.uncovered = hit.hovered;
    if (hit.clicked) {
        page.actions.request("rule.add_for_gap");
    }
}

void draw_chosen_item(const RulePage& page) {
    const Id item = page.workspace.rules.item;
    const IdScope scope(item.value);
    const RuleGroup* group = first_where(
        page.set.shown.groups, [item](const RuleGroup& one) { return one.id == item || one.rules.contains(item); });
    if (group == nullptr) {
        draw_set_options(page);
    } else if (const Form<RuleGroup> form = page.set.item(&RuleSet::groups, *group); group->id == item) {
        draw_group_options(page, form);
    } else {
        const Form<Rule> rule = form.item(&RuleGroup::rules, group->rules.at(item));
        const float arrow = scaled(20);
        const float room = free_area().width - arrow;
        const float side = std::floor(std::min(room * 0.62F, scaled(180)));
        draw_term_choice(page);
        draw_pattern(page, rule, side);
        const ScreenRect pattern = last_item_area();
        const ImVec2 below = ImGui::GetCursorScreenPos();
        draw_icon({pattern.right(), pattern.y, arrow, side}, Icon::collapse, colors().muted);
        ImGui::SetCursorScreenPos({pattern.right() + arrow, pattern.y + std::floor((2 * side - room) / 2)});
        draw_result(page, rule.shown, room - side);
        ImGui::SetCursorScreenPos(below);
        draw_outputs(page, rule);
        draw_rule_options(page, rule);
    }
}

} // namespace

void RuleEditor::draw(Workspace& workspace, Actions& actions, const Performer& perform, RuleMarks& marks) {
    constexpr float list_share = 0.3F;
    panel_title("Rules", 1);
    if (icon_button("Close the rule editor", Icon::close)) {
        actions.request("view.rules");
    }
    if (const Layer* layer = workspace.layer();
        layer != nullptr &&
        std::exchange(seen_layer_, {layer->id, layer->rules.set}) != std::pair(layer->id, layer->rules.set) &&
        layer->rules.set && layer->rules.set != workspace.rules.set) {
        workspace.rules = {layer->rules.set};
    }
    const Project project = workspace.project();
    const RuleSet* set = chosen_rule_set(workspace);
    if (set == nullptr) {
        const ScrollArea scroll("first steps");
        draw_first_steps(actions);
        return;
    }
    workspace.rules.set = set->id;
    watcher_.follow(workspace, *set);
    art_.use(project);
    const Form<RuleSet> form{*set, [&](const std::string& label, const Form<RuleSet>::Change& change) {
                                 RuleSet edited = *set;
                                 change(edited);
                                 perform_from_widget(actions, perform, label, [edited](Project& into) {
                                     into.rule_sets.edit(edited.id) = edited;
                                 });
                             }};
    const RuleSurvey unknown;
    const Layer* follower = chosen_follower(workspace);
    const RulePage page{workspace,
                        actions,
                        perform,
                        art_,
                        hand_,
                        marks,
                        project,
                        form,
                        watcher_.survey().set == set->id ? watcher_.survey() : unknown,
                        follower,
                        follower != nullptr ? workspace.level()->geometry_of(*follower).cell_size : project.tile_size,
                        sheet_grid(workspace).shape};
    const bool is_another = std::exchange(seen_item_, workspace.rules.item) != workspace.rules.item;
    hand_.output = is_another ? 0 : hand_.output;
    hand_.source = hand_.source < std::ssize(set->sources) ? hand_.source : 0;
    draw_set_choice(page);
    float list_height = control_height();
    std::ranges::for_each(*set->groups.shared(), [&](const Shared<RuleGroup>& group) {
        list_height += static_cast<float>(group->rules.size() + 1) * (control_height() + scaled(2));
    });
    ImGui::BeginChild("rules", {0, std::floor(std::max(free_area().height * list_share,
                                                       std::min(free_area().height - scaled(440), list_height)))});
    draw_rule_list(page, is_another);
    draw_gaps(page);
    ImGui::EndChild();
    fill_rect({free_area().x, free_area().y - scaled(3), free_area().width, 1}, colors().border);
    const ScrollArea scroll("chosen");
    draw_chosen_item(page);
}

} // namespace ledge::editor
