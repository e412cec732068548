#include "tools/workspace.hpp"

#include "base/lists.hpp"
#include "edit/templates/blocks.hpp"
#include "tools/cells/terrain_brush.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// The layer on which a designer most likely wants to paint first: one that is seen and can be stood on.
const Layer* best_cell_layer(const Level& level) {
    const Layer* best = nullptr;
    int best_score = -1;
    for (const Layer& layer : level.layers) {
        const bool is_read = first_where(level.layers, [&](const Layer& other) {
                                 return other.rules.set && other.followed() == layer.id;
                             }) != nullptr;
        const bool is_painted = !layer.rules.set && (layer.kind == LayerKind::visual || is_read);
        const int score = (layer.visible && !layer.locked ? 4 : 0) + (is_painted ? 2 : 0) + (layer.acts() ? 1 : 0);
        if (layer.has_cells() && score > best_score) {
            best = &layer;
            best_score = score;
        }
    }
    return best;
}

/// The first solid tile of the first tileset that has tiles, or else its first tile.
FoundTile first_tile(const Project& project) {
    for (const Tileset& tileset : project.tilesets) {
        for (const TileType& type : tileset.types) {
            if (type.behaviour.flags.has(Flag::solid)) {
                return {&tileset, &type};
            }
        }
        if (!tileset.types.empty()) {
            return {&tileset, &tileset.types[0]};
        }
    }
    return {};
}

constexpr CellRect searched_cells{0, 0, 256, 256};

/// The first whole block that the level has on a layer that rules read, such as an IntGrid value, or else the plain
/// one.
Id usual_block(const Project& project, const Level* level) {
    Id found;
    for (const Layer& layer : level != nullptr ? level->layers : IdList<Layer>()) {
        if (const Layer* source = layer.rules.set ? level->layers.find(layer.followed()) : nullptr) {
            source->cells.for_each_in(searched_cells, [&](CellPoint, Cell cell) {
                const TileType* type = found ? nullptr : project.find_tile(cell.tile()).type;
                found =
                    type != nullptr && type->behaviour.flags == Flags{Flag::solid} && type->shape.kind == ShapeKind::box
                        ? type->id
                        : found;
            });
        }
    }
    return found ? found : block_id(Block::solid);
}

/// A tile that rules have drawn in the level, so that the palette shows their sheet.
Id usual_art(const Level* level) {
    Id found;
    for (const Layer& layer : level != nullptr ? level->layers : IdList<Layer>()) {
        layer.cells.for_each_in(layer.rules.set ? searched_cells : CellRect{},
                                [&](CellPoint, Cell cell) { found = found ? found : cell.tile(); });
    }
    return found;
}

bool works_on_cells(ToolKind tool) {
    return tool_row(tool).needs == ToolNeeds::cell_layer;
}

} // namespace

Layer Brush::laid(const Footprints& footprints, Orientation orientation) const {
    Layer layer{.cell_size = cell_size, .cells = stamp, .placed = placed};
    layer.placed = oriented_placed(layer, footprints, orientation);
    layer.cells = oriented(stamp, orientation);
    return layer;
}

std::vector<Id> Brush::tiles() const {
    if (!listed.stamp.same_as(stamp) || !listed.placed.same_as(placed)) {
        listed = {stamp, placed, tiles_in(stamp, *placed)};
    }
    return listed.tiles;
}

Workspace::Workspace(Project project) : document(std::move(project)) {
    repair();
    hold_first_terrain(*this);
    selection.tiles = brush().tiles();
}

const Layer* Workspace::find_layer(Id id) const {
    const Level* open = level();
    return open != nullptr ? open->layers.find(id) : nullptr;
}

const TileType* Workspace::sole_tile() const {
    return selection.tiles.size() == 1 && tileset() != nullptr ? tileset()->types.find(selection.tiles.front())
                                                               : nullptr;
}

std::string Workspace::shown_image() const {
    const Tileset* shown = tileset();
    if (shown == nullptr || shown->types.empty()) {
        return {};
    }
    if (const TileType* type = selection.tiles.empty() ? nullptr : shown->types.find(selection.tiles.front())) {
        return type->region.image;
    }
    return shown->image.empty() ? shown->types[0].region.image : std::string();
}

