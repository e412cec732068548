// The lists in a file whose items can be told apart, and the order that two sides' changes give them.
#include "team/merge/json_merge.hpp"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace ledge::editor::merging {
namespace {

using KeySet = std::unordered_set<std::string_view>;
using KeyPositions = std::unordered_map<std::string_view, std::size_t>;

std::optional<std::string> key_of_item(std::string_view list_name, const Json& item) {
    constexpr std::array<std::string_view, 6> sets_of_words{"images", "tilesets", "flags", "tags", "choices", "values"};
    if (item.is_string() && std::find(sets_of_words.begin(), sets_of_words.end(), list_name) != sets_of_words.end()) {
        return item.get<std::string>();
    }
    const auto key = item.find(list_name == "properties" ? "name" : "id");
    return key != item.end() && key->is_string() ? std::optional(key->get<std::string>()) : std::nullopt;
}

Keys keys_among(Keys keys, const Keys& others) {
    const KeySet wanted(others.begin(), others.end());
    std::erase_if(keys, [&](const std::string& key) { return !wanted.contains(key); });
    return keys;
}

/// The runs of other keys, each under the number of the `kept` keys that it is to follow.
std::vector<Keys> runs_between(const Keys& keys, const KeyPositions& kept) {
    std::vector<Keys> runs(kept.size() + 1);
    std::size_t gap = 0;
    for (const std::string& key : keys) {
        if (const auto found = kept.find(key); found != kept.end()) {
            gap = found->second + 1;
        } else {
            runs[gap].push_back(key);
        }
    }
    return runs;
}

} // namespace

std::optional<Keys> keys_of(std::string_view name, const Json& list) {
    if (!list.is_array()) {
        return std::nullopt;
    }
    Keys keys;
    std::map<std::string, int> seen;
    for (const Json& item : list) {
        if (name == "placed") {
            keys.push_back(item.dump() + std::to_string(seen[item.dump()]++));
        } else if (const std::optional<std::string> key = key_of_item(name, item); key && seen[*key]++ == 0) {
            keys.push_back(*key);
        } else {
            return std::nullopt;
        }
    }
    return keys;
}

MergedOrder merged_order(const Sides<Keys>& keys) {
    const Keys everywhere = keys_among(keys_among(keys.base, keys.ours), keys.theirs);
    const Sides<Keys> orders = keys.each([&](const Keys& side) { return keys_among(side, everywhere); });
    const Keys* agreed = orders.agreed();
    const Keys& kept = agreed != nullptr ? *agreed : orders.ours;
    KeyPositions positions;
    for (const std::string& key : kept) {
        positions.emplace(key, positions.size());
    }
    const std::vector<Keys> our_runs = runs_between(keys.ours, positions);
    const std::vector<Keys> their_runs = runs_between(keys.theirs, positions);
    MergedOrder order{.clashes = agreed == nullptr};
    KeySet placed;
    const auto place = [&](const Keys& run) {
        std::copy_if(run.begin(), run.end(), std::back_inserter(order.keys),
                     [&](const std::string& key) { return placed.insert(key).second; });
    };
    for (std::size_t gap = 0; gap <= kept.size(); ++gap) {
        place(std::min(our_runs[gap], their_runs[gap]));
        place(std::max(our_runs[gap], their_runs[gap]));
        if (gap < kept.size()) {
            order.keys.push_back(kept[gap]);
        }
    }
    return order;
}

} // namespace ledge::editor::merging
