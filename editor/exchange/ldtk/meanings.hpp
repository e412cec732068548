// Guesses from their names what LDtk's entities do, as LDtk leaves that to the game.
#pragma once

#include "model/entity.hpp"

namespace ledge::editor::ldtk {

/// Sets the role and the behaviour that the type's name suggests.
void guess_entity_meaning(EntityType& type);

/// Whether an entity of that name leads to the entity that it refers to.
bool names_a_door(std::string_view name);

/// Such as "solid" or "no collision".
std::string meaning_text(const Behaviour& behaviour);

} // namespace ledge::editor::ldtk
