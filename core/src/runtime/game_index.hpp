// What `ledge-game.json` holds for every level to use: the entity types, and tiles that a game may lay.
#pragma once

#include "runtime/catalogue.hpp"

namespace ledge::detail {

struct ExportedType {
    ExportedActor actor;
    WorldEntity body; ///< At the origin, and with the type's id.
};

/// By each variable's id, the `Variables::key_of` its name.
using VariableKeys = std::map<std::uint64_t, std::uint64_t>;

struct GameIndex {
    GameIndex() = default;
    GameIndex(JsonNode root, ImageNames& images);

    /// By name or id. Null if there is none.
    [[nodiscard]] const ExportedType* find_type(std::string_view called) const;
    /// The same, but it throws InputError.
    [[nodiscard]] const ExportedType& type(std::string_view called) const;

    Catalogue catalogue;
    std::vector<ExportedType> types;
    std::vector<std::pair<std::uint64_t, std::string>> files; ///< Of the levels, in the order of `data["levels"]`.
    VariableKeys variables;
    std::uint64_t first_level = 0;
    Data data;
};

} // namespace ledge::detail
