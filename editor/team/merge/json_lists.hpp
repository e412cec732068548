// The lists in a file whose items can be told apart, and the order that two sides' changes give them.
#pragma once

#include "team/merge/sides.hpp"

#include <nlohmann/json_fwd.hpp>

namespace ledge::editor::merging {

using Json = nlohmann::json;
using Keys = std::vector<std::string>;

/// What tells each item of the list under the key `name` from the others: its id, its name or its whole content. None
/// if the list is one value, as a position or a path's waypoints are.
std::optional<Keys> keys_of(std::string_view name, const Json& list);

struct MergedOrder {
    Keys keys;            ///< Every key that either side has.
    bool clashes = false; ///< Both sides reordered the list, differently. It then has our order.
};

/// An added item follows the one that it followed on its side. Swapping the sides changes nothing, unless they clash.
MergedOrder merged_order(const Sides<Keys>& keys);

} // namespace ledge::editor::merging
