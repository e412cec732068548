// The list of the open level's entities. A click selects one and shows it on the canvas.
#pragma once

#include "ui/actions.hpp"
#include "ui/navigator.hpp"

namespace ledge::editor {

class Outline {
public:
    std::string query;

    /// Fills what is left of the window.
    void draw(Workspace& workspace, const Navigator& navigator, Actions& actions);

private:
    /// Everything that decides which rows there are.
    struct Source {
        std::string query;
        IdList<EntityType> types;
        std::vector<std::pair<std::string, IdList<Entity>>> layers; ///< With their names.

        bool operator==(const Source&) const = default;
    };
    struct Row {
        std::size_t layer = 0; ///< In the source.
        Id entity;
    };

    void search(const Project& project, const Level& level);

    Source source_;
    std::vector<Row> rows_;
};

} // namespace ledge::editor
