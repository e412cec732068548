// The Tileset menu: sheets and images, tile types, and terrains.
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "edit/project_edits.hpp"
#include "edit/sheets/rescaling.hpp"
#include "model/collision/collision_sheet.hpp"
#include "platform/files.hpp"
#include "session/commands/command_rows.hpp"
#include "storage/image_file.hpp"
#include "tools/cells/terrain_brush.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

bool has_tileset(const Workspace& workspace) {
    return workspace.tileset() != nullptr;
}

bool has_readable_tileset(const Workspace& workspace) {
    return has_tileset(workspace) && workspace.tileset()->read_error.empty();
}

bool has_sheet(const Workspace& workspace) {
    return has_tileset(workspace) && !workspace.tileset()->image.empty();
}

bool has_selected_tiles(const Workspace& workspace) {
    return !workspace.selection.tiles.empty();
}

SliceOptions present_slicing(const Workspace& workspace) {
    return has_sheet(workspace)
               ? SliceOptions{.slicing = workspace.tileset()->slicing, .color_key = workspace.tileset()->color_key}
               : SliceOptions{{workspace.project().tile_size}};
}

void add_sheets(Workspace& workspace, const Arguments& arguments) {
    Id id;
    edit_with_images(workspace, "Add tileset", arguments, [&](Project& project, const NewImage& sheet) {
        id = add_tileset(project, sheet.name, sheet.key, random_id()).id;
        slice_tileset(project, id, arguments.get<SliceOptions>("slicing"));
    });
    workspace.show_tileset(id);
}

/// With a name, they make a new tileset.
void add_image_tiles(Workspace& workspace, const Arguments& arguments) {
    const Id id = arguments.contains("name") ? random_id() : workspace.brush().tileset;
    edit_with_images(workspace, "Add images", arguments, [&](Project& project, const NewImage& image) {
        if (!project.tilesets.contains(id)) {
            add_tileset(project, arguments.get<std::string>("name"), {}, id);
        }
        add_image_tile(project, id, image.key, image.name);
    });
    workspace.show_tileset(id);
}

void slice_shown_sheet(Workspace& workspace, const Arguments& arguments) {
    workspace.document.apply("Slice tileset", [&](Project& project) {
        slice_tileset(project, workspace.brush().tileset, arguments.get<SliceOptions>("slicing"));
    });
}

void rename_shown_tileset(Workspace& workspace, const Arguments& arguments) {
    workspace.document.apply("Rename tileset", [&](Project& project) {
        project.tilesets.edit(workspace.brush().tileset).name = arguments.get<std::string>("name");
    });
}

void replace_shown_image(Workspace& workspace, const Arguments& arguments) {
    const std::string key = workspace.shown_image_key();
    edit_with_images(workspace, "Locate " + key, arguments, [&](Project& project, const NewImage& found) {
        const Shared<Image> former = project.images->contains(key) ? project.images->at(key).shared() : Shared<Image>();
        replace_image(project, key, found.key);
        follow_redrawn_sheet(project, found.key, *former);
    });
}

void change_project_tile_size(Workspace& workspace, const Arguments& arguments) {
    workspace.document.apply("Change the tile size", [&](Project& project) {
        change_tile_size(project, {arguments.get<int>("width"), arguments.get<int>("height")},
                         arguments.get<std::vector<Id>>("resampled"));
    });
}

/// By default the project takes the size of the shown sheet's tiles, and sheets with another size are scaled.
void add_tile_size_command(CommandRows& rows) {
    const auto shown = [](int Size::* side) {
        return [side](const Workspace& workspace) { return present_slicing(workspace).slicing.tile.*side; };
    };
    const auto others = [](const Workspace& workspace) {
        std::vector<Id> tilesets = mapped(workspace.project().tilesets, &Tileset::id);
        std::erase_if(tilesets, [&](Id id) {
            const Size tile = workspace.project().tilesets.at(id).slicing.tile;
            return tile == present_slicing(workspace).slicing.tile && tile != workspace.project().tile_size;
        });
        return tilesets;
    };
    rows.add_edit("project.tile_size", "Change the project's tile size…", {}, Icon::resize, change_project_tile_size,
                  has_tileset)
        .parameters = {{"width", 0, shown(&Size::width), 1, limits::cell_side},
                       {"height", 0, shown(&Size::height), 1, limits::cell_side},
                       {"resampled", std::vector<Id>(), others}};
}

