#include "base/limits.hpp"
#include "edit/templates/templates.hpp"
#include "exchange/tiled/map_layers.hpp"
#include "model/entities/entity_outline.hpp"

#include <ledge/behaviours.hpp>

#include <fmt/core.h>

namespace ledge::editor::tiled_import {
namespace {

/// How surely a name or a class marks the player's start; 0 if it does not.
int start_rank(std::string_view name) {
    const std::string word = plain_word(name);
    if (word == "player" || word == "player1" || word == "hero" ||
        (mentions(name, "player hero") && mentions(name, "start spawn position")) || word == "playerstart" ||
        word == "playerspawn") {
        return 2;
    }
    constexpr std::array<std::string_view, 5> hints{"spawn", "spawnpoint", "start", "startpoint", "startposition"};
    return std::ranges::count(hints, word) > 0 ? 1 : 0;
}

Path path_along(const Figure& figure) {
    Path path{.mode = figure.kind == FigureKind::polygon ? PathMode::loop : PathMode::back_and_forth};
    for (const Point corner : figure.corners) {
        path.waypoints.push_back({corner.x - figure.corners.front().x, corner.y - figure.corners.front().y});
    }
    return path;
}

class ObjectConversion {
public:
    explicit ObjectConversion(MapDraft& map) : map_(map), project_(map.importing.project) {}

    void run() {
        for (MapLayer& draft : map_.layers) {
            if (draft.layer.kind == LayerKind::entities) {
                read_layer(draft);
            }
        }
        for (Placed& placed : objects_) {
            find_untyped_references(placed.entity);
            follow_referenced_path(placed.entity);
        }
        mark_start();
        for (Placed& placed : objects_) {
            placed.layer->entities.add(placed.entity);
            if (placed.body && project_.type_of(placed.entity).role != Role::player_start) {
                placed.layer->entities.add(*placed.body);
            }
            add_walker(placed);
        }
    }

private:
    struct Placed {
        Layer* layer = nullptr;
        Entity entity;
        std::string class_name;
        std::optional<Entity> body;
    };

    /// By their paths as written. Every use is paid for before the first is made.
    std::map<std::string, const Element*> read_templates(const std::vector<const Element*>& objects) {
        std::map<std::string, const Element*> templates;
        for (const Element* object : objects) {
            if (object->text("template").empty()) {
                continue;
            }
            const Element*& file = templates[object->text("template")];
            file = file != nullptr ? file : &map_.importing.referenced(*object, "template", "template");
            if (file->child("object") == nullptr) {
                file->fail("it has no object");
            }
            map_.importing.spend_on_copy(*file->child("object"), *object);
        }
        return templates;
    }

    void read_layer(MapLayer& draft) {
        std::vector<const Element*> sources = draft.source->all("object");
        if (draft.source->keyword("draworder", "topdown index") == "topdown") {
            std::ranges::stable_sort(sources, {}, [](const Element* object) { return object->number("y"); });
        }
        const Flags flags = layer_flags(*draft.source);
        const std::map<std::string, const Element*> templates = read_templates(sources);
        for (const Element* source : sources) {
            map_.importing.progress.report(map_.importing.progress.fraction());
            if (source->text("template").empty()) {
                read_object(draft, *source, map_.tiles, flags);
                continue;
            }
            const Element& file = *templates.at(source->text("template"));
            TileTable& tiles =
                source->has("gid")
                    ? map_.tiles
                    : template_tiles_.try_emplace(&file, map_.importing, file, map_.level.tile_size).first->second;
            read_object(draft, merged_with(*source, *file.child("object")), tiles, flags);
        }
        if (draft.layer.parallax != Parallax{}) {
            map_.importing.note(fmt::format(R"(The objects of "{}" scroll without parallax.)", draft.layer.name));
        }
    }

