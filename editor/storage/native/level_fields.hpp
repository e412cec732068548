// The fields of a level's file. docs/project-format.md lists them too.
#pragma once

#include "storage/native/rows.hpp"
#include "storage/native/rule_fields.hpp"

namespace ledge::editor::native {

template <>
inline constexpr auto enum_names<Edge> = edge_names;
template <>
inline constexpr auto enum_names<Blend> = blend_names;
template <>
inline constexpr auto enum_names<LayerKind> = layer_kind_names;
template <>
inline constexpr auto enum_names<ShiftKind> = shift_kind_names;

template <>
inline constexpr auto enum_names<GridKind> = grid_kind_names;

inline constexpr std::string_view level_kind = "ledge-level";
inline constexpr std::string_view rows_schema =
    R"({"type": "array", "items": {"type": "string", "pattern": "^ *([0-9]+[sxyt]*(\\*[1-9][0-9]*)?( +|$))*$"}})";
inline constexpr std::string_view tile_numbers_schema = R"({"type": "object",
    "propertyNames": {"pattern": "^[1-9][0-9]{0,5}$"}, "additionalProperties": {"$ref": "#/$defs/id"}})";

void describe(FieldsOf<GridShape> auto& fields) {
    fields.optional("kind", &GridShape::kind, {.label = "kind of grid"});
    fields.optional("by_columns", &GridShape::by_columns, {.label = "staggered by columns"});
    fields.optional("even", &GridShape::even, {.label = "moves the even lines"});
    fields.optional("side", &GridShape::side, {.range = {0, limits::cell_side}, .help = "Pixels"});
    fields.optional("skew", &GridShape::skew, {.help = "Pixels"});
}

/// Of a level or a project, after its tile size.
template <class Record>
void describe_grid(auto& fields) {
    fields.optional("grid", &Record::grid);
    const std::string fault = Lattice{fields.record().grid, fields.record().tile_size}.fault();
    fields.check(fault.empty(), fault);
}

void describe(FieldsOf<Parallax> auto& fields) {
    fields.optional("x", &Parallax::x);
    fields.optional("y", &Parallax::y);
}

void describe(FieldsOf<Following> auto& fields) {
    fields.optional("layer", &Following::layer);
    fields.optional("terrain", &Following::terrain);
}

void describe_cells(FieldsOf<Layer> auto& fields, const Level& level, LevelRows& rows) {
    const Layer& layer = fields.record();
    const Layer fresh = make_layer(level, layer.kind, {}, layer.id);
    fields.optional("collides", &Layer::collides);
    fields.optional_or("cell_size", &Layer::cell_size, fresh.cell_size, {.range = cell_sides, .help = "Pixels"});
    fields.optional_or("seed", &Layer::seed, fresh.seed, {.label = "the seed of its variants", .hides_values = true});
    fields.optional("seed_origin", &Layer::seed_origin, {.label = "the origin of its variants", .hides_values = true});
    fields.optional("follows", &Layer::follows, {.label = "the terrain that it follows", .hides_values = true});

    const Size size = layer.has_cells() ? level.grid_size(layer.cell_size) : Size{};
    fields.check(std::max(size.width, size.height) <= limits::level_side,
                 "the layer has more cells on a side than the limit of " + std::to_string(limits::level_side));
    fields.check(level.grid.is_orthogonal() || layer.cell_size == fresh.cell_size,
                 "only a layer of an orthogonal level can have a cell size of its own");
    fields.derived([&](Layer& target) {
        target.grid = fresh.grid;
        target.cells = Grid(size);
    });
    fields.custom(
        "rows", &Layer::cells, [&](JsonNode node, Layer&) { rows.note_rows(node, layer.id, size); },
        [&] { return rows.rows_text(layer.cells, size); }, {.schema = rows_schema});
    fields.optional("placed", &Layer::placed);
}

void describe(FieldsOf<Layer> auto& fields, const Level& level, LevelRows& rows) {
    fields.line_per_field();
    fields.required("id", &Layer::id);
    fields.required("name", &Layer::name);
    fields.required("kind", &Layer::kind);
    fields.optional("shared", &Layer::shared, {.label = "whether all levels share it", .hides_values = true});
    fields.optional("group", &Layer::group, {.help = R"(With " / " between a group and one inside it)"});
    fields.optional("visible", &Layer::visible);
    fields.optional("locked", &Layer::locked);
    fields.optional("opacity", &Layer::opacity, {.range = fraction});
    fields.optional("tint", &Layer::tint);
    fields.optional("blend", &Layer::blend);
    fields.optional("fields", &Layer::overrides);
    fields.check(ids_differ(fields.record().overrides), R"(two of its "fields" have the same id)");
    fields.optional("offset", &Layer::offset);
    fields.optional("parallax", &Layer::parallax);
    fields.optional("in_front", &Layer::in_front);
    fields.optional("sorted", &Layer::sorted, {.label = "sorted with the actors"});
    describe_cells(fields, level, rows);
    describe_rule_use(fields);
    fields.optional("entities", &Layer::entities, {.label = "entity"});
    fields.optional("image", &Layer::image, {.schema = path_schema});
    fields.optional("repeat_x", &Layer::repeat_x, {.label = "repeats across"});
    fields.optional("repeat_y", &Layer::repeat_y, {.label = "repeats down"});
}

