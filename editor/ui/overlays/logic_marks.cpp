#include "ui/overlays/logic_marks.hpp"

#include "base/lists.hpp"
#include "model/logic/first_presence.hpp"
#include "ui/overlays/overlays.hpp"

namespace ledge::editor {
namespace {

/// A dashed frame, round what the renderer has drawn faint.
void draw_absence(ScreenRect box, ScreenRect screen) {
    constexpr double dash_opacity = 0.8;
    const float dash = scaled(4);
    const Color ink = white.faded(dash_opacity);
    box = box.clipped(screen.grown(dash));
    for (int index = 0; 2 * dash * static_cast<float>(index) < std::max(box.width, box.height); ++index) {
        const float along = 2 * dash * static_cast<float>(index);
        for (const ScreenRect part :
             {ScreenRect{box.x + along, box.y, dash, 1}, ScreenRect{box.x + along, box.bottom() - 1, dash, 1},
              ScreenRect{box.x, box.y + along, 1, dash}, ScreenRect{box.right() - 1, box.y + along, 1, dash}}) {
            if (part.overlaps(box)) {
                fill_rect(part.clipped(box), ink);
            }
        }
    }
}

/// All of a level, unless it is so large that reading it would hold up the window: then the pages around the view.
std::optional<Rect> searched_part(const Level& level, const View& view) {
    constexpr int most_cells_across = 2 * Grid::page_cells;
    if (std::max(level.size.width, level.size.height) <= most_cells_across) {
        return std::nullopt;
    }
    const CellPoint middle = level.geometry().cell_at(view.center);
    constexpr int step = Grid::page_cells / 2;
    const CellRect corner{floor_divide(middle.x, step) * step, floor_divide(middle.y, step) * step, 0, 0};
    return level.geometry().pixels_of(corner.grown(Grid::page_cells));
}

bool is_chosen(const Workspace& workspace, const std::unordered_set<Id, IdHash>& entities, const LogicPlace& place) {
    if (place.entity) {
        return entities.contains(place.entity);
    }
    const bool paints = paints_cells(workspace.tool());
    return paints && workspace.selection.tiles.size() == 1 && workspace.selection.tiles.front() == place.tile;
}

struct LinkedThing {
    ScreenRect box;
    bool is_chosen = false;
};

struct LinkedThings {
    std::vector<LinkedThing> setters;
    std::vector<LinkedThing> readers;
};

/// Returns how many lines it drew.
int draw_links_of(const std::string& variable, const LinkedThings& things, ScreenRect screen) {
    // Every key opens every lock, and more lines than this would hide the level.
    constexpr int most_lines = 64;
    const Color color = variable_color(variable);
    int lines = 0;
    for (const LinkedThing& from : things.setters) {
        for (const LinkedThing& to : things.readers) {
            if ((from.is_chosen || to.is_chosen) && lines < most_lines && from.box != to.box &&
                from.box.joined(to.box).overlaps(screen)) {
                draw_arrow(edge_toward(from.box, to.box.center()), edge_toward(to.box, from.box.center()), color, true,
                           1);
                outline_rect(to.box, color, scaled(1));
                ++lines;
            }
        }
    }
    const auto is_labelled = [&](const LinkedThing& thing) { return thing.is_chosen && thing.box.overlaps(screen); };
    const LinkedThing* const setter = first_where(things.setters, is_labelled);
    if (const LinkedThing* labelled = setter != nullptr ? setter : first_where(things.readers, is_labelled)) {
        draw_tag({labelled->box.center().x, labelled->box.y - scaled(6)}, variable);
    }
    return lines;
}

} // namespace

void LogicMarks::follow_tile_types(const Project& project) {
    if (tilesets_.shared().same_as(project.tilesets.shared())) {
        return;
    }
    tilesets_ = project.tilesets;
    absent_tiles_.clear();
    linked_tiles_.clear();
    for (const Tileset& tileset : tilesets_) {
        for (const TileType& type : tileset.types) {
            if (is_absent_at_first(type.behaviour.logic.present_while)) {
                absent_tiles_.insert(type.id);
            }
            if (!variable_uses(type.behaviour.logic).empty()) {
                linked_tiles_.insert(type.id);
            }
        }
    }
}

void LogicMarks::draw_absent_cells(const View& view, const Layer& layer) const {
    const GridGeometry grid = layer.geometry();
    CellRect run;
    const auto end_run = [&] {
        if (!run.empty()) {
            draw_absence(view.to_screen(grid.pixels_of(run)), view.screen);
        }
    };
    layer.cells.for_each_in(grid.cells_in(view.visible()), [&](CellPoint place, Cell cell) {
        if (!absent_tiles_.contains(cell.tile())) {
            return;
        }
        if (place != CellPoint{run.right(), run.y}) {
            end_run();
            run = {};
        }
        run = run.joined({place.x, place.y, 1, 1});
    });
    end_run();
}

void LogicMarks::draw_links(const View& view, const Workspace& workspace) {
    const std::vector<Id>& tiles = workspace.selection.tiles;
    const bool shows_all = workspace.tool() == ToolKind::link;
    const bool holds_linked_tile = tiles.size() == 1 && linked_tiles_.contains(tiles.front());
    // Cells are read again when a stroke ends, and not at each step of it.
    const Project& project = holds_linked_tile && workspace.selection.entities.empty() ? workspace.document.committed()
                                                                                       : workspace.project();
    if (project.variables.empty() || (!shows_all && !holds_linked_tile && workspace.selection.entities.empty())) {
        return;
    }
    const std::unordered_set<Id, IdHash> entities(workspace.selection.entities.begin(),
                                                  workspace.selection.entities.end());
    std::map<std::string, LinkedThings> by_variable;
    for (const VariableUse& use :
         finder_.find(project, workspace.level_id(), searched_part(*workspace.level(), view))) {
        const LinkedThing thing{view.to_screen(use.place.area).grown(scaled(2)),
                                shows_all || is_chosen(workspace, entities, use.place)};
        if (use.raises) {
            by_variable[use.name].setters.push_back(thing);
        }
        if (use.reads) {
            by_variable[use.name].readers.push_back(thing);
        }
    }
    int lines = 0;
    for (const auto& [variable, things] : by_variable) {
        lines += draw_links_of(variable, things, view.screen);
    }
    ui().probe.add_fact("links", std::to_string(lines));
}

void LogicMarks::draw(const View& view, const Workspace& workspace, const Level& level, const EntityFinder& entities) {
    constexpr double smallest_marked_cell = 6;
    follow_tile_types(workspace.project());
    const auto mark_if_absent = [&](const EntityFinder::Found& found) {
        if (is_absent_at_first(*found.entity, *found.type)) {
            draw_absence(view.to_screen(found.box), view.screen);
        }
    };
    for (const Layer& layer : level.layers) {
        const int cell_height = (layer.has_cells() ? layer.cell_size : level.tile_size).height;
        if (!layer.visible || view.zoom * cell_height < smallest_marked_cell) {
            continue;
        }
        if (layer.acts() && !absent_tiles_.empty()) {
            draw_absent_cells(view, layer);
        }
        entities.for_each_near(layer.id, view.visible(), mark_if_absent);
    }
    draw_links(view, workspace);
}

} // namespace ledge::editor
