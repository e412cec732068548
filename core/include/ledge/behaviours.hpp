// The tables that describe each behaviour and each of their parameters. Every text is a string literal.
#pragma once

#include <ledge/world.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

/// A behaviour's place, from 1, among those that an editor offers for each kind of thing. At 0 it is not offered.
struct Offered {
    int tile = 0;
    int object = 0;
    int npc = 0;
    int platform = 0;
};

/// One Flag.
struct BehaviourKind {
    Flag flag = Flag::solid;
    std::string_view key; ///< As in files; the flag's name.
    std::string_view label;
    std::string_view help;
    std::uint32_t color = 0; ///< 0xRRGGBB.
    int prominence = 0;      ///< A thing with several behaviours is shown as the one with the most.
    Offered offered;

    bool reacts = false;   ///< A move finds it on the way, and touches it.
    bool carries = false;  ///< When it travels it takes the player along, even back from beyond a deadly side.
    bool vanishes = false; ///< It may go during a run, so the solver never takes it for a lasting wall.

    std::string_view words;       ///< Names that mean it in other editors' files: singular, lower case, between spaces.
    std::string_view hints;       ///< Names that mean it only where they are known to say what a cell does.
    std::string_view legend_word; ///< For its placeholder block in a text level's legend. May be empty.
    std::u32string_view legend_characters; ///< Those that stand for that word without a legend.
};

/// One field of Behaviour beside its flags: a number that is not negative, or a text.
struct BehaviourParameter {
    std::string_view key; ///< As in files; the field's name.
    std::string_view label;
    std::string_view unit; ///< May be empty.
    std::string_view help; ///< May be empty.
    Flags used_by;
    bool acts_alone = false; ///< It has an effect on a floor seen from above, which has no flags.

    std::string Behaviour::* text = nullptr; ///< Null for a number.
    double Behaviour::* number = nullptr;    ///< Null for a text.
    Fixed Surface::* fixed = nullptr;        ///< The number as the simulation reads it.
    double usual_maximum = 0;                ///< The most that an editor offers.
    double maximum = 0;                      ///< A larger number acts as this one.

    [[nodiscard]] bool is_default(const Behaviour& behaviour) const;
};

/// In the order of Flag.
[[nodiscard]] std::span<const BehaviourKind> behaviour_kinds();
[[nodiscard]] std::span<const BehaviourParameter> behaviour_parameters();

[[nodiscard]] const BehaviourKind& behaviour_kind(Flag flag);
/// Null if there are no flags.
[[nodiscard]] const BehaviourKind* most_prominent(Flags flags);
/// In the order of Flag.
[[nodiscard]] std::vector<std::string_view> flag_names_in(Flags flags);

} // namespace ledge
