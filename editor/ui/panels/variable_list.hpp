// The Variables tab: each variable of the project, and the places that use the chosen one.
#pragma once

#include "session/variable_index.hpp"
#include "tools/tool.hpp"
#include "ui/actions.hpp"
#include "ui/navigator.hpp"

namespace ledge::editor {

class VariableList {
public:
    /// Fills what is left of the window.
    void draw(Workspace& workspace, const Navigator& navigator, Actions& actions, const Performer& perform);

private:
    void draw_names(Workspace& workspace, Actions& actions);
    void draw_settings(Workspace& workspace, const NamedVariable& named, Actions& actions, const Performer& perform);
    void draw_uses(Workspace& workspace, const Navigator& navigator, Actions& actions) const;

    VariableIndex index_;
    std::string chosen_; ///< The workspace has its id, which outlasts a rename, unless it is not declared.
    std::optional<std::string> typed_name_; ///< While the name is being changed.
};

/// Shows a tile type in the Tileset view, or an entity type in the palette and the inspector.
void show_tile_type(Workspace& workspace, Id tile);
void show_entity_type(Workspace& workspace, Id type);

} // namespace ledge::editor
