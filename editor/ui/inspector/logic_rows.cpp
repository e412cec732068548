#include "ui/inspector/logic_rows.hpp"

#include "base/text_search.hpp"
#include "edit/logic/variable_edits.hpp"
#include "model/logic/logic_words.hpp"
#include "model/logic/variable_uses.hpp"
#include "ui/inspector/dialogue_input.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// By EffectKind.
constexpr std::array<std::string_view, effect_kind_names.size()> effect_labels{
    "Set a variable", "Add to a variable", "Toggle a variable", "Give an ability", "Say",
    "Remove it",      "Bounce the player", "Start its path"};
/// Each begins its effect's first row.
constexpr std::array<std::string_view, effect_kind_names.size()> effect_verbs{"Set", "Add to", "Toggle", "Give",
                                                                              "Say", "Remove", "Bounce", "Start"};
/// As the menu lists them.
constexpr std::array effects_offered{EffectKind::say,    EffectKind::set,     EffectKind::add,    EffectKind::toggle,
                                     EffectKind::remove, EffectKind::ability, EffectKind::bounce, EffectKind::travel};

constexpr NumberStyle variable_range{0, max_variable_value};
constexpr double usual_bounce_tiles = 3;
constexpr double usual_seconds = 2;
constexpr NumberStyle duration_range{0.01, max_logic_seconds, "s"};

float row_gap() {
    return scaled(3);
}

/// What is left of the line, less the room for a button at its end.
float width_before_button() {
    return free_area().width - control_height() - row_gap();
}

/// Narrower than a field's label, so that a row holds several controls.
void lead_word(std::string_view word, Color color = colors().muted) {
    ImGui::Dummy({scaled(54), control_height()});
    draw_text(last_item_area(), word, color);
    ImGui::SameLine(0, row_gap());
}

/// A choice between `none`, which stands for 0 s, and `some`.
void seconds_choice(std::string_view name, std::string_view none, std::string_view some, double& seconds, float width) {
    const std::array<std::string_view, 2> words{none, some};
    if (std::size_t chosen = seconds > 0 ? 1 : 0; choice_input(name, words, chosen, width)) {
        seconds = chosen == 0 ? 0 : usual_seconds;
    }
}

/// Shown only while there are any.
void draw_seconds_row(std::string_view word, double& seconds) {
    if (seconds > 0) {
        lead_word(word);
        number_input(word, seconds, duration_range, width_before_button());
    }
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
    lead_word("If", colors().text);
    variable_input(page, condition.variable, free_area().width);
    lead_word("");
    const float number_width = scaled(40);
    enum_input("Relation", relation_words, condition.is, width_before_button() - number_width - row_gap());
    ImGui::SameLine(0, row_gap());
    integer_input("Compared with", condition.value, variable_range, number_width);
}

void whole_number_input(std::string_view name, double& value, const NumberStyle& style, float width) {
    if (auto whole = static_cast<int>(std::clamp(value, style.minimum, style.maximum));
        integer_input(name, whole, style, width)) {
        value = whole;
    }
}

/// The value that a designer most likely wants a pickup to give.
void choose_setting(Effect& effect, const Setting& setting, const Movement& movement) {
    const double step = setting.kind == SettingKind::number ? 0 : 1;
    effect.name = setting.key;
    effect.value = std::min(setting.get(movement) + step, setting.maximum);
}

void setting_input(const Movement& movement, Effect& effect, float width) {
    const Setting* const setting = find_setting(effect.name);
    if (begin_drop_down("Setting", setting != nullptr ? setting->label : effect.name, width)) {
        for (const Setting& other : movement_settings()) {
            if (other.applies_to(movement.mode) && is_possible_ability(other.key, other.get(movement)) &&
                drop_down_row(other.label, &other == setting)) {
                choose_setting(effect, other, movement);
            }
        }
        ImGui::EndPopup();
    }
}

void draw_ability_row(Effect& effect) {
    const Setting* const setting = find_setting(effect.name);
    if (setting == nullptr) {
        return;
    }
    lead_word("as");
    const NumberStyle style{setting->minimum, setting->maximum, setting->unit};
    if (setting->kind == SettingKind::number) {
        number_input("Becomes", effect.value, style, width_before_button());
    } else if (setting->kind == SettingKind::integer) {
        whole_number_input("Becomes", effect.value, style, width_before_button());
    } else if (setting->kind == SettingKind::toggle) {
        if (bool on = effect.value != 0; switch_input("Becomes", on)) {
            effect.value = on ? 1 : 0;
        }
    } else if (auto chosen = static_cast<std::size_t>(std::clamp(effect.value, 0.0, setting->maximum));
               choice_input("Becomes", setting->choices, chosen, width_before_button())) {
        effect.value = static_cast<double>(chosen);
    }
    tooltip(setting->help);
}

