// Reads the parts of a Tiled file that maps and tilesets have in common: encoded data, figures and properties.
#pragma once

#include "exchange/allowance.hpp"
#include "exchange/name_guessing.hpp"
#include "exchange/tiled/element.hpp"
#include "exchange/tiled/projection.hpp"
#include "model/entities/entity.hpp"
#include "model/project.hpp"
#include "model/tileset.hpp"

#include <functional>
#include <span>

namespace ledge::editor::tiled_import {

/// A tile's number in its map, with the flips in the highest bits. 0 is empty.
using Gid = std::uint32_t;
inline constexpr Gid flip_x_bit = 1U << 31U;
inline constexpr Gid flip_y_bit = 1U << 30U;
inline constexpr Gid swap_bit = 1U << 29U; ///< On hexagons, a sixth of a turn.
inline constexpr Gid third_turn_bit = 1U << 28U;

/// A whole layer, or one chunk of an infinite map's.
struct CellBlock {
    const Element* source = nullptr;
    CellRect area;
};

/// Those that have cells. Nothing is decoded yet, so that the caller can check their size.
std::vector<CellBlock> blocks_of(const Element& layer, Size map_size);

/// Calls visit(first cell, numbers) for each row. No more than a row is inflated at a time, so data of the wrong length
/// is refused when the rows before the fault have been visited.
void decode_rows(const Element& layer, const CellBlock& block,
                 const std::function<void(CellPoint, std::span<const Gid>)>& visit);

/// The element's attribute "data" as bytes.
std::string decode_base64(const Element& element);

/// What a tile object takes from its tile.
struct ObjectArt {
    Cell cell;
    Region region;
    WorldPoint alignment;          ///< The object's origin, as fractions of its size from its top left.
    bool keeps_shape = false;      ///< It is fitted into the object's box, and not stretched.
    const Element* tile = nullptr; ///< What its tileset says of it, if anything.
};

/// An entity with only its position, size and figure. `art` is null unless the object shows a tile.
Entity figure_of(const Element& object, WorldPoint offset, const Projection& projection = {},
                 const ObjectArt* art = nullptr);

/// Clockwise round a box at (0, 0), or round the ellipse in it.
std::vector<WorldPoint> outline_points(WorldPoint size, bool is_round);

/// The union of a tile's collision objects, whose art lies in `art`. Nothing if they cover no pixel.
std::optional<Shape> collision_shape(const Element& tile, const Element& tileset, Rect art, Allowance& allowance);

/// The entity that the object with this id in a map becomes.
Id object_entity_id(Id level, std::string_view object);

/// A class's members become "name.member". So do the items of a list of mixed types, by their number. Without a level,
/// a reference to an object stays a number.
std::vector<Property> properties_of(const Element& owner, Id level = {});

/// If the level is from a map that Ledge exported, gives the designer's fields their names back and links its doors.
void restore_exported_links(Project& project, Id level);

struct Meaning {
    Flags flags;
    bool passable = false; ///< A property says that it does not collide.
    std::string source;    ///< Such as: Property "collides".
};

Meaning meaning_of(const std::vector<Property>& properties, std::string_view class_name);

/// A class or a property as a subject, such as "collides" or "type: wall", with what it alone would mean.
struct Clue {
    std::string name;
    Flags flags;
};

std::vector<Clue> clues_of(const std::vector<Property>& properties, const std::string& class_name);

/// The flags of a layer whose name or properties say that all of it acts.
Flags layer_flags(const Element& layer);

} // namespace ledge::editor::tiled_import
