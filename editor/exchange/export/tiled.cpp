// Writes one level as a Tiled map that needs nothing but the images beside it.
#include "exchange/export/formats.hpp"
#include "exchange/export/tiled_sheets.hpp"
#include "exchange/export/tiled_values.hpp"
#include "exchange/tiled/parts.hpp"
#include "exchange/tinting.hpp"
#include "model/entities/entity_fields.hpp"
#include "model/entities/entity_outline.hpp"
#include "model/joins.hpp"
#include "model/layer_groups.hpp"
#include "model/structures.hpp"
#include "platform/files.hpp"
#include "storage/image_file.hpp"

#include <fmt/core.h>
#include <ledge/world.hpp>

namespace ledge::editor::exported {
namespace {

/// Every map starts with this member. Tiled drops it, so a map that was edited there is no longer an export.
constexpr std::string_view tiled_mark = R"("generator": "ledge-export")";

/// The cells of one layer. Pieces that share a cell lie in planes one above the other, in the order of drawing.
struct PieceStack {
    Point offset;
    std::vector<std::vector<std::uint32_t>> planes;
    bool lost_a_piece = false; ///< One that lies outside the grid, but that the offset moves into the level.
};

std::string plane_text(const std::vector<std::uint32_t>& plane, int width) {
    std::string text = "[";
    for (std::size_t index = 0; index < plane.size(); ++index) {
        text.append(index == 0 ? "" : ",").append(index % width == 0 ? "\n" : "").append(std::to_string(plane[index]));
    }
    return text + "]";
}

/// The start and the length of an image layer along one axis. Many loaders draw a picture that repeats only once, so
/// it is written with as many whole copies as cover the level.
std::pair<int, int> picture_span(bool repeats, int offset, int length, int level_length) {
    if (!repeats) {
        return {offset, length};
    }
    const int start = offset - ceil_divide(offset, length) * length;
    return {start,
            length * std::max(1, std::min(ceil_divide(level_length - start, length), largest_sheet_side / length))};
}

Image repeated_picture(const Image& source, Size size, Color tint) {
    Image image = Image::blank(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            image.set({x, y}, tinted_pixel(source.at({x % source.size.width, y % source.size.height}), tint));
        }
    }
    return image;
}

/// How the names of a map's images start. The digits keep one from landing on a file of the designer's own.
std::string image_stem(const Project& project, Id level, const std::string& map_name) {
    constexpr std::size_t digits = 8;
    return fmt::format("{}-{}", path_text(path_from_text(map_name).stem()),
                       to_string(derived_id(level, project.name)).substr(0, digits));
}

/// The names of its images show which level of which project a map is.
std::optional<EarlierExport> recognise_map(const Project& project, const std::string& name, std::string_view text) {
    const std::vector<std::string> images = texts_after(text, R"("image": )");
    for (const LevelEntry& entry : project.levels) {
        const std::string start = image_stem(project, entry.id, name) + "-";
        if (!images.empty() &&
            std::ranges::all_of(images, [&](const auto& image) { return image.starts_with(start); })) {
            return EarlierExport{entry.id, images};
        }
    }
    return std::nullopt;
}

class TiledMapWriter {
public:
    TiledMapWriter(const ExportPlan& plan, const LevelEntry& entry, SideFiles& side_files)
        : project_(plan.project),
          entry_(entry),
          level_(entry.content.value()),
          level_files_(plan.file_names),
          side_files_(side_files),
          sheets_(project_, level_.tile_size),
          turns_ledges_(with_overrides(project_.movement, level_.movement).turned_ledges) {
        stem_ = image_stem(project_, entry.id, level_files_.at(entry.id));
        for (const Layer& layer : level_.layers) {
            for (const Entity& entity : layer.entities) {
                objects_[entity.id] = next_object_++;
            }
        }
    }

