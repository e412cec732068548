// What a snapshot costs, so that history can be capped by bytes.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// An estimate of the memory that `project` holds and `earlier` does not. It loads no level that was not edited.
std::size_t bytes_not_shared(const Project& project, const Project& earlier);

} // namespace ledge::editor
