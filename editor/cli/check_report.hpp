// What `ledge check` prints, and the winning runs that it keeps. The report ends in no line break.
#pragma once

#include "play/check/check.hpp"

#include <filesystem>

namespace ledge::editor {

/// The path of the file that holds each run of a ProjectCheck.
using ProofFiles = std::map<const Replay*, std::string>;

/// `settings` are the KEY=VALUE texts that the proofs were found with. Throws Error rather than replace a file that is
/// no proof, such as a run that was recorded.
ProofFiles write_proofs(const Project& project, const ProjectCheck& check, const std::filesystem::path& folder,
                        const std::vector<std::string>& settings);

std::string check_report_text(const Project& project, const ProjectCheck& check, const ProofFiles& proofs);

/// Keeps one line of a terminal up to date, and clears it when all are done.
void show_check_progress(std::size_t done, std::size_t total);

} // namespace ledge::editor
