// Which things are not there when a game starts, with every variable at 0.
#pragma once

#include "model/project.hpp"

#include <algorithm>

namespace ledge::editor {

inline bool is_absent_at_first(const std::vector<Condition>& present_while) {
    return std::ranges::any_of(present_while, [](const Condition& condition) { return !condition.holds_for(0); });
}

inline bool is_absent_at_first(const Entity& entity, const EntityType& type) {
    const std::optional<std::vector<Condition>>& own = entity.behaviour.present_while;
    return is_absent_at_first(own ? *own : type.behaviour.logic.present_while);
}

} // namespace ledge::editor
