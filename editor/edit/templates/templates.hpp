// What a new project starts with. The same arguments give the same project.
#pragma once

#include "edit/project_edits.hpp"
#include "edit/templates/blocks.hpp"

namespace ledge::editor {

enum class Template : std::uint8_t { platformer, topdown };
inline constexpr std::array<std::string_view, 2> template_names{"platformer", "topdown"};

/// The platformer for any other name.
inline Template template_named(std::string_view name) {
    return name == template_names[static_cast<std::size_t>(Template::topdown)] ? Template::topdown
                                                                               : Template::platformer;
}

enum class StandardEntity : std::uint8_t { player_start, goal, npc, enemy, moving_platform, door, checkpoint, sign };

/// The id of that entity type, which is the same in every project.
Id standard_entity_id(StandardEntity entity);

/// Adds one of the standard entity types, unless the project has it.
void add_standard_entity_type(Project& project, StandardEntity entity);

/// The Blocks tileset and the standard entity types, and no level.
Project empty_project(std::string name, Template kind, Size tile_size = {16, 16}, const GridShape& grid = {});

/// A project that still has only what `empty_project` gave it takes this tile size and this grid, as an import wants.
void adopt_tile_size(Project& project, Size tile_size, const GridShape& grid = {});

} // namespace ledge::editor
