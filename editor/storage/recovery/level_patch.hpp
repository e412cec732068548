// What turns one state of a level into another. Its size, and the work to make it, follow what changed.
#pragma once

#include "model/level.hpp"
#include "storage/byte_reader.hpp"

namespace ledge::editor::recovery {

void put_level_patch(std::string& bytes, const Level& before, const Level& after);

/// Throws Error if the patch is damaged.
Level take_level_patch(ByteReader& reader, const Level& before);

} // namespace ledge::editor::recovery
