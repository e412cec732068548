// Finds commands, levels, entities and tiles by name, for the command palette.
#pragma once

#include "ui/actions.hpp"
#include "ui/navigator.hpp"

namespace ledge::editor {

struct FoundItem {
    std::string title;
    std::string detail; ///< A command's shortcut, or where a thing is.
    Icon icon = Icon::none;
    Id tile; ///< To show in place of the icon.
    std::function<void()> go;
};

/// What has every word of the query, best first. An empty query gives the commands that can run, and the levels.
/// Entities are looked for in the levels that are loaded.
std::vector<FoundItem> find_by_name(std::string_view query, Actions& actions, Workspace& workspace,
                                    const Navigator& navigator);

} // namespace ledge::editor