std::string Workspace::shown_image_key() const {
    return tileset() != nullptr ? tileset()->image_of({.image = shown_image()}) : "";
}

const Entity* Workspace::find_entity(Id id) const {
    const Layer* holder = level() != nullptr ? level()->layer_of(id) : nullptr;
    return holder != nullptr ? holder->entities.find(id) : nullptr;
}

const Entity* Workspace::sole_entity() const {
    return selection.entities.size() == 1 ? find_entity(selection.entities.front()) : nullptr;
}

const Instance* Workspace::instance() const {
    if (level() == nullptr) {
        return nullptr;
    }
    const Id entity = sole_entity() != nullptr ? sole_entity()->id : Id{};
    const Rect pixels = layer() != nullptr ? layer()->geometry().pixels_of(selection.cells.bounds()) : Rect{};
    const auto overlap = [&](const Instance& one) {
        const Rect both = one.area.clipped(pixels);
        return both.empty() ? 0 : std::int64_t{both.width} * both.height;
    };
    const Instance* best = nullptr;
    for (const Instance& one : level()->instances) {
        if (!project().stamps.contains(one.prefab)) {
            continue;
        }
        if (one.id == selection.instance || (entity && std::ranges::count(one.parts, entity, &Counterpart::own) > 0)) {
            return &one;
        }
        best = overlap(one) > (best != nullptr ? overlap(*best) : 0) ? &one : best;
    }
    return best;
}

bool Workspace::on_collision_layer() const {
    const Layer* cells = find_layer(last_cell_layer_);
    return cells != nullptr && cells->kind == LayerKind::collision;
}

/// The layer of the same name and kind stays active.
void Workspace::switch_to(Id level) {
    const std::optional<Layer> former = layer() != nullptr ? std::optional(*layer()) : std::nullopt;
    level_ = level;
    selection.cells = {};
    if (former && this->level() != nullptr && layer() == nullptr) {
        const auto is_twin = [&](const Layer& one) { return one.kind == former->kind && one.name == former->name; };
        if (const Layer* twin = first_where(this->level()->layers, is_twin)) {
            activate(*twin);
        }
    }
}

void Workspace::open_level(Id level) {
    constexpr std::size_t most_remembered = 100;
    if (const Id left = level_; left != level) {
        switch_to(level);
        levels_ahead_.clear();
        levels_behind_.push_back(left);
        if (levels_behind_.size() > most_remembered) {
            levels_behind_.erase(levels_behind_.begin());
        }
    }
    repair();
}

bool Workspace::can_retrace(bool forward) const {
    return std::ranges::any_of(forward ? levels_ahead_ : levels_behind_,
                               [this](Id level) { return level != level_ && project().levels.contains(level); });
}

void Workspace::retrace(bool forward) {
    if (!can_retrace(forward)) {
        return;
    }
    std::vector<Id>& way = forward ? levels_ahead_ : levels_behind_;
    while (way.back() == level_ || !project().levels.contains(way.back())) {
        way.pop_back();
    }
    (forward ? levels_behind_ : levels_ahead_).push_back(level_);
    switch_to(way.back());
    way.pop_back();
    repair();
}

bool Workspace::erases_entities() const {
    return tool_ == ToolKind::eraser && layer() != nullptr && layer()->kind == LayerKind::entities;
}

void Workspace::activate(const Layer& layer) {
    if (const Layer* former = this->layer();
        !layer.has_cells() || former == nullptr || former->cell_size != layer.cell_size) {
        selection.cells = {};
    }
    layer_ = layer.id;
    if (layer.has_cells()) {
        last_cell_layer_ = layer.id;
    } else if (layer.kind == LayerKind::entities) {
        last_entity_layer_ = layer.id;
    }
}

void Workspace::activate_cell_layer() {
    if (level() == nullptr) {
        return;
    }
    const Layer* last = level()->layers.find(last_cell_layer_);
    if (const Layer* cells = last != nullptr ? last : best_cell_layer(*level())) {
        activate(*cells);
        selection.entities.clear();
    }
}

