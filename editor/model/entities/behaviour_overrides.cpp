#include "model/entities/behaviour_overrides.hpp"

#include <ledge/behaviours.hpp>

namespace ledge::editor {

std::optional<bool> FlagOverrides::at(Flag flag) const {
    return on.has(flag) || off.has(flag) ? std::optional(on.has(flag)) : std::nullopt;
}

void FlagOverrides::set(Flag flag, std::optional<bool> value) {
    on.set(flag, value == true);
    off.set(flag, value == false);
}

Behaviour BehaviourOverrides::applied_to(Behaviour standard) const {
    if (present_while) {
        standard.logic.present_while = *present_while;
    }
    if (reactions) {
        standard.logic.reactions = *reactions;
    }
    if (flags == FlagOverrides{} && parameters.empty()) {
        return standard;
    }
    for (const BehaviourKind& kind : behaviour_kinds()) {
        const std::optional<Flag> rival = flag_excluded_by(kind.flag);
        const bool is_inherited = standard.flags.has(kind.flag) && !(rival && flags.on.has(*rival));
        standard.flags.set(kind.flag, flags.at(kind.flag).value_or(is_inherited));
    }
    for (const BehaviourParameter& parameter : behaviour_parameters()) {
        if (const auto own = parameters.find(parameter.key); own != parameters.end()) {
            set_parameter_value(standard, parameter, own->second);
        }
    }
    return standard;
}

void BehaviourOverrides::set_flag(Flag flag, bool on, const Behaviour& standard) {
    const std::optional<Flag> rival = on ? flag_excluded_by(flag) : std::nullopt;
    if (rival && flags.on.has(*rival)) {
        flags.set(*rival, std::nullopt);
    }
    flags.set(flag, std::nullopt);
    if (const Flags inherited = applied_to(standard).flags;
        inherited.has(flag) != on || (rival && inherited.has(*rival))) {
        flags.set(flag, on);
    }
}

void BehaviourOverrides::set_parameter(const BehaviourParameter& parameter, ParameterValue value,
                                       const Behaviour& standard) {
    const std::string key(parameter.key);
    if (value == parameter_value(standard, parameter)) {
        parameters.erase(key);
    } else {
        parameters[key] = std::move(value);
    }
}

std::optional<Flag> flag_excluded_by(Flag flag) {
    if (flag != Flag::solid && flag != Flag::one_way) {
        return std::nullopt;
    }
    return flag == Flag::solid ? Flag::one_way : Flag::solid;
}

ParameterValue parameter_value(const Behaviour& behaviour, const BehaviourParameter& parameter) {
    return parameter.number != nullptr ? ParameterValue(behaviour.*parameter.number) : behaviour.*parameter.text;
}

void set_parameter_value(Behaviour& behaviour, const BehaviourParameter& parameter, const ParameterValue& value) {
    if (parameter.number != nullptr) {
        behaviour.*parameter.number = std::get<double>(value);
    } else {
        behaviour.*parameter.text = std::get<std::string>(value);
    }
}

} // namespace ledge::editor
