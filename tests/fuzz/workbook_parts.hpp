// Lets the fuzzer change the XML inside a workbook, which the checksums of a zip archive would keep it from reaching.
#pragma once

#include <string>
#include <string_view>

namespace ledge::editor::fuzz {

/// A zip archive of the lines of `parts`, each of which is a name, a space and the content.
std::string zipped_parts(std::string_view parts);

} // namespace ledge::editor::fuzz
