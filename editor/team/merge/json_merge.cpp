#include "team/merge/json_merge.hpp"

#include <map>

namespace ledge::editor::merging {
namespace {

/// Null where a side lacks the value.
using Values = Sides<const Json*>;
using MaybeJson = std::optional<Json>;

bool equal_values(const Json* first, const Json* second) {
    return first == nullptr || second == nullptr ? first == second : *first == *second;
}

MaybeJson copy_of(const Json* value) {
    return value != nullptr ? MaybeJson(std::in_place, *value) : std::nullopt;
}

std::string side_text(const Json* value) {
    return value != nullptr ? value->dump() : "";
}

const Json* member_of(const Json* object, const std::string& key) {
    return object != nullptr && object->contains(key) ? &object->at(key) : nullptr;
}

/// Conditions, reactions and the flags that go with them work only together, so a merge does not mix two versions.
bool logic_clashes(const Values& behaviours) {
    const auto logic_in = [](const Json* behaviour) {
        return std::pair(side_text(member_of(behaviour, "present_while")),
                         side_text(member_of(behaviour, "reactions")));
    };
    return behaviours.each(logic_in).agreed() == nullptr;
}

class JsonMerger {
public:
    JsonMerger(const JsonMergeOptions& options, std::size_t longest_way)
        : options_(options), longest_way_(longest_way) {}

    MergedJson merge(const Values& roots) {
        Json value = merge_members(roots);
        return {std::move(value), std::move(conflicts_)};
    }

private:
    /// An entity is at layers, id, entities, id.
    static constexpr std::size_t steps_to_entity = 4;

    /// An object that is left out stands for its defaults, unless it is a thing that is either there or not.
    [[nodiscard]] bool is_thing() const {
        const std::string& key = way_.back();
        return key == "path" || key == "shape";
    }

    [[nodiscard]] bool merges_by_member(const Values& values) const {
        const auto fits = [](const Json* value) { return value == nullptr || value->is_object(); };
        const std::string& key = way_.back();
        const bool is_one_value = key == "destination" || key == "follows" || key == "rules" || key == "content" ||
                                  (key == "behaviour" && logic_clashes(values));
        if (is_one_value || !fits(values.base) || !fits(values.ours) || !fits(values.theirs)) {
            return false;
        }
        return !is_thing() || (values.ours != nullptr && values.theirs != nullptr &&
                               equal_values(member_of(values.ours, "kind"), member_of(values.theirs, "kind")));
    }

    MaybeJson merge_parts(const Values& values, bool is_item) {
        // A variable's id follows from its name, so both sides may have added it, and a default is then a choice too.
        if (way_.size() >= longest_way_ || (is_item && values.base == nullptr && way_.front() == "variables")) {
            return std::nullopt;
        }
        if (is_item ? values.ours->is_object() : merges_by_member(values)) {
            return {merge_members(values)};
        }
        const auto keys =
            values.each([&](const Json* list) { return list != nullptr ? keys_of(way_.back(), *list) : Keys(); });
        if (keys.base && keys.ours && keys.theirs) {
            return {merge_items(values, {*keys.base, *keys.ours, *keys.theirs})};
        }
        return std::nullopt;
    }

    MaybeJson merge_value(const Values& values, bool is_item) {
        const Json* const* agreed = values.agreed(equal_values);
        const bool may_hide_changes =
            way_.size() < steps_to_entity && !(options_.changed_by_ours.empty() && options_.changed_by_theirs.empty());
        if (agreed == nullptr || may_hide_changes) {
            if (MaybeJson parts = merge_parts(values, is_item)) {
                const bool left_out = values.ours == nullptr || values.theirs == nullptr;
                return parts->empty() && left_out ? std::nullopt : parts;
            }
        }
        if (agreed == nullptr) {
            conflicts_.push_back({.at = way_, .ours = side_text(values.ours), .theirs = side_text(values.theirs)});
        }
        return copy_of(agreed != nullptr ? *agreed : values.ours);
    }

    /// An item that one side deleted and the other changed stays in the file, where the designer can look at it.
    MaybeJson merge_item(const Values& values) {
        if (values.ours != nullptr && values.theirs != nullptr) {
            return merge_value(values, true);
        }
        const bool is_theirs = values.ours == nullptr;
        const Json* item = is_theirs ? values.theirs : values.ours;
        if (values.base != nullptr) {
            const auto& changed = is_theirs ? options_.changed_by_theirs : options_.changed_by_ours;
            if (*item == *values.base && !changed.contains(way_.back())) {
                return std::nullopt;
            }
            conflicts_.push_back({{}, way_, side_text(values.ours), side_text(values.theirs), is_theirs});
        }
        return copy_of(item);
    }

