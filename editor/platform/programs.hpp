// Starts other programs. They are looked for on the PATH, and no shell reads their arguments. Failures throw
// std::system_error.
#pragma once

#include <string>
#include <vector>

namespace ledge::editor {

/// It runs on by itself.
void start_program(const std::vector<std::string>& arguments);

struct ProgramResult {
    bool succeeded = false;
    std::string output;
    std::string errors;
};

/// Gives it no input, and waits for it to end.
ProgramResult run_program(const std::vector<std::string>& arguments);

} // namespace ledge::editor
