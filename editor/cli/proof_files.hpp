// Keeps the winning runs that `ledge check` found.
#pragma once

#include "play/check.hpp"

#include <filesystem>

namespace ledge::editor {

/// By level, the path of the file that holds its proof.
using ProofFiles = std::map<Id, std::string>;

/// `settings` are the KEY=VALUE texts that the proofs were found with. Throws Error rather than replace a file that is
/// no proof, such as a run that was recorded.
ProofFiles write_proofs(const Project& project, const ProjectCheck& check, const std::filesystem::path& folder,
                        const std::vector<std::string>& settings);

} // namespace ledge::editor
