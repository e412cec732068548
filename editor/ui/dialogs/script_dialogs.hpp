// The dialogs of scripts: a command's form, and the question whether to trust a project's.
#pragma once

#include "script/script.hpp"
#include "ui/commands/prompts.hpp"

namespace ledge::editor {

/// `run` gets the command with the values that were chosen.
std::unique_ptr<Dialog> script_form_dialog(const Declaration& command, Prompts& prompts,
                                           const std::function<void(const Declaration&)>& run);

/// It shows the whole text. Escape gives no answer.
std::unique_ptr<Dialog> trust_dialog(Script script, std::function<void(bool is_trusted)> answer);

} // namespace ledge::editor
