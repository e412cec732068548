// Turns the parts of an LDtk project into Ledge's: fields, tilesets, entities and levels, and what they mean.
#pragma once

#include "exchange/ldtk/context.hpp"

namespace ledge::editor::ldtk {

/// The grid that an entity's points are counted in.
struct PointGrid {
    int side = 1; ///< Pixels.
    Point offset;
};

/// Its enum is added to the project.
FieldDefinition read_field(Context& context, JsonNode field);

/// A field's value. A point is the middle of its cell.
Property read_field_value(Context& context, JsonNode instance, PointGrid grid);

/// The id of the entity or level with that "iid".
Id instance_id(const Context& context, std::string_view iid);

/// An image file, or the first frame of an Aseprite file, at a path from the project file.
Image read_picture(Context& context, std::string_view written);
/// The name for its copy.
std::string picture_name(std::string_view written);

void add_sheet(Context& context, JsonNode definition);

/// Adds a tileset with a coloured tile type for each value of an IntGrid layer.
void add_grid_values(Context& context, JsonNode definition);

/// The tile type that shows that part of the tileset's image. It is added if there is none.
Id tile_showing(Context& context, Id tileset, Rect rect);
/// The tile at that corner of the sheet, hung from the top left of cells that may have another size.
Id tile_in_cells_of(Context& context, Id tileset, Point corner, int side);

/// The same for one of LDtk's tileset rectangles. None, with a note, if its tileset has no image.
Id tile_of_rectangle(Context& context, JsonNode rectangle);

/// The tag of the tile types in one of an IntGrid layer's groups of values.
std::string group_tag(JsonNode layer, Uid group);

/// Adds the rules of a layer's definition to the project when they are first asked for. `instance` gives the tileset.
const LayerRules& rules_of_layer(Context& context, JsonNode instance);

/// The field of every level that a definition becomes, which is added if need be.
const FieldDefinition& level_field(Context& context, JsonNode definition);
/// Gives the level the value of a field's instance. A point becomes two numbers, a reference its "iid", and a tile the
/// JSON text of its rectangle.
void set_level_field(Context& context, Level& level, JsonNode instance);

/// `definitions` is the project's "defs".
void add_entity_types(Context& context, JsonNode definitions);

void add_entities(Context& context, JsonNode instances, PointGrid grid, Layer& layer);

/// `source` holds its layers: it is the root of the level's own file, if it has one.
Level read_ldtk_level(Context& context, JsonNode source, Id id, Size tile_size);

/// Sets the role and the behaviour that were chosen for the type's name, or else that it suggests.
Reading settle_entity_meaning(const Guesses& guesses, EntityType& type);

/// The tile that shows an entity's art in its box as LDtk's `tileRenderMode` does. It is `tile` if stretching does
/// that.
Id art_for_box(Context& context, Id tile, JsonNode definition, Size box);

/// Of a layer's definition or an IntGrid value, by its name.
bool says_solid(JsonNode named);
/// Whether it is an IntGrid layer that says so itself, or by one of its values.
bool names_walls(JsonNode layer);

/// Whether an entity of that name leads to the entity that it refers to.
bool names_a_door(std::string_view name);

} // namespace ledge::editor::ldtk
