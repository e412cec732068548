// How the values in a project are put in a report of changes.
#pragma once

#include "base/wording.hpp"
#include "storage/native/project_fields.hpp"

#include <fmt/core.h>

namespace ledge::editor::diff {

/// With commas between them, or "none".
std::string listed(const std::vector<std::string>& items);

/// With spaces for its underscores.
std::string key_words(std::string_view key);

/// Text is in quotes, with its control characters escaped, so that it cannot pass for part of the report.
std::string words_for(const std::string& text);
std::string words_for(bool value);
std::string words_for(Null value);
std::string words_for(Size size);
std::string words_for(Point point);
std::string words_for(CellPoint place);
std::string words_for(Rect rect);
std::string words_for(Color color);
std::string words_for(Flags flags);
std::string words_for(const Parallax& parallax);
std::string words_for(const Waypoint& waypoint);
std::string words_for(const Region& region);
std::string words_for(const Frame& frame);
std::string words_for(const Variant& variant);

template <class Number>
    requires std::is_arithmetic_v<Number>
std::string words_for(Number value) {
    return fmt::format("{}", value);
}

template <class Enum>
    requires std::is_enum_v<Enum>
std::string words_for(Enum value) {
    return key_words(native::enum_names<Enum>[static_cast<std::size_t>(value)]);
}

template <class Value>
concept HasWords = requires(Value value) { words_for(value); };

template <HasWords Value>
std::string words_for(const std::optional<Value>& value) {
    return value ? words_for(*value) : "not set";
}

/// A long list is only counted.
template <HasWords Item>
std::string words_for(const std::vector<Item>& items) {
    constexpr std::size_t longest_list = 8;
    if (items.size() > longest_list) {
        return counted(std::ssize(items), "item");
    }
    return listed(mapped(items, [](const Item& item) { return words_for(item); }));
}

/// Looks up what ids stand for, in the new project and then in the old one.
class Names {
public:
    Names(const Project& before, const Project& after) : projects_{&after, &before} {}

    [[nodiscard]] const Project& before() const { return *projects_[1]; }
    [[nodiscard]] const Project& after() const { return *projects_[0]; }

    [[nodiscard]] const EntityType& type_of(const Entity& entity) const;

    /// The name of a tile type, an entity type, a level or an entity.
    [[nodiscard]] std::string of(Id id) const;
    [[nodiscard]] std::string of(Cell cell) const { return of(cell.tile()); }
    [[nodiscard]] std::string of(const Destination& destination) const;
    [[nodiscard]] std::string of(const Compound& compound) const;
    /// Its values, without its name.
    [[nodiscard]] std::string of(const Property& property) const;
    template <class Value>
        requires requires(Value value) { words_for(value); }
    [[nodiscard]] std::string of(const Value& value) const {
        return words_for(value);
    }

private:
    std::array<const Project*, 2> projects_;
};

} // namespace ledge::editor::diff
