#include "ui/panels/palette.hpp"

#include "render/actor_art.hpp"
#include "tools/cells/terrain_brush.hpp"
#include "tools/entities/entity_edits.hpp"
#include "tools/entities/entity_gestures.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/action_widgets.hpp"
#include "ui/panels/list_controls.hpp"
#include "ui/panels/lists.hpp"

namespace ledge::editor {
namespace {

void draw_tileset_chooser(Workspace& workspace, const Project& project, float width) {
    const Tileset* shown = workspace.tileset();
    if (begin_drop_down("Tileset", shown != nullptr ? shown->name : "No tileset", width)) {
        for (const Tileset& tileset : project.tilesets) {
            const IdScope scope(tileset.id.value);
            if (drop_down_row(tileset.name, shown != nullptr && tileset.id == shown->id)) {
                workspace.brush().tileset = tileset.id;
            }
        }
        ImGui::EndPopup();
    }
}

/// Such tiles are added at the end, and cannot be shown on the sheet.
bool has_separate_images(const Tileset& tileset) {
    return tileset.image.empty() ||
           (!tileset.types.empty() && !tileset.types[tileset.types.size() - 1].region.image.empty());
}

/// As wide as the panel allows, at the top, and never so small that a tile cannot be hit.
void fit_palette(View& view, const Tileset& tileset, Rect area) {
    const double smallest = scaled(7) / static_cast<double>(tileset.slicing.tile.width);
    const double largest = scaled(48) / static_cast<double>(tileset.slicing.tile.width);
    const double exact = view.screen.width / static_cast<double>(area.width);
    view.zoom = std::clamp(exact, smallest, largest);
    if (view.zoom >= 2) {
        view.zoom = std::floor(view.zoom);
    }
    view.center = {};
}

void draw_preset_menu(Actions& actions) {
    menu_button(actions, "Add a key, a gate or another preset", Icon::preset, "Level/Add a preset");
}

/// The shapes at the left, and what changes the list of types at the right.
void draw_entity_buttons(Actions& actions) {
    constexpr std::array<std::string_view, 6> shapes{"shape.rectangle", "shape.ellipse", "shape.polygon",
                                                     "shape.point",     "shape.note",    "shape.tile"};
    constexpr std::array<std::string_view, 3> edits{"entity_type.add", "entity_type.duplicate", "entity_type.delete"};
    const ScreenRect room = free_area();
    const float side =
        std::min(control_height(), std::floor((room.width - control_height()) / (shapes.size() + edits.size())));
    for (const std::string_view id : shapes) {
        action_icon(actions, id, side);
        ImGui::SameLine(0, 0);
    }
    ImGui::SetCursorScreenPos({room.right() - side * edits.size() - control_height(), room.y});
    draw_preset_menu(actions);
    ImGui::SameLine(0, 0);
    for (const std::string_view id : edits) {
        action_icon(actions, id, side);
        ImGui::SameLine(0, 0);
    }
    ImGui::NewLine();
}

/// An entity type as it is drawn in a level, fitted into a box.
void draw_entity_thumbnail(ScreenRect box, TileArt& art, const EntityType& type) {
    const WorldRect body{0, 0, static_cast<double>(type.size.width), static_cast<double>(type.size.height)};
    WorldRect whole = body;
    for (const Id clip : type.clips) {
        if (const FoundTile tile = art.find(clip)) {
            const WorldRect picture = to_world(tile.type->region.rect);
            whole = whole.joined(
                WorldRect{(body.width - picture.width) / 2, body.height - picture.height, picture.width, picture.height}
                    .moved(to_world(type.art_offset)));
        }
    }
    View view{box};
    view.fit(whole, 0);
    DrawList list;
    draw_actor(list, view, art, {&type, body, Clip::idle, type.clip(Clip::walk_south) ? Facing::south : Facing::east},
               0, 1);
    draw_art(std::move(list));
}

} // namespace

void Palette::draw(Workspace& workspace, Actions& actions) {
    constexpr std::array<std::string_view, 3> tabs{"Tiles", "Terrains", "Entities"};
    const Project project = workspace.project();
    art_.use(project);
    const bool on_entities = workspace.layer() != nullptr && workspace.layer()->kind == LayerKind::entities;
    if (const Id held = held_terrain(workspace); held != std::exchange(seen_terrain_, held)) {
        shows_terrains_ = static_cast<bool>(held);
    }
    std::size_t tab = on_entities ? 2 : shows_terrains_ ? 1 : 0;
    if (segmented(tabs, tab, free_area().width)) {
        shows_terrains_ = tab == 1;
        workspace.choose_tool(tab == 2 ? ToolKind::place : ToolKind::brush);
        if (shows_terrains_ && !held_terrain(workspace)) {
            hold_first_terrain(workspace);
        }
        show_notice(workspace.why_not_editable().value_or(""));
    }
    if (tab == 1) {
        draw_terrain_palette(workspace, actions, art_);
    } else if (on_entities) {
        draw_entity_types(workspace, project, actions);
    } else {
        draw_tiles(workspace, project, actions);
    }
}

void Palette::draw_tiles(Workspace& workspace, const Project& project, Actions& actions) {
    const Tileset* tileset = project.tilesets.find(workspace.brush().tileset);
    const float width = free_area().width - 4 * control_height() - scaled(4);
    if (searching_) {
        text_input("Search tiles", browser_.query, "Name, tag or behaviour", std::exchange(focus_search_, false),
                   width);
    } else {
        draw_tileset_chooser(workspace, project, width);
    }
    ImGui::SameLine(0, scaled(4));
    if (icon_button("Search all tiles", Icon::search, {.active = searching_})) {
        searching_ = !searching_;
        focus_search_ = true;
        browser_.query.clear();
    }
    ImGui::SameLine(0, 0);
    draw_preset_menu(actions);
    for (const std::string_view id : {"tileset.edit", "tileset.add"}) {
        ImGui::SameLine(0, 0);
        action_icon(actions, id);
    }
    if (tileset == nullptr) {
        paragraph("Drop a sprite sheet on the window, or click + to add one.");
    } else if (searching_ || (tileset->read_error.empty() && has_separate_images(*tileset))) {
        if (const std::optional<Id> tile =
                browser_.draw(art_, project, searching_ ? Id{} : tileset->id, workspace.selection.tiles)) {
            workspace.load_brush(stamp_of(*project.find_tile(*tile).type));
        }
    } else if (!tileset->read_error.empty()) {
        paragraph(tileset->read_error, colors().danger);
    } else {
        if (ShownSheet{project, *tileset}.missing()) {
            action_button(actions, "tileset.locate", {ButtonKind::primary, Icon::warning, free_area().width},
                          "Locate the missing image");
        }
        draw_sheet(workspace, project, *tileset);
    }
}

void Palette::draw_sheet(Workspace& workspace, const Project& project, const Tileset& tileset) {
    const ShownSheet sheet{project, tileset};
    const Rect area = sheet.area();
    View& view = views_[tileset.id];
    const bool resized = view.screen.width != free_area().width;
    view.screen = free_area();
    if (view.screen.empty()) {
        return;
    }
    if (resized) {
        fit_palette(view, tileset, area);
    }
    const ViewportInput input = viewport_.interact("Sheet", view, {.wheel_scrolls = true});
    WorldRect content = to_world(area);
    content.height = std::max(content.height, view.screen.height / view.zoom);
    confine(view, content);
    ui().probe.add_view("Palette", view);

    for (const ViewportEvent& event : input.events) {
        const Point pixel = pixel_at(event.pointer.position);
        press_ = event.kind == ViewportEvent::Kind::press ? pixel : press_;
        Stamp stamp = stamp_from_sheet(tileset, spanning(press_, pixel));
        if (event.kind != ViewportEvent::Kind::cancel && !stamp.bounds().empty()) {
            workspace.load_brush(std::move(stamp));
        }
    }

    const ClipScope clip(view.screen.grown(scaled(3)));
    picture_.draw(view, art_, sheet, false);
    SheetPicture::mark(view, sheet, workspace.brush().tiles());
    draw_scroll_hints(view, to_world(area));
    if (const TileType* type = input.pointer ? picture_.tile_at(pixel_at(input.pointer->position)) : nullptr) {
        draw_marks(view, {.frames = {{to_world(type->region.rect), MarkStyle::cursor, type->name}}});
    }
}

void Palette::draw_entity_types(Workspace& workspace, const Project& project, Actions& actions) {
    draw_entity_buttons(actions);
    if (chosen_figure(workspace) == FigureKind::tile) {
        tile_input("Tile to place", workspace.entity_choices.tile, art_, project, browser_);
    }
    if (project.entity_types.empty()) {
        paragraph("This project has no entity types. Click + to add one.");
    }
    const EntityType* shown = shown_entity_type(workspace);
    const Id marked = shown != nullptr ? shown->id : Id{};
    const bool is_new_choice = std::exchange(seen_entity_type_, marked) != marked;
    const ScrollArea scroll("types");
    const float side = scaled(32);
    ListControls controls(
        "Entity types", actions,
        {"entity_type.rename", "entity_type.delete", {"entity_type.duplicate", "entity_type.fit", "character.add"}});
    for (const EntityType& type : project.entity_types) {
        const IdScope scope(type.id.value);
        const bool chosen = type.id == marked;
        const Hit row =
            list_row(type.name, {.selected = chosen, .indent = side + scaled(6), .height = side + scaled(2)});
        draw_entity_thumbnail({row.area.x + scaled(4), row.area.y + scaled(1), side, side}, art_, type);
        if (chosen && is_new_choice && row.area.clipped(clip_area()) != row.area) {
            ImGui::SetScrollHereY();
        }
        if (controls.chooses(row, chosen)) {
            workspace.choose_entity_type(type.id);
        }
    }
    if (const auto next = controls.stepped_to(project.entity_types.position_of(marked), project.entity_types.size())) {
        workspace.choose_entity_type(project.entity_types[*next].id);
    }
    controls.finish();
}

} // namespace ledge::editor
