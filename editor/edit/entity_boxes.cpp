#include "edit/entity_boxes.hpp"

#include "edit/entity_types.hpp"

#include <ledge/world.hpp>

namespace ledge::editor {
namespace {

/// As actors are drawn: the middle of the lower edge of the tile's cells, from the top left of its art.
Point foot_of_art(const TileType& tile) {
    return Point{tile.region.rect.width / 2, tile.region.rect.height} - tile.region.offset;
}

Size size_in_play(const Project& project, const EntityType& type) {
    return type.role == Role::player_start
               ? World({.size = {1, 1}, .cell_size = project.tile_size, .movement = project.movement}).player_size()
               : type.size;
}

FoundTile required_portrait(const Project& project, Id type) {
    const FoundTile portrait = portrait_of(project, project.entity_types.at(type));
    if (!portrait) {
        throw Error("Give the type a sprite first.");
    }
    return portrait;
}

void set_player_size(Project& project, Size size) {
    const auto set = [&](std::string_view key, int pixels, int tile) {
        const Setting& setting = *find_setting(key);
        set_setting(project.movement, key,
                    std::clamp(static_cast<double>(pixels) / tile, setting.minimum, setting.maximum));
    };
    set("player_width", size.width, project.tile_size.width);
    set("player_height", size.height, project.tile_size.height);
}

} // namespace

Rect opaque_bounds(const Image& image, Rect area, std::optional<Color> color_key) {
    Rect bounds;
    area = area.clipped(image.bounds());
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            bounds =
                keyed(image.at({x, y}), color_key).alpha >= Shape{}.threshold ? bounds.joined({x, y, 1, 1}) : bounds;
        }
    }
    return bounds;
}

FoundTile portrait_of(const Project& project, const EntityType& type) {
    for (const Clip clip : {Clip::idle, Clip::walk_south, Clip::walk_east, Clip::walk_west, Clip::walk_north}) {
        if (const FoundTile found = project.find_tile(type.clip(clip))) {
            return found;
        }
    }
    return {};
}

Rect box_over_art(const Project& project, const EntityType& type) {
    const FoundTile portrait = portrait_of(project, type);
    const Point foot = (portrait ? foot_of_art(*portrait.type) : Point{}) - type.art_offset;
    const Size size = size_in_play(project, type);
    return {foot.x - size.width / 2, foot.y - size.height, size.width, size.height};
}

void set_box_over_art(Project& project, Id id, Rect box) {
    const Point foot = foot_of_art(*required_portrait(project, id).type);
    EntityType& type = project.entity_types.edit(id);
    const Size before = std::exchange(type.size, box.size());
    type.art_offset = foot - Point{box.x + box.width / 2, box.bottom()};
    const Role role = type.role;
    if (role == Role::player_start) {
        set_player_size(project, box.size());
    }
    if (const Point shift{before.width / 2 - box.width / 2, before.height - box.height};
        shift != Point{} && role != Role::platform) {
        change_instances(project, id, [shift](Entity& entity) {
            entity.position = entity.size || entity.figure ? entity.position : entity.position + shift;
        });
    }
}

void fit_to_sprite(Project& project, Id id, Fit fit) {
    const FoundTile portrait = required_portrait(project, id);
    const Region& region = portrait.type->region;
    const Image* image = project.find_image(portrait.tileset->image_of(region));
    Rect box = image != nullptr ? opaque_bounds(*image, region.rect, portrait.tileset->color_key) : Rect{};
    if (box.empty()) {
        throw Error("Nothing shows in the type's sprite.");
    }
    box = box.moved(Point{} - region.rect.origin());
    const EntityType& type = project.entity_types.at(id);
    if (type.role == Role::platform) {
        box = {region.rect.width / 2 - type.size.width / 2, box.y, type.size.width, box.height};
    } else if (fit == Fit::feet) {
        const Size feet{std::min(box.width, project.tile_size.width * 3 / 4),
                        std::min(box.height, project.tile_size.height * 3 / 4)};
        box = {box.x + (box.width - feet.width) / 2, box.bottom() - feet.height, std::max(1, feet.width),
               std::max(1, feet.height)};
    }
    set_box_over_art(project, id, box);
}

} // namespace ledge::editor
