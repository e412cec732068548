#include "edit/logic/presets.hpp"

#include "base/lists.hpp"
#include "base/wording.hpp"
#include "model/logic/logic_words.hpp"
#include "model/logic/variable_uses.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

Effect removal(bool with_group = false) {
    return {.kind = EffectKind::remove, .with_group = with_group};
}

Logic on_trigger(Trigger trigger, std::vector<Effect> effects) {
    return {.reactions = {{.on = trigger, .effects = std::move(effects)}}};
}

Logic key_logic(const PresetChoice& choice) {
    return on_trigger(Trigger::touch, {{EffectKind::add, choice.name, 1}, removal()});
}

Logic lock_logic(const PresetChoice& choice) {
    Logic logic = on_trigger(Trigger::touch, {{EffectKind::add, choice.name, -1}, removal(true)});
    logic.reactions.front().conditions = {{choice.name, Relation::at_least, 1}};
    return logic;
}

Logic switch_logic(const PresetChoice& choice) {
    return on_trigger(Trigger::touch, {{EffectKind::toggle, choice.name}});
}

Logic lever_logic(const PresetChoice& choice) {
    return on_trigger(Trigger::touch, {{EffectKind::set, choice.name}});
}

Logic timed_switch_logic(const PresetChoice& choice) {
    return on_trigger(Trigger::touch, {{.kind = EffectKind::set, .name = choice.name, .seconds = choice.value}});
}

template <Relation Is>
Logic present_by_zero(const PresetChoice& choice) {
    return {.present_while = {{choice.name, Is, 0}}};
}

Logic ability_logic(const PresetChoice& choice) {
    return on_trigger(Trigger::touch, {{EffectKind::ability, choice.name, choice.value}, removal()});
}

Logic crumble_logic(const PresetChoice& choice) {
    constexpr double seconds_that_it_holds = 0.4;
    Logic logic = on_trigger(Trigger::stand, {{.kind = EffectKind::remove, .seconds = choice.value}});
    logic.reactions.front().delay = seconds_that_it_holds;
    return logic;
}

/// A dash breaks a whole wall, since the player could not follow through a hole of one cell.
template <Trigger On>
Logic breaking_logic(const PresetChoice& /*choice*/) {
    return on_trigger(On, {removal(On == Trigger::dash)});
}

Logic stomped_logic(const PresetChoice& choice) {
    return on_trigger(Trigger::stomp, {{.kind = EffectKind::remove, .lasts = Lifetime::visit},
                                       {.kind = EffectKind::bounce, .value = choice.value}});
}

Logic talk_logic(const PresetChoice& /*choice*/) {
    return on_trigger(Trigger::use, {{.kind = EffectKind::say, .text = "Hello!"}});
}

Logic chest_logic(const PresetChoice& choice) {
    return on_trigger(Trigger::use, {{EffectKind::add, choice.name, choice.value},
                                     {.kind = EffectKind::say, .text = "You found some coins!"},
                                     removal()});
}

Logic coin_exit_logic(const PresetChoice& choice) {
    const double coins = std::clamp<double>(choice.value, 0, max_variable_value);
    return {.present_while = {{choice.name, Relation::at_least, static_cast<int>(coins)}}};
}

Logic lift_logic(const PresetChoice& /*choice*/) {
    return on_trigger(Trigger::stand, {{EffectKind::travel}});
}

constexpr Flags any_ground{Flag::solid, Flag::one_way};

