// An Ogmo Editor 3 project, whose levels are given the form of Tiled's maps, so that one reader serves.
#pragma once

#include "exchange/tiled/importing.hpp"
#include "storage/json_reader.hpp"

namespace ledge::editor::ogmo {

struct OgmoProject {
    std::filesystem::path file;
    JsonNode root;
};

/// Empty for a key that is missing.
inline std::vector<JsonNode> list_at(JsonNode node, std::string_view key) {
    return node.find(key) ? node.at(key).items() : std::vector<JsonNode>();
}

/// Adds the level to the project.
void convert_level(tiled_import::Importing& importing, const OgmoProject& project, JsonNode level,
                   const std::filesystem::path& file);

} // namespace ledge::editor::ogmo
