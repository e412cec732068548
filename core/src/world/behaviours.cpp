#include "world/behaviour_table.hpp"

#include <algorithm>

namespace ledge {
namespace {

using detail::behaviour_table;

static_assert(behaviour_table.size() <= static_cast<std::size_t>(detail::raft));
static_assert(std::ranges::all_of(behaviour_table,
                                  [](const BehaviourKind& kind) {
                                      return behaviour_table[static_cast<std::size_t>(kind.flag)].key == kind.key;
                                  }),
              "the rows are in the order of Flag");

constexpr auto behaviour_keys = [] {
    std::array<std::string_view, behaviour_table.size()> keys;
    std::ranges::transform(behaviour_table, keys.begin(), &BehaviourKind::key);
    return keys;
}();

} // namespace

constinit const std::span<const std::string_view> flag_names = behaviour_keys;

bool BehaviourParameter::is_default(const Behaviour& behaviour) const {
    const Behaviour plain;
    return number != nullptr ? behaviour.*number == plain.*number : behaviour.*text == plain.*text;
}

std::span<const BehaviourKind> behaviour_kinds() {
    return behaviour_table;
}

std::span<const BehaviourParameter> behaviour_parameters() {
    return detail::parameter_table;
}

const BehaviourKind& behaviour_kind(Flag flag) {
    return behaviour_table[static_cast<std::size_t>(flag)];
}

const BehaviourKind* most_prominent(Flags flags) {
    const BehaviourKind* found = nullptr;
    for (const BehaviourKind& kind : behaviour_table) {
        if (flags.has(kind.flag) && (found == nullptr || kind.prominence > found->prominence)) {
            found = &kind;
        }
    }
    return found;
}

std::vector<std::string_view> flag_names_in(Flags flags) {
    std::vector<std::string_view> keys;
    for (const BehaviourKind& kind : behaviour_table) {
        if (flags.has(kind.flag)) {
            keys.push_back(kind.key);
        }
    }
    return keys;
}

} // namespace ledge