    std::string write() && {
        require_room_for_planes(std::ranges::count(mapped(level_.layers, &Layer::has_cells), true));
        // Ledge draws the entities between the layers behind them and those in front, wherever they are in the list.
        const auto rank = [](const Layer& layer) { return layer.kind == LayerKind::entities ? 1 : 2 * layer.in_front; };
        for (const int wanted : {0, 1, 2}) {
            for (const Layer& layer : level_.layers) {
                if (rank(layer) == wanted) {
                    add_layer(layer);
                }
            }
        }
        const Point middle = level_.bounds().center();
        std::vector<std::string> members{std::string(tiled_mark),
                                         R"("type": "map", "version": "1.8", "tiledversion": "1.8.0")",
                                         R"("orientation": "orthogonal", "renderorder": "right-down")",
                                         json_member("infinite", "false"),
                                         json_member("width", number(level_.size.width)),
                                         json_member("height", number(level_.size.height)),
                                         json_member("tilewidth", number(level_.tile_size.width)),
                                         json_member("tileheight", number(level_.tile_size.height)),
                                         json_member("backgroundcolor", tiled_color(level_.background)),
                                         json_member("parallaxoriginx", number(middle.x)),
                                         json_member("parallaxoriginy", number(middle.y)),
                                         json_member("nextlayerid", std::to_string(layers_.size() + 1)),
                                         json_member("nextobjectid", std::to_string(next_object_))};
        map_properties().append_to(members);
        members.push_back(json_member("tilesets", json_list(sheets_.tilesets(stem_, side_files_))));
        members.push_back(json_member("layers", json_list(std::move(layers_), JsonLayout::line_per_part)));
        return json_object(std::move(members), JsonLayout::line_per_part) + "\n";
    }

private:
    [[nodiscard]] TiledProperties map_properties() const {
        TiledProperties properties;
        const Movement movement = with_overrides(project_.movement, level_.movement);
        for (const Setting& setting : movement_settings()) {
            const std::string key(setting.key);
            if (setting.kind == SettingKind::choice) {
                properties.add_text(key, setting.choices[static_cast<std::size_t>(setting.get(movement))]);
            } else if (setting.kind == SettingKind::toggle) {
                properties.add_flag(key, setting.get(movement) != 0);
            } else {
                properties.add_number(key, setting.get(movement));
            }
        }
        const Edges& edges = level_.edges;
        for (const auto& [key, edge] : {std::pair{"edge_left", edges.left}, std::pair{"edge_right", edges.right},
                                        std::pair{"edge_top", edges.top}, std::pair{"edge_bottom", edges.bottom}}) {
            properties.add_text(key, edge_names[static_cast<std::size_t>(edge)]);
        }
        properties.add_text("ledge_id", to_string(entry_.id));
        if (!project_.variables.empty()) {
            properties.add_text("variables", json_list(mapped(project_.variables, [](const NamedVariable& named) {
                                    return text_of(named.variable);
                                })));
        }
        add_world_properties(properties);
        properties.add_own(fields_of(level_.overrides, FieldOwner::level));
        properties.add_own(fields_of({}, FieldOwner::project));
        return properties;
    }

    [[nodiscard]] std::vector<Property> fields_of(std::span<const FieldOverride> overrides, FieldOwner owner) const {
        return with_all_members(project_, values_of(overrides, project_.fields_of(owner)));
    }

    void add_world_properties(TiledProperties& properties) const {
        properties.add_whole("world_x", entry_.place.x);
        properties.add_whole("world_y", entry_.place.y);
        properties.add_whole("world_depth", entry_.depth);
        if (!project_.world.joined) {
            return;
        }
        properties.add_text("world", project_.name + "-" + to_string(project_.levels[0].id));
        properties.add_whole("world_left", std::ranges::min(mapped(project_.levels, [](const LevelEntry& entry) {
                                 return entry.place.x;
                             })));
        properties.add_whole("world_grid_x", project_.world.grid.width);
        properties.add_whole("world_grid_y", project_.world.grid.height);
        properties.add_text(
            "joins", json_list(mapped(neighbours_of(project_, entry_.id),
                                      [&](const Neighbour& neighbour) { return join_text(neighbour, level_files_); })));
    }

    void add_layer(const Layer& layer) {
        if (layer.has_cells()) {
            add_tile_layers(layer);
        } else if (layer.kind == LayerKind::entities) {
            add_object_layer(layer);
        } else if (!layer.image.empty()) {
            add_image_layer(layer);
        }
    }

