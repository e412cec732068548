#include "edit/tile_edits.hpp"
#include "ui/inspector/pages.hpp"

#include <ledge/behaviours.hpp>

namespace ledge::editor {
namespace {

int place_offered(const BehaviourKind& kind, std::optional<Role> role) {
    if (!role) {
        return kind.offered.tile;
    }
    switch (*role) {
    case Role::object:
        return kind.offered.object;
    case Role::npc:
        return kind.offered.npc;
    case Role::platform:
        return kind.offered.platform;
    case Role::player_start:
        break;
    }
    return 0;
}

std::vector<const BehaviourKind*> kinds_offered(std::optional<Role> role, Flags present) {
    std::vector<const BehaviourKind*> offered;
    for (const BehaviourKind& kind : behaviour_kinds()) {
        // An import or a change of role can leave a flag that is not on offer, which has to be seen to be cleared.
        if (place_offered(kind, role) != 0 || present.has(kind.flag)) {
            offered.push_back(&kind);
        }
    }
    std::ranges::stable_sort(offered, {}, [role](const BehaviourKind* kind) {
        const int place = place_offered(*kind, role);
        return std::pair(place == 0, place);
    });
    return offered;
}

/// The behaviour of a type, or that of entities, which differ only in what a change does.
struct BehaviourFields {
    Behaviour shown;
    std::optional<Role> role;
    std::function<void(Flag, bool)> set_flag;
    std::function<void(const BehaviourParameter&, const ParameterValue&)> set_parameter;
    const Form<BehaviourOverrides>* own = nullptr; ///< Set if there is a type to go back to.
    Behaviour standard;                            ///< That type's.
};

std::string change_label(std::string_view verb, std::string_view label) {
    return std::string(verb) + " " + lower_case_first(label);
}

void draw_flag_chip(const BehaviourFields& fields, const BehaviourKind& kind, float width) {
    const bool is_on = fields.shown.flags.has(kind.flag);
    const bool is_own = fields.own != nullptr && fields.own->shown.flags.at(kind.flag).has_value();
    if (chip(kind.label, is_on, Color::rgb(kind.color), width - (is_own ? control_height() : 0))) {
        fields.set_flag(kind.flag, !is_on);
    }
    tooltip(kind.help);
    if (is_own) {
        ImGui::SameLine(0, 0);
        if (reset_button(kind.label, true)) {
            fields.own->apply("Reset behaviour",
                              [&](BehaviourOverrides& own) { own.flags.set(kind.flag, std::nullopt); });
        }
    }
}

void draw_flag_chips(const BehaviourFields& fields) {
    // An entity's own flag has its reset button beside it.
    const std::size_t columns = fields.own != nullptr ? 2 : 3;
    Flags present = fields.shown.flags;
    present.add(fields.standard.flags);
    const std::vector<const BehaviourKind*> offered = kinds_offered(fields.role, present);
    const float gap = scaled(4);
    const float width = std::floor((free_area().width - gap * (columns - 1)) / columns);
    const TightRows rows;
    for (std::size_t index = 0; index < offered.size(); ++index) {
        if (index % columns != 0) {
            ImGui::SameLine(0, gap);
        }
        draw_flag_chip(fields, *offered[index], width);
    }
}

void draw_parameter(const BehaviourFields& fields, const BehaviourParameter& parameter) {
    // A text takes the whole width, and the chip of its flag says what it is.
    if (parameter.text == nullptr) {
        field_label(parameter.label, parameter.help);
    }
    const float gap = scaled(2);
    const float width = free_area().width - (fields.own != nullptr ? control_height() + gap : 0);
    ParameterValue value = parameter_value(fields.shown, parameter);
    const NumberStyle style{0, parameter.usual_maximum, parameter.unit, parameter.help};
    if (parameter.number != nullptr ? number_input(parameter.label, std::get<double>(value), style, width)
                                    : long_text_input(parameter.label, std::get<std::string>(value), width)) {
        fields.set_parameter(parameter, value);
    }
    if (fields.own == nullptr) {
        return;
    }
    ImGui::SameLine(0, gap);
    const std::string key(parameter.key);
    if (reset_button(parameter.label, fields.own->shown.parameters.contains(key))) {
        fields.own->apply(change_label("Reset", parameter.label),
                          [&](BehaviourOverrides& own) { own.parameters.erase(key); });
    }
}

void draw_flags_and_parameters(const BehaviourFields& fields, MovementMode mode) {
    draw_flag_chips(fields);
    const bool is_floor = mode == MovementMode::top_down && fields.role != Role::player_start;
    for (const BehaviourParameter& parameter : behaviour_parameters()) {
        const bool acts_alone = parameter.acts_alone && (is_floor || !parameter.is_default(fields.shown) ||
                                                         !parameter.is_default(fields.standard));
        const bool may_talk = parameter.text != nullptr && fields.role == Role::npc && fields.own != nullptr &&
                              fields.shown.logic.reactions.empty();
        if (may_talk && !fields.shown.flags.has(Flag::sign)) {
            paragraph("Type what it says:", colors().muted);
        }
        if (acts_alone || may_talk || fields.shown.flags.any_of(parameter.used_by)) {
            draw_parameter(fields, parameter);
            if (parameter.text != nullptr) {
                draw_pages_note(fields.shown.*parameter.text);
            }
        }
    }
}

} // namespace

void draw_behaviour_fields(const Form<Behaviour>& form, std::optional<Role> role, MovementMode mode) {
    const auto change_flag = [&](Flag flag, bool on) {
        form.apply("Change behaviour", [&](Behaviour& behaviour) { set_flag(behaviour, flag, on); });
    };
    const auto change_parameter = [&](const BehaviourParameter& parameter, const ParameterValue& value) {
        form.apply(change_label("Change", parameter.label),
                   [&](Behaviour& behaviour) { set_parameter_value(behaviour, parameter, value); });
    };
    draw_flags_and_parameters({form.shown, role, change_flag, change_parameter}, mode);
}

void draw_own_behaviour_fields(const Project& project, const Form<Entity>& form) {
    const auto change_flag = [&](Flag flag, bool on) {
        form.apply("Change behaviour",
                   [&](Entity& entity) { entity.behaviour.set_flag(flag, on, project.type_of(entity).behaviour); });
    };
    const auto change_parameter = [&](const BehaviourParameter& parameter, const ParameterValue& value) {
        form.apply(change_label("Change", parameter.label), [&](Entity& entity) {
            entity.behaviour.set_parameter(parameter, value, project.type_of(entity).behaviour);
            if (parameter.text != nullptr) {
                entity.behaviour.set_flag(Flag::sign, true, project.type_of(entity).behaviour);
            }
        });
    };
    const EntityType& type = project.type_of(form.shown);
    const Form<BehaviourOverrides> own = form.part(&Entity::behaviour);
    draw_flags_and_parameters({behaviour_of(form.shown, type), type.role, change_flag, change_parameter,
                               form.shown.type ? &own : nullptr, type.behaviour},
                              project.movement.mode);
    if (form.shown.type && own.shown != BehaviourOverrides{} &&
        button("Reset the behaviour to the type's", {.icon = Icon::undo, .width = free_area().width})) {
        own.apply("Reset behaviour", [](BehaviourOverrides& overrides) { overrides = {}; });
    }
}

} // namespace ledge::editor
