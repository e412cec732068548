// The rest of the Edit menu: turning what is held, the tools, the brush's options and stamps.
#include "edit/prefabs/prefab_edits.hpp"
#include "edit/tile_edits.hpp"
#include "session/commands/command_rows.hpp"
#include "tools/cells/selection.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr int stamp_keys = 9;

/// The part of one sheet that the brush holds as a block of several tiles, or else nothing.
Rect block_in_hand(const Workspace& workspace) {
    constexpr std::size_t most_tiles = 256;
    const std::vector<Id> tiles = shows_level(workspace) ? workspace.brush().tiles() : std::vector<Id>();
    Rect block;
    for (const Id tile : tiles.size() > 1 && tiles.size() <= most_tiles ? tiles : std::vector<Id>()) {
        const FoundTile found = workspace.project().find_tile(tile);
        if (!found || found.tileset != workspace.tileset() || !found.type->region.image.empty()) {
            return {};
        }
        block = block.joined(found.type->region.rect);
    }
    return span_of(block, workspace.project().geometry()) == workspace.brush().stamp.size() ? block : Rect{};
}

/// It is solid along its foot if the tiles were.
Feedback make_one_tile(Workspace& workspace) {
    const Size cell = workspace.project().tile_size;
    const Rect block = block_in_hand(workspace);
    TileType prop{.id = derived_id(workspace.brush().tileset,
                                   fmt::format("prop {} {} {} {}", block.x, block.y, block.width, block.height))};
    set_region(prop, block, {cell});
    prop.shape = {.kind = ShapeKind::rectangle,
                  .area = GridGeometry{cell}.pixels_of({0, prop.span.height - 1, prop.span.width, 1})};
    for (const Id tile : workspace.brush().tiles()) {
        prop.behaviour.flags.set(Flag::solid,
                                 prop.behaviour.flags.has(Flag::solid) ||
                                     workspace.project().find_tile(tile).type->behaviour.flags.has(Flag::solid));
    }
    workspace.document.apply("Make one tile", [&](Project& project) {
        if (!project.find_tile(prop.id)) {
            project.tilesets.edit(workspace.brush().tileset).types.add(prop);
        }
    });
    workspace.load_brush(stamp_of(*workspace.project().find_tile(prop.id).type));
    return {"The brush holds it as one tile, whose shape is its lowest row."};
}

bool can_orient(const Workspace& workspace) {
    return shows_level(workspace) && (paints_cells(workspace.tool()) || workspace.selection.instance ||
                                      (selects_cells(workspace.tool()) && !workspace.selection.cells.empty()));
}

/// The selected instance, or the selection while a tool that selects cells is in hand, and otherwise the brush.
Feedback orient_what_is_held(Workspace& workspace, Orientation orientation) {
    if (workspace.selection.instance) {
        workspace.document.apply(orientation.swap_axes ? "Rotate" : "Flip", [&](Project& project) {
            move_instance(project, *workspace.document.terrain_rules(),
                          {workspace.level_id(), workspace.selection.instance}, {}, orientation);
        });
        return {};
    }
    if (selects_cells(workspace.tool())) {
        return orient_selection(workspace, orientation);
    }
    turn_brush(workspace, orientation);
    return {};
}

const NamedStamp* stamp_on_key(const Project& project, int key) {
    for (const NamedStamp& stamp : project.stamps) {
        if (stamp.key == key) {
            return &stamp;
        }
    }
    return nullptr;
}

/// A stamp that was on the key stays in the library.
Feedback keep_stamp(Workspace& workspace, int key) {
    const NamedStamp* prefab = workspace.project().stamps.find(workspace.brush().prefab);
    const std::string name =
        prefab != nullptr ? prefab->name : fmt::format("Stamp {}", workspace.project().stamps.size() + 1);
    workspace.document.apply("Keep stamp", [&](Project& project) {
        if (const NamedStamp* former = key != 0 ? stamp_on_key(project, key) : nullptr) {
            project.stamps.edit(former->id).key = 0;
        }
        if (prefab != nullptr) {
            project.stamps.edit(prefab->id).key = key;
        } else {
            project.stamps.add({random_id(), name, key, held_excerpt(workspace)});
        }
    });
    return {key != 0 ? fmt::format("Kept as \"{}\", on the key {}.", name, key) : ""};
}

void add_stamp_commands(CommandRows& rows) {
    const auto keep = [](int key) { return [key](Workspace& workspace) { return keep_stamp(workspace, key); }; };
    const auto holds = [](const Workspace& workspace) {
        return shows_level(workspace) && !workspace.brush().stamp.bounds().empty();
    };
    rows.start_group("Edit/Stamps");
    rows.add_edit("stamp.keep", "Keep the brush as a stamp", {}, Icon::add, keep(0), holds);
    for (int key = 1; key <= stamp_keys; ++key) {
        const std::string digit = std::to_string(key);
        rows.add_edit("stamp.keep_" + digit, "Keep on the key " + digit, {"Shift+" + digit}, Icon::none, keep(key),
                      holds);
    }
    rows.start_group("Edit/Stamps");
    for (int key = 1; key <= stamp_keys; ++key) {
        const std::string digit = std::to_string(key);
        const auto use = [key](Workspace& workspace) {
            hold_stamp(workspace, *stamp_on_key(workspace.project(), key));
        };
        rows.add("stamp.use_" + digit, "Use stamp " + digit, {digit}, Icon::none, use,
                 [key](const Workspace& workspace) {
                     return shows_level(workspace) && stamp_on_key(workspace.project(), key) != nullptr;
                 });
    }
}

} // namespace

void add_brush_commands(CommandRows& rows) {
    const auto turn = [](Orientation way) {
        return [way](Workspace& workspace) { return orient_what_is_held(workspace, way); };
    };
    rows.start_group("Edit/Flip and turn");
    rows.add_edit("brush.flip_x", "Flip left to right", {"X"}, Icon::flip_horizontal, turn(mirror_x), can_orient);
    rows.add_edit("brush.flip_y", "Flip top to bottom", {"Y"}, Icon::flip_vertical, turn(mirror_y), can_orient);
    rows.add_edit("brush.rotate", "Rotate clockwise", {"Z"}, Icon::rotate, turn(turn_clockwise), can_orient);
    rows.add_edit("brush.rotate_back", "Rotate anticlockwise", {"Shift+Z"}, Icon::none, turn(turn_anticlockwise),
                  can_orient);
    for (const ToolGroup group : {ToolGroup::painting, ToolGroup::selecting, ToolGroup::pointing}) {
        rows.start_group("Edit/Tools");
        rows.add_tools(group);
    }
    const auto option = [&](const char* id, const char* label, const char* key, Icon icon,
                            bool BrushOptions::* member) {
        rows.add_switch(id, label, {key}, icon, shows_level, &Workspace::brush_options, member);
    };
    rows.start_group("Edit/Brush");
    option("brush.random", "Paint at random", "D", Icon::random, &BrushOptions::random);
    option("brush.outline", "Hollow shapes", "Shift+O", Icon::outline, &BrushOptions::outlined);
    option("brush.mirror_across", "Mirror across", "Shift+X", Icon::none, &BrushOptions::mirror_across);
    option("brush.mirror_down", "Mirror down", "Shift+Y", Icon::none, &BrushOptions::mirror_down);
    option("brush.grow", "Grow the level at its edges", "", Icon::none, &BrushOptions::grows);
    rows.add_edit("brush.join", "Make one tile of these", {}, Icon::region, make_one_tile,
                  [](const Workspace& workspace) { return !block_in_hand(workspace).empty(); });
    add_stamp_commands(rows);
}

} // namespace ledge::editor
