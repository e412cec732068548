// The list of levels, with its folders and its search. It follows the open level.
#pragma once

#include "tools/workspace.hpp"
#include "ui/actions.hpp"

#include <set>

namespace ledge::editor {

class LevelList {
public:
    /// Fills the current panel.
    void draw(Workspace& workspace, Actions& actions);

private:
    struct Row {
        const LevelEntry* entry = nullptr; ///< For a folder, the first level in it.
        bool is_folder = false;
    };

    void draw_title(Actions& actions);
    [[nodiscard]] std::vector<Row> rows_of(const Project& project) const;
    void draw_folder(const std::string& name);

    std::optional<std::string> query_; ///< None while the search is closed.
    std::set<std::string> closed_folders_;
    Id followed_; ///< The open level, once it has been scrolled into view.
};

} // namespace ledge::editor