void removal_input(Effect& effect, float width) {
    constexpr std::array<std::string_view, 3> spans{"For good", "For this visit", "For a time"};
    constexpr std::size_t timed = 2;
    std::size_t span = effect.seconds > 0 ? timed : static_cast<std::size_t>(effect.lasts);
    if (choice_input("Gone", spans, span, width)) {
        effect.seconds = span == timed ? usual_seconds : 0;
        effect.lasts = span == timed ? Lifetime::game : static_cast<Lifetime>(span);
    }
    tooltip("A visit ends when the player leaves the level or dies.");
}

/// The control that follows the effect's verb.
void effect_subject_input(PageContext& page, Effect& effect, float width) {
    constexpr double highest_bounce = 100;
    if (effect.changes_variable()) {
        variable_input(page, effect.name, width);
    } else if (effect.kind == EffectKind::ability) {
        setting_input(page.project.movement, effect, width);
    } else if (effect.kind == EffectKind::say) {
        dialogue_input("Words", effect.text, width);
    } else if (effect.kind == EffectKind::remove) {
        removal_input(effect, width);
    } else if (effect.kind == EffectKind::bounce) {
        number_input("Height", effect.value, {0, highest_bounce, "tiles"}, width);
    } else {
        ImGui::Dummy({width, control_height()});
        draw_text(last_item_area(), "its path", colors().text);
    }
}

void draw_effect_details(Effect& effect) {
    if (effect.kind == EffectKind::set) {
        lead_word("to");
        whole_number_input("To", effect.value, variable_range, scaled(44));
        ImGui::SameLine(0, row_gap());
        seconds_choice("Stays", "For good", "For a time", effect.seconds, width_before_button());
        draw_seconds_row("for", effect.seconds);
    } else if (effect.kind == EffectKind::add) {
        lead_word("amount");
        whole_number_input("Amount", effect.value, {-max_variable_value, max_variable_value}, width_before_button());
        tooltip("Below 0 it takes away.");
    } else if (effect.kind == EffectKind::ability) {
        draw_ability_row(effect);
    } else if (effect.kind == EffectKind::remove) {
        draw_seconds_row("for", effect.seconds);
        switch_field("with its group", effect.with_group,
                     "Also removes all that is connected to it and has the same logic.");
    }
}

Effect new_effect(const Project& project, EffectKind kind) {
    Effect effect{kind};
    if (effect.changes_variable()) {
        effect.name = likely_variable(project);
    } else if (kind == EffectKind::ability) {
        effect.name = "dash";
    } else if (kind == EffectKind::bounce) {
        effect.value = usual_bounce_tiles;
    }
    return effect;
}

/// Returns whether it is to be removed.
bool draw_effect(PageContext& page, Effect& effect) {
    lead_word(effect_verbs[static_cast<std::size_t>(effect.kind)], colors().text);
    effect_subject_input(page, effect, width_before_button());
    ImGui::SameLine(0, row_gap());
    const bool is_unwanted = icon_button("Remove the effect", Icon::close, {.dim = true});
    draw_effect_details(effect);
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

bool adding_button(std::string_view label) {
    return button(label, {.icon = Icon::add, .height = control_height()});
}

void draw_conditions(PageContext& page, std::vector<Condition>& conditions) {
    draw_removable_items("condition", conditions, [&](Condition& condition) {
        draw_condition(page, condition);
        ImGui::SameLine(0, row_gap());
        return icon_button("Remove the condition", Icon::close, {.dim = true});
    });
}

void draw_condition_button(const PageContext& page, std::vector<Condition>& conditions) {
    if (adding_button("If")) {
        conditions.push_back({likely_variable(page.project)});
    }
    tooltip("Adds a condition. All must hold.");
}

void draw_effect_menu(const PageContext& page, std::vector<Effect>& effects) {
    if (adding_button("Effect")) {
        ImGui::OpenPopup("effects");
    }
    ImGui::SetNextWindowSize({scaled(190), 0});
    if (!ImGui::BeginPopup("effects")) {
        return;
    }
    for (const EffectKind kind : effects_offered) {
        if (drop_down_row(effect_labels[static_cast<std::size_t>(kind)], false)) {
            effects.push_back(new_effect(page.project, kind));
        }
    }
    ImGui::EndPopup();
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
    draw_conditions(page, conditions);
    draw_condition_button(page, conditions);
}

void draw_reaction_rows(PageContext& page, Reaction& reaction) {
    lead_word("When", colors().text);
    const float delay_width = scaled(86);
    enum_input("When", trigger_words, reaction.on, free_area().width - delay_width - row_gap());
    tooltip("Of the reactions to one of these, only the first whose conditions hold acts.");
    ImGui::SameLine(0, row_gap());
    seconds_choice("Delay", "At once", "Later", reaction.delay, delay_width);
    draw_seconds_row("after", reaction.delay);
    draw_conditions(page, reaction.conditions);
    draw_removable_items("effect", reaction.effects, [&](Effect& effect) { return draw_effect(page, effect); });
    draw_condition_button(page, reaction.conditions);
    ImGui::SameLine(0, row_gap());
    draw_effect_menu(page, reaction.effects);
}

} // namespace ledge::editor
