// Whether the system is about to run out of memory.
#pragma once

namespace ledge::editor {

/// Throws std::bad_alloc while there is still a little left. Work that eats memory calls it now and then, so that it is
/// the one to fail: the last bytes would be missed by any thread, or the system would end the whole process.
void require_spare_memory();

} // namespace ledge::editor
