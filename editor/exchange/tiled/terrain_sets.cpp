#include "base/limits.hpp"
#include "exchange/tiled/tile_table.hpp"
#include "exchange/tiled/tile_twins.hpp"

#include <fmt/core.h>

#include <charconv>

namespace ledge::editor::tiled_import {
namespace {

/// A Wang id goes clockwise from the top; an old terrain attribute names the corners in reading order.
constexpr std::array<int, 8> wang_zones{1, 2, 5, 8, 7, 6, 3, 0};
constexpr std::array<int, 4> old_terrain_zones{0, 2, 6, 8};
constexpr unsigned orientation_count = 8;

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

TerrainMarks turned_marks(const TerrainMarks& marks, Orientation way) {
    TerrainMarks turned{};
    for (int zone = 0; zone < zone_count; ++zone) {
        const Rect place =
            oriented(Rect{zone % zones_across, zone / zones_across, 1, 1}, {zones_across, zones_across}, way);
        turned[place.y * zones_across + place.x] = marks[zone];
    }
    return turned;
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
    TerrainConversion(Importing& importing, const Element& source, Tileset& tileset, Size cell_size)
        : importing_(importing), source_(source), tileset_(tileset), cell_size_(cell_size) {
        for (const Element* tile : source.all("tile")) {
            tiles_[tile->integer("id", 0, INT32_MAX)] = tile;
        }
    }

    void add_wang_set(const Element& source) {
        TerrainSet& set = add_set(source, source.text("name"));
        note_properties(source, set);
        for (const Element* tile : source.all("wangtile")) {
            mark(set, tile->integer("tileid", 0, INT32_MAX), wang_marks(*tile, source.all("wangedgecolor").size()),
                 {tile->flag("hflip", false), tile->flag("vflip", false), tile->flag("dflip", false)});
        }
        set.kind = source.text("type") == "mixed" ? TerrainKind::both : kind_of_marks(set);
        if (const Element* allowed = source_.child("transformations")) {
            add_turned_tiles(set, *allowed);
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
        for (const Property& property : &owner != &source_ ? properties_of(owner) : std::vector<Property>()) {
            importing_.note(
                fmt::format(R"(The property "{}" in the terrain set "{}" was left out.)", property.name, set.name));
        }
    }

    Id twin_of(Id tile, Orientation way) {
        TileType twin = turned_twin(tileset_.types.at(tile), way, cell_size_);
        importing_.allowance.spend(std::ssize(twin.shape.pixels) + static_cast<std::int64_t>(sizeof twin), source_);
        if (tileset_.types.size() >= limits::tile_types) {
            source_.fail(fmt::format("with its flipped tiles it has more than the limit of {}", limits::tile_types));
        }
        return tileset_.types.contains(twin.id) ? twin.id : tileset_.types.add(twin).id;
    }

    /// Only where no tile fits as it is drawn.
    void add_turned_tiles(TerrainSet& set, const Element& allowed) {
        const Orientation permitted{allowed.flag("hflip", false), allowed.flag("vflip", false)};
        const bool turns = allowed.flag("rotate", false);
        const std::vector<TerrainMarks> listed = mapped(set.tiles, &TerrainTile::marks);
        const std::set drawn(listed.begin(), listed.end());
        for (const TerrainTile& tile : IdList(set.tiles)) {
            std::set<TerrainMarks> known;
            for (unsigned bits = 1; bits < orientation_count; ++bits) {
                const Orientation way = Orientation::from_bits(bits);
                const bool mirrors = (way.flip_x != way.flip_y) != way.swap_axes;
                const bool is_allowed =
                    turns ? !mirrors || permitted != Orientation{} : (bits & ~permitted.bits()) == 0;
                if (const TerrainMarks marks = turned_marks(tile.marks, way);
                    is_allowed && !drawn.contains(marks) && known.insert(marks).second) {
                    set.tiles.add({.id = twin_of(tile.id, way), .marks = marks, .weight = tile.weight});
                }
            }
        }
    }

    void mark(TerrainSet& set, std::int64_t tile, TerrainMarks marks, Orientation way = {}) {
        Id id = tile_type_id(tileset_.id, tile);
        if (!tileset_.types.contains(id) || *std::max_element(marks.begin(), marks.end()) > set.terrains.size()) {
            importing_.note(fmt::format(R"(Marks for unknown tiles or terrains were left out of "{}".)", set.name));
            return;
        }
        id = way == Orientation{} ? id : twin_of(id, way);
        if (!set.tiles.contains(id)) {
            marks[middle_zone] = commonest_mark(marks);
            const double of_terrain = marks[middle_zone] == 0 ? 1 : chances_[marks[middle_zone] - 1];
            const double own = tiles_.contains(tile) ? std::max(0.0, tiles_.at(tile)->number("probability", 1)) : 1;
            set.tiles.add({.id = id, .marks = marks, .weight = of_terrain * own});
        }
    }

    Importing& importing_;
    const Element& source_;
    Tileset& tileset_;
    Size cell_size_;
    std::map<std::int64_t, const Element*> tiles_;
    std::vector<double> chances_; ///< Of the terrains of the last set.
};

} // namespace

void add_terrain_sets(Importing& importing, const Element& source, Tileset& tileset, Size cell_size) {
    TerrainConversion conversion(importing, source, tileset, cell_size);
    for (const Element* set : source.all("wangset")) {
        conversion.add_wang_set(*set);
    }
    if (source.child("terrain") != nullptr) {
        conversion.add_old_terrains();
    }
}

} // namespace ledge::editor::tiled_import
