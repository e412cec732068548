// Edits to single tile types.
#pragma once

#include "model/grid_geometry.hpp"
#include "model/tileset.hpp"

namespace ledge::editor {

/// Calls visit(region) for the type's own region, and those of its frames and variants.
template <class Type, class Visit>
void for_each_region(Type& type, Visit visit) {
    visit(type.region);
    for (auto& frame : type.frames) {
        visit(frame.region);
    }
    for (auto& variant : type.variants) {
        visit(variant.region);
    }
}

/// The cells that art of this size covers.
/// Unless the grid is orthogonal, art of any size stands in one cell.
Size span_of(Rect art, const GridGeometry& grid);

/// Whether such a tile is one to stand on or to climb, which only an orthogonal level has a use for.
bool is_for_side_views(Flags flags, ShapeKind shape);

/// Gives a type another region, and the cells that such a region covers.
void set_region(TileType& type, Rect rect, const GridGeometry& grid);

/// Keeps the anchor inside.
void set_span(TileType& type, Size span);

/// A behaviour and a shape that are set together with one click.
struct TilePreset {
    std::string_view name;
    Flags flags;
    ShapeKind shape = ShapeKind::box;

    [[nodiscard]] bool matches(const TileType& type) const {
        return type.behaviour.flags == flags && (flags.empty() || type.shape.kind == shape);
    }
};

std::span<const TilePreset> tile_presets();
void apply_preset(TileType& type, const TilePreset& preset);

/// Solid and one-way exclude each other.
void set_flag(Behaviour& behaviour, Flag flag, bool on);

/// A shape that was just chosen or painted is meant to be felt, so a tile with no behaviour becomes solid.
void make_shape_felt(TileType& type);

/// A rectangle starts as the tile's cells. What was painted is kept, so that choosing "painted" again brings it back.
void set_shape_kind(TileType& type, ShapeKind kind, Size cell_size);

/// The first frame that is added comes after the tile's own region.
void add_frame(TileType& type, const Region& region);

/// Adds the tile's own region in each of these orientations, where it does not have that variant yet.
void add_turned_variants(TileType& type, std::initializer_list<Orientation> orientations);

/// Tags are written with commas between them.
std::string tags_text(const std::vector<std::string>& tags);
std::vector<std::string> parse_tags(std::string_view text);

/// Whether every word is part of the type's name or of a tag, or is the name of one of its flags.
bool tile_matches(const TileType& type, const std::vector<std::string>& words);

} // namespace ledge::editor
