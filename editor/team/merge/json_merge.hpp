// Merges the JSON form of a file key by key and item by item, so that a new saved field needs no code of its own.
#pragma once

#include "model/project.hpp"
#include "team/merge/sides.hpp"

#include <nlohmann/json.hpp>

#include <set>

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

/// The last step of a conflict over the order of a list. Its sides are the keys in order.
inline constexpr std::string_view order_step = "order";

/// The last step of a conflict over which layer an entity is on. Its sides are the layers' ids.
inline constexpr std::string_view layer_step = "layer";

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

// A form is the file's own JSON but for its conflicts, and for what would merge wrongly as it is written. The way back
// throws Error if the form is no valid file.

/// That of ledge.json. The way back gives only the names of what is in other files, as native::parse_project does.
Json form_of(Project project);
Project project_from_form(const Json& form);

/// Marks name their terrains by id, since a terrain's place in its set changes when another is added or removed.
Json form_of(Tileset tileset);
Tileset tileset_from_form(Json form);

/// It leaves out the cells, so the way back gives empty grids.
Json form_of(Level level);
Level level_from_form(const Json& form);

/// A conflict over all of a file, which holds our side meanwhile. `theirs` is their file.
Conflict whole_file_conflict(const std::string& theirs, std::string cause);

} // namespace ledge::editor::merging