// clang-format off
constexpr auto logic_preset_table = std::to_array<LogicPreset>({
    {.key = "key", .label = "Key", .help = "Is picked up, and opens one lock.",
     .partner = "lock", .in_legend = true, .subject = PresetSubject::key,
     .logic = key_logic, .art = PresetArt::key},
    {.key = "lock", .label = "Lock", .help = "Is solid until it is touched with a key.",
     .offered = Offered::elsewhere, .in_legend = true, .subject = PresetSubject::key,
     .flags = {Flag::solid}, .logic = lock_logic, .art = PresetArt::lock, .half_tiles = {2, 4}},
    {.key = "switch", .label = "Switch", .help = "Turns on or off each time that the player enters it.",
     .partner = "gate", .in_legend = true, .subject = PresetSubject::control,
     .logic = switch_logic, .art = PresetArt::lever},
    {.key = "lever", .label = "Lever", .help = "Stays on for good once the player has touched it.",
     .partner = "gate", .subject = PresetSubject::control,
     .logic = lever_logic, .art = PresetArt::lever},
    {.key = "timed_switch", .label = "Timed switch", .help = "Stays on for some seconds after the player has left it.",
     .partner = "gate", .subject = PresetSubject::control, .value = 4,
     .logic = timed_switch_logic, .art = PresetArt::timer},
    {.key = "gate", .label = "Gate", .help = "Is there while its switch is off.",
     .offered = Offered::elsewhere, .in_legend = true, .subject = PresetSubject::control,
     .flags = {Flag::solid}, .or_keeps = {Flag::solid, Flag::hazard},
     .logic = present_by_zero<Relation::equal>, .art = PresetArt::gate, .half_tiles = {2, 6}},
    {.key = "bridge", .label = "Bridge", .help = "Is there while its switch is on.",
     .partner = "switch", .in_legend = true, .subject = PresetSubject::control,
     .flags = {Flag::solid}, .or_keeps = {Flag::solid, Flag::one_way, Flag::ladder},
     .logic = present_by_zero<Relation::unequal>, .art = PresetArt::bridge, .half_tiles = {6, 2}},

    {.key = "crumble", .label = "Crumbling ground", .help = "Gives way under the player, and comes back.",
     .group = PresetGroup::ground, .in_legend = true, .value = 2, .flags = {Flag::solid}, .or_keeps = any_ground,
     .logic = crumble_logic, .art = PresetArt::crumble, .color = 0xc2a884},
    {.key = "dash_block", .label = "Dash block", .help = "A dash breaks it, with all such blocks that touch it.",
     .group = PresetGroup::ground, .flags = {Flag::solid},
     .logic = breaking_logic<Trigger::dash>, .art = PresetArt::dash_block, .color = 0x6fb0d8},
    {.key = "bump_block", .label = "Bump block", .help = "A bump from below breaks it.",
     .group = PresetGroup::ground, .flags = {Flag::solid},
     .logic = breaking_logic<Trigger::bump>, .art = PresetArt::bump_block, .color = 0xe08a5a},
    {.key = "use_block", .label = "Crate", .help = "The use button breaks it.",
     .group = PresetGroup::ground, .flags = {Flag::solid},
     .logic = breaking_logic<Trigger::use>, .art = PresetArt::crate, .color = 0xdfa25a},
    {.key = "lift", .label = "Waiting platform", .help = "Starts on its path when the player stands on it.",
     .group = PresetGroup::ground, .flags = {Flag::one_way}, .or_keeps = any_ground,
     .logic = lift_logic, .art = PresetArt::lift, .color = 0xffd23f, .role = Role::platform, .half_tiles = {6, 1}},

    {.key = "double_jump", .label = "Double jump", .help = "A pickup that gives one jump in the air.",
     .group = PresetGroup::abilities, .subject = PresetSubject::setting, .setting = "air_jumps",
     .logic = ability_logic, .art = PresetArt::double_jump, .color = 0x52d67a},
    {.key = "dash", .label = "Dash", .help = "A pickup that gives the dash.",
     .group = PresetGroup::abilities, .subject = PresetSubject::setting, .setting = "dash",
     .logic = ability_logic, .art = PresetArt::dash, .color = 0x4fc3ff},
    {.key = "wall_jump", .label = "Wall jump", .help = "A pickup that gives the wall jump.",
     .group = PresetGroup::abilities, .subject = PresetSubject::setting, .setting = "wall_jump",
     .logic = ability_logic, .art = PresetArt::wall_jump, .color = 0xff9440},
    {.key = "ability", .label = "Another ability", .help = "A pickup that changes any movement setting.",
     .group = PresetGroup::abilities, .in_legend = true, .subject = PresetSubject::setting, .setting = "run_speed",
     .value = 13, .logic = ability_logic, .art = PresetArt::star, .color = 0xc47af0},

    {.key = "talk", .label = "Talk", .help = "Says something when the use button is pressed at it.",
     .group = PresetGroup::encounters, .offered = Offered::elsewhere,
     .or_keeps = {Flag::solid, Flag::one_way, Flag::sign, Flag::checkpoint}, .logic = talk_logic},
    {.key = "enemy", .label = "Stompable enemy", .help = "Kills on touch, unless the player lands on it.",
     .group = PresetGroup::encounters, .value = 2.5, .flags = {Flag::hazard},
     .logic = stomped_logic, .art = PresetArt::enemy, .color = 0xf0524f, .role = Role::npc},
    {.key = "chest", .label = "Chest", .help = "The use button gives coins and removes it, to show what is under it.",
     .group = PresetGroup::encounters, .partner = "open_chest", .subject = PresetSubject::coins, .value = 5,
     .logic = chest_logic, .art = PresetArt::chest, .color = 0xb97a3e},
    {.key = "open_chest", .label = "Open chest", .group = PresetGroup::encounters, .offered = Offered::elsewhere,
     .art = PresetArt::open_chest, .color = 0xb97a3e},
    {.key = "coin_exit", .label = "Coin exit",
     .help = "A goal or a door that appears once the player has enough coins.",
     .group = PresetGroup::encounters, .subject = PresetSubject::coins, .value = 10, .flags = {Flag::goal},
     .or_keeps = {Flag::goal, Flag::door}, .logic = coin_exit_logic, .art = PresetArt::coin_exit, .color = 0x52d67a},

    {.key = "checkpoint", .label = "Checkpoint", .group = PresetGroup::currents, .offered = Offered::elsewhere,
     .in_legend = true, .flags = {Flag::checkpoint}, .art = PresetArt::checkpoint, .color = 0x4fe0d0},
    {.key = "water", .label = "Water", .group = PresetGroup::currents, .in_legend = true, .flags = {Flag::water},
     .art = PresetArt::water, .color = 0x3f8cff, .half_tiles = {6, 4}},
    {.key = "conveyor", .label = "Conveyor", .group = PresetGroup::currents, .flags = {Flag::solid, Flag::conveyor},
     .art = PresetArt::conveyor, .color = 0xffc84d, .half_tiles = {6, 2}},
    {.key = "wind", .label = "Wind", .group = PresetGroup::currents, .flags = {Flag::wind},
     .art = PresetArt::wind, .color = 0xc8f0ff, .half_tiles = {6, 4}},
});
// clang-format on

