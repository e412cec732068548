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

} // namespace

void draw_behaviour_fields(const Form<Behaviour>& form, std::optional<Role> role, MovementMode mode) {
    constexpr std::size_t columns = 3;
    const Flags flags = form.shown.flags;
    const std::vector<const BehaviourKind*> offered = kinds_offered(role, flags);
    const float gap = scaled(4);
    const float width = std::floor((free_area().width - gap * (columns - 1)) / columns);
    for (std::size_t index = 0; index < offered.size(); ++index) {
        const BehaviourKind& kind = *offered[index];
        const Flag flag = kind.flag;
        if (index % columns != 0) {
            ImGui::SameLine(0, gap);
        }
        if (chip(kind.label, flags.has(flag), Color::rgb(kind.color), width)) {
            form.apply("Change behaviour", [&](Behaviour& behaviour) { set_flag(behaviour, flag, !flags.has(flag)); });
        }
        tooltip(kind.help);
    }
    const bool is_floor = mode == MovementMode::top_down && role != Role::player_start;
    for (const BehaviourParameter& parameter : behaviour_parameters()) {
        const bool acts_alone = parameter.acts_alone && (is_floor || !parameter.is_default(form.shown));
        if (!acts_alone && !flags.any_of(parameter.used_by)) {
            continue;
        }
        if (parameter.number != nullptr) {
            form.number(parameter.label, parameter.number,
                        {0, parameter.usual_maximum, parameter.unit, parameter.help});
        } else {
            form.field(parameter.label, parameter.text, long_text_field);
        }
    }
}

} // namespace ledge::editor
