#include "edit/prefabs/entity_following.hpp"

#include "base/lists.hpp"

#include <ledge/behaviours.hpp>

namespace ledge::editor {
namespace {

template <class Record>
void follow_members(Record& own, const Record& from, const Record& to, auto... members) {
    const auto follow = [&](auto member) {
        if (own.*member == from.*member) {
            own.*member = to.*member;
        }
    };
    (follow(members), ...);
}

/// Items are told apart by their `key`, and one that is missing counts as a value too.
template <class Item>
void follow_items(std::vector<Item>& own, const std::vector<Item>& from, const std::vector<Item>& to, auto key) {
    if (own == from) {
        own = to;
        return;
    }
    std::erase_if(own, [&](const Item& item) {
        return std::ranges::count(from, item) > 0 && first_with(to, key, item.*key) == nullptr;
    });
    for (const Item& next : to) {
        const Item* former = first_with(from, key, next.*key);
        Item* present = first_with(own, key, next.*key);
        if (former == nullptr && present == nullptr) {
            own.push_back(next);
        } else if (former != nullptr && present != nullptr && *former == *present) {
            *present = next;
        }
    }
}

void follow_behaviour(BehaviourOverrides& own, const BehaviourOverrides& from, const BehaviourOverrides& to) {
    follow_members(own, from, to, &BehaviourOverrides::present_while, &BehaviourOverrides::reactions);
    for (const BehaviourKind& kind : behaviour_kinds()) {
        if (own.flags.at(kind.flag) == from.flags.at(kind.flag)) {
            own.flags.set(kind.flag, to.flags.at(kind.flag));
        }
    }
    using Parameter = std::pair<std::string, ParameterValue>;
    const auto listed = [](const BehaviourOverrides& one) {
        return std::vector<Parameter>(one.parameters.begin(), one.parameters.end());
    };
    std::vector<Parameter> parameters = listed(own);
    follow_items(parameters, listed(from), listed(to), &Parameter::first);
    own.parameters = {parameters.begin(), parameters.end()};
}

} // namespace

void follow_entity(Entity& own, const Entity& from, const Entity& to) {
    follow_members(own, from, to, &Entity::type, &Entity::name, &Entity::position, &Entity::size, &Entity::facing,
                   &Entity::destination, &Entity::door, &Entity::figure);
    follow_members(own.path, from.path, to.path, &Path::mode, &Path::speed, &Path::curved, &Path::waypoints);
    follow_behaviour(own.behaviour, from.behaviour, to.behaviour);
    follow_items(own.overrides, from.overrides, to.overrides, &FieldOverride::id);
    follow_items(own.properties, from.properties, to.properties, &Property::name);
}

} // namespace ledge::editor
