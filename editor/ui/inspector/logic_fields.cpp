// A thing's logic in the inspector: its preset, and behind that its conditions and reactions as sentences that open.
#include "base/lists.hpp"
#include "edit/logic/preset_edits.hpp"
#include "edit/logic/variable_edits.hpp"
#include "model/logic/logic_words.hpp"
#include "model/logic/variable_uses.hpp"
#include "ui/inspector/logic_rows.hpp"
#include "ui/panels/action_widgets.hpp"

#include <utility>

namespace ledge::editor {
namespace {

/// The logic of a type, or that of entities, which differ only in what a change does.
struct LogicFields {
    Behaviour shown;
    bool is_tile = false;
    std::function<void(const PresetChoice&)> take_preset;
    Form<Logic> form;
    const Form<BehaviourOverrides>* own = nullptr; ///< Set if there is a type to go back to.
    bool is_npc = false;
};

ImGuiID card_id(std::ptrdiff_t reaction) {
    return ImGui::GetID(("card " + std::to_string(reaction)).c_str());
}

/// In place of a reaction's position.
constexpr std::ptrdiff_t presence_card = -1;

void add_presence(PageContext& page, Logic& logic) {
    logic.present_while.push_back({likely_variable(page.project)});
    page.logic.open_card = card_id(presence_card);
}

/// What talks is most likely to say something more.
void add_reaction(PageContext& page, const LogicFields& fields, Logic& logic) {
    page.logic.open_card = card_id(std::ssize(logic.reactions));
    const bool talks = fields.shown.flags.has(Flag::sign) || logic.has(EffectKind::say) || fields.is_npc;
    logic.reactions.push_back(talks ? Reaction{.on = Trigger::use, .effects = {{EffectKind::say}}} : Reaction{});
}

void take_preset(PageContext& page, const LogicFields& fields, const LogicPreset& preset) {
    const PresetChoice choice = fitting_choice(page.project, page.workspace.level_id(), preset, fields.shown.logic);
    edit_from_widget(page.workspace, "Change logic",
                     [&](Project& project) { declare_preset_variable(project, choice); });
    fields.take_preset(choice);
}

/// Returns the one that was clicked, if any.
const LogicPreset* draw_preset_group(const LogicFields& fields, PresetGroup group, const LogicPreset* current) {
    const LogicPreset* clicked = nullptr;
    ImGui::TableNextColumn();
    section_title(preset_group_titles[static_cast<std::size_t>(group)]);
    for (const LogicPreset& preset : logic_presets()) {
        if (preset.group == group && preset.logic != nullptr && (!fields.is_tile || preset.suits_tiles())) {
            clicked = drop_down_row(preset.label, current == &preset) ? &preset : clicked;
            tooltip(preset.help);
        }
    }
    return clicked;
}

/// Returns whether the designer wants logic of their own.
bool draw_preset_field(PageContext& page, const LogicFields& fields, Logic& logic) {
    const std::optional<PresetChoice> current = logic.empty() ? std::nullopt : preset_of(fields.shown);
    const std::string_view otherwise = logic.empty() ? "None" : "Custom";
    field_label("Logic",
                "Makes it a key, a gate, a pickup or the like, or gives it conditions and effects of your own.");
    if (!begin_drop_down("Logic", current ? current->preset->label : otherwise, 0, scaled(340))) {
        return false;
    }
    bool wants_own = false;
    bool talks = false;
    if (const TightRows rows; ImGui::BeginTable("presets", 2, ImGuiTableFlags_SizingStretchSame)) {
        ImGui::TableNextColumn();
        if (drop_down_row("None", logic.empty())) {
            logic = {};
        }
        ImGui::TableNextColumn();
        wants_own = fields.shown.logic.empty() && drop_down_row("Custom", false);
        for (const PresetGroup group :
             {PresetGroup::switches, PresetGroup::ground, PresetGroup::encounters, PresetGroup::abilities}) {
            if (const LogicPreset* clicked = draw_preset_group(fields, group, current ? current->preset : nullptr)) {
                take_preset(page, fields, *clicked);
                talks = clicked->key == "talk";
            }
        }
        ImGui::EndTable();
    }
    ImGui::EndPopup();
    if (talks) {
        page.logic.open_card = card_id(0);
    }
    return wants_own;
}

/// Notes the height of the current card's rows, and returns what it was in the last frame.
float exchange_rows_height(float height) {
    return std::exchange(*ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("rows height")), height);
}

/// Scrolls to rows that have just opened or grown. Of those that are too high, it shows the first or the new ones.
void reveal_rows(float top, float bottom) {
    const float height_before = exchange_rows_height(std::round(bottom - top));
    const float window_top = ImGui::GetWindowPos().y;
    const float hidden = bottom - window_top - ImGui::GetWindowHeight();
    if (std::round(bottom - top) > height_before && hidden > 0) {
        ImGui::SetScrollY(ImGui::GetScrollY() + (height_before > 0 ? hidden : std::min(hidden, top - window_top)));
        request_frame();
    }
}

/// A sentence that opens and closes when it is clicked. Returns whether it is open.
bool draw_card(PageContext& page, std::ptrdiff_t reaction, const std::string& words) {
    const ImGuiID id = card_id(reaction);
    const IdScope scope(id);
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float text_room = free_area().width - padding.x - control_height();
    need_glyphs(words);
    const float height =
        ImGui::CalcTextSize(words.data(), words.data() + words.size(), false, text_room).y + 2 * padding.y;
    const Hit hit = hit_area(words, {free_area().width, std::max(height, control_height())});
    if (hit.clicked) {
        page.logic.open_card = page.logic.open_card == id ? 0 : id;
    }
    const bool is_open = page.logic.open_card == id;
    if (!is_open) {
        exchange_rows_height(0);
    }
    fill_rect(hit.area, hit.hovered || is_open ? colors().control : colors().field, ImGui::GetStyle().FrameRounding);
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(),
                                        {hit.area.x + padding.x, hit.area.y + padding.y}, packed(colors().text),
                                        words.data(), words.data() + words.size(), text_room);
    draw_icon({hit.area.right() - control_height(), hit.area.y, control_height(), control_height()},
              is_open ? Icon::expand : Icon::edit, is_open ? colors().accent : colors().faint);
    return is_open;
}

