// What a tool or a command has to tell whoever used it.
#pragma once

#include "base/geometry.hpp"

#include <optional>
#include <string>

namespace ledge::editor {

struct Feedback {
    std::string notice;   ///< For the user, such as why a click did nothing.
    Point contents_moved; ///< Pixels by which the edit shifted the level's contents, so that a view can follow.
    std::optional<std::string> clipboard; ///< Text that was copied.
};

} // namespace ledge::editor
