#include "exchange/grids/legend_presets.hpp"

#include "base/error.hpp"
#include "base/wording.hpp"
#include "edit/logic/variable_edits.hpp"

#include <fmt/core.h>
#include <ledge/error.hpp>
#include <ledge/movement.hpp>

namespace ledge::editor {
namespace {

std::string word_form(const LogicPreset& preset) {
    if (preset.subject == PresetSubject::none) {
        return std::string(preset.key);
    }
    return fmt::format("{}:{}", preset.key, preset.subject == PresetSubject::setting ? "KEY=VALUE" : "NAME");
}

std::string_view without_padding(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// A setting that has a pickup of its own gets that one's name and art.
PresetChoice pickup_for(const LogicPreset& preset, std::string_view assignment) {
    PresetChoice choice{&preset};
    try {
        std::tie(choice.name, choice.value) = parse_setting(assignment);
    } catch (const InputError& failure) {
        throw Error(failure.what());
    }
    if (!is_possible_ability(choice.name, choice.value)) {
        throw Error(fmt::format("no pickup can change {}", choice.name));
    }
    return preset_of({.logic = choice.logic()}).value_or(choice);
}

} // namespace

std::optional<PresetChoice> parse_preset_word(std::string_view text) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const LogicPreset* const preset = find_logic_preset(lower_text(without_padding(text.substr(0, colon))));
    if (preset == nullptr || !preset->in_legend) {
        return std::nullopt;
    }
    const std::string_view rest = without_padding(text.substr(std::min(colon + 1, text.size())));
    if (rest.empty() != (preset->subject == PresetSubject::none)) {
        throw Error(fmt::format(R"("{}" must be written as {})", text, word_form(*preset)));
    }
    try {
        if (preset->subject == PresetSubject::setting) {
            return pickup_for(*preset, rest);
        }
        if (!rest.empty()) {
            check_variable_name(rest);
        }
    } catch (const Error& failure) {
        throw Error(fmt::format(R"("{}": {})", text, failure.what()));
    }
    return PresetChoice{preset, std::string(rest), preset->value};
}

std::string preset_word_of(const Behaviour& behaviour) {
    const std::optional<PresetChoice> choice = preset_of(behaviour);
    if (!choice) {
        return "";
    }
    if (choice->preset->subject == PresetSubject::setting) {
        return fmt::format("ability:{}={}", choice->name, choice->value);
    }
    if (!choice->preset->in_legend || behaviour.flags != choice->preset->flags) {
        return "";
    }
    return fmt::format("{}{}{}", choice->preset->key, choice->name.empty() ? "" : ":", choice->name);
}

std::string preset_word_forms() {
    std::string forms;
    for (const LogicPreset& preset : logic_presets()) {
        forms += preset.in_legend ? " " + word_form(preset) : "";
    }
    return forms;
}

} // namespace ledge::editor