    /// Loaders find a layer by its name, so no two have the same.
    std::vector<std::string> layer_members(const Layer& layer, std::string_view type, Point offset) {
        std::string name = layer.name;
        for (int copy = 2; !layer_names_.insert(name).second; ++copy) {
            name = fmt::format("{} {}", layer.name, copy);
        }
        std::vector<std::string> members{
            json_member("id", std::to_string(layers_.size() + 1)),
            json_member("name", json_quoted(name)),
            json_member("type", json_quoted(type)),
            json_member("visible", boolean(layer.visible && layer.kind != LayerKind::collision)),
            json_member("opacity", number(shown_opacity(level_, layer) * layer.tint.alpha / white.alpha)),
            fmt::format(R"("x": 0, "y": 0, "offsetx": {}, "offsety": {})", offset.x, offset.y),
            fmt::format(R"("parallaxx": {}, "parallaxy": {})", number(layer.parallax.x), number(layer.parallax.y))};
        TiledProperties properties;
        if (layer.kind == LayerKind::collision) {
            properties.add_flag("collision_layer");
        }
        if (layer.in_front) {
            properties.add_flag("in_front");
        }
        if (layer.sorts()) {
            properties.add_flag("sorted");
        }
        if (layer.blend != Blend::normal) {
            members.push_back(json_member("mode", name_of(layer.blend, blend_names)));
        }
        properties.add_own(fields_of(layer.overrides, FieldOwner::layer));
        properties.append_to(members);
        return members;
    }

    [[nodiscard]] FoundTile tile_of(Id tile) {
        FoundTile& found = tiles_[tile];
        found = found ? found : required_tile(project_, tile);
        return found;
    }

    void require_room_for_planes(std::int64_t count) const {
        if (cells_written_ + count * level_.size.width * level_.size.height > max_export_cells) {
            throw Error(fmt::format("its layers have more than the {} cells that an export holds", max_export_cells));
        }
    }

    void add_plane(PieceStack& stack) const {
        require_room_for_planes(std::ssize(stack.planes) + 1);
        stack.planes.emplace_back(static_cast<std::size_t>(level_.size.width) * level_.size.height);
    }

    /// A turn is drawn into the pieces, unless it says which way the tile acts. Then it is taken from the look, and
    /// returned as Tiled's flips.
    std::uint32_t take_meaningful_turn(TileLook& look) {
        const Flags flags = look.tile.type->behaviour.flags;
        const bool has_direction =
            flags.any_of({Flag::conveyor, Flag::wind}) || (flags.has(Flag::one_way) && turns_ledges_);
        const Orientation way = look.orientation;
        TileLook unturned = look;
        unturned.orientation = {};
        if (!look.acts || !has_direction || way == Orientation{} || look.shift != Point{} ||
            oriented(look.cell_size, way) != level_.tile_size || look.cell_size != level_.tile_size ||
            sheets_.pieces_of(unturned).size() != 1) {
            return 0;
        }
        look = unturned;
        return (way.flip_x ? tiled_import::flip_x_bit : 0) | (way.flip_y ? tiled_import::flip_y_bit : 0) |
               (way.swap_axes ? tiled_import::swap_bit : 0);
    }

    /// `corner` is the top left of the tile's cells, in pixels of the level.
    void lay(PieceStack& stack, TileLook look, Point corner) {
        const GridGeometry grid{level_.tile_size, stack.offset};
        const CellPoint first = grid.cell_at(corner);
        look.shift = corner - grid.cell_box(first).origin();
        const std::uint32_t flips = take_meaningful_turn(look);
        for (const TilePiece& piece : sheets_.pieces_of(look)) {
            const CellPoint place = first + piece.place;
            if (!CellRect{0, 0, level_.size.width, level_.size.height}.contains(place)) {
                stack.lost_a_piece = stack.lost_a_piece || grid.cell_box(place).overlaps(level_.bounds());
                continue;
            }
            const std::size_t index = static_cast<std::size_t>(place.y) * level_.size.width + place.x;
            std::size_t depth = 0;
            while (depth < stack.planes.size() && stack.planes[depth][index] != 0) {
                ++depth;
            }
            if (depth == stack.planes.size()) {
                add_plane(stack);
            }
            stack.planes[depth][index] = piece.gid | flips;
        }
    }