void Workspace::activate_entity_layer() {
    if (level() == nullptr) {
        return;
    }
    const Layer* chosen = level()->layers.find(last_entity_layer_);
    for (const Layer& candidate : level()->layers) {
        if (chosen == nullptr && candidate.kind == LayerKind::entities) {
            chosen = &candidate;
        }
    }
    if (chosen != nullptr) {
        activate(*chosen);
    }
}

void Workspace::choose_layer(Id layer) {
    const Layer* chosen = find_layer(layer);
    if (chosen == nullptr) {
        return;
    }
    activate(*chosen);
    if (chosen->has_cells()) {
        selection.entities.clear();
        selection.tiles = brush().tiles();
        tool_ = works_on_cells(tool_) ? tool_ : ToolKind::brush;
    } else if (chosen->kind == LayerKind::entities && works_on_cells(tool_) && !erases_entities()) {
        tool_ = ToolKind::select;
    }
}

void Workspace::choose_tool(ToolKind tool) {
    if (tool_row(tool).works_on_sheet()) {
        sheet_tool_ = tool;
        return;
    }
    tool_ = tool;
    selection.instance = tool == ToolKind::select ? selection.instance : Id{};
    selection.waypoint.reset();
    entity_choices.drop_unfinished();
    const ToolNeeds needs = tool_row(tool).needs;
    if ((needs == ToolNeeds::cell_layer && !erases_entities()) ||
        (needs == ToolNeeds::any_layer && layer() == nullptr)) {
        activate_cell_layer();
    } else if (needs == ToolNeeds::entity_layer) {
        activate_entity_layer();
    }
}

void Workspace::choose_entity_type(Id type) {
    entity_type_ = type;
    entity_choices.figure = FigureKind::none;
    selection.entities.clear();
    choose_tool(ToolKind::place);
}

void Workspace::load_brush(Stamp stamp, PlacedTiles placed, Size cell_size) {
    choose_tool(paints_cells(tool_) && tool_ != ToolKind::eraser ? tool_ : ToolKind::brush);
    brush() = {std::move(stamp), brush().tileset, std::nullopt, std::move(placed), cell_size};
    selection.tiles = brush().tiles();
    if (const FoundTile first = selection.tiles.empty() ? FoundTile{} : project().find_tile(selection.tiles.front())) {
        brush().tileset = first.tileset->id;
    }
}

void Workspace::show_tileset(Id id) {
    brush().tileset = id;
    if (tileset() != nullptr && !tileset()->types.empty()) {
        load_brush(stamp_of(tileset()->types[0]));
    }
}

void Workspace::take_up_blocking() {
    if (const Layer* best = level() != nullptr ? best_cell_layer(*level()) : nullptr) {
        collision_brush_ = visual_brush_ = {};
        choose_layer(best->id);
        repair();
        selection.tiles = brush().tiles();
    }
}

void Workspace::select_entity(Id entity) {
    if (const Layer* holder = level() != nullptr ? level()->layer_of(entity) : nullptr) {
        tool_ = tool_ == ToolKind::eraser ? ToolKind::select : tool_;
        selection.entities = {entity};
        selection.instance = {};
        selection.waypoint.reset();
        choose_layer(holder->id);
    }
}

std::optional<std::string> Workspace::why_not_editable() const {
    const Layer* active = layer();
    const bool suits =
        active != nullptr &&
        (works_on_cells(tool_) && !erases_entities() ? active->has_cells() : active->kind == LayerKind::entities);
    if (!suits) {
        return works_on_cells(tool_) ? "Choose or add a visual or collision layer to paint on."
                                     : "Choose or add an entity layer first.";
    }
    if (active->locked) {
        return fmt::format("The layer \"{}\" is locked. Click its padlock to edit it.", active->name);
    }
    if (!active->visible) {
        return fmt::format("The layer \"{}\" is hidden. Click its eye to edit it.", active->name);
    }
    return std::nullopt;
}

void Workspace::note_focus() {
    if (mode == Mode::level) {
        document.note_focus({level_, layer_, selection.cells, selection.entities, selection.waypoint});
    } else {
        document.note_focus({mode == Mode::world ? level_ : Id{}});
    }
}

