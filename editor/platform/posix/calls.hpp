// Turns a failed call of the C library into std::system_error.
#pragma once

#include <cerrno>
#include <system_error>

namespace ledge::editor {

inline void check_call(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

} // namespace ledge::editor
