// The end of the Entity menu: making a character, and fitting a type's box to its art.
#include "edit/entity_boxes.hpp"
#include "session/commands/command_rows.hpp"
#include "tools/entities/entity_edits.hpp"

namespace ledge::editor {
namespace {

CharacterOptions character_of_shown_sheet(const Workspace& workspace) {
    const Image* sheet = workspace.project().find_image(workspace.shown_image_key());
    const std::string name = workspace.tileset() != nullptr ? workspace.tileset()->name : "Character";
    return sheet != nullptr ? guess_character(*sheet, name, workspace.project().movement.mode) : CharacterOptions{name};
}

void take_up(Workspace& workspace, Id type) {
    workspace.mode = Mode::level;
    workspace.choose_entity_type(type);
}

void add_from_sheet(Workspace& workspace, const Arguments& arguments) {
    Id type;
    edit_with_images(workspace, "Add a character", arguments, [&](Project& project, const NewImage& sheet) {
        type = add_character(project, sheet.key, arguments.get<CharacterOptions>("character"), random_id());
    });
    take_up(workspace, type);
}

void add_from_tags(Workspace& workspace, const Arguments& arguments) {
    Id type;
    workspace.document.apply("Add a character", [&](Project& project) {
        type = add_tagged_character(project, workspace.brush().tileset, arguments.get<CharacterOptions>("character"),
                                    random_id());
    });
    take_up(workspace, type);
}

bool shows_type_with_art(const Workspace& workspace) {
    const EntityType* type = shows_level(workspace) ? shown_entity_type(workspace) : nullptr;
    return type != nullptr && portrait_of(workspace.project(), *type);
}

auto fitting(Fit fit) {
    return [fit](Workspace& workspace) {
        const Id type = shown_entity_type(workspace)->id;
        workspace.document.apply("Fit the box", [&](Project& project) { fit_to_sprite(project, type, fit); });
    };
}

} // namespace

void add_character_commands(CommandRows& rows) {
    const auto has_tiles = [](const Workspace& workspace) {
        return workspace.tileset() != nullptr && !workspace.tileset()->types.empty();
    };
    const auto named_as_tileset = [](const Workspace& workspace) {
        return CharacterOptions{workspace.tileset()->name};
    };
    rows.start_group("Entity/Character");
    rows.add_edit("character.add", "Add a character…", {}, Icon::entities, add_from_sheet).parameters = {
        images_parameter(), {"character", CharacterOptions{}, character_of_shown_sheet}};
    rows.add_edit("character.from_tags", "From the tileset's animations…", {}, Icon::none, add_from_tags, has_tiles)
        .parameters = {{"character", CharacterOptions{}, named_as_tileset}};
    rows.add_edit("entity_type.fit", "Fit the box to the sprite", {}, Icon::fit, fitting(Fit::whole),
                  shows_type_with_art);
    rows.add_edit("entity_type.fit_feet", "Fit the box to the feet", {}, Icon::none, fitting(Fit::feet),
                  shows_type_with_art);
}

} // namespace ledge::editor
