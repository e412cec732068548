#include "base/limits.hpp"
#include "exchange/tiled/tile_table.hpp"

#include <fmt/core.h>

#include <charconv>

namespace ledge::editor::tiled_import {
namespace {

/// A Wang id goes clockwise from the top; an old terrain attribute names the corners in reading order.
constexpr std::array<int, 8> wang_zones{1, 2, 5, 8, 7, 6, 3, 0};
constexpr std::array<int, 4> old_terrain_zones{0, 2, 6, 8};

TerrainMarks listed_marks(const Element& tile, std::string_view attribute, std::span<const int> zones, int first) {
    const std::vector<std::string_view> parts = split_at(tile.text(attribute), ',');
    if (parts.size() != zones.size()) {
        tile.fail(fmt::format(R"("{}" must have {} numbers)", attribute, zones.size()));
    }
    TerrainMarks marks{};
    for (std::size_t index = 0; index < zones.size(); ++index) {
        const double mark = parse_number(parts[index]).value_or(-1) - first + 1;
        marks[zones[index]] = static_cast<std::uint8_t>(std::clamp<double>(mark, 0, limits::terrains));
    }
    return marks;
}

/// Before Tiled 1.5 an id was one hexadecimal number, and corners had colours of their own, here after the edges'.
TerrainMarks wang_marks(const Element& tile, std::size_t edge_colors) {
    constexpr int digit_values = 16;
    const std::string& text = tile.text("wangid");
    TerrainMarks marks{};
    if (text.starts_with("0x")) {
        std::uint32_t digits = 0;
        std::from_chars(text.data() + 2, text.data() + text.size(), digits, digit_values);
        for (const int zone : wang_zones) {
            marks[zone] = static_cast<std::uint8_t>(digits % digit_values);
            digits /= digit_values;
        }
    } else {
        marks = listed_marks(tile, "wangid", wang_zones, 1);
    }
    for (const int zone : old_terrain_zones) {
        marks[zone] = static_cast<std::uint8_t>(marks[zone] == 0 ? 0 : marks[zone] + edge_colors);
    }
    return marks;
}

/// Tiled marks no middle, so a tile belongs to the terrain that it has most of.
std::uint8_t commonest_mark(const TerrainMarks& marks) {
    const auto share = [&](std::uint8_t mark) {
        return std::pair(mark == 0 ? 0 : std::count(marks.begin(), marks.end(), mark), mark);
    };
    return std::ranges::max(marks, {}, share);
}

TerrainKind kind_of_marks(const TerrainSet& set) {
    bool sides = false;
    bool corners = false;
    for (const TerrainTile& tile : set.tiles) {
        for (const int zone : wang_zones) {
            (is_side_zone(zone) ? sides : corners) |= tile.marks[zone] != 0;
        }
    }
    if (sides == corners) {
        return TerrainKind::both;
    }
    return sides ? TerrainKind::edges : TerrainKind::corners;
}

class TerrainConversion {
public:
    TerrainConversion(Importing& importing, const Element& source, Tileset& tileset)
        : importing_(importing), source_(source), tileset_(tileset) {
        for (const Element* tile : source.all("tile")) {
            weights_[tile->integer("id", 0, INT32_MAX)] = std::max(0.0, tile->number("probability", 1));
        }
    }

    void add_wang_set(const Element& source) {
        TerrainSet& set = add_set(source, source.text("name"));
        note_properties(source, set);
        for (const Element* tile : source.all("wangtile")) {
            if (tile->flag("hflip", false) || tile->flag("vflip", false) || tile->flag("dflip", false)) {
                importing_.note(fmt::format(R"(The flipped tiles of the Wang set "{}" were left out.)", set.name));
                continue;
            }
            mark(set, tile->integer("tileid", 0, INT32_MAX), wang_marks(*tile, source.all("wangedgecolor").size()));
        }
        set.kind = source.text("type") == "mixed" ? TerrainKind::both : kind_of_marks(set);
        if (source_.child("transformations") != nullptr) {
            importing_.note(fmt::format(R"(The terrains of "{}" do not flip or turn tiles.)", tileset_.name));
        }
    }

    void add_old_terrains() {
        TerrainSet& set = add_set(source_, "Terrains");
        set.kind = TerrainKind::corners;
        for (const Element* tile : source_.all("tile")) {
            if (!tile->text("terrain").empty()) {
                mark(set, tile->integer("id", 0, INT32_MAX), listed_marks(*tile, "terrain", old_terrain_zones, 0));
            }
        }
    }

private:
    TerrainSet& add_set(const Element& source, const std::string& name) {
        TerrainSet set{.id = derived_id(tileset_.id, fmt::format("terrain set {}", tileset_.terrain_sets.size())),
                       .name = name};
        for (const char* tag : {"terrain", "wangcolor", "wangedgecolor", "wangcornercolor"}) {
            for (const Element* color : source.all(tag)) {
                const std::string number = std::to_string(set.terrains.size() + 1);
                set.terrains.add({.id = derived_id(set.id, number),
                                  .name = color->text("name").empty() ? "Terrain " + number : color->text("name"),
                                  .color = color->color("color").value_or(white)});
                note_properties(*color, set);
                chances_.resize(set.terrains.size());
                chances_.back() = std::max(0.0, color->number("probability", 1));
            }
        }
        if (set.terrains.size() > limits::terrains) {
            source.fail(fmt::format("it has more terrains than the limit of {}", limits::terrains));
        }
        return tileset_.terrain_sets.add(std::move(set));
    }

    void note_properties(const Element& owner, const TerrainSet& set) {
        if (owner.child("property") != nullptr) {
            importing_.note(fmt::format(R"(The properties in the terrain set "{}" were left out.)", set.name));
        }
    }

    void mark(TerrainSet& set, std::int64_t tile, TerrainMarks marks) {
        const Id id = tile_type_id(tileset_.id, tile);
        if (!tileset_.types.contains(id) || *std::max_element(marks.begin(), marks.end()) > set.terrains.size()) {
            importing_.note(fmt::format(R"(Marks for unknown tiles or terrains were left out of "{}".)", set.name));
        } else if (!set.tiles.contains(id)) {
            marks[middle_zone] = commonest_mark(marks);
            const double of_terrain = marks[middle_zone] == 0 ? 1 : chances_[marks[middle_zone] - 1];
            set.tiles.add(
                {.id = id, .marks = marks, .weight = of_terrain * (weights_.contains(tile) ? weights_.at(tile) : 1)});
        }
    }

    Importing& importing_;
    const Element& source_;
    Tileset& tileset_;
    std::map<std::int64_t, double> weights_;
    std::vector<double> chances_; ///< Of the terrains of the last set.
};

} // namespace

void add_terrain_sets(Importing& importing, const Element& source, Tileset& tileset) {
    TerrainConversion conversion(importing, source, tileset);
    for (const Element* set : source.all("wangset")) {
        conversion.add_wang_set(*set);
    }
    if (source.child("terrain") != nullptr) {
        conversion.add_old_terrains();
    }
}

} // namespace ledge::editor::tiled_import
