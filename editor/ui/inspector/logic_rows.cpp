#include "ui/inspector/logic_rows.hpp"

#include "base/text_search.hpp"
#include "edit/logic/variable_edits.hpp"
#include "model/logic/logic_words.hpp"
#include "model/logic/variable_uses.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// By EffectKind.
constexpr std::array<std::string_view, effect_kind_names.size()> effect_labels{
    "Set a variable", "Add to a variable", "Toggle a variable", "Give an ability", "Say",
    "Remove it",      "Bounce the player", "Start its path"};

constexpr NumberStyle variable_range{0, max_variable_value};
constexpr double usual_bounce_tiles = 3;

float row_gap() {
    return scaled(3);
}

/// What is left of the line, less the room for a button at its end.
float width_before_button() {
    return free_area().width - control_height() - row_gap();
}

/// A name that is typed into the list is declared by whoever applies the change.
void variable_input(PageContext& page, std::string& name, float width) {
    if (!begin_drop_down("Variable", name, width)) {
        return;
    }
    std::string& typed = page.logic.typed_variable;
    if (ImGui::IsWindowAppearing()) {
        typed.clear();
    }
    text_input("New variable", typed, "Find one, or name a new one", ImGui::IsWindowAppearing());
    const bool is_entered = ImGui::IsItemDeactivated() && key_pressed(Key::enter);
    for (const NamedVariable& named : page.project.variables) {
        const IdScope scope(named.id.value);
        if (contains_word(named.variable.name, typed) &&
            drop_down_row(named.variable.name, named.variable.name == name)) {
            name = named.variable.name;
        }
    }
    const bool is_new = find_variable(page.project, typed) == nullptr;
    if (is_variable_name(typed) &&
        ((is_new && drop_down_row(fmt::format(R"(Add "{}")", typed), false)) || is_entered)) {
        name = typed;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

/// One that cannot be read stays as it was written, until it is replaced.
void draw_condition(PageContext& page, Condition& condition) {
    if (condition.unreadable) {
        if (std::string text = condition.variable; text_input("Condition", text, "", false, width_before_button())) {
            condition.variable = text;
        }
        if (ImGui::IsItemDeactivatedAfterEdit()) {
            condition = parse_condition(condition.variable);
        }
        outline_rect(last_item_area(), colors().danger, scaled(1), ImGui::GetStyle().FrameRounding);
        tooltip("It cannot be read, so it never holds. Write it as: Red key >= 1");
        return;
    }
    field_label("If");
    variable_input(page, condition.variable, free_area().width);
    const float number_width = scaled(56);
    enum_input("Relation", relation_words, condition.is, width_before_button() - number_width - row_gap());
    ImGui::SameLine(0, row_gap());
    integer_input("Compared with", condition.value, variable_range, number_width);
}

void whole_number_field(std::string_view label, double& value, const NumberStyle& style) {
    if (auto whole = static_cast<int>(std::clamp(value, style.minimum, style.maximum));
        integer_field(label, whole, style)) {
        value = whole;
    }
}

/// The value that a designer most likely wants a pickup to give.
void choose_setting(Effect& effect, const Setting& setting, const Movement& movement) {
    const double step = setting.kind == SettingKind::number ? 0 : 1;
    effect.name = setting.key;
    effect.value = std::min(setting.get(movement) + step, setting.maximum);
}

void draw_ability_fields(const Movement& movement, Effect& effect) {
    const Setting* const setting = find_setting(effect.name);
    field_label("Setting");
    if (begin_drop_down("Setting", setting != nullptr ? setting->label : effect.name)) {
        for (const Setting& other : movement_settings()) {
            if (other.applies_to(movement.mode) && is_possible_ability(other.key, other.get(movement)) &&
                drop_down_row(other.label, &other == setting)) {
                choose_setting(effect, other, movement);
            }
        }
        ImGui::EndPopup();
    }
    if (setting == nullptr || setting->key != effect.name) {
        return;
    }
    const NumberStyle style{setting->minimum, setting->maximum, setting->unit, setting->help};
    if (setting->kind == SettingKind::number) {
        number_field("Becomes", effect.value, style);
    } else if (setting->kind == SettingKind::integer) {
        whole_number_field("Becomes", effect.value, style);
    } else if (setting->kind == SettingKind::toggle) {
        if (bool on = effect.value != 0; switch_field("Becomes", on, setting->help)) {
            effect.value = on ? 1 : 0;
        }
    } else if (auto chosen = static_cast<std::size_t>(std::clamp(effect.value, 0.0, setting->maximum));
               choice_field("Becomes", setting->choices, chosen, setting->help)) {
        effect.value = static_cast<double>(chosen);
    }
}

void draw_removal_fields(Effect& effect) {
    constexpr std::array<std::string_view, 3> spans{"For good", "For this visit", "For a time"};
    constexpr std::size_t timed = 2;
    constexpr double usual_seconds = 2;
    constexpr double shortest_seconds = 0.01;
    std::size_t span = effect.seconds > 0 ? timed : static_cast<std::size_t>(effect.lasts);
    if (choice_field("Gone", spans, span, "A visit ends when the player leaves the level or dies.")) {
        effect.seconds = span == timed ? usual_seconds : 0;
        effect.lasts = span == timed ? Lifetime::game : static_cast<Lifetime>(span);
    }
    if (span == timed) {
        number_field("Back after", effect.seconds, {shortest_seconds, max_logic_seconds, "s"});
    }
    switch_field("With its group", effect.with_group,
                 "Also removes all that is connected to it and has the same logic.");
}

void draw_effect_fields(PageContext& page, Effect& effect) {
    constexpr double highest_bounce = 100;
    if (effect.changes_variable()) {
        field_label("Variable");
        variable_input(page, effect.name, free_area().width);
    }
    if (effect.kind == EffectKind::set) {
        whole_number_field("To", effect.value, variable_range);
        number_field("For", effect.seconds, {0, max_logic_seconds, "s", "Then it is as before. At 0 it stays."});
    } else if (effect.kind == EffectKind::add) {
        whole_number_field("Amount", effect.value,
                           {-max_variable_value, max_variable_value, "", "Below 0 it takes away."});
    } else if (effect.kind == EffectKind::ability) {
        draw_ability_fields(page.project.movement, effect);
    } else if (effect.kind == EffectKind::say) {
        long_text_input("Words", effect.text, free_area().width);
        draw_pages_note(effect.text);
    } else if (effect.kind == EffectKind::remove) {
        draw_removal_fields(effect);
    } else if (effect.kind == EffectKind::bounce) {
        number_field("Height", effect.value, {0, highest_bounce, "tiles"});
    }
}

Effect new_effect(const Project& project, EffectKind kind, const Effect& former) {
    Effect effect{kind};
    if (effect.changes_variable()) {
        effect.name = former.changes_variable() && !former.name.empty() ? former.name : likely_variable(project);
    } else if (kind == EffectKind::ability) {
        effect.name = "dash";
    } else if (kind == EffectKind::bounce) {
        effect.value = usual_bounce_tiles;
    }
    return effect;
}

/// Returns whether it is to be removed.
bool draw_effect(PageContext& page, Effect& effect) {
    if (EffectKind kind = effect.kind; enum_input("Effect", effect_labels, kind, width_before_button())) {
        effect = new_effect(page.project, kind, effect);
    }
    ImGui::SameLine(0, row_gap());
    const bool is_unwanted = icon_button("Remove the effect", Icon::close, {.dim = true});
    draw_effect_fields(page, effect);
    return is_unwanted;
}

/// draw_item(Item&) returns whether the item is to be removed.
template <class Item, class Draw>
void draw_removable_items(std::string_view kind, std::vector<Item>& items, Draw draw_item) {
    std::optional<std::ptrdiff_t> unwanted;
    for (std::ptrdiff_t index = 0; index < std::ssize(items); ++index) {
        const IdScope scope(fmt::format("{} {}", kind, index));
        unwanted = draw_item(items[index]) ? index : unwanted;
    }
    if (unwanted) {
        items.erase(items.begin() + *unwanted);
    }
}

bool adding_row(std::string_view label) {
    return list_row(label, {.icon = Icon::add, .icon_color = colors().accent}).clicked;
}

} // namespace

std::string likely_variable(const Project& project) {
    return project.variables.empty() ? std::string(unchosen_variable)
                                     : project.variables[project.variables.size() - 1].variable.name;
}

void draw_pages_note(const std::string& text) {
    const std::size_t pages = pages_of(text).size();
    paragraph(pages > 1 ? fmt::format("{} pages, which the use button turns.", pages) : "A line of --- ends a page.",
              colors().faint);
}

void draw_condition_rows(PageContext& page, std::vector<Condition>& conditions) {
    draw_removable_items("condition", conditions, [&](Condition& condition) {
        draw_condition(page, condition);
        ImGui::SameLine(0, row_gap());
        return icon_button("Remove the condition", Icon::close, {.dim = true});
    });
    if (adding_row(conditions.empty() ? "Only if…" : "And if…")) {
        conditions.push_back({likely_variable(page.project)});
    }
}

void draw_reaction_rows(PageContext& page, Reaction& reaction) {
    field_label("When", "Of the reactions to one of these, only the first whose conditions hold acts.");
    enum_input("When", trigger_words, reaction.on, free_area().width);
    number_field("After", reaction.delay, {0, max_logic_seconds, "s", "The time from then to the effects."});
    draw_condition_rows(page, reaction.conditions);
    draw_removable_items("effect", reaction.effects, [&](Effect& effect) { return draw_effect(page, effect); });
    if (adding_row("Add an effect")) {
        reaction.effects.push_back(new_effect(page.project, EffectKind::set, {}));
    }
}

} // namespace ledge::editor