Feedback write_collision_sheet(const Workspace& workspace, const Arguments& arguments) {
    const auto& file = arguments.get<std::string>("file");
    write_file(path_from_text(file), encode_png(draw_collision_sheet(workspace.project(), *workspace.tileset())));
    return {fmt::format("Wrote {}. Edit it, then choose \"Use a collision sheet\".", file)};
}

void use_collision_sheet(Workspace& workspace, const Arguments& arguments) {
    edit_with_images(workspace, "Use a collision sheet", arguments, [&](Project& project, const NewImage& sheet) {
        project.tilesets.edit(workspace.brush().tileset).collision_image = sheet.key;
        take_shapes_from_sheet(project, workspace.brush().tileset);
    });
}

void add_sheet_commands(CommandRows& rows) {
    const Parameter images = images_parameter();
    const Parameter slicing{"slicing", SliceOptions{}, present_slicing};
    const auto show = [](Workspace& workspace) { workspace.mode = Mode::tileset; };
    const auto has_image = [](const Workspace& workspace) { return !workspace.shown_image_key().empty(); };
    rows.start_group("Tileset");
    rows.add_edit("tileset.add", "Add tileset…", {"Ctrl+T"}, Icon::add, add_sheets).parameters = {images, slicing};
    rows.add_edit("tileset.add_folder", "Add a folder of images…", {}, Icon::folder, add_image_tiles).parameters = {
        images, {"name", "Images"}};
    rows.start_group("Tileset");
    rows.add("tileset.edit", "Edit tileset", {}, Icon::edit, show, has_readable_tileset);
    rows.add_edit("tileset.rename", "Rename tileset…", {}, Icon::edit, rename_shown_tileset, has_readable_tileset)
        .parameters = {name_parameter([](const Workspace& workspace) { return workspace.tileset()->name; })};
    rows.add_edit("tileset.slice", "Slice the sheet…", {}, Icon::grid, slice_shown_sheet, has_sheet).parameters = {
        slicing};
    rows.add_edit("tileset.add_image", "Add an image as a tile…", {}, Icon::image, add_image_tiles,
                  has_readable_tileset)
        .parameters = {images};
    rows.add_edit("tileset.locate", "Locate or replace the image…", {}, Icon::folder_open, replace_shown_image,
                  has_image)
        .parameters = {images};
    rows.add("tileset.write_collision", "Write a collision sheet…", {}, Icon::export_file, write_collision_sheet,
             has_sheet)
        .parameters = {{"file", "collision.png"}};
    rows.all.back().is_for_scripts = false;
    rows.add_edit("tileset.collision_sheet", "Use a collision sheet…", {}, Icon::collision, use_collision_sheet,
                  has_sheet)
        .parameters = {images};
    add_tile_size_command(rows);
}

/// The first tile type of the shown tileset that is not selected, or none.
Id unselected_tile(const Workspace& workspace) {
    const IdSet selected = selected_tile_set(workspace);
    for (const TileType& type : workspace.tileset()->types) {
        if (!selected.contains(type.id)) {
            return type.id;
        }
    }
    return {};
}

void replace_selected_tiles(Workspace& workspace, const Arguments& arguments) {
    const Id replacement = arguments.get<Id>("tile");
    if (!workspace.project().find_tile(replacement)) {
        throw Error("The tile to put there is not in the project.");
    }
    workspace.document.apply(
        "Replace tiles", [&](Project& project) { replace_tiles(project, selected_tile_set(workspace), replacement); });
}

void delete_selected_tiles(Workspace& workspace) {
    workspace.document.apply("Delete tile types",
                             [&](Project& project) { delete_tiles(project, selected_tile_set(workspace)); });
}

void delete_shown_tileset(Workspace& workspace) {
    workspace.document.apply("Delete tileset", [&](Project& project) {
        delete_tiles(project, tile_set_of(*workspace.tileset()));
        project.tilesets.remove(workspace.brush().tileset);
    });
}