    PieceStack stack_of(const Layer& layer, Point offset) {
        PieceStack stack{offset};
        add_plane(stack);
        const Color tint = layer.tint.with_alpha(white.alpha);
        layer.cells.for_each_in(layer.cells.bounds(), [&](CellPoint place, Cell cell) {
            const FoundTile tile = tile_of(cell.tile());
            const Variant* variant = pick_variant(*tile.type, layer.roll_at(place));
            const bool acts = layer.acts() && tile.type->behaviour.acts();
            lay(stack, {tile, variant, cell.orientation(), layer.cell_size, {}, tint, acts},
                layer.geometry().pixels_of(footprint(*tile.type, place, cell.orientation())).origin());
        });
        for (const PlacedTile& placed : layer.loose_tiles()) {
            if (!placed.cell.empty()) {
                lay(stack,
                    {.tile = tile_of(placed.cell.tile()),
                     .orientation = placed.cell.orientation(),
                     .cell_size = layer.cell_size,
                     .tint = tint.faded(placed.opacity)},
                    placed.position + layer.offset);
            }
        }
        return stack;
    }

    void add_tile_layers(const Layer& layer) {
        PieceStack stack = stack_of(layer, layer.offset);
        if (stack.lost_a_piece) {
            stack = stack_of(layer, {});
        }
        for (const std::vector<std::uint32_t>& plane : stack.planes) {
            std::vector<std::string> members = layer_members(layer, "tilelayer", stack.offset);
            members.push_back(fmt::format(R"("width": {}, "height": {})", level_.size.width, level_.size.height));
            members.push_back(json_member("data", plane_text(plane, level_.size.width)));
            layers_.push_back(json_object(std::move(members)));
            cells_written_ += std::ssize(plane);
        }
    }

    void add_image_layer(const Layer& layer) {
        const Image& source = required_image(project_, layer.image);
        const auto [left, width] =
            picture_span(layer.repeat_x, layer.offset.x, source.size.width, level_.bounds().width);
        const auto [top, height] =
            picture_span(layer.repeat_y, layer.offset.y, source.size.height, level_.bounds().height);
        const Image image = repeated_picture(source, {width, height}, layer.tint.with_alpha(white.alpha));
        const std::string file = fmt::format("{}-picture{}.png", stem_, ++pictures_);
        side_files_[file] = encode_png(image);
        std::vector<std::string> members = layer_members(layer, "imagelayer", {left, top});
        members.push_back(json_member("image", json_quoted(file)));
        members.push_back(fmt::format(R"("imagewidth": {}, "imageheight": {}, "repeatx": {}, "repeaty": {})",
                                      image.size.width, image.size.height, layer.repeat_x, layer.repeat_y));
        layers_.push_back(json_object(members, JsonLayout::line_per_part));
    }

    void add_object_layer(const Layer& layer) {
        std::vector<std::string> objects;
        for (const Entity& entity : layer.entities) {
            const EntityType& type = project_.type_of(entity);
            std::vector<std::string> members = shape_members(entity, type);
            entity_properties(entity, type).append_to(members);
            objects.push_back(json_object(members));
            if (!entity.path.waypoints.empty()) {
                objects.push_back(path_object(entity));
            }
        }
        std::vector<std::string> members = layer_members(layer, "objectgroup", {});
        members.push_back(json_member("draworder", json_quoted("index")));
        members.push_back(json_member("objects", json_list(objects, JsonLayout::line_per_part)));
        layers_.push_back(json_object(members));
    }

    std::vector<std::string> shape_members(const Entity& entity, const EntityType& type) {
        const Figure& figure = entity.figure;
        const double angle = figure.turns() ? figure.angle : 0;
        WorldRect box = to_world(bounds_of(entity, type));
        // Tiled turns an object about its own position, which for a tile is the lower left corner.
        const WorldPoint pivot{box.x, figure.kind == FigureKind::tile ? box.bottom() : box.y};
        box = box.moved(box.center() + turned_by(pivot - box.center(), angle) - box.origin());
        if (figure.has_corners() || figure.kind == FigureKind::point) {
            const WorldPoint place = figure.has_corners() ? to_world(entity.position) : box.center();
            box = {place.x, place.y, 0, 0};
        }
        std::vector<std::string> members =
            tiled_object(objects_.at(entity.id), entity.name, entity.type ? type.name : "", box, angle);
        if (figure.has_corners()) {
            members.push_back(
                json_member(figure.kind == FigureKind::line ? "polyline" : "polygon", tiled_points(figure.corners)));
        } else if (figure.kind == FigureKind::ellipse || figure.kind == FigureKind::point) {
            members.push_back(json_member(figure_kind_names[static_cast<std::size_t>(figure.kind)], "true"));
        } else if (figure.kind == FigureKind::note) {
            members.push_back(fmt::format(R"("text": {{"text": {}, "wrap": true, "color": {}}})",
                                          json_quoted(figure.text), tiled_color(color_of(entity, type))));
        } else if (figure.kind == FigureKind::tile) {
            const std::uint32_t gid =
                sheets_.whole_tile(tile_of(figure.tile.tile()), figure.tile.orientation(), color_of(entity, type));
            members.push_back(json_member("gid", std::to_string(gid)));
        }
        return members;
    }

