// Turns LDtk's entity definitions into entity types, and its entities into entities.
#include "base/wording.hpp"
#include "exchange/ldtk/parts.hpp"
#include "model/entities/entity_fields.hpp"

#include <fmt/core.h>
#include <ledge/behaviours.hpp>

namespace ledge::editor::ldtk {
namespace {

/// The first field that LDtk draws as a path.
std::optional<JsonNode> path_field_of(JsonNode definition) {
    const std::vector<JsonNode> fields = items_at(definition, "fieldDefs");
    const auto is_path = [](JsonNode field) { return text_at(field, "editorDisplayMode").starts_with("PointPath"); };
    const JsonNode* const found = first_where(fields, is_path);
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

Size size_at(JsonNode node, Size fallback) {
    return {node.find("width") ? std::max(1, pixels_at(node, "width")) : fallback.width,
            node.find("height") ? std::max(1, pixels_at(node, "height")) : fallback.height};
}

EntityType read_entity_type(Context& context, JsonNode definition, JsonNode definitions) {
    EntityType type{.name = definition.at("identifier").text(),
                    .size = size_at(definition, context.project.tile_size),
                    .color = color_in(definition.at("color"))};
    guess_entity_meaning(type);
    if (type.role == Role::object && path_field_of(definition)) {
        type.role = Role::npc;
    }
    if (const std::optional<JsonNode> art = definition.find("tileRect")) {
        type.clips[static_cast<std::size_t>(Clip::idle)] = tile_of_rectangle(context, *art);
    }
    type.fields =
        mapped(items_at(definition, "fieldDefs"), [&](JsonNode field) { return read_field(field, definitions); });
    const auto tag_value = [](JsonNode tag) { return Value(tag.text()); };
    const Property tags{"LDtk tags", ValueType::text, true, mapped(items_at(definition, "tags"), tag_value)};
    if (!tags.values.empty()) {
        type.fields.push_back({.id = derived_id({}, tags.name), .standard = tags});
    }
    return type;
}

/// A game knows its entities by LDtk's names, so in a project without levels it is the other type that gives way.
void settle_type_name(Context& context, EntityType& type) {
    Project& project = context.project;
    const auto holder = [&](const std::string& name) {
        return first_with(project.entity_types, &EntityType::name, name);
    };
    const EntityType* const other = holder(type.name);
    if (other == nullptr) {
        return;
    }
    const std::string free_name =
        unused_name(type.name, [&](const std::string& name) { return holder(name) != nullptr; });
    context.note(fmt::format(R"(There were two entity types "{}", so {} is now "{}".)", type.name,
                             project.levels.empty() ? "the earlier one" : "LDtk's", free_name));
    (project.levels.empty() ? project.entity_types.edit(other->id).name : type.name) = free_name;
}

void apply_art(Context& context, JsonNode instance, JsonNode definition, const EntityType& type, Entity& entity) {
    const std::optional<JsonNode> art = instance.find("__tile");
    const Id tile = art ? tile_of_rectangle(context, *art) : Id{};
    if (type.role == Role::player_start) {
        return;
    }
    if (!tile) {
        entity.figure.kind = text_at(definition, "renderMode") == "Ellipse" ? FigureKind::ellipse : FigureKind::none;
        return;
    }
    const Rect rect = context.project.find_tile(tile).type->region.rect;
    const Size size = entity.size.value_or(type.size);
    if (tile == type.clip(Clip::idle) && size == rect.size()) {
        return;
    }
    entity.figure = {.kind = FigureKind::tile, .tile = Cell(tile)};
    const std::string mode = text_at(definition, "tileRenderMode");
    const bool same_shape = std::int64_t{size.width} * rect.height == std::int64_t{size.height} * rect.width;
    if (mode != "Stretch" && !(same_shape && (mode == "FitInside" || mode == "Cover"))) {
        context.note(fmt::format(R"(The art of "{}" is stretched, in place of LDtk's mode {}.)", type.name, mode));
    }
}

/// LDtk's points are cells, so the entity keeps its place within a cell all along the path.
Path path_through(const Property& points, JsonNode instance, JsonNode field, PointGrid grid) {
    Path path;
    if (std::ranges::all_of(points.values, is_null) || points.type != ValueType::point) {
        return path;
    }
    const Point pivot = point_in(instance.at("px"));
    const std::vector<JsonNode> shares = instance.at("__pivot").items(2);
    // A pivot on the right or lower edge of a cell belongs to that cell.
    const auto middle = [&](int pixel, JsonNode share) {
        return floor_divide(pixel - (share.number(-1, 2) >= 1 ? 1 : 0), grid.side) * grid.side + grid.side / 2;
    };
    const Point home = Point{middle(pivot.x, shares[0]), middle(pivot.y, shares[1])} + grid.offset;
    path.mode = text_at(field, "editorDisplayMode") == "PointPathLoop" ? PathMode::loop : PathMode::back_and_forth;
    path.waypoints.emplace_back();
    for (const Value& value : points.values) {
        if (const auto* point = std::get_if<Point>(&value)) {
            path.waypoints.push_back({point->x - home.x, point->y - home.y});
        }
    }
    return path;
}

void lead_to(Context& context, JsonNode reference, const EntityType& type, Entity& entity) {
    entity.destination = {instance_id(context, reference.at("levelIid").text()),
                          instance_id(context, reference.at("entityIid").text())};
    // What its name suggested, such as a goal for "Exit", would act before the door did.
    for (const BehaviourKind& kind : behaviour_kinds()) {
        entity.behaviour.set_flag(kind.flag, kind.flag == Flag::door, type.behaviour);
    }
    context.note(fmt::format(R"(Each "{}" that refers to an entity became a door to it.)", type.name));
}

void set_fields(Context& context, JsonNode instance, JsonNode definition, PointGrid grid, Entity& entity) {
    const EntityType& type = context.project.entity_types.at(entity.type);
    const std::optional<JsonNode> path_field = path_field_of(definition);
    for (const JsonNode item : items_at(instance, "fieldInstances")) {
        const Property value = read_field_value(context, item, grid);
        if (value.values.empty() || (!value.is_list && value.values[0] == Value(Id{}))) {
            continue;
        }
        if (path_field && text_at(*path_field, "identifier") == value.name) {
            entity.path = path_through(value, instance, *path_field, grid);
        }
        if (value.type == ValueType::entity && !value.is_list && !entity.destination.level &&
            names_a_door(text_at(definition, "identifier"))) {
            lead_to(context, item.at("__value"), type, entity);
        }
        const auto field = std::find_if(type.fields.begin(), type.fields.end(), [&](const FieldDefinition& other) {
            return other.standard.name == value.name && other.standard.type == value.type &&
                   other.standard.is_list == value.is_list;
        });
        if (field == type.fields.end()) {
            entity.properties.push_back(value);
        } else if (value.values != field->standard.values ||
                   (value.type == ValueType::point && !is_null(value.values[0]))) {
            set_override(entity.overrides, *field, value.values);
        }
    }
}

Entity read_entity(Context& context, JsonNode instance, PointGrid grid) {
    const JsonNode definition = referred_to(context.entity_definitions, instance, "defUid");
    const EntityType& type = context.project.entity_types.at(referred_to(context.entity_types, instance, "defUid"));
    const Size size = size_at(instance, type.size);
    const std::vector<JsonNode> pivot = instance.at("__pivot").items(2);
    const Point from_corner = pixel_at({pivot[0].number(-1, 2) * size.width, pivot[1].number(-1, 2) * size.height});
    Entity entity{.type = type.id, .position = point_in(instance.at("px")) + grid.offset - from_corner};
    if (size != type.size) {
        entity.size = size;
    }
    apply_art(context, instance, definition, type, entity);
    set_fields(context, instance, definition, grid, entity);
    return entity;
}

} // namespace

void add_entity_types(Context& context, JsonNode definitions) {
    for (const JsonNode definition : items_at(definitions, "entities")) {
        // A definition that has changed since an earlier import is another type, so those levels stay as they are.
        const Id id = derived_id(context.source, definition.dump());
        context.entity_definitions.emplace(uid_at(definition), definition);
        context.entity_types.emplace(uid_at(definition), id);
        if (context.project.entity_types.contains(id)) {
            continue;
        }
        EntityType type = read_entity_type(context, definition, definitions);
        type.id = id;
        settle_type_name(context, type);
        if (type.role == Role::player_start) {
            context.note(fmt::format(R"(The entity "{}" became the player start.)", type.name));
        } else if (type.behaviour.acts()) {
            context.note(fmt::format(R"(The entity "{}" became: {}.)", type.name, meaning_text(type.behaviour)));
        }
        context.project.entity_types.add(std::move(type));
    }
}

void add_entities(Context& context, JsonNode instances, PointGrid grid, Layer& layer) {
    for (const JsonNode instance : instances.items()) {
        Entity entity = read_entity(context, instance, grid);
        const std::string iid = text_at(instance, "iid");
        entity.id = instance_id(context, iid);
        entity.properties.insert(entity.properties.end(), iid.empty() ? 0 : 1, {.name = "iid", .values = {iid}});
        if (iid.empty() || layer.entities.contains(entity.id)) {
            entity.id = derived_id(layer.id, std::to_string(layer.entities.size()));
        }
        layer.entities.add(std::move(entity));
    }
}

} // namespace ledge::editor::ldtk
