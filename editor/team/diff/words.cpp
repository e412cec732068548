#include "team/diff/words.hpp"

#include "storage/json_text.hpp"

#include <fmt/core.h>

namespace ledge::editor::diff {
namespace {

template <class Enum>
std::string enum_words(Enum value, const auto& names) {
    std::string name(names[static_cast<std::size_t>(value)]);
    std::replace(name.begin(), name.end(), '_', ' ');
    return name;
}

} // namespace

std::string listed(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items) {
        text += (text.empty() ? "" : ", ") + item;
    }
    return items.empty() ? "none" : text;
}

std::string words_for(const std::string& text) {
    return json_quoted(text);
}

std::string words_for(bool value) {
    return value ? "yes" : "no";
}

std::string words_for(int value) {
    return std::to_string(value);
}

std::string words_for(std::int64_t value) {
    return std::to_string(value);
}

std::string words_for(double value) {
    return fmt::format("{}", value);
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
    std::vector<std::string> names;
    for (std::size_t flag = 0; flag < flag_names.size(); ++flag) {
        if (flags.has(static_cast<Flag>(flag))) {
            names.push_back(enum_words(flag, flag_names));
        }
    }
    return listed(names);
}

std::string words_for(Edge edge) {
    return enum_words(edge, edge_names);
}

std::string words_for(Facing facing) {
    return enum_words(facing, facing_names);
}

std::string words_for(Role role) {
    return enum_words(role, role_names);
}

std::string words_for(PathMode mode) {
    return enum_words(mode, path_mode_names);
}

std::string words_for(LayerKind kind) {
    return enum_words(kind, layer_kind_names);
}

std::string words_for(FigureKind kind) {
    return enum_words(kind, figure_kind_names);
}

std::string words_for(ShapeKind kind) {
    return enum_words(kind, shape_kind_names);
}

std::string words_for(TerrainKind kind) {
    return enum_words(kind, terrain_kind_names);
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

/// find(project) gives a name, or empty text if the project has no such thing.
template <class Find>
std::string Names::look_up(Id id, Find find) const {
    if (!id) {
        return "none";
    }
    for (const Project* project : projects_) {
        if (const std::string name = find(*project); !name.empty()) {
            return words_for(name);
        }
    }
    return "unknown " + to_string(id);
}

const EntityType& Names::type_of(const Entity& entity) const {
    return (after().entity_types.contains(entity.type) ? after() : before()).type_of(entity);
}

std::string Names::tile(Id id) const {
    return look_up(id, [&](const Project& project) {
        const FoundTile found = project.find_tile(id);
        return found ? tile_name(*found.tileset, *found.type) : "";
    });
}

std::string Names::entity_type(Id id) const {
    return look_up(id, [&](const Project& project) {
        const EntityType* type = project.entity_types.find(id);
        return type != nullptr ? type->name : "";
    });
}

std::string Names::entity(Id id) const {
    return look_up(id, [&](const Project& project) {
        for (const LevelEntry& entry : project.levels) {
            const Level* level = entry.content.get();
            if (const Layer* layer = level != nullptr ? level->layer_of(id) : nullptr) {
                const Entity& found = layer->entities.at(id);
                return found.name.empty() ? project.type_of(found).name : found.name;
            }
        }
        return std::string();
    });
}

std::string Names::destination(const Destination& destination) const {
    const std::string level = look_up(destination.level, [&](const Project& project) {
        const LevelEntry* entry = project.levels.find(destination.level);
        return entry != nullptr ? entry->name : "";
    });
    return destination.entity ? entity(destination.entity) + " in " + level : level;
}

std::string Names::value(const Property& property) const {
    const auto words = [&]<class Held>(const Held& held) {
        if constexpr (std::is_same_v<Held, Id>) {
            return property.type == ValueType::tile ? tile(held) : entity(held);
        } else {
            return words_for(held);
        }
    };
    std::vector<std::string> parts;
    parts.reserve(property.values.size());
    for (const Value& item : property.values) {
        parts.push_back(std::visit(words, item));
    }
    return property.is_list ? "[" + listed(parts) + "]" : listed(parts);
}

} // namespace ledge::editor::diff
