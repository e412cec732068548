#include "team/diff/words.hpp"

#include "storage/json_text.hpp"

#include <fmt/format.h>

namespace ledge::editor::diff {
namespace {

/// Empty if the project has no such thing.
std::string definition_name(const Project& project, Id id) {
    if (const FoundTile found = project.find_tile(id)) {
        return tile_name(*found.tileset, *found.type);
    }
    if (const EntityType* type = project.entity_types.find(id)) {
        return type->name;
    }
    if (const Structure* structure = project.structures.find(id)) {
        return structure->name;
    }
    if (const NamedStamp* stamp = project.stamps.find(id)) {
        return stamp->name;
    }
    return project.levels.contains(id) ? project.levels.at(id).name : "";
}

/// The same, for an entity. It may load every level.
std::string entity_name(const Project& project, Id id) {
    for (const LevelEntry& entry : project.levels) {
        if (const Layer* layer = entry.content.shared()->layer_of(id)) {
            const Entity& found = layer->entities.at(id);
            return found.name.empty() ? project.type_of(found).name : found.name;
        }
    }
    return "";
}

} // namespace

std::string listed(const std::vector<std::string>& items) {
    return items.empty() ? "none" : fmt::format("{}", fmt::join(items, ", "));
}

std::string key_words(std::string_view key) {
    std::string words(key);
    std::replace(words.begin(), words.end(), '_', ' ');
    return words;
}

std::string words_for(const std::string& text) {
    return json_quoted(text);
}

std::string words_for(bool value) {
    return value ? "yes" : "no";
}

std::string words_for(Null /*value*/) {
    return "null";
}

std::string words_for(Size size) {
    return fmt::format("{} x {}", size.width, size.height);
}

std::string words_for(Point point) {
    return fmt::format("({}, {}) px", point.x, point.y);
}

std::string words_for(CellPoint place) {
    return fmt::format("({}, {})", place.x, place.y);
}

std::string words_for(Rect rect) {
    return fmt::format("{} x {} at {}", rect.width, rect.height, words_for(rect.origin()));
}

std::string words_for(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue) +
           (color.alpha == white.alpha ? "" : fmt::format("{:02x}", color.alpha));
}

std::string words_for(Flags flags) {
    return listed(mapped(flag_names_in(flags), key_words));
}

std::string words_for(const Parallax& parallax) {
    return fmt::format("({}, {})", parallax.x, parallax.y);
}

std::string words_for(const Waypoint& waypoint) {
    return words_for(Point{waypoint.x, waypoint.y}) +
           (waypoint.wait == 0 ? "" : fmt::format(" waiting {} s", waypoint.wait)) +
           (waypoint.speed == 0 ? "" : fmt::format(" at {} tiles/s", waypoint.speed));
}

std::string words_for(const Region& region) {
    return words_for(region.rect) + (region.image.empty() ? "" : " of " + words_for(region.image)) +
           (region.offset == Point{} ? "" : " moved by " + words_for(region.offset));
}

std::string words_for(const Frame& frame) {
    return fmt::format("{} for {} ms", words_for(frame.region), frame.milliseconds);
}

std::string words_for(const Variant& variant) {
    return fmt::format("{}{} with weight {}", words_for(variant.region),
                       variant.orientation == Orientation{} ? "" : " flipped or turned", variant.weight);
}

const EntityType& Names::type_of(const Entity& entity) const {
    return (after().entity_types.contains(entity.type) ? after() : before()).type_of(entity);
}

std::string Names::of(Id id) const {
    if (!id) {
        return "none";
    }
    for (const auto name_in : {definition_name, entity_name}) {
        for (const Project* project : projects_) {
            if (const std::string name = name_in(*project, id); !name.empty()) {
                return words_for(name);
            }
        }
    }
    return "unknown " + to_string(id);
}

std::string Names::of(const Destination& destination) const {
    return (destination.entity ? of(destination.entity) + " in " : "") + of(destination.level);
}

std::string Names::of(const Compound& compound) const {
    const auto fields =
        members_of(after().structures.contains(compound.structure) ? after() : before(), compound.structure);
    const auto parts = mapped(compound.members, [&](const FieldOverride& member) {
        const FieldDefinition* field = first_with(fields, &FieldDefinition::id, member.id);
        return (field != nullptr ? words_for(field->standard.name) : of(member.id)) + ": " + of(member.value);
    });
    return parts.empty() ? "the defaults" : "{" + listed(parts) + "}";
}

std::string Names::of(const Property& property) const {
    const auto held_words = [this](const auto& held) { return of(held); };
    const auto parts = mapped(property.values, [&](const Value& item) { return std::visit(held_words, item); });
    return property.is_list ? "[" + listed(parts) + "]" : listed(parts);
}

} // namespace ledge::editor::diff
