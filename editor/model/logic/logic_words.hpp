// Conditions, effects and reactions in plain words, for the inspector, diffs and reports.
#pragma once

#include <ledge/logic.hpp>

#include <span>

namespace ledge::editor {

/// By Relation.
inline constexpr std::array<std::string_view, 6> relation_words{"is at least", "is above", "is",
                                                                "is not",      "is below", "is at most"};
/// By Trigger. Each follows "When".
inline constexpr std::array<std::string_view, 6> trigger_words{"touched",           "used",    "stomped", "dashed into",
                                                               "bumped from below", "stood on"};

/// Such as "Red key is at least 1".
std::string condition_words(const Condition& condition);
/// Joined by "and". With none it is "always".
std::string conditions_words(std::span<const Condition> conditions);

/// Such as "take 1 from Red key".
std::string effect_words(const Effect& effect);

/// Such as "When touched, if Red key is at least 1: take 1 from Red key, and remove it with its group for good".
std::string reaction_words(const Reaction& reaction);

/// "Present while ..." if there are such conditions, and then a line for each reaction.
std::vector<std::string> logic_words(const Logic& logic);

/// Such as "Dash on" or "Air jumps 1".
std::string ability_words(std::string_view key, double value);

} // namespace ledge::editor
