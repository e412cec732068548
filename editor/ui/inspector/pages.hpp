// The pages of the inspector and the rows that they share. Each takes a snapshot of the project, which stays valid
// while the page edits.
#pragma once

#include "edit/field_edits.hpp"
#include "ui/actions.hpp"
#include "ui/inspector/form.hpp"
#include "ui/inspector/inspector.hpp"
#include "ui/panels/tile_browser.hpp"
#include "ui/widget_edits.hpp"

namespace ledge::editor {

struct PageContext {
    Workspace& workspace;
    Actions& actions;
    const Performer& perform;
    TileArt& art;
    TileBrowser& browser;
    LogicEditing& logic;
    std::optional<BoxDrag>& box_drag;
    const Project project;
};

/// A form over what `reach` finds in the project that is being edited.
template <class Item, class Reach>
Form<Item> project_form(Workspace& workspace, const Item& shown, Reach reach) {
    return {shown, [&workspace, reach](std::string label, const typename Form<Item>::Change& change) {
                edit_from_widget(workspace, std::move(label), [&](Project& project) { change(*reach(project)); });
            }};
}

void draw_tile_page(PageContext& page);
void draw_shape_page(PageContext& page);
void draw_looks_page(PageContext& page);
void draw_sheet_page(PageContext& page);
void draw_entity_page(PageContext& page);
void draw_entity_type_page(PageContext& page);
void draw_instance_page(PageContext& page);
void draw_layer_page(PageContext& page);
void draw_level_page(PageContext& page);
/// `for_level` is the page's own switch between the project's settings and the level's overrides.
void draw_movement_page(PageContext& page, bool& for_level);

/// The heading of the pages for tile types, and a form over those selected. With none selected, it says what to do.
std::optional<Form<TileType>> begin_tile_page(PageContext& page);
void draw_tile_presets(const Form<TileType>& form, const GridShape& grid);

/// A chip for each flag that suits the role, or a tile if there is none, and the fields that those which are on need.
void draw_behaviour_fields(const Form<Behaviour>& form, std::optional<Role> role, MovementMode mode);
/// The same for entities. Each value that the first overrides has a button that makes it follow the type again.
void draw_own_behaviour_fields(const Project& project, const Form<Entity>& form);

/// The preset, and the conditions and reactions behind it: of a type, and of entities.
void draw_logic_fields(PageContext& page, const Form<Behaviour>& form, bool is_tile);
void draw_own_logic_fields(PageContext& page, const Form<Entity>& form);

/// Under a text that the player reads: how many pages it has, or how to make some.
void draw_pages_note(const std::string& text);

/// Nothing for a type without art.
void draw_box_editor(PageContext& page, const EntityType& type);

void draw_terrain_page(PageContext& page);

/// The part of a visual layer's page that makes it follow a collision layer.
void draw_following_fields(PageContext& page, const Level& level, const Layer& layer);

void draw_rule_use_fields(PageContext& page, const Level& level, const Layer& layer);

/// The fields with ways to add, change and remove them. Their rows have one thing's `values`, or else the defaults.
void draw_fields(PageContext& page, std::string_view title, FieldHome home,
                 const Form<std::vector<FieldOverride>>* values = nullptr);

/// The values of the selected entities. A change reaches those whose type has the field.
void draw_field_values(PageContext& page, const Form<Entity>& form);

/// The button that drops an override. While there is none it is faint and does nothing.
bool reset_button(std::string_view label, bool overridden);

/// The control for one value, or for a list of them. Returns true if the user changed it. It leaves the cursor at the
/// right of its first line, with room for that many icon buttons of the caller's. `field` limits the values.
bool values_field(PageContext& page, std::string_view label, Property& property, const FieldDefinition& field,
                  int buttons = 1);

/// Gives a property another type or makes it a list, keeping what can be kept.
void retype(Property& property, ValueType type, bool is_list);

/// The custom properties of the selected tile types or entities, with ways to add, change and remove them.
void draw_properties(PageContext& page, const Form<std::vector<Property>>& form);

} // namespace ledge::editor
