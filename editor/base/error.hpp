// The failure that the editor shows to the user.
#pragma once

#include <new>
#include <stdexcept>

namespace ledge::editor {

/// Its message is complete as it stands: the file, the place and the cause, where there are such.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What to tell the user about a failure of any kind.
inline const char* message_of(const std::exception& failure) {
    return dynamic_cast<const std::bad_alloc*>(&failure) != nullptr ? "There is not enough memory for that."
                                                                    : failure.what();
}

} // namespace ledge::editor
