// The fields of a tileset's file. assets/schemas/tileset.schema.json and docs/project-format.md list them too.
#include "storage/native/common_fields.hpp"
#include "storage/native/entity_records.hpp"

namespace ledge::editor::native {

template <>
constexpr auto enum_names<ShapeKind> = shape_kind_names;
template <>
constexpr auto enum_names<TerrainKind> = terrain_kind_names;

namespace {

constexpr std::string_view tileset_kind = "ledge-tileset";
constexpr Range image_sides{0, limits::image_side};

bool pixels_fill_area(const Shape& shape) {
    return shape.pixels.size() == static_cast<std::size_t>(shape.area.width) * shape.area.height;
}

void read_mask(JsonNode node, Shape& shape) {
    for (const JsonNode row : node.items(shape.area.height)) {
        if (std::ssize(row.text()) != shape.area.width || row.text().find_first_not_of(".#") != std::string::npos) {
            row.fail("expected a # or a . for each of the area's " + std::to_string(shape.area.width) + " columns");
        }
        for (const char pixel : row.text()) {
            shape.pixels.push_back(pixel == '#' ? 1 : 0);
        }
    }
}

std::string mask_text(const Shape& shape) {
    if (shape.pixels.empty() || !pixels_fill_area(shape)) {
        return "";
    }
    std::vector<std::string> rows(shape.area.height);
    for (std::size_t index = 0; index < shape.pixels.size(); ++index) {
        rows[index / shape.area.width] += shape.pixels[index] != 0 ? '#' : '.';
    }
    return value_text(rows, {}, std::nullopt);
}

void read_terrain_marks(JsonNode node, TerrainTile& tile) {
    std::size_t zone = 0;
    for (const JsonNode item : node.items(zone_count)) {
        int mark = 0;
        read_plain(item, mark, {0, limits::terrains});
        tile.marks[zone++] = static_cast<std::uint8_t>(mark);
    }
}

} // namespace

void describe(Fields<Region>& fields) {
    fields.required("rect", &Region::rect, image_sides);
    fields.optional("offset", &Region::offset);
    fields.optional("image", &Region::image);
}

void describe(Fields<Frame>& fields) {
    fields.flattened(&Frame::region);
    fields.optional("milliseconds", &Frame::milliseconds, positive);
}

void describe(Fields<Variant>& fields) {
    fields.flattened(&Variant::region);
    fields.optional("orientation", &Variant::orientation);
    fields.optional("weight", &Variant::weight, not_negative);
}

void describe(Fields<Shape>& fields) {
    fields.optional("kind", &Shape::kind);
    fields.optional("threshold", &Shape::threshold, {1, UINT8_MAX});
    fields.optional("area", &Shape::area, {0, limits::mask_side});
    const Shape& shape = fields.record();
    fields.custom("pixels", read_mask, [&] { return mask_text(shape); });
    fields.check(shape.kind != ShapeKind::painted || pixels_fill_area(shape),
                 R"(a painted shape needs "pixels" that fill its "area")");
}

void describe(Fields<TileType>& fields) {
    fields.required("id", &TileType::id);
    fields.optional("name", &TileType::name);
    fields.optional("tags", &TileType::tags);
    fields.flattened(&TileType::region);
    fields.optional("span", &TileType::span, {1, limits::tile_span});
    fields.optional("anchor", &TileType::anchor, not_negative);
    const TileType& type = fields.record();
    fields.check(type.anchor.x < type.span.width && type.anchor.y < type.span.height,
                 "the anchor lies outside the tile's span");
    fields.optional("frames", &TileType::frames);
    fields.optional("weight", &TileType::weight, not_negative);
    fields.optional("variants", &TileType::variants);
    fields.optional("behaviour", &TileType::behaviour);
    fields.optional("shape", &TileType::shape);
    fields.optional("properties", &TileType::properties);
}

void describe(Fields<Terrain>& fields) {
    fields.required("id", &Terrain::id);
    fields.required("name", &Terrain::name);
    fields.optional("color", &Terrain::color);
}

void describe(Fields<TerrainTile>& fields) {
    fields.required("id", &TerrainTile::id);
    const TerrainMarks& marks = fields.record().marks;
    fields.custom("marks", read_terrain_marks,
                  [&] { return value_text(std::vector<int>(marks.begin(), marks.end()), {}, std::nullopt); });
    fields.optional("weight", &TerrainTile::weight, not_negative);
    fields.optional("under", &TerrainTile::under);
}

void describe(Fields<TerrainSet>& fields) {
    fields.line_per_field();
    fields.required("id", &TerrainSet::id);
    fields.required("name", &TerrainSet::name);
    fields.required("kind", &TerrainSet::kind);
    fields.optional("terrains", &TerrainSet::terrains, {0, limits::terrains});
    fields.optional("tiles", &TerrainSet::tiles, {0, limits::tile_types});
    const TerrainSet& set = fields.record();
    for (const TerrainTile& tile : set.tiles) {
        fields.check(*std::max_element(tile.marks.begin(), tile.marks.end()) <= set.terrains.size(),
                     "the tile " + to_string(tile.id) + " has a mark that is none of the set's terrains");
    }
}

void describe(Fields<Slicing>& fields) {
    fields.optional("tile", &Slicing::tile, {1, limits::image_side});
    fields.optional("margin", &Slicing::margin, image_sides);
    fields.optional("spacing", &Slicing::spacing, image_sides);
}

void describe(Fields<Tileset>& fields) {
    describe_heading(fields, tileset_kind);
    fields.required("id", &Tileset::id);
    fields.required("name", &Tileset::name);
    fields.optional("image", &Tileset::image);
    fields.optional("collision_image", &Tileset::collision_image);
    fields.optional("color_key", &Tileset::color_key);
    fields.optional("slicing", &Tileset::slicing);
    fields.optional("types", &Tileset::types, {0, limits::tile_types});
    fields.optional("terrain_sets", &Tileset::terrain_sets);
    fields.optional("conflicts", &Tileset::conflicts);
}

Tileset parse_tileset(std::string_view text, const std::filesystem::path& file) {
    return parse_document<Tileset>(text, file, tileset_kind);
}

std::string print_tileset(const Tileset& tileset, const std::filesystem::path& file) {
    return print_document(tileset, file);
}

} // namespace ledge::editor::native
