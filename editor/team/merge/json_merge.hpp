// Merges the JSON form of a file key by key and item by item, so that a new saved field needs no code of its own.
#pragma once

#include "team/merge/json_lists.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace ledge::editor::merging {

/// The last step of a conflict over the order of a list. Its sides are the keys in order.
inline constexpr std::string_view order_step = "order";

struct JsonMergeOptions {
    /// Ids of things that a side changed in a way that its JSON does not show, such as a layer that it painted.
    std::set<std::string> changed_by_ours;
    std::set<std::string> changed_by_theirs;
    /// The fewest steps that a conflict's way may have.
    std::size_t shortest_way = 1;
    /// Throws Error if a result is no valid file, as fields that depend on each other can make it.
    std::function<void(const Json&)> check;
};

struct MergedJson {
    Json value;
    std::vector<Conflict> conflicts;
};

/// Conflicts cover larger and larger things until the result is valid with either side chosen. None if it never is.
std::optional<MergedJson> merge_json(const Sides<Json>& sides, const JsonMergeOptions& options);

/// Gives the thing at the end of `way` a side of a conflict. Throws Error if the way leads nowhere.
void put_side(Json& root, const Keys& way, const std::string& side);

} // namespace ledge::editor::merging
