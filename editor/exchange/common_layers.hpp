// Shares the layers that all levels of an import have alike.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// Stops sharing each layer that one of the imported levels has with other looks or in another order, as sharing would
/// change that level. If they are all of a new project's levels, it shares what they have alike. Returns notes.
std::vector<std::string> share_common_layers(Project& project, std::span<const Id> imported, bool are_all_new);

} // namespace ledge::editor
