// The one exception that the library throws. Only building and reading throw; the simulation never does.
#pragma once

#include <stdexcept>

namespace ledge {

/// Bad input. The message is for the user, and gives the file, the place and the cause as far as they are known.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace ledge
