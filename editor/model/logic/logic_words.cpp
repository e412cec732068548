#include "model/logic/logic_words.hpp"

#include "base/lists.hpp"

#include <fmt/core.h>
#include <ledge/movement.hpp>

#include <cmath>

namespace ledge::editor {
namespace {

/// "a", "a, and b" or "a, b, and c".
std::string effects_in_turn(const std::vector<std::string>& parts) {
    std::string text;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const std::string_view joint = index + 1 == parts.size() ? ", and " : ", ";
        text.append(index == 0 ? "" : joint).append(parts[index]);
    }
    return text;
}

/// The start of the first line, cut after a word or, if it has no spaces, between characters.
std::string opening_of(std::string_view text) {
    constexpr std::size_t most_bytes = 40;
    constexpr unsigned lead_bits = 0xc0;
    constexpr unsigned continuation = 0x80;
    std::size_t end = std::min({text.find('\n'), text.size(), most_bytes});
    while (end > 0 && end < text.size() && (static_cast<unsigned char>(text[end]) & lead_bits) == continuation) {
        --end;
    }
    if (const std::size_t space = text.rfind(' ', end);
        end < text.size() && text[end] != '\n' && space != std::string_view::npos && space > 0) {
        end = space;
    }
    if (end == text.size()) {
        return std::string(text);
    }
    const std::string_view opening = text.substr(0, end);
    return std::string(opening.substr(0, opening.find_last_not_of(" ,.;:\r") + 1)) + "…";
}

std::string removal_words(const Effect& effect) {
    const std::string_view what = effect.with_group ? "remove it with its group" : "remove it";
    if (effect.seconds > 0) {
        return fmt::format("{} for {:g} s", what, effect.seconds);
    }
    return fmt::format("{} for {}", what, effect.lasts == Lifetime::game ? "good" : "this visit");
}

} // namespace

std::string condition_words(const Condition& condition) {
    if (condition.unreadable) {
        return fmt::format(R"("{}" (unreadable))", condition.variable);
    }
    return fmt::format("{} {} {}", condition.variable, relation_words[static_cast<std::size_t>(condition.is)],
                       condition.value);
}

std::string conditions_words(std::span<const Condition> conditions) {
    std::string text;
    for (const Condition& condition : conditions) {
        text.append(text.empty() ? "" : " and ").append(condition_words(condition));
    }
    return conditions.empty() ? "always" : text;
}

std::string ability_words(std::string_view key, double value) {
    const Setting* const setting = find_setting(key);
    if (setting == nullptr) {
        return fmt::format("{} {:g}", key, value);
    }
    if (setting->kind == SettingKind::toggle) {
        return fmt::format("{} {}", setting->label, value != 0 ? "on" : "off");
    }
    if (value >= 0 && value < static_cast<double>(setting->choices.size())) {
        return fmt::format("{} {}", setting->label, setting->choices[static_cast<std::size_t>(value)]);
    }
    return fmt::format("{} {:g}{}{}", setting->label, value, setting->unit.empty() ? "" : " ", setting->unit);
}

std::string effect_words(const Effect& effect) {
    switch (effect.kind) {
    case EffectKind::set:
        return fmt::format("set {} to {:g}{}", effect.name, effect.value,
                           effect.seconds > 0 ? fmt::format(" for {:g} s", effect.seconds) : "");
    case EffectKind::add:
        return effect.value < 0 ? fmt::format("take {:g} from {}", std::abs(effect.value), effect.name)
                                : fmt::format("add {:g} to {}", effect.value, effect.name);
    case EffectKind::toggle:
        return "toggle " + effect.name;
    case EffectKind::ability:
        return "give " + ability_words(effect.name, effect.value);
    case EffectKind::say:
        return fmt::format(R"(say "{}")", opening_of(effect.text));
    case EffectKind::remove:
        return removal_words(effect);
    case EffectKind::bounce:
        return fmt::format("bounce the player {:g} {}", effect.value, effect.value == 1 ? "tile" : "tiles");
    case EffectKind::travel:
        return "start its path";
    }
    return {};
}

std::string reaction_words(const Reaction& reaction) {
    std::string text = fmt::format("When {}", trigger_words[static_cast<std::size_t>(reaction.on)]);
    if (!reaction.conditions.empty()) {
        text += ", if " + conditions_words(reaction.conditions);
    }
    if (reaction.delay > 0) {
        text += fmt::format(", after {:g} s", reaction.delay);
    }
    return text + ": " +
           (reaction.effects.empty() ? "do nothing" : effects_in_turn(mapped(reaction.effects, effect_words)));
}

std::vector<std::string> logic_words(const Logic& logic) {
    std::vector<std::string> lines = mapped(logic.reactions, reaction_words);
    if (!logic.present_while.empty()) {
        lines.insert(lines.begin(), "Present while " + conditions_words(logic.present_while));
    }
    return lines;
}

} // namespace ledge::editor
