// The fields of entities, of their types, and of the typed values that both they and tiles hold.
#pragma once

#include "model/entity.hpp"
#include "storage/native/fields.hpp"

namespace ledge::editor::native {

void describe(Fields<Property>& fields);
void describe(Fields<Entity>& fields);
void describe(Fields<EntityType>& fields);

} // namespace ledge::editor::native
