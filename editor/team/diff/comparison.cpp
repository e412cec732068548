#include "team/diff/comparison.hpp"

#include <fmt/core.h>

namespace ledge::editor::diff {

void add_change(Changes& changes, std::string_view label, const std::string& before, const std::string& after) {
    changes.push_back(
        {before == after ? fmt::format("{} changed", label) : fmt::format("{}: {} -> {}", label, before, after)});
}

void add_lines(Changes& changes, Changes lines, std::string_view noun, std::string_view verb) {
    constexpr std::size_t most_lines = 100;
    if (lines.size() > most_lines) {
        const auto others = static_cast<std::int64_t>(lines.size() - most_lines);
        lines.resize(most_lines);
        lines.push_back({fmt::format("{} {}", verb, counted(others, fmt::format("more {}", noun)))});
    }
    std::move(lines.begin(), lines.end(), std::back_inserter(changes));
}

void compare_behaviours(const Behaviour& before, const Behaviour& after, Changes& changes) {
    Comparison behaviour(before, after, changes);
    behaviour.field("behaviour", &Behaviour::flags);
    behaviour.field("friction", &Behaviour::friction);
    behaviour.field("spring height", &Behaviour::spring_height);
    behaviour.field("text", &Behaviour::text);
    behaviour.finish();
}

void compare_properties(const std::vector<Property>& before, const std::vector<Property>& after, const Names& names,
                        Changes& changes) {
    std::map<std::string, std::array<std::optional<Property>, 2>> versions;
    for (const Property& property : before) {
        versions[property.name][0] = property;
    }
    for (const Property& property : after) {
        versions[property.name][1] = property;
    }
    const auto say = [&](const std::optional<Property>& version) {
        return version ? names.value(*version) : "not set";
    };
    const std::size_t earlier_changes = changes.size();
    for (const auto& [name, version] : versions) {
        if (version[0] != version[1]) {
            add_change(changes, "property " + words_for(name), say(version[0]), say(version[1]));
        }
    }
    if (changes.size() == earlier_changes) {
        changes.push_back({"properties changed"});
    }
}

std::string label_of(const Setting& setting) {
    return fmt::format("movement setting {}", setting.key);
}

std::string words_for(double value, const Setting& setting) {
    if (setting.kind == SettingKind::choice) {
        return std::string(setting.choices[static_cast<std::size_t>(value)]);
    }
    if (setting.kind == SettingKind::toggle) {
        return value != 0 ? "on" : "off";
    }
    return words_for(value) + (setting.unit.empty() ? "" : fmt::format(" {}", setting.unit));
}

} // namespace ledge::editor::diff
