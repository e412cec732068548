// Changes JSON or XML so that it mostly stays well-formed, which takes the fuzzer past the syntax to our own checks.
#pragma once

#include <string>

namespace ledge::editor::fuzz {

/// Puts an awkward number or another of the text's own words in place of one, or drops or repeats a bracketed part.
std::string mutated_text(std::string text, unsigned seed);

} // namespace ledge::editor::fuzz