void add_tile_commands(CommandRows& rows) {
    const auto usage = [](const Workspace& workspace) {
        return Feedback{find_usage(workspace.project(), selected_tile_set(workspace)).summary()};
    };
    rows.start_group("Tileset");
    rows.add("tile.usage", "Find where the tile is used…", {}, Icon::search, usage, has_selected_tiles);
    rows.add_edit("tile.replace", "Replace the tile everywhere…", {}, Icon::none, replace_selected_tiles,
                  has_selected_tiles)
        .parameters = {{"tile", Id{}, unselected_tile}};
    rows.add_edit("tile.delete", "Delete tile types…", {}, Icon::trash, delete_selected_tiles, has_selected_tiles);
    rows.add_edit("tileset.delete", "Delete tileset…", {}, Icon::trash, delete_shown_tileset, has_tileset);
}

void start_marking(Workspace& workspace) {
    workspace.mode = Mode::tileset;
    workspace.choose_tool(ToolKind::terrain);
    if (has_sheet(workspace)) {
        // A selected tile with an image of its own would hide the sheet.
        workspace.selection.tiles.clear();
    }
    workspace.terrain.layout.reset();
}

void set_up_held_terrain(Workspace& workspace) {
    if (const FoundTerrain held = find_terrain(workspace.project(), held_terrain(workspace))) {
        workspace.terrain.id = held.terrain->id;
        workspace.brush().tileset = held.tileset->id;
    }
    start_marking(workspace);
}

/// Outside the Tileset view, the terrain tool's command loads the brush with a terrain instead.
void add_terrain_commands(CommandRows& rows) {
    rows.start_group("Tileset");
    rows.add_tools(ToolGroup::terrain);
    Command& tool = rows.all.back();
    tool.enabled = {};
    tool.run = [](Workspace& workspace) {
        if (workspace.mode != Mode::tileset) {
            return hold_next_terrain(workspace);
        }
        start_marking(workspace);
        return Feedback{};
    };
    tool.checked = [](const Workspace& workspace) {
        return workspace.mode == Mode::tileset ? workspace.sheet_tool() == ToolKind::terrain
                                               : paints_cells(workspace.tool()) && held_terrain(workspace);
    };
    rows.add("terrain.edit", "Set up terrains", {}, Icon::edit, set_up_held_terrain, has_tileset);
}

} // namespace

IdSet selected_tile_set(const Workspace& workspace) {
    return {workspace.selection.tiles.begin(), workspace.selection.tiles.end()};
}

IdSet tile_set_of(const Tileset& tileset) {
    IdSet tiles;
    for (const TileType& type : tileset.types) {
        tiles.insert(type.id);
    }
    return tiles;
}

Parameter images_parameter() {
    return {"images", NewImages(), [](const Workspace& workspace) {
                const auto shown = workspace.project().images->find(workspace.shown_image_key());
                return shown == workspace.project().images->end()
                           ? NewImages()
                           : NewImages{{shown->first, workspace.tileset()->name, shown->second}};
            }};
}

void edit_with_images(Workspace& workspace, std::string label, const Arguments& arguments,
                      const std::function<void(Project&, const NewImage&)>& use) {
    const auto& images = arguments.get<NewImages>("images");
    if (images.empty()) {
        throw Error("No image was given.");
    }
    workspace.document.apply(std::move(label), [&](Project& project) {
        for (const NewImage& image : images) {
            project.images.edit().insert_or_assign(image.key, image.image);
            use(project, image);
        }
    });
}

void add_tileset_commands(CommandRows& rows) {
    add_sheet_commands(rows);
    rows.start_group("Tileset/Tools");
    rows.add_tools(ToolGroup::sheet);
    rows.add_tools(ToolGroup::looks);
    rows.add_switch("sheet.snap", "Snap to the sheet's grid", {}, Icon::tiles, shows_tileset, &Workspace::tool_options,
                    &ToolOptions::snap_regions);
    rows.start_group("Tileset/Tools");
    rows.add_tools(ToolGroup::mask);
    add_tile_commands(rows);
    add_terrain_commands(rows);
}

} // namespace ledge::editor