    Json merge_members(const Values& objects) {
        std::set<std::string> keys;
        for (const Json* object : {objects.ours, objects.theirs}) {
            for (const auto& member : object != nullptr ? object->items() : nothing_.items()) {
                keys.insert(member.key());
            }
        }
        Json result = Json::object();
        for (const std::string& key : keys) {
            way_.push_back(key);
            const Values values = objects.each([&](const Json* object) { return member_of(object, key); });
            if (MaybeJson value = merge_value(values, false)) {
                result[key] = std::move(*value);
            }
            way_.pop_back();
        }
        return result;
    }

    Json merge_items(const Values& lists, const Sides<Keys>& keys) {
        std::map<std::string, Values> items;
        const auto note = [&](const Json* Values::* side, const Keys& side_keys) {
            for (std::size_t index = 0; index < side_keys.size(); ++index) {
                items[side_keys[index]].*side = &(lists.*side)->at(index);
            }
        };
        note(&Values::base, keys.base);
        note(&Values::ours, keys.ours);
        note(&Values::theirs, keys.theirs);
        const MergedOrder order = merged_order(keys);
        if (order.clashes) {
            conflicts_.push_back({.at = way_, .ours = Json(keys.ours).dump(), .theirs = Json(keys.theirs).dump()});
            conflicts_.back().at.emplace_back(order_step);
        }
        Json result = Json::array();
        for (const std::string& key : order.keys) {
            way_.push_back(key);
            if (MaybeJson item = merge_item(items[key])) {
                result.push_back(std::move(*item));
            }
            way_.pop_back();
        }
        return result;
    }

    const JsonMergeOptions& options_;
    const Json nothing_ = Json::object();
    std::size_t longest_way_;
    Keys way_;
    std::vector<Conflict> conflicts_;
};

/// Items that `order` does not name stay where they are.
void put_in_order(Json& list, const Keys& keys, const Json& order) {
    std::vector<std::size_t> wanted;
    for (const std::string& key : order.get<Keys>()) {
        const auto position = static_cast<std::size_t>(std::find(keys.begin(), keys.end(), key) - keys.begin());
        if (position < keys.size() && std::find(wanted.begin(), wanted.end(), position) == wanted.end()) {
            wanted.push_back(position);
        }
    }
    std::vector<std::size_t> places = wanted;
    std::sort(places.begin(), places.end());
    const Json before = list;
    for (std::size_t index = 0; index < places.size(); ++index) {
        list[places[index]] = before[wanted[index]];
    }
}

void put_side_from(Json& parent, const Keys& way, std::size_t depth, const std::string& side) {
    const std::string& step = way[depth];
    const bool is_last = depth + 1 == way.size();
    const auto put = [&](Json& child) {
        if (is_last) {
            child = Json::parse(side);
        } else {
            put_side_from(child, way, depth + 1, side);
        }
    };
    const Keys keys = depth > 0 ? keys_of(way[depth - 1], parent).value_or(Keys()) : Keys();
    const auto position = static_cast<std::size_t>(std::find(keys.begin(), keys.end(), step) - keys.begin());
    const bool removes = is_last && side.empty();
    const bool is_in_list = parent.is_array() || (parent.is_null() && parse_id(step));
    if (parent.is_array() && is_last && step == order_step && position == keys.size()) {
        put_in_order(parent, keys, Json::parse(side));
    } else if (position < keys.size() && removes) {
        parent.erase(position);
    } else if (position < keys.size()) {
        put(parent[position]);
    } else if (parent.is_object() && removes) {
        parent.erase(step);
    } else if (!is_in_list && !removes && (parent.is_object() || parent.is_null())) {
        put(parent[step]);
    } else if (!removes) {
        throw Error("what it belongs to has been deleted since");
    }
}

} // namespace

std::optional<MergedJson> merge_json(const Sides<Json>& sides, const JsonMergeOptions& options) {
    constexpr std::size_t longest_way = 12;
    JsonMergeOptions swapped = options;
    std::swap(swapped.changed_by_ours, swapped.changed_by_theirs);
    for (std::size_t steps = longest_way; steps >= options.shortest_way; --steps) {
        MergedJson merged = JsonMerger(options, steps).merge({&sides.base, &sides.ours, &sides.theirs});
        try {
            options.check(merged.value);
            if (!merged.conflicts.empty()) {
                options.check(JsonMerger(swapped, steps).merge({&sides.base, &sides.theirs, &sides.ours}).value);
            }
            return merged;
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

void put_side(Json& root, const Keys& way, const std::string& side) {
    if (way.empty()) {
        root = Json::parse(side);
    } else {
        put_side_from(root, way, 0, side);
    }
}

} // namespace ledge::editor::merging
