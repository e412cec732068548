// Does something to a workspace without holding up the window, however long it takes.
#pragma once

#include "session/commands/command.hpp"
#include "session/events.hpp"

#include <chrono>

namespace ledge::editor {

/// How long the window waits before it goes on drawing. It leaves time to draw the result within three frames.
inline constexpr std::chrono::milliseconds window_patience(20);

/// It is cheap to copy, though an argument may be a whole level as text.
WorkspaceAction command_action(const Command& command, Arguments arguments);

/// Runs `action` on another thread and a copy of the workspace, which takes the workspace's place if all goes well.
/// If that ends within `patience`, this replies or throws before it returns. Otherwise it goes on as a job with that
/// title, which editing waits for and which can be cancelled.
void perform(Workspace& workspace, JobQueue& jobs, const std::string& title, const WorkspaceAction& action,
             const Reply<Feedback>& reply, std::chrono::milliseconds patience = window_patience);

} // namespace ledge::editor
