// What the parts of one LDtk import share, and readers for the small values of LDtk's JSON.
#pragma once

#include "base/lists.hpp"
#include "exchange/allowance.hpp"
#include "exchange/import_run.hpp"
#include "storage/json_reader.hpp"

#include <set>

namespace ledge::editor::ldtk {

using Uid = std::int64_t;

/// One of LDtk's tilesets.
struct Sheet {
    std::string name;
    Id tileset;          ///< None if it has no image.
    std::string failure; ///< Why its image could not be read; empty if it names none.
    std::optional<JsonNode> definition;
};

/// The rules of one layer, for one tileset.
struct LayerRules {
    Id set;                    ///< None if the layer has no rules that can be kept.
    std::vector<Uid> sources;  ///< Of layers.
    std::map<Uid, int> depths; ///< By rule.
    std::map<Uid, Id> groups;
};

struct Context {
    const std::filesystem::path& file;
    ImportRun& run;
    Project& project;
    Id source; ///< The parent of the definitions' ids. Importing the same file again finds them by it.
    Id copy;   ///< The parent of the ids of levels and entities, which differ for a second copy.
    Id level;  ///< The one that is being read.
    ImportReport report;
    std::map<Uid, Sheet> sheets;
    std::map<Uid, JsonNode> layer_definitions;
    std::map<Uid, JsonNode> entity_definitions;
    std::map<Uid, std::map<std::int64_t, Id>> grid_values; ///< For each IntGrid layer, the tile type of each value.
    std::map<Uid, Id> entity_types;
    std::map<Id, Reading> type_readings;
    std::map<Uid, JsonNode> level_field_definitions;
    std::map<std::pair<Uid, Id>, LayerRules> rules; ///< By layer and tileset.
    std::optional<JsonNode> definitions;
    std::set<std::string> noted;
    Allowance allowance;
    std::set<std::filesystem::path> read_files;

    /// The bytes of a file that the project refers to. Only the first reading adds to the allowance.
    std::string read_source(const std::filesystem::path& other);
    [[noreturn]] void fail(std::string_view cause) const;

    /// Adds a note to the report, once.
    void note(const std::string& text);
};

Uid uid_at(JsonNode node, std::string_view key = "uid");
int pixels_in(JsonNode node);
Point point_in(JsonNode pair);
Color color_in(JsonNode node);

/// These give the fallback, or nothing, for a key that is missing or null.
std::vector<JsonNode> items_at(JsonNode node, std::string_view key);
std::string text_at(JsonNode node, std::string_view key);
int pixels_at(JsonNode node, std::string_view key);
double number_at(JsonNode node, std::string_view key, double fallback = 0);

/// The item that `node[key]` refers to. Throws Error if there is none.
template <class Item>
const Item& referred_to(const std::map<Uid, Item>& items, JsonNode node, std::string_view key) {
    const auto found = items.find(uid_at(node, key));
    if (found == items.end()) {
        node.at(key).fail("the project defines nothing with this uid");
    }
    return found->second;
}

} // namespace ledge::editor::ldtk