/// For those that neither read nor write it.
void describe(FieldsOf<Layer> auto& fields) {
    LevelRows rows;
    describe(fields, Level{}, rows);
}

void describe(FieldsOf<LayerGroup> auto& fields) {
    fields.required("id", &LayerGroup::id);
    fields.required("name", &LayerGroup::name);
    fields.optional("opacity", &LayerGroup::opacity, {.range = fraction});
}

void describe(FieldsOf<Counterpart> auto& fields) {
    fields.required("id", &Counterpart::id, {.help = "Of a layer, an entity or a variable of the prefab"});
    fields.required("own", &Counterpart::own);
}

void describe(FieldsOf<Underlay> auto& fields) {
    fields.required("layer", &Underlay::layer);
    fields.required("cell", &Underlay::place);
    fields.optional("size", &Underlay::size, {.range = {1, limits::prefab_side}});
    fields.required("tile", &Underlay::cell);
}

void describe(FieldsOf<Instance> auto& fields) {
    fields.required("id", &Instance::id);
    fields.required("prefab", &Instance::prefab);
    fields.required("area", &Instance::area, {.range = positive});
    fields.optional("orientation", &Instance::orientation);
    fields.optional("parts", &Instance::parts);
    fields.optional("under", &Instance::under, {.label = "what lies under it", .hides_values = true});
}

void describe(FieldsOf<Edges> auto& fields) {
    fields.optional("left", &Edges::left, {.label = "left edge"});
    fields.optional("right", &Edges::right, {.label = "right edge"});
    fields.optional("top", &Edges::top, {.label = "top edge"});
    fields.optional("bottom", &Edges::bottom, {.label = "bottom edge"});
}

void describe(FieldsOf<Shift> auto& fields) {
    constexpr Range lines{-limits::level_side, limits::level_side};
    constexpr Range sides{0, limits::level_side};
    fields.optional("from", &Shift::from);
    fields.required("to", &Shift::to);
    fields.required("kind", &Shift::kind);
    fields.optional("corner", &Shift::corner, {.help = "Tiles"});
    fields.optional("size", &Shift::size, {.range = sides, .help = "Tiles"});
    fields.optional("at", &Shift::at, {.range = lines});
    fields.optional("count", &Shift::count, {.range = lines, .help = "Negative for a deletion"});
    fields.optional("layers", &Shift::layers);
    fields.optional("areas", &Shift::areas, {.range = positive, .help = "Pixels"});
    fields.optional("target", &Shift::target, {.help = "Pixels"});
    fields.optional("orientation", &Shift::orientation);
}

void describe(FieldsOf<Level> auto& fields) {
    fields.heading(level_kind);
    fields.required("size", &Level::size, {.range = {1, limits::level_side}, .help = "Tiles"});
    fields.required("tile_size", &Level::tile_size, {.range = cell_sides, .help = "Pixels"});
    describe_grid<Level>(fields);
    fields.optional("background", &Level::background);
    fields.optional("edges", &Level::edges);
    fields.optional("movement", &Level::movement);
    const Movement asked = with_overrides({.mode = MovementMode::top_down}, fields.record().movement);
    fields.check(fields.record().grid.is_orthogonal() ||
                     (asked.mode == MovementMode::top_down && asked.walk_style != WalkStyle::grid),
                 "only an orthogonal level can be a platformer, or be walked from cell to cell");
    fields.optional("fields", &Level::overrides);
    fields.check(ids_differ(fields.record().overrides), R"(two of its "fields" have the same id)");

    const Level& level = fields.record();
    constexpr Range layer_count{0, limits::layers};
    LevelRows rows;
    fields.custom(
        "tiles", nullptr, [&](JsonNode node, Level&) { rows.read_table(node); }, [&] { return rows.table_text(level); },
        {.help = "The tile type that each number in the rows stands for", .schema = tile_numbers_schema});
    fields.custom(
        "layers", &Level::layers,
        [&](JsonNode node, Level& target) {
            read_value(node, target.layers, layer_count, level, rows);
            rows.fill_layers(target);
        },
        [&] { return value_text(level.layers, layer_count, std::nullopt, level, rows); },
        {.range = layer_count, .label = "layer", .help = "From back to front"});
    fields.optional("groups", &Level::groups, {.label = "translucent group"});
    fields.optional("instances", &Level::instances, {.label = "instance"});
    fields.optional("shifts", &Level::shifts, {.help = "The latest resizes, splices and moves, for merging"});
    fields.optional("conflicts", &Level::conflicts);
}

} // namespace ledge::editor::native
