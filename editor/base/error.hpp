// The failure that the editor shows to the user.
#pragma once

#include <stdexcept>

namespace ledge::editor {

/// Its message is complete as it stands: the file, the place and the cause, where there are such.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace ledge::editor
