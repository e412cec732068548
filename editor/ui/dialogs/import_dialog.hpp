// Says what an import did, and lets the designer correct what it guessed: behaviours, colliding layers and the start.
#pragma once

#include "exchange/import.hpp"
#include "tools/workspace.hpp"
#include "ui/dialogs/dialog.hpp"

namespace ledge::editor {

/// Each correction is an edit of the workspace, which already holds the import.
std::unique_ptr<Dialog> import_dialog(Workspace& workspace, ImportReport report);

} // namespace ledge::editor