    [[nodiscard]] TiledProperties entity_properties(const Entity& entity, const EntityType& type) const {
        TiledProperties properties;
        properties.add_behaviour(behaviour_of(entity, type));
        properties.add_text("ledge_id", to_string(entity.id));
        properties.add_text("role", role_names[static_cast<std::size_t>(type.role)]);
        properties.add_text("facing", facing_names[static_cast<std::size_t>(entity.facing)]);
        if (const auto file = level_files_.find(entity.destination.level); file != level_files_.end()) {
            properties.add_text("destination", file->second);
        }
        if (entity.destination.entity) {
            properties.add_text("destination_entity", to_string(entity.destination.entity));
        }
        if (entity.door != DoorOptions{}) {
            properties.add_flag("keeps_motion", entity.door.keeps_motion);
            properties.add_flag("waits_for_use", entity.door.waits_for_use);
        }
        if (!entity.path.waypoints.empty()) {
            properties.add_object("path", next_object_);
        }
        properties.add_own(with_all_members(project_, values_of(entity, type)), objects_);
        return properties;
    }

    std::string path_object(const Entity& entity) {
        TiledProperties properties;
        properties.add_text("mode", path_mode_names[static_cast<std::size_t>(entity.path.mode)]);
        properties.add_number("speed", entity.path.speed);
        if (entity.path.curved) {
            properties.add_flag("curved");
        }
        std::vector<Point> points;
        for (const Waypoint& waypoint : entity.path.waypoints) {
            if (waypoint.wait != 0) {
                properties.add_number(fmt::format("wait_{}", points.size()), waypoint.wait);
            }
            if (waypoint.speed != 0) {
                properties.add_number(fmt::format("speed_{}", points.size()), waypoint.speed);
            }
            points.push_back({waypoint.x, waypoint.y});
        }
        std::vector<std::string> members =
            tiled_object(next_object_++, "", "path", to_world(Rect{entity.position.x, entity.position.y, 0, 0}));
        members.push_back(json_member("polyline", tiled_points(points)));
        properties.append_to(members);
        return json_object(members);
    }

    const Project& project_;
    const LevelEntry& entry_;
    const Level& level_;
    const std::map<Id, std::string>& level_files_;
    SideFiles& side_files_;
    TiledSheets sheets_;
    bool turns_ledges_;
    std::string stem_; ///< Of the images' names.
    std::map<Id, FoundTile> tiles_;
    ObjectNumbers objects_;
    int next_object_ = 1;
    int pictures_ = 0;
    std::int64_t cells_written_ = 0;
    std::set<std::string> layer_names_;
    std::vector<std::string> layers_; ///< JSON text.
};

} // namespace

void add_tiled_levels(const ExportPlan& plan, ExportFolder& folder) {
    folder.adopt_marked(".tmj", tiled_mark, [&](const std::string& name, std::string_view text) {
        return recognise_map(plan.project, name, text);
    });
    for (const LevelEntry* entry : plan.levels) {
        const std::string& name = plan.file_names.at(entry->id);
        SideFiles images;
        std::string map;
        if (folder.prepare(plan.project, *entry, name, [&] { map = TiledMapWriter(plan, *entry, images).write(); })) {
            folder.add_marked(name, map, tiled_mark);
            for (const auto& [image, bytes] : images) {
                folder.add_image(image, bytes);
            }
        }
    }
}

} // namespace ledge::editor::exported
