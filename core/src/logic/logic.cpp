#include <ledge/logic.hpp>

#include "io/text.hpp"

#include <ledge/movement.hpp>

#include <algorithm>
#include <cmath>

namespace ledge {

bool Condition::holds_for(int variable_value) const {
    if (unreadable) {
        return false;
    }
    switch (is) {
    case Relation::at_least:
        return variable_value >= value;
    case Relation::above:
        return variable_value > value;
    case Relation::equal:
        return variable_value == value;
    case Relation::unequal:
        return variable_value != value;
    case Relation::below:
        return variable_value < value;
    case Relation::at_most:
        return variable_value <= value;
    }
    return false;
}

Condition parse_condition(std::string_view text) {
    // Read from the right, so that a name may hold any character.
    constexpr std::string_view sign_letters = "<>=!";
    const std::size_t number_at = text.find_last_of(sign_letters) + 1;
    const std::size_t sign_at = text.substr(0, number_at).find_last_not_of(sign_letters) + 1;
    const std::string_view sign = text.substr(sign_at, number_at - sign_at);
    const std::string_view name = detail::trimmed(text.substr(0, sign_at));
    const auto relation = detail::index_of(relation_signs, sign == "==" ? "=" : sign);
    const auto number = detail::read_number(detail::trimmed(text.substr(number_at)));
    if (name.empty() || !relation || !number || *number != std::floor(*number) || *number < 0 ||
        *number > max_variable_value) {
        return {.variable = std::string(text), .unreadable = true};
    }
    return {std::string(name), static_cast<Relation>(*relation), static_cast<int>(*number)};
}

std::string format_condition(const Condition& condition) {
    if (condition.unreadable) {
        return condition.variable;
    }
    const std::string_view sign = relation_signs[static_cast<std::size_t>(condition.is)];
    return condition.variable + ' ' + std::string(sign) + ' ' + std::to_string(condition.value);
}

bool Reaction::has(EffectKind kind) const {
    return std::ranges::find(effects, kind, &Effect::kind) != effects.end();
}

bool Logic::has(EffectKind kind) const {
    return std::ranges::any_of(reactions, [&](const Reaction& reaction) { return reaction.has(kind); });
}

bool is_possible_ability(std::string_view key, double value) {
    // Paths and timers are counted in ticks, so their rate cannot change in mid-run.
    const Setting* setting = find_setting(key);
    return setting != nullptr && key != "tick_rate" && setting->allows(value);
}

std::vector<std::string_view> pages_of(std::string_view text) {
    std::vector<std::string_view> pages;
    std::size_t page = 0;
    for (std::size_t line = 0; line < text.size();) {
        const std::size_t end = std::min(text.find('\n', line), text.size());
        const std::string_view letters = text.substr(line, end - line);
        if (detail::trimmed(letters.substr(0, letters.find('\r'))) == "---") {
            const std::string_view before = text.substr(page, line - page);
            pages.push_back(before.substr(0, before.find_last_not_of("\r\n") + 1));
            page = std::min(end + 1, text.size());
        }
        line = end + 1;
    }
    pages.push_back(text.substr(page));
    std::erase(pages, std::string_view());
    pages.resize(std::max<std::size_t>(pages.size(), 1));
    return pages;
}

} // namespace ledge