/// The rows of an open card, set in beside a line.
void draw_card_rows(std::ptrdiff_t reaction, const std::function<void()>& draw_rows) {
    const IdScope scope(card_id(reaction));
    const ScreenPoint top = free_area().origin();
    ImGui::Indent(scaled(8));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, scaled(3)});
    draw_rows();
    ImGui::PopStyleVar();
    ImGui::Unindent(scaled(8));
    fill_rect({top.x, top.y, scaled(2), free_area().y - top.y - ImGui::GetStyle().ItemSpacing.y}, colors().accent);
    reveal_rows(top.y, free_area().y);
}

void draw_reaction_cards(PageContext& page, std::vector<Reaction>& reactions) {
    for (std::ptrdiff_t index = 0; index < std::ssize(reactions); ++index) {
        if (!draw_card(page, index, reaction_words(reactions[index]))) {
            continue;
        }
        bool goes_up = false;
        bool is_unwanted = false;
        draw_card_rows(index, [&] {
            draw_reaction_rows(page, reactions[index]);
            ImGui::SameLine(0, 0);
            ImGui::SetCursorScreenPos({free_area().right() - 2 * control_height(), free_area().y});
            goes_up = icon_button("Try it before the one above", Icon::up, {.enabled = index > 0});
            ImGui::SameLine(0, 0);
            is_unwanted = icon_button("Delete the reaction", Icon::trash);
        });
        if (goes_up) {
            std::swap(reactions[index], reactions[index - 1]);
            page.logic.open_card = card_id(index - 1);
        } else if (is_unwanted) {
            reactions.erase(reactions.begin() + index);
            page.logic.open_card = 0;
        }
    }
}

