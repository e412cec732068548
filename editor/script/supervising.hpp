// Runs a script on a thread of its own, so that it can be watched, and given up even while it is deep in Lua's library.
#pragma once

#include "script/call.hpp"

namespace ledge::editor::script {

/// `body` must own what it uses, as it may outlive this call. Throws what it throws, or what `options.report` does.
/// If the run is given up, `sandbox` becomes null, and `stage` must be left alone. A null one is made first.
void supervise(std::shared_ptr<Sandbox>& sandbox, const std::shared_ptr<Stage>& stage, const ScriptOptions& options,
               std::function<void(const Call&)> body);

} // namespace ledge::editor::script