/// Each number in the logic that a preset may have taken its value from.
std::vector<double> numbers_in(const Logic& logic) {
    std::vector<double> numbers =
        mapped(logic.present_while, [](const Condition& condition) -> double { return condition.value; });
    for (const Reaction& reaction : logic.reactions) {
        for (const Effect& effect : reaction.effects) {
            numbers.insert(numbers.end(), {effect.value, effect.seconds});
        }
    }
    return numbers;
}

/// Of the pickups, only the one of a legend is about any setting.
bool has_own_setting(const LogicPreset& preset) {
    return preset.subject == PresetSubject::setting && !preset.in_legend;
}

} // namespace

Logic PresetChoice::logic() const {
    return preset->logic != nullptr ? preset->logic(*this) : Logic{};
}

Color PresetChoice::color() const {
    return preset->color != 0 ? Color::rgb(preset->color) : variable_color(name);
}

std::string PresetChoice::type_name() const {
    const std::string_view noun = variable_noun(preset->subject);
    if (noun.empty()) {
        const bool is_any_setting = preset->subject == PresetSubject::setting && !has_own_setting(*preset);
        return is_any_setting ? ability_words(name, value) : std::string(preset->label);
    }
    const std::size_t found = (name + " ").rfind(fmt::format(" {} ", noun));
    const std::string word = " " + lower_text(preset->label);
    return found == std::string::npos ? name + word : std::string(name).replace(found, noun.size() + 1, word);
}

std::string LogicPreset::menu_label() const {
    const LogicPreset* const other = find_logic_preset(partner);
    return other != nullptr ? fmt::format("{} and {}", label, lower_text(other->label)) : std::string(label);
}

std::span<const LogicPreset> logic_presets() {
    return logic_preset_table;
}

const LogicPreset* find_logic_preset(std::string_view key) {
    return first_with(logic_preset_table, &LogicPreset::key, key);
}

std::optional<PresetChoice> preset_of(const Behaviour& behaviour) {
    const std::vector<VariableUse> uses = variable_uses(behaviour.logic);
    const std::vector<double> numbers = numbers_in(behaviour.logic);
    for (const LogicPreset& preset : logic_preset_table) {
        std::vector<PresetChoice> choices{preset.standard()};
        if (!has_own_setting(preset)) {
            choices.front().name = uses.empty() ? "" : uses.front().name;
            for (const double number : numbers) {
                choices.push_back({&preset, choices.front().name, number});
            }
        }
        for (const PresetChoice& choice : choices) {
            Behaviour made = behaviour;
            apply_preset(made, choice);
            if (made == behaviour) {
                return choice;
            }
        }
    }
    return std::nullopt;
}

void apply_preset(Behaviour& behaviour, const PresetChoice& choice) {
    if (!behaviour.flags.any_of(choice.preset->or_keeps)) {
        behaviour.flags = choice.preset->flags;
    }
    behaviour.logic = choice.logic();
}

std::string_view variable_noun(PresetSubject subject) {
    if (subject == PresetSubject::key) {
        return "key";
    }
    return subject == PresetSubject::control ? "switch" : "";
}

} // namespace ledge::editor
