// The fields of a level's file. assets/schemas/level.schema.json and docs/project-format.md list them too.
#include "storage/native/common_fields.hpp"
#include "storage/native/entity_records.hpp"
#include "storage/native/rows.hpp"

namespace ledge::editor::native {

template <>
constexpr auto enum_names<Edge> = edge_names;
template <>
constexpr auto enum_names<LayerKind> = layer_kind_names;

constexpr std::string_view level_kind = "ledge-level";

void describe(Fields<PlacedTile>& fields) {
    fields.required("tile", &PlacedTile::cell);
    fields.required("position", &PlacedTile::position);
    fields.optional("opacity", &PlacedTile::opacity, fraction);
}

void describe(Fields<Parallax>& fields) {
    fields.optional("x", &Parallax::x);
    fields.optional("y", &Parallax::y);
}

void describe(Fields<Following>& fields) {
    fields.optional("layer", &Following::layer);
    fields.optional("terrain", &Following::terrain);
}

void describe_cells(Fields<Layer>& fields, const Level& level, LevelRows& rows) {
    const Layer& layer = fields.record();
    const Layer fresh = make_layer(level, layer.kind, {}, layer.id);
    fields.optional("collides", &Layer::collides);
    fields.optional_or("cell_size", &Layer::cell_size, fresh.cell_size, cell_sides);
    fields.optional_or("seed", &Layer::seed, fresh.seed);
    fields.optional("seed_origin", &Layer::seed_origin);
    fields.optional("follows", &Layer::follows);

    const Size size = layer.has_cells() ? level.grid_size(layer.cell_size) : Size{};
    fields.check(std::max(size.width, size.height) <= limits::level_side,
                 "the layer has more cells on a side than the limit of " + std::to_string(limits::level_side));
    fields.derived([&](Layer& target) { target.cells = Grid(size); });
    fields.custom(
        "rows", [&](JsonNode node, Layer&) { rows.note_rows(node, layer.id, size); },
        [&] { return rows.rows_text(layer.cells, size); });
    fields.optional("placed", &Layer::placed);
}

void describe(Fields<Layer>& fields, const Level& level, LevelRows& rows) {
    fields.line_per_field();
    fields.required("id", &Layer::id);
    fields.required("name", &Layer::name);
    fields.required("kind", &Layer::kind);
    fields.optional("group", &Layer::group);
    fields.optional("visible", &Layer::visible);
    fields.optional("locked", &Layer::locked);
    fields.optional("opacity", &Layer::opacity, fraction);
    fields.optional("tint", &Layer::tint);
    fields.optional("offset", &Layer::offset);
    fields.optional("parallax", &Layer::parallax);
    fields.optional("in_front", &Layer::in_front);
    describe_cells(fields, level, rows);
    fields.optional("entities", &Layer::entities);
    fields.optional("image", &Layer::image);
    fields.optional("repeat_x", &Layer::repeat_x);
    fields.optional("repeat_y", &Layer::repeat_y);
}

void describe(Fields<Edges>& fields) {
    fields.optional("left", &Edges::left);
    fields.optional("right", &Edges::right);
    fields.optional("top", &Edges::top);
    fields.optional("bottom", &Edges::bottom);
}

void describe(Fields<Level>& fields) {
    describe_heading(fields, level_kind);
    fields.required("size", &Level::size, {1, limits::level_side});
    fields.required("tile_size", &Level::tile_size, cell_sides);
    fields.optional("background", &Level::background);
    fields.optional("edges", &Level::edges);
    fields.optional("movement", &Level::movement);

    const Level& level = fields.record();
    constexpr Range layer_count{0, limits::layers};
    LevelRows rows;
    fields.custom(
        "tiles", [&](JsonNode node, Level&) { rows.read_table(node); }, [&] { return rows.table_text(level); });
    fields.custom(
        "layers",
        [&](JsonNode node, Level& target) {
            read_value(node, target.layers, layer_count, level, rows);
            rows.fill_layers(target);
        },
        [&] { return value_text(level.layers, layer_count, std::nullopt, level, rows); });
    fields.optional("conflicts", &Level::conflicts);
}

Level parse_level(std::string_view text, const std::filesystem::path& file) {
    return parse_document<Level>(text, file, level_kind);
}

std::string print_level(const Level& level, const std::filesystem::path& file) {
    return print_document(level, file);
}

} // namespace ledge::editor::native
