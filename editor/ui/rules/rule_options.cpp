// The forms for a rule's limits, for a group and for a set.
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "session/commands/performing.hpp"
#include "ui/panels/action_widgets.hpp"
#include "ui/rules/rule_page.hpp"

namespace ledge::editor {
namespace {

void draw_rule_limits(const RulePage& page, const Form<Rule>& rule) {
    section_title("Only");
    rule.field("Chance", &Rule::chance, percent_field);
    rule.number("In patches", &Rule::patches,
                {0, limits::level_side, "cells", "How wide the patches of noise are that it keeps to. 0 is anywhere."});
    rule.pair("Every", &Rule::every, {1, limits::level_side, "", "Every so many columns and rows."});
    if (rule.shown.every != Size{1, 1}) {
        rule.pair("Starting at", &Rule::phase, {0, limits::level_side});
        rule.choice("Stagger", &Rule::stagger, stagger_names);
    }
    // Only a set that is applied once can wrap.
    rule.choice("Past the edge", &Rule::beyond,
                std::span(beyond_names)
                    .first(beyond_names.size() -
                           (page.set.shown.rewrites() || rule.shown.beyond == Beyond::other_side ? 0 : 1)));
    if (rule.shown.beyond == Beyond::tile) {
        rule.field("That tile", &Rule::beyond_tile, [&](std::string_view label, Id& tile) {
            field_label(label);
            return tile_input(label, tile, page.art, page.project, page.hand.browser);
        });
    }
    if ((rule.shown.chance < 1 || rule.shown.patches > 0 || rule.shown.outputs.size() > 1) &&
        button("Shuffle", {.icon = Icon::random, .width = free_area().width})) {
        rule.apply("Shuffle", [](Rule& edited) {
            edited.seed = edited.noise_seed = static_cast<std::uint32_t>(random_id().value);
        });
    }
}

void draw_wanted_values(const RulePage& page, const Form<RuleGroup>& group, const FieldDefinition& field) {
    const std::vector<std::string> choices = field.standard.type == ValueType::boolean
                                                 ? std::vector<std::string>{"true", "false"}
                                                 : page.project.choices_of(field);
    if (std::string text = group.shown.values.empty() ? "" : group.shown.values.front();
        choices.empty() && text_field("Is", text)) {
        group.apply("Change the group's value", [&](RuleGroup& edited) { edited.values = {text}; });
    }
    for (const std::string& choice : choices) {
        if (bool wanted = std::ranges::count(group.shown.values, choice) > 0; switch_field(choice, wanted)) {
            group.apply("Change the group's values", [&](RuleGroup& edited) {
                std::erase(edited.values, choice);
                edited.values.insert(edited.values.end(), wanted ? 1 : 0, choice);
            });
        }
    }
    if (field.standard.is_list) {
        group.toggle("All of them", &RuleGroup::needs_all_values);
    }
}

} // namespace

void draw_rule_options(const RulePage& page, const Form<Rule>& rule) {
    section_title("Rule");
    rule.text("Name", &Rule::name);
    if (page.set.shown.rewrites()) {
        rule.toggle("Keep apart", &Rule::keeps_apart, "What it gives does not overlap itself.");
        rule.toggle("Ignore locks", &Rule::ignores_locks);
    } else {
        rule.toggle("Stop here", &Rule::stops,
                    "No later rule fires where this one does. Otherwise theirs go under it.");
    }
    rule.toggle("Mirror across", &Rule::mirrors_across, "It also fits mirrored, and then gives mirrored tiles.");
    rule.toggle("Mirror down", &Rule::mirrors_down);
    if (page.grid.is_orthogonal() || rule.shown.turns) {
        rule.toggle("Turn", &Rule::turns);
    }
    draw_rule_limits(page, rule);
    if (!page.set.shown.rewrites()) {
        const NumberStyle pixels{-limits::cell_side, limits::cell_side, "px",
                                 "Each result is moved at random, between these."};
        section_title("Looks");
        rule.field("Opacity", &Rule::opacity, percent_field);
        rule.pair("Stray from", &Rule::least_shift, pixels);
        rule.pair("Stray to", &Rule::most_shift, pixels);
    }
}

void draw_group_options(const RulePage& page, const Form<RuleGroup>& group) {
    group.text("Group", &RuleGroup::name);
    if (page.set.shown.rewrites()) {
        group.toggle("In order", &RuleGroup::in_order, "Each match sees what those before it wrote.");
        group.toggle("Clear first", &RuleGroup::clears, "Empties its targets wherever one of its sources has a tile.");
        group.text("In levels", &RuleGroup::levels);
        return;
    }
    const std::vector<FieldDefinition>& fields = page.project.fields_of(FieldOwner::level);
    auto rows = mapped(fields, [](const FieldDefinition& field) { return NamedId{field.id, field.standard.name}; });
    rows.insert(rows.begin(), {{}, "None"});
    if (const std::optional<Id> chosen =
            id_field("Level field",
                     "The group works only in levels where that field has a value that you choose, such as a biome.",
                     rows, group.shown.field)) {
        group.apply("Change the group's field", [&](RuleGroup& edited) {
            edited.values.resize(edited.field == *chosen ? edited.values.size() : 0);
            edited.field = *chosen;
        });
    }
    if (const FieldDefinition* field = first_with(fields, &FieldDefinition::id, group.shown.field)) {
        draw_wanted_values(page, group, *field);
    } else {
        group.toggle("Optional", &RuleGroup::optional, "Each level switches it on for itself, on the Layer page.");
    }
}

void draw_set_options(const RulePage& page) {
    page.set.text("Set name", &RuleSet::name);
    if (page.set.shown.rewrites()) {
        paragraph("This set rewrites layers, as Tiled's rules do. Apply it to the selection, or to the whole level.");
    } else {
        page.set.toggle("Across joins", &RuleSet::sees_neighbours, "Its patterns see into joined levels.");
        paragraph(page.follower != nullptr
                      ? "Point at a rule to see where it fires, and at a cell to see what drew it."
                      : "No layer of this level follows the set. Choose it on a layer's page, or apply it once.");
    }
    if (button("Apply once", {.width = free_area().width})) {
        page.actions.request(
            [perform = page.perform] { perform("Apply rules", command_action(find_command("rules.apply"), {})); });
    }
    action_button(page.actions, "rule.delete_set", {.icon = Icon::trash, .width = free_area().width});
}

} // namespace ledge::editor
