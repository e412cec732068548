// A step knows its two formats by heart and uses no table of today's, so that it means the same in every release.
// It passes over what has the wrong shape, which the reader then reports with its place.
#include "storage/native/migration_steps.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <vector>

namespace ledge::editor::native {
namespace {

using nlohmann::json;

constexpr std::array<const char*, 10> format_1_flags{"solid", "one_way", "ladder",     "hazard", "collectible",
                                                     "sign",  "spring",  "checkpoint", "goal",   "door"};

const json& format_1_defaults() {
    constexpr int spring_height = 6;
    static const json defaults{
        {"flags", json::array()}, {"friction", 1}, {"spring_height", spring_height}, {"text", ""}};
    return defaults;
}

bool is_list_of_texts(const json& value) {
    return value.is_array() && std::all_of(value.begin(), value.end(), std::mem_fn(&json::is_string));
}

void name_each_flag(json& flags, bool has_type) {
    if (!is_list_of_texts(flags)) {
        return;
    }
    json named = json::object();
    for (const char* flag : format_1_flags) {
        if (has_type) {
            named[flag] = false;
        }
    }
    for (const json& flag : flags) {
        named[flag.get<std::string>()] = true;
    }
    flags = std::move(named);
}

/// A level's file cannot see the types, so an entity that has one goes on overriding every value.
void migrate_behaviour(json& behaviour, bool has_type) {
    if (!behaviour.is_object()) {
        return;
    }
    for (const auto& [key, standard] : format_1_defaults().items()) {
        if (has_type && behaviour[key].is_null()) {
            behaviour[key] = standard;
        }
    }
    if (behaviour.contains("flags")) {
        name_each_flag(behaviour["flags"], has_type);
    }
}

/// `name` is the key of the value, or of the list that it is in.
void migrate_entities_in(json& value, std::string_view name) {
    if (name == "entities" && value.contains("behaviour")) {
        migrate_behaviour(value["behaviour"], !value.value("type", json()).is_null());
    }
    if (name == "content" && value.contains("format")) {
        value["format"] = 2;
    }
    if (value.is_array()) {
        for (json& item : value) {
            migrate_entities_in(item, name);
        }
        return;
    }
    for (const char* key : {"stamps", "content", "layers", "entities"}) {
        if (name != "entities" && value.contains(key)) {
            migrate_entities_in(value[key], key);
        }
    }
}

/// Each side is a piece of the file. One that is the whole file states its own format.
void migrate_conflict_side(json& conflict, const char* side, const std::vector<std::string>& at) {
    const auto step_back = [&](std::size_t steps) { return steps < at.size() ? at[at.size() - 1 - steps] : ""; };
    if (step_back(3) == "entities" && step_back(1) == "behaviour" && format_1_defaults().contains(at.back())) {
        json& value = conflict.emplace(side, format_1_defaults()[at.back()]).first.value();
        name_each_flag(value, true);
    } else if (at.empty() || !conflict.contains(side)) {
        return;
    } else if (step_back(2) == "entities" && at.back() == "behaviour") {
        migrate_behaviour(conflict[side], true);
    } else {
        // Lists of layers, entities and stamps alternate with their ids.
        migrate_entities_in(conflict[side], at.size() % 2 == 0 ? step_back(1) : at.back());
    }
}

} // namespace

void override_each_behaviour_value(nlohmann::json& root, std::string_view /*kind*/) {
    migrate_entities_in(root, "");
    if (!root.contains("conflicts")) {
        return;
    }
    for (json& conflict : root["conflicts"]) {
        if (conflict.contains("at") && is_list_of_texts(conflict["at"])) {
            const auto at = conflict["at"].get<std::vector<std::string>>();
            migrate_conflict_side(conflict, "ours", at);
            migrate_conflict_side(conflict, "theirs", at);
        }
    }
}

} // namespace ledge::editor::native
