// What `ledge check` prints. Neither report ends in a line break.
#pragma once

#include "cli/proof_files.hpp"

namespace ledge::editor {

std::string check_report_text(const Project& project, const ProjectCheck& check, const ProofFiles& proofs,
                              bool goal_only);
std::string check_report_json(const Project& project, const ProjectCheck& check, const ProofFiles& proofs);

/// Keeps one line of a terminal up to date, and clears it when all are done.
void show_check_progress(std::size_t done, std::size_t total);

} // namespace ledge::editor
