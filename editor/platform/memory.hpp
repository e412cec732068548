// Memory, as the system gives it.
#pragma once

#include <cstddef>

namespace ledge::editor {

/// Throws std::bad_alloc while there is still a little left. Work that eats memory calls it now and then, so that it is
/// the one to fail: the last bytes would be missed by any thread, or the system would end the whole process.
void require_spare_memory();

/// Makes the allocator keep large blocks that are freed, for a command that soon ends. Fresh pages from the system are
/// half of what a huge import costs.
void keep_freed_memory();

/// Fresh memory that begins at a multiple of its size, in a huge page where there are any. Throws std::bad_alloc.
void* map_aligned(std::size_t bytes);
void unmap_aligned(void* start, std::size_t bytes);

/// How much require_spare_memory() wants left.
inline constexpr std::size_t spare_bytes = std::size_t{64} << 20U;

} // namespace ledge::editor
