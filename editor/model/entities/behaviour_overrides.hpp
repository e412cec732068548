// The flags and parameters that one entity has in place of its type's. Everything else follows the type.
#pragma once

#include <ledge/terms.hpp>

#include <map>
#include <optional>
#include <variant>

namespace ledge {
struct BehaviourParameter;
}

namespace ledge::editor {

/// No flag is in both.
struct FlagOverrides {
    Flags on;
    Flags off;

    /// None if the flag follows the type.
    [[nodiscard]] std::optional<bool> at(Flag flag) const;
    void set(Flag flag, std::optional<bool> value);

    bool operator==(const FlagOverrides&) const = default;
};

using ParameterValue = std::variant<double, std::string>;

struct BehaviourOverrides {
    FlagOverrides flags;
    std::map<std::string, ParameterValue, std::less<>> parameters; ///< By the key of a BehaviourParameter.
    std::optional<std::vector<Condition>> present_while;
    std::optional<std::vector<Reaction>> reactions;

    /// The behaviour of an entity whose type has `standard`.
    [[nodiscard]] Behaviour applied_to(Behaviour standard) const;

    /// A value that is the same as the type's goes back to following it.
    void set_flag(Flag flag, bool on, const Behaviour& standard);
    void set_parameter(const BehaviourParameter& parameter, ParameterValue value, const Behaviour& standard);

    bool operator==(const BehaviourOverrides&) const = default;
};

/// Overrides that add these flags to the type's.
inline BehaviourOverrides turning_on(Flags flags) {
    return {.flags = {.on = flags}};
}

/// Solid and one-way exclude each other.
std::optional<Flag> flag_excluded_by(Flag flag);

ParameterValue parameter_value(const Behaviour& behaviour, const BehaviourParameter& parameter);
void set_parameter_value(Behaviour& behaviour, const BehaviourParameter& parameter, const ParameterValue& value);

} // namespace ledge::editor
