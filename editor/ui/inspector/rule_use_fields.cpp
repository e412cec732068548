// The part of a layer's page that makes it follow a rule set.
#include "edit/rules/rule_edits.hpp"
#include "edit/rules/rule_matcher.hpp"
#include "ui/inspector/pages.hpp"
#include "ui/panels/action_widgets.hpp"

namespace ledge::editor {
namespace {

void draw_set_field(PageContext& page, const Level& level, const Layer& layer) {
    const Id fresh = random_id();
    std::vector<NamedId> sets{{{}, "None"}};
    for (const RuleSet& set : page.project.rule_sets) {
        if (!set.rewrites()) {
            sets.push_back({set.id, set.name});
        }
    }
    // The row keeps its id from frame to frame.
    sets.push_back({layer.id, "A new set"});
    const std::optional<Id> chosen = id_field(
        "Rules", "Rules dress the layer from what others hold. What you paint here is kept.", sets, layer.rules.set);
    if (!chosen) {
        return;
    }
    const Layer* source = likely_source(level, layer);
    perform_from_widget(page.actions, page.perform, "Change the layer's rules",
                        [open = page.workspace.level_id(), layer, set = *chosen == layer.id ? fresh : *chosen,
                         source_name = source != nullptr ? source->name : "Source"](Project& project) {
                            if (set && !project.rule_sets.contains(set)) {
                                RuleSet& added = add_rule_set(project, set, layer.name, source_name);
                                added.groups.edit(added.groups[0].id).rules.add(new_rule(added));
                            }
                            follow_rules(project, open, layer.id, set);
                        });
}

RuleUse draw_use_fields(const Level& level, const Layer& layer, const RuleSet& set) {
    RuleUse use = layer.rules;
    std::vector<NamedId> layers{{{}, "Nothing"}};
    for (const Layer& other : level.layers) {
        if (other.has_cells() && other.id != layer.id && other.cell_size == level.geometry_of(layer).cell_size) {
            layers.push_back({other.id, other.name});
        }
    }
    for (std::size_t source = 0; source < set.sources.size(); ++source) {
        const IdScope scope(source);
        if (const std::optional<Id> chosen =
                id_field(set.sources.size() == 1 ? "Reads" : "As " + set.sources[source], {}, layers,
                         source < use.sources.size() ? use.sources[source] : Id{})) {
            use.sources.resize(set.sources.size());
            use.sources[source] = *chosen;
        }
    }
    for (const RuleGroup& group : set.groups) {
        const IdScope scope(group.id.value);
        if (bool is_on = std::ranges::count(use.groups, group.id) > 0;
            group.optional && !group.field && switch_field(group.name, is_on, "An optional group of rules.")) {
            std::erase(use.groups, group.id);
            use.groups.insert(use.groups.end(), is_on ? 1 : 0, group.id);
        }
    }
    return use;
}

} // namespace

void draw_rule_use_fields(PageContext& page, const Level& level, const Layer& layer) {
    draw_set_field(page, level, layer);
    const RuleSet* set = rules_of(page.project, layer);
    if (set == nullptr) {
        return;
    }
    if (const RuleUse use = draw_use_fields(level, layer, *set); use != layer.rules) {
        perform_from_widget(page.actions, page.perform, "Change the layer's rules",
                            [open = page.workspace.level_id(), id = layer.id, use](Project& project) {
                                project.edit_layer(open, id).rules = use;
                            });
    }
    if (!page.actions.at("view.rules").is_checked()) {
        action_button(page.actions, "view.rules", {.icon = Icon::wand, .width = free_area().width});
    }
}

} // namespace ledge::editor
