#include "team/diff/comparison.hpp"

#include <fmt/core.h>

namespace ledge::editor::diff {

namespace {

std::string setting_words(double value, const Setting& setting) {
    if (setting.kind == SettingKind::choice) {
        return std::string(setting.choices[static_cast<std::size_t>(value)]);
    }
    if (setting.kind == SettingKind::toggle) {
        return value != 0 ? "on" : "off";
    }
    return words_for(value) + (setting.unit.empty() ? "" : fmt::format(" {}", setting.unit));
}

MovementOverrides settings_of(const Movement& movement) {
    MovementOverrides values;
    for (const Setting& setting : movement_settings()) {
        values.emplace(setting.key, setting.get(movement));
    }
    return values;
}

} // namespace

void Report::add(std::string_view label, const std::string& before, const std::string& after) const {
    changes.push_back(
        {before == after ? fmt::format("{} changed", label) : fmt::format("{}: {} -> {}", label, before, after)});
}

void Report::add_lines(Changes lines, std::string_view noun, std::string_view verb) const {
    constexpr std::size_t most_lines = 100;
    if (lines.size() > most_lines) {
        const auto others = static_cast<std::int64_t>(lines.size() - most_lines);
        lines.resize(most_lines);
        lines.push_back({fmt::format("{} {}", verb, counted(others, fmt::format("more {}", noun)))});
    }
    std::move(lines.begin(), lines.end(), std::back_inserter(changes));
}

void compare(const Movement& before, const Movement& after, const Report& report) {
    compare(settings_of(before), settings_of(after), report);
}

void compare(const MovementOverrides& before, const MovementOverrides& after, const Report& report) {
    for (const Setting& setting : movement_settings()) {
        const auto say = [&](const MovementOverrides& values) {
            const auto own = values.find(std::string(setting.key));
            return own != values.end() ? setting_words(own->second, setting) : "the project's";
        };
        if (say(before) != say(after)) {
            report.add(fmt::format("movement setting {}", setting.key), say(before), say(after));
        }
    }
}

void compare(const std::vector<Property>& before, const std::vector<Property>& after, const Report& report) {
    std::map<std::string, std::array<std::optional<Property>, 2>> versions;
    for (const Property& property : before) {
        versions[property.name][0] = property;
    }
    for (const Property& property : after) {
        versions[property.name][1] = property;
    }
    const auto say = [&](const std::optional<Property>& version) {
        return version ? report.names.of(*version) : "not set";
    };
    const std::size_t earlier_changes = report.changes.size();
    for (const auto& [name, version] : versions) {
        if (version[0] != version[1]) {
            report.add("property " + words_for(name), say(version[0]), say(version[1]));
        }
    }
    if (report.changes.size() == earlier_changes) {
        report.changes.push_back({"properties changed"});
    }
}

} // namespace ledge::editor::diff
