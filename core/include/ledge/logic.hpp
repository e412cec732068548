// Game logic as data: variables, the conditions that read them, and what a thing does when the player meets it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

inline constexpr int max_variable_value = 9999;
inline constexpr double max_logic_seconds = 3600;

/// A visit to a level ends when the player leaves it or dies.
enum class Lifetime : std::uint8_t { game, visit };
inline constexpr std::array<std::string_view, 2> lifetime_names{"game", "visit"};

/// A counter from 0 to `max_variable_value`, which starts at 0. One that is not declared lasts for the game.
struct Variable {
    std::string name;
    Lifetime lasts = Lifetime::game;
    bool counts_collectibles = false; ///< Each one that is picked up adds 1.

    bool operator==(const Variable&) const = default;
};

enum class Relation : std::uint8_t { at_least, above, equal, unequal, below, at_most };
inline constexpr std::array<std::string_view, 6> relation_signs{">=", ">", "=", "!=", "<", "<="};

struct Condition {
    std::string variable;
    Relation is = Relation::at_least;
    int value = 1;
    bool unreadable = false; ///< Then `variable` holds all of its text, and it never holds.

    [[nodiscard]] bool holds_for(int variable_value) const;

    bool operator==(const Condition&) const = default;
};

/// Reads `NAME SIGN NUMBER`, such as "Red key >= 1". Any other text gives an unreadable condition.
[[nodiscard]] Condition parse_condition(std::string_view text);
[[nodiscard]] std::string format_condition(const Condition& condition);

enum class Trigger : std::uint8_t {
    touch,
    use,   ///< The button, pressed at the thing or within half a tile of it.
    stomp, ///< Falling onto it. A hazard does not hurt while it is stomped.
    dash,  ///< Dashing into it. A hazard does not hurt then either.
    bump,  ///< Rising into it from below.
    stand, ///< Standing on it or, seen from above, being over it.
};
inline constexpr std::array<std::string_view, 6> trigger_names{"touch", "use", "stomp", "dash", "bump", "stand"};

enum class EffectKind : std::uint8_t {
    set,     ///< The variable `name` to `value`; with `seconds`, for that long.
    add,     ///< `value`, which may be negative, to the variable `name`.
    toggle,  ///< The variable `name` between 0 and 1.
    ability, ///< Changes the movement setting `name` to `value`, for the game.
    say,     ///< Shows `text`.
    remove,  ///< The thing itself: for `seconds` or, without them, for `lasts`.
    bounce,  ///< Throws the player up by `value` tiles.
    travel,  ///< Starts the entity's path. An entity with this effect waits for it.
};
inline constexpr std::array<std::string_view, 8> effect_kind_names{"set", "add",    "toggle", "ability",
                                                                   "say", "remove", "bounce", "travel"};

struct Effect {
    EffectKind kind = EffectKind::set;
    std::string name;
    double value = 1;
    std::string text;
    Lifetime lasts = Lifetime::game;
    double seconds = 0;
    bool with_group = false; ///< Also removes all that is connected to the thing and has the same logic.

    [[nodiscard]] bool changes_variable() const {
        return kind == EffectKind::set || kind == EffectKind::add || kind == EffectKind::toggle;
    }

    bool operator==(const Effect&) const = default;
};

struct Reaction {
    Trigger on = Trigger::touch;
    double delay = 0;                  ///< Seconds from the trigger to the effects.
    std::vector<Condition> conditions; ///< All must hold.
    std::vector<Effect> effects;

    [[nodiscard]] bool has(EffectKind kind) const;

    bool operator==(const Reaction&) const = default;
};

struct Logic {
    std::vector<Condition> present_while; ///< All must hold. A thing that is not present neither acts nor shows.
    std::vector<Reaction> reactions;      ///< Of those on one trigger, only the first whose conditions hold acts.

    [[nodiscard]] bool empty() const { return present_while.empty() && reactions.empty(); }
    /// Whether any reaction has such an effect.
    [[nodiscard]] bool has(EffectKind kind) const;

    bool operator==(const Logic&) const = default;
};

/// Whether an `ability` effect can be carried out. One that cannot does nothing.
[[nodiscard]] bool is_possible_ability(std::string_view key, double value);

/// A line that holds only `---` ends a page. There is always at least one.
[[nodiscard]] std::vector<std::string_view> pages_of(std::string_view text);

} // namespace ledge
