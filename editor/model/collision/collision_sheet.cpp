#include "model/collision/collision_sheet.hpp"

#include "model/collision/mask.hpp"

namespace ledge::editor {

Image draw_collision_sheet(const Project& project, const Tileset& tileset) {
    const Image* sheet = project.find_image(tileset.image);
    if (sheet == nullptr) {
        throw Error("the tileset " + tileset.name + " has no readable sheet");
    }
    Image picture = Image::blank(sheet->size);
    for (const TileType& type : tileset.types) {
        if (!type.behaviour.acts() || !type.region.image.empty()) {
            continue;
        }
        const PixelMask mask = bake_mask(project, tileset, type, project.tile_size);
        const Rect art = art_area(type, type.region, project.tile_size);
        for (int y = 0; y < art.height; ++y) {
            for (int x = 0; x < art.width; ++x) {
                if (mask.test(art.x + x, art.y + y)) {
                    picture.set(type.region.rect.origin() + Point{x, y}, white);
                }
            }
        }
    }
    return picture;
}

void take_shapes_from_sheet(Project& project, Id tileset_id) {
    const Tileset tileset = project.tilesets.at(tileset_id);
    for (const TileType& type : tileset.types) {
        TileType from_sheet = type;
        from_sheet.shape.kind = ShapeKind::sheet;
        from_sheet.behaviour.flags.set(Flag::solid, type.behaviour.flags.has(Flag::solid) || !type.behaviour.acts());
        const Rect reach = bake_mask(project, tileset, type, project.tile_size).bounds();
        const Rect art = art_area(type, type.region, project.tile_size);
        const bool fits = !type.behaviour.acts() || art.joined(reach) == art;
        if (type.region.image.empty() && fits && !bake_mask(project, tileset, from_sheet, project.tile_size).empty()) {
            project.edit_tile(type.id) = from_sheet;
        }
    }
}

} // namespace ledge::editor
