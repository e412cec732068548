// Puts a FileRequest to the system's own file dialog, and holds the editor until it is answered.
#pragma once

#include "ui/dialogs/file_dialog.hpp"

namespace ledge::editor {

/// If the system has none after all, it closes and calls `use_our_own`.
std::unique_ptr<Dialog> system_file_dialog(FileRequest request, Dialog::Outcome use_our_own);

} // namespace ledge::editor