void Workspace::go_to_step(std::size_t position) {
    note_focus();
    const std::vector<Document::Step>& steps = document.steps();
    if (position == document.position() || position >= steps.size()) {
        return;
    }
    const Shared<Focus> focus =
        position < document.position() ? steps[position + 1].focus_before : steps[position].focus_after;
    const Project before = document.committed();
    document.go_to(position);
    const LevelEntry* entry = project().levels.find(focus->level);
    if (entry != nullptr && !focus->layer && mode == Mode::world) {
        open_level(entry->id);
    } else if (entry != nullptr && focus->layer) {
        if (const LevelEntry* former = before.levels.find(entry->id);
            former != nullptr && former->content != entry->content) {
            mode = Mode::level;
        }
        open_level(entry->id);
        if (layer_ != focus->layer) {
            choose_layer(focus->layer);
        }
        selection.cells = layer_ == focus->layer ? focus->cells : CellSet();
        selection.entities = focus->entities;
        selection.waypoint = focus->waypoint;
    }
    repair();
    note_focus();
}

void Workspace::repair_brush(Brush& brush, Id preferred_tile) {
    if (const NamedStamp* prefab = project().stamps.find(brush.prefab)) {
        const Size size = oriented(prefab->content.size, brush.prefab_orientation);
        brush.stamp = brush.stamp.size() == size ? brush.stamp : Stamp(size);
    } else if (brush.prefab) {
        brush = {.tileset = brush.tileset};
    }
    const std::vector<Id> tiles = brush.tiles();
    const auto is_known = [this](Id tile) { return static_cast<bool>(project().find_tile(tile)); };
    if ((tiles.empty() && !brush.layers) || !std::ranges::all_of(tiles, is_known)) {
        const FoundTile tile = is_known(preferred_tile) ? project().find_tile(preferred_tile) : first_tile(project());
        brush.stamp = tile ? stamp_of(*tile.type) : Stamp();
        brush.placed = {};
        if (tile && !project().tilesets.contains(brush.tileset)) {
            brush.tileset = tile.tileset->id;
        }
    }
    // A stamp is laid out for the cells that its tiles covered when it was made.
    for (const Id tile : tiles) {
        const TileType* before = repaired_for_.find_tile(tile).type;
        const TileType* now = project().find_tile(tile).type;
        if (before != nullptr && now != nullptr && (before->span != now->span || before->anchor != now->anchor)) {
            brush.stamp = stamp_of(*now);
            brush.placed = {};
        }
    }
    if (!project().tilesets.contains(brush.tileset)) {
        brush.tileset = project().tilesets.empty() ? Id{} : project().tilesets[0].id;
    }
}

void Workspace::repair() {
    if (!project().levels.contains(level_)) {
        level_ = project().levels.empty() ? Id{} : project().levels[0].id;
    }
    std::erase_if(selection.levels, [this](Id level) { return !project().levels.contains(level); });
    if (std::ranges::count(selection.levels, level_) == 0) {
        selection.levels.clear();
    }
    if (layer() == nullptr) {
        choose_tool(tool_);
    }
    if (!project().entity_types.contains(entity_type_)) {
        entity_type_ = project().entity_types.empty() ? Id{} : project().entity_types[0].id;
    }
    repair_brush(visual_brush_, visual_brush_.tiles().empty() && on_collision_layer() ? usual_art(level()) : Id{});
    repair_brush(collision_brush_,
                 collision_brush_.tiles().empty() ? usual_block(project(), level()) : block_id(Block::solid));
    repaired_for_.tilesets = project().tilesets;
    std::erase_if(selection.tiles, [this](Id tile) { return !project().find_tile(tile); });
    std::erase_if(selection.entities,
                  [this](Id entity) { return find_entity(entity) == nullptr || level()->layer_of(entity)->locked; });
    if (level() == nullptr || !level()->instances.contains(selection.instance) || tool_ != ToolKind::select) {
        selection.instance = {};
    }
    const Entity* entity = sole_entity();
    if (selection.waypoint && (entity == nullptr || *selection.waypoint >= entity->path.waypoints.size())) {
        selection.waypoint.reset();
    }
}

} // namespace ledge::editor