    void read_object(MapLayer& draft, const Element& object, TileTable& tiles, Flags flags_of_layer) {
        const std::optional<ObjectArt> art =
            tiles.object_art(static_cast<Gid>(object.integer("gid", INT32_MIN, UINT32_MAX, 0)));
        Entity entity = figure_of(object, draft.offset - to_world(map_.origin_pixel()), art ? &*art : nullptr);
        entity.id = object_entity_id(map_.id, object.text("id"));
        if (places_.contains(entity.id)) {
            entity.id = derived_id(entity.id, std::to_string(objects_.size()));
        }
        entity.name = object.text("name");
        std::string class_name = object.class_name();
        entity.properties = properties_with_inherited(object, art ? art->tile : nullptr);
        Flags inherited = flags_of_layer;
        if (art) {
            const TileType& tile = *project_.find_tile(art->cell.tile()).type;
            class_name = class_name.empty() && !tile.tags.empty() ? tile.tags.front() : class_name;
            inherited = inherited.empty() && draft.layer.parallax == Parallax{} ? tile.behaviour.flags : inherited;
            entity.figure.color = draft.layer.tint == white ? std::nullopt : std::optional(draft.layer.tint);
        } else if (!entity.figure.color) {
            entity.figure.color = draft.source->color("color");
        }
        entity.type = type_for(class_name, entity);
        if (entity.figure.kind == FigureKind::point) {
            entity.size = Size{1, 1};
        }
        if (!map_.importing.reads_an_export) {
            guess_behaviour(entity, class_name, inherited, draft.layer.name);
        }
        note_losses(object, entity, draft.layer.name);
        places_[entity.id] = objects_.size();
        const std::optional<Entity> body = art && !map_.importing.reads_an_export ? take_body(entity) : std::nullopt;
        objects_.push_back({&draft.layer, std::move(entity), std::move(class_name), body});
    }

    /// Its own come first, then its tile's, and then its class's.
    std::vector<Property> properties_with_inherited(Element object, const Element* tile) {
        Importing& importing = map_.importing;
        if (tile != nullptr && !importing.reads_an_export) {
            std::ranges::for_each(tile->all("property"),
                                  [&](const Element* one) { importing.spend_on_copy(*one, object); });
            inherit_properties(object, *tile);
        }
        importing.types.add_defaults(object, object.class_name(), importing);
        std::vector<Property> properties = properties_of(object, map_.id);
        if (object.has("id") && !importing.reads_an_export &&
            first_with(properties, &Property::name, "id") == nullptr) {
            properties.push_back({"id", ValueType::integer, false, {object.integer("id", 0, UINT32_MAX, 0)}});
        }
        return properties;
    }

    /// A tile whose shape is only a part of its picture acts through a second entity, around that part.
    std::optional<Entity> take_body(Entity& entity) const {
        const TileType& tile = *project_.find_tile(entity.figure.tile.tile()).type;
        const Rect art = art_area(tile, tile.region, map_.level.tile_size);
        const Rect part = tile.shape.kind == ShapeKind::box ? map_.level.geometry().cell_box({}) : tile.shape.area;
        if (entity.behaviour == BehaviourOverrides{} || part == art || part.empty() || !tile.behaviour.acts()) {
            return std::nullopt;
        }
        const Rect box = bounds_of(entity, project_.type_of(entity));
        const Rect flipped = oriented(part.moved(Point{} - art.origin()), art.size(), entity.figure.tile.orientation());
        const WorldPoint scale{static_cast<double>(box.width) / art.width,
                               static_cast<double>(box.height) / art.height};
        const WorldPoint half{flipped.width * scale.x / 2, flipped.height * scale.y / 2};
        const WorldPoint off_middle =
            WorldPoint{flipped.x * scale.x - box.width / 2.0, flipped.y * scale.y - box.height / 2.0} + half;
        const Point size = nearest_pixel(half + half);
        map_.importing.note(
            "A tile object whose tile has a collision shape acts through a rectangle around that shape.");
        return Entity{.id = derived_id(entity.id, "body"),
                      .position =
                          nearest_pixel(to_world(box).center() + turned_by(off_middle, entity.figure.angle) - half),
                      .size = Size{std::max(1, size.x), std::max(1, size.y)},
                      .behaviour = std::exchange(entity.behaviour, {}),
                      .figure = {.kind = FigureKind::rectangle, .angle = entity.figure.angle}};
    }

    /// JSON does not state the types of a class's members, so a number under such a name is taken for an object's.
    void find_untyped_references(Entity& entity) const {
        for (Property& property : entity.properties) {
            const std::size_t dot = property.name.rfind('.');
            if (property.type != ValueType::integer || property.is_list || dot == std::string::npos ||
                !mentions(property.name.substr(dot + 1), "target object link ref reference")) {
                continue;
            }
            if (const Id named =
                    object_entity_id(map_.id, std::to_string(std::get<std::int64_t>(property.values.front())));
                places_.contains(named)) {
                property = {property.name, ValueType::entity, false, {named}};
            }
        }
    }

