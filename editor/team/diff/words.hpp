// How the values in a project are put in a report of changes.
#pragma once

#include "base/wording.hpp"
#include "model/project.hpp"

namespace ledge::editor::diff {

/// With commas between them, or "none".
std::string listed(const std::vector<std::string>& items);

/// Text is in quotes, with its control characters escaped, so that it cannot pass for part of the report.
std::string words_for(const std::string& text);
std::string words_for(bool value);
std::string words_for(int value);
std::string words_for(std::int64_t value);
std::string words_for(double value);
std::string words_for(Size size);
std::string words_for(Point point);
std::string words_for(CellPoint place);
std::string words_for(Rect rect);
std::string words_for(Color color);
std::string words_for(Flags flags);
std::string words_for(Edge edge);
std::string words_for(Facing facing);
std::string words_for(Role role);
std::string words_for(PathMode mode);
std::string words_for(LayerKind kind);
std::string words_for(FigureKind kind);
std::string words_for(ShapeKind kind);
std::string words_for(TerrainKind kind);
std::string words_for(const Parallax& parallax);
std::string words_for(const Waypoint& waypoint);
std::string words_for(const Region& region);
std::string words_for(const Frame& frame);
std::string words_for(const Variant& variant);

template <class Value>
std::string words_for(const std::optional<Value>& value) {
    return value ? words_for(*value) : "not set";
}

/// A long list is only counted.
template <class Item>
std::string words_for(const std::vector<Item>& items) {
    constexpr std::size_t longest_list = 8;
    if (items.size() > longest_list) {
        return counted(std::ssize(items), "item");
    }
    std::vector<std::string> parts;
    parts.reserve(items.size());
    for (const Item& item : items) {
        parts.push_back(words_for(item));
    }
    return listed(parts);
}

/// Looks up what ids stand for, in the new project and then in the old one.
class Names {
public:
    Names(const Project& before, const Project& after) : projects_{&after, &before} {}

    [[nodiscard]] const Project& before() const { return *projects_[1]; }
    [[nodiscard]] const Project& after() const { return *projects_[0]; }

    [[nodiscard]] const EntityType& type_of(const Entity& entity) const;

    [[nodiscard]] std::string tile(Id id) const;
    [[nodiscard]] std::string entity_type(Id id) const;
    [[nodiscard]] std::string entity(Id id) const;
    [[nodiscard]] std::string destination(const Destination& destination) const;
    /// Without the property's name.
    [[nodiscard]] std::string value(const Property& property) const;

private:
    template <class Find>
    std::string look_up(Id id, Find find) const;

    std::array<const Project*, 2> projects_;
};

} // namespace ledge::editor::diff
