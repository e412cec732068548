// The editor's window and its loop.
#pragma once

#include <filesystem>
#include <optional>

namespace ledge::editor {

/// Returns when the user quits. Throws Error if no window can be opened.
void run_editor(const std::optional<std::filesystem::path>& open);

} // namespace ledge::editor