    Id type_for(const std::string& class_name, const Entity& entity) {
        const Id id = class_name.empty() ? Id{} : derived_id(derived_id({}, "Tiled classes"), class_name);
        if (id && !project_.entity_types.contains(id)) {
            EntityType type{.id = id, .name = class_name, .size = entity.size.value_or(map_.level.tile_size)};
            type.role = mentions(class_name, "npc enemy") ? Role::npc : Role::object;
            project_.entity_types.add(std::move(type));
            map_.importing.new_entity_types.insert(id);
        }
        return id;
    }

    void guess_behaviour(Entity& entity, const std::string& class_name, Flags inherited, const std::string& layer) {
        Meaning meaning = meaning_of(entity.properties, class_name.empty() ? entity.name : class_name);
        if (meaning.flags.empty() && !meaning.passable && entity.figure.kind != FigureKind::point) {
            const bool bars =
                entity.figure.kind != FigureKind::tile &&
                is_listed(plain_word(class_name.empty() ? entity.name : class_name), "block blocker barrier");
            meaning.flags = bars ? Flags{Flag::solid} : inherited;
        }
        if (meaning.flags.empty() || entity.figure.kind == FigureKind::note) {
            return;
        }
        const Rect area = covered_area(entity, project_.type_of(entity));
        const bool is_box =
            !entity.figure.has_corners() && entity.figure.kind != FigureKind::ellipse && entity.figure.angle == 0;
        if (!is_box && std::max(area.width, area.height) > limits::mask_side) {
            map_.importing.note(
                fmt::format(R"(Shapes of "{}" larger than {} pixels do not collide.)", layer, limits::mask_side));
            return;
        }
        entity.behaviour = turning_on(meaning.flags);
        for (const std::string_view flag : flag_names_in(meaning.flags)) {
            map_.importing.note(fmt::format(R"(Objects of "{}" were given the behaviour {}.)", layer, flag));
        }
    }

    void note_losses(const Element& object, Entity& entity, const std::string& layer) {
        if (!object.flag("visible", true)) {
            entity.properties.push_back({"visible", ValueType::boolean, false, {false}});
            map_.importing.note(
                fmt::format(R"(The hidden objects of "{}" are shown, with a property "visible".)", layer));
        }
        if (object.number("opacity", 1) != 1) {
            map_.importing.note(fmt::format(R"(The opacity of single objects of "{}" was left out.)", layer));
        }
        if (object.child("text") != nullptr) {
            map_.importing.note(
                fmt::format(R"(The texts of "{}" are notes, without font, alignment or rotation.)", layer));
        }
        if (object.child("capsule") != nullptr) {
            map_.importing.note(fmt::format(R"(The capsules of "{}" are polygons.)", layer));
        }
    }

    void follow_referenced_path(Entity& entity) {
        for (const Property& property : entity.properties) {
            if (property.type != ValueType::entity || property.is_list ||
                !mentions(property.name, "path route patrol track")) {
                continue;
            }
            const auto found = places_.find(std::get<Id>(property.values.front()));
            if (found != places_.end() && objects_[found->second].entity.figure.has_corners()) {
                entity.path = path_along(objects_[found->second].entity.figure);
                followed_.insert(found->first);
            }
        }
    }

    /// A route that nothing follows yet gets someone to walk it.
    void add_walker(const Placed& route) {
        const Entity& line = route.entity;
        const std::string names = line.name + " " + route.class_name;
        if (line.figure.kind != FigureKind::line || followed_.contains(line.id) ||
            !mentions(names, "npc enemy guard patrol")) {
            return;
        }
        const StandardEntity kind = mentions(names, "enemy") ? StandardEntity::enemy : StandardEntity::npc;
        add_standard_entity_type(project_, kind);
        const EntityType& type = project_.entity_types.at(standard_entity_id(kind));
        const Point feet = line.position + line.figure.corners.front();
        route.layer->entities.add({.id = derived_id(line.id, "walker"),
                                   .type = type.id,
                                   .name = line.name,
                                   .position = feet - Point{type.size.width / 2, type.size.height},
                                   .path = path_along(line.figure)});
        map_.importing.note(fmt::format(R"(The polyline "{}" is the path of a new {}.)",
                                        line.name.empty() ? route.class_name : line.name, type.name));
    }

