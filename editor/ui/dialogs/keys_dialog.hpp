// The list of every command with its keys, in which a preset is chosen and keys are changed.
#pragma once

#include "ui/dialogs/dialog.hpp"
#include "ui/key_bindings.hpp"

namespace ledge::editor {

/// Changes go into `settings` at once.
std::unique_ptr<Dialog> keys_dialog(const Actions& actions, KeySettings& settings);

} // namespace ledge::editor
