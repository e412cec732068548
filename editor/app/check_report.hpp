// What `ledge check` prints about the problems of some levels. Neither form ends in a line break.
#pragma once

#include "play/problems.hpp"

namespace ledge::editor {

std::string check_report_text(const Project& project, const std::vector<Id>& levels,
                              const std::vector<Problem>& problems);
std::string check_report_json(const Project& project, const std::vector<Id>& levels,
                              const std::vector<Problem>& problems);

} // namespace ledge::editor
