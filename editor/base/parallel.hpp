// Spreads independent pieces of work over the cores.
#pragma once

#include <cstddef>
#include <functional>

namespace ledge::editor {

/// Calls `work` with each number below `count`, and returns when all are done. Passes on what one of them throws.
void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace ledge::editor