void draw_logic_buttons(PageContext& page, const LogicFields& fields, Logic& logic) {
    const float gap = scaled(3);
    constexpr float presence_share = 0.56F;
    const float room = free_area().width - control_height() - 2 * gap;
    const float presence_width = std::floor(room * presence_share);
    if (button("Present while", {.icon = Icon::add, .width = presence_width, .height = control_height()})) {
        add_presence(page, logic);
    }
    tooltip("Adds a condition without which it neither shows nor acts.");
    ImGui::SameLine(0, gap);
    if (button("Reaction", {.icon = Icon::add, .width = room - presence_width, .height = control_height()})) {
        add_reaction(page, fields, logic);
    }
    tooltip("Adds something that it does when the player meets it.");
    ImGui::SameLine(0, gap);
    action_icon(page.actions, "tool.link");
}

template <class List>
void draw_logic_reset(const LogicFields& fields, std::string_view label,
                      std::optional<List> BehaviourOverrides::* list) {
    if (fields.own != nullptr && (fields.own->shown.*list) &&
        list_row(label, {.icon = Icon::undo, .icon_color = colors().accent}).clicked) {
        fields.own->apply("Reset logic", [&](BehaviourOverrides& own) { (own.*list).reset(); });
    }
}

/// A variable that was named just now is declared. One that was unknown before stays so, as it may be a slip.
void store_logic(PageContext& page, const Form<Logic>& form, const Logic& edited) {
    const std::vector<VariableUse> before = variable_uses(form.shown);
    const bool presence_changed = edited.present_while != form.shown.present_while;
    const bool reactions_changed = edited.reactions != form.shown.reactions;
    edit_from_widget(page.workspace, "Change logic", [&](Project& project) {
        for (const VariableUse& use : variable_uses(edited)) {
            const bool is_new = first_with(before, &VariableUse::name, use.name) == nullptr;
            if (is_new && use.kind != UseKind::ability && use.name != unchosen_variable) {
                declare_variable(project, {use.name});
            }
        }
    });
    form.apply("Change logic", [&](Logic& logic) {
        logic = {presence_changed ? edited.present_while : logic.present_while,
                 reactions_changed ? edited.reactions : logic.reactions};
    });
}

void draw_preset_and_cards(PageContext& page, const LogicFields& fields) {
    const IdScope scope("logic");
    Logic logic = fields.form.shown;
    if (draw_preset_field(page, fields, logic)) {
        add_reaction(page, fields, logic);
    }
    if (!logic.present_while.empty() &&
        draw_card(page, presence_card, "Present while " + conditions_words(logic.present_while))) {
        draw_card_rows(presence_card, [&] { draw_condition_rows(page, logic.present_while); });
    }
    draw_logic_reset(fields, "Reset its presence to the type's", &BehaviourOverrides::present_while);
    draw_reaction_cards(page, logic.reactions);
    draw_logic_reset(fields, "Reset its reactions to the type's", &BehaviourOverrides::reactions);
    if (!logic.empty()) {
        draw_logic_buttons(page, fields, logic);
    }
    if (logic != fields.form.shown) {
        store_logic(page, fields.form, logic);
    }
}

} // namespace

void draw_logic_fields(PageContext& page, const Form<Behaviour>& form, bool is_tile) {
    const auto take = [&](const PresetChoice& choice) {
        form.apply("Change logic", [&](Behaviour& behaviour) { apply_preset(behaviour, choice); });
    };
    draw_preset_and_cards(page, {form.shown, is_tile, take, form.part(&Behaviour::logic)});
}

void draw_own_logic_fields(PageContext& page, const Form<Entity>& form) {
    const Project& project = page.project;
    const auto take = [&](const PresetChoice& choice) {
        form.apply("Change logic", [&](Entity& entity) { apply_preset(entity, project.type_of(entity), choice); });
    };
    const auto apply = [&](std::string label, const Form<Logic>::Change& change) {
        form.apply(std::move(label), [&](Entity& entity) {
            Logic logic = logic_of(entity, project.type_of(entity));
            change(logic);
            set_own_logic(entity, project.type_of(entity), logic);
        });
    };
    const Behaviour shown = behaviour_of(form.shown, project.type_of(form.shown));
    const Form<BehaviourOverrides> own = form.part(&Entity::behaviour);
    draw_preset_and_cards(page, {shown,
                                 false,
                                 take,
                                 {shown.logic, apply},
                                 form.shown.type ? &own : nullptr,
                                 project.type_of(form.shown).role == Role::npc});
}

} // namespace ledge::editor
