// What the designer has chosen for the entity tools, beyond a type.
#pragma once

#include "model/entity.hpp"

namespace ledge::editor {

/// A point or a reference of the selected entities that the next click on the canvas sets. A list gains one per click.
struct FieldPick {
    Id field;
    std::vector<Id> entities; ///< The pick lapses when the selection is another.
};

struct EntityChoices {
    FigureKind figure = FigureKind::none; ///< Placed instead of the chosen type.
    Id tile;                              ///< For free tiles.
    bool walks = true;                    ///< The selected entity travels its path as a preview.
    std::optional<FieldPick> pick;
    std::optional<Point> first_corner; ///< Of a polygon, which becomes an entity with its second.

    void drop_unfinished() {
        pick.reset();
        first_corner.reset();
    }
};

} // namespace ledge::editor