    [[nodiscard]] bool is_an_area(const Entity& entity) const {
        constexpr int largest_start = 3;
        const Size size = entity.size.value_or(Size{});
        return entity.figure.kind != FigureKind::tile && (size.width > largest_start * map_.level.tile_size.width ||
                                                          size.height > largest_start * map_.level.tile_size.height);
    }

    /// A mere "spawn" is the player's only if it is small, and says nothing of a creature.
    [[nodiscard]] bool may_be_a_start(const Placed& placed) const {
        const auto names_a_creature = [](const std::string& name) {
            return mentions(name, "monster enemy mob npc creature");
        };
        return !is_an_area(placed.entity) &&
               !names_a_creature(placed.entity.name + " " + placed.class_name + " " + placed.layer->name) &&
               std::ranges::none_of(placed.entity.properties, names_a_creature, &Property::name);
    }

    [[nodiscard]] int rank_as_start(const Placed& placed) const {
        if (map_.importing.reads_an_export) {
            const Property* role = first_with(placed.entity.properties, &Property::name, "role");
            return role != nullptr && role->values == std::vector<Value>{std::string("player_start")} ? 1 : 0;
        }
        const int own = std::max(start_rank(placed.entity.name), start_rank(placed.class_name));
        if (own == 1 && !may_be_a_start(placed)) {
            return 0;
        }
        const bool is_alone =
            placed.entity.name.empty() && placed.class_name.empty() && start_rank(placed.layer->name) > 0;
        return 2 * own + (is_alone ? 1 : 0);
    }

    void mark_start() {
        Placed* start = nullptr;
        int best = 0;
        for (Placed& placed : objects_) {
            const int rank = rank_as_start(placed);
            if (rank > best && !placed.entity.figure.has_corners()) {
                best = rank;
                start = &placed;
            }
        }
        if (start == nullptr) {
            map_.importing.note("No object marks the player's start, so play begins at the first place to stand.");
            return;
        }
        const std::string& name = start->entity.name.empty() ? start->class_name : start->entity.name;
        map_.importing.note(fmt::format(R"(The player starts at the object "{}" of "{}".)", name, start->layer->name));
        make_start(start->entity);
    }

    /// A map that Ledge exported states the player's size, as its start object is only a marker.
    void size_player(const std::string& setting, double tiles) {
        constexpr double smallest_player = 0.05;
        constexpr double largest_player = 16;
        for (const Element* property : map_.source.all("property")) {
            const double stated = parse_number(property->text("value")).value_or(0);
            if (property->text("name") == setting && stated >= smallest_player && stated <= largest_player) {
                tiles = stated;
            }
        }
        map_.level.movement[setting] = std::clamp(tiles, smallest_player, largest_player);
    }

    void make_start(Entity& entity) {
        add_standard_entity_type(project_, StandardEntity::player_start);
        const EntityType& type = project_.entity_types.at(standard_entity_id(StandardEntity::player_start));
        entity.type = type.id;
        entity.behaviour = {};
        if (const bool is_point = entity.figure.kind == FigureKind::point;
            is_point || (is_an_area(entity) && !map_.importing.reads_an_export)) {
            const Point feet =
                entity.position + (is_point ? Point{} : Point{entity.size->width / 2, entity.size->height});
            entity.size.reset();
            entity.position = feet - Point{type.size.width / 2, type.size.height};
        } else {
            size_player("player_width", static_cast<double>(entity.size->width) / map_.level.tile_size.width);
            size_player("player_height", static_cast<double>(entity.size->height) / map_.level.tile_size.height);
        }
        if (entity.figure.kind != FigureKind::tile) {
            entity.figure = {};
        }
    }

    MapDraft& map_;
    Project& project_;
    std::vector<Placed> objects_;
    std::map<Id, std::size_t> places_;
    std::set<Id> followed_;
    std::map<const Element*, TileTable> template_tiles_;
};

} // namespace

void fill_object_layers(MapDraft& map) {
    ObjectConversion(map).run();
}

} // namespace ledge::editor::tiled_import
