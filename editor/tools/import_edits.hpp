// Corrects what an import guessed, in the levels that it added.
#pragma once

#include "model/project.hpp"

#include <span>

namespace ledge::editor {

/// It goes to the visual layer of that name in each of the levels.
void set_layers_colliding(Project& project, std::span<const Id> levels, const std::string& name, bool collides);

/// Puts the player start at the feet of an entity, in that entity's layer.
void start_at_entity(Project& project, Id level, Id layer, const Entity& entity);

/// The project gets the usual movement of that mode, and the levels the edges that suit it.
void set_kind_of_game(Project& project, std::span<const Id> levels, MovementMode mode);

/// The project's other levels keep the tile.
void replace_tile_in(Project& project, std::span<const Id> levels, Id tile, Id replacement);

} // namespace ledge::editor
