#include "edit/tile_edits.hpp"
#include "ui/inspector/pages.hpp"

namespace ledge::editor {
namespace {

struct FlagWords {
    std::string_view label;
    std::string_view help;
};

constexpr auto flag_words = std::to_array<FlagWords>({
    {"Solid", "Blocks the player from every side."},
    {"One-way", "Carries the player from above only. Down and jump drops through it."},
    {"Ladder", "Up and down climb it."},
    {"Hazard", "Kills on touch."},
    {"Collectible", "Is picked up on touch, like a coin."},
    {"Sign", "Shows its text while the player is at it."},
    {"Spring", "Throws the player upward."},
    {"Checkpoint", "The player comes back here after dying."},
    {"Goal", "Finishes the level on touch."},
    {"Door", "Leads to a place in another level."},
});
static_assert(flag_words.size() == flag_names.size());

} // namespace

std::span<const Flag> flags_for(Role role) {
    static constexpr std::array object{Flag::solid,  Flag::one_way, Flag::hazard,     Flag::collectible, Flag::sign,
                                       Flag::spring, Flag::goal,    Flag::checkpoint, Flag::door,        Flag::ladder};
    static constexpr std::array npc{Flag::sign, Flag::solid, Flag::hazard};
    static constexpr std::array platform{Flag::solid, Flag::one_way, Flag::hazard, Flag::ladder};
    switch (role) {
    case Role::object:
        return object;
    case Role::npc:
        return npc;
    case Role::platform:
        return platform;
    case Role::player_start:
        break;
    }
    return {};
}

void draw_behaviour_fields(const Form<Behaviour>& form, std::span<const Flag> usual, MovementMode mode) {
    constexpr std::size_t columns = 3;
    const Flags flags = form.shown.flags;
    // An import or a change of role can leave a flag that is not on offer, which has to be seen to be cleared.
    std::vector offered(usual.begin(), usual.end());
    for (std::size_t number = 0; number < flag_names.size(); ++number) {
        if (const auto flag = static_cast<Flag>(number); flags.has(flag) && std::ranges::count(usual, flag) == 0) {
            offered.push_back(flag);
        }
    }
    const float gap = scaled(4);
    const float width = std::floor((free_area().width - gap * (columns - 1)) / columns);
    for (std::size_t index = 0; index < offered.size(); ++index) {
        const Flag flag = offered[index];
        const FlagWords& words = flag_words[static_cast<std::size_t>(flag)];
        if (index % columns != 0) {
            ImGui::SameLine(0, gap);
        }
        if (chip(words.label, flags.has(flag), behaviour_color({.flags = {flag}}), width)) {
            form.apply("Change behaviour", [&](Behaviour& behaviour) { set_flag(behaviour, flag, !flags.has(flag)); });
        }
        tooltip(words.help);
    }
    // Seen from above, anything that the player walks over can be slippery.
    const bool is_floor = mode == MovementMode::top_down && !usual.empty();
    if (flags.any_of({Flag::solid, Flag::one_way}) || is_floor || form.shown.friction != 1) {
        form.number("Friction", &Behaviour::friction,
                    {0, 10, "", "Grip as a multiple of plain ground's. Ice is about 0.1."});
    }
    if (flags.has(Flag::spring)) {
        form.number("Spring height", &Behaviour::spring_height, {0, 100, "tiles"});
    }
    if (flags.has(Flag::sign)) {
        form.field("Text", &Behaviour::text, long_text_field);
    }
}

} // namespace ledge::editor
