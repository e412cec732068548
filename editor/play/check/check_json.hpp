// What a check found, as the JSON that `ledge check --json` prints and that scripts get.
#pragma once

#include "play/check/check.hpp"

namespace ledge::editor {

/// What stands for a proof or a witness, such as the path of its file. Empty for nothing.
using ProofText = std::function<std::string(const Replay&)>;

std::string check_report_json(const Project& project, const ProjectCheck& check, const ProofText& proof_text);

} // namespace ledge::editor
