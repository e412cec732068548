// A Tiled map as a value, and the three formats that spell it.
#pragma once

#include "exchange/export/tiled/properties.hpp"
#include "exchange/tiled/projection.hpp"
#include "model/level.hpp"

#include <set>

namespace ledge::editor::exported {

/// A tile's number in its map, with the flips in the highest bits. 0 is empty.
using Gid = std::uint32_t;

/// In the order of FigureKind, by the names of Tiled's Lua format.
inline constexpr std::array<std::string_view, 8> tiled_shape_names{"rectangle", "rectangle", "ellipse", "polygon",
                                                                   "polyline",  "point",     "text",    "rectangle"};

struct TiledObject {
    int id = 0;
    std::string name;
    std::string type;
    WorldRect box; ///< A tile's has its lower left corner at x and y.
    double angle = 0;
    Figure figure; ///< Its kind, text and the text's colour.
    std::vector<WorldPoint> points;
    Gid gid = 0;
    TiledProperties properties;
    std::map<std::string, Gid> named_tiles; ///< They become properties when their numbers are final.

    [[nodiscard]] std::string_view shape() const { return tiled_shape_names[static_cast<std::size_t>(figure.kind)]; }

    bool operator==(const TiledObject&) const = default;
};

struct TiledFrame {
    int tile = 0; ///< In the same tileset.
    int milliseconds = 0;

    bool operator==(const TiledFrame&) const = default;
};

/// What a tileset says of a tile, beside its pixels.
struct TileNotes {
    std::string type;
    TiledProperties properties;
    std::vector<TiledObject> collision;
    std::vector<TiledFrame> animation;

    bool operator==(const TileNotes&) const = default;
};

struct TiledImage {
    std::string file;
    Size size;
};

struct TiledTileset {
    Gid first_gid = 0;
    std::string name;
    TiledImage image;
    Size tile;
    int margin = 0;
    int spacing = 0;
    Size count;                     ///< Columns and rows.
    std::map<int, TileNotes> tiles; ///< Those of which there is something to say.
    Point offset;

    [[nodiscard]] Gid end_gid() const { return first_gid + count.width * count.height; }
};

struct TiledLayer {
    LayerKind kind = LayerKind::visual; ///< A collision layer is a visual one here.
    int id = 0;
    std::string name;
    bool visible = true;
    double opacity = 1;
    Point offset;
    Parallax parallax;
    Blend blend = Blend::normal;
    TiledProperties properties;

    std::vector<Gid> cells; ///< On the map's grid, row by row.
    std::vector<TiledObject> objects;
    TiledImage image;
    bool repeat_x = false;
    bool repeat_y = false;

    /// As in JSON and Lua.
    [[nodiscard]] std::string_view type() const {
        return kind == LayerKind::entities ? "objectgroup" : kind == LayerKind::image ? "imagelayer" : "tilelayer";
    }
};

struct TiledMap {
    Size size; ///< Cells.
    Size tile;
    Color background;
    int next_object = 1;
    TiledProperties properties;
    std::vector<TiledTileset> tilesets;
    std::vector<TiledLayer> layers;
    GridShape grid;

    [[nodiscard]] tiled_import::Projection projection() const { return {grid, tile, size.height}; }
};

struct TiledAttribute {
    std::string_view name;
    TiledValue value;
};
using TiledAttributes = std::vector<TiledAttribute>;

// The plain values that have one name and one form in all three formats.
TiledAttributes attributes_of(const TiledMap& map);
TiledAttributes attributes_of(const TiledTileset& tileset);
TiledAttributes attributes_of(const TiledLayer& layer, Size map_size);
TiledAttributes attributes_of(const TiledObject& object);
TiledAttributes attributes_of(TiledFrame frame);
/// How JSON and Lua name a picture.
TiledAttributes attributes_of(const TiledImage& image);

/// Loaders find layers and tilesets by name, so one that is taken gets a number.
std::string claim_name(std::set<std::string>& taken, const std::string& wanted);

/// The layer that holds a tile's collision objects.
TiledLayer collision_group(const TileNotes& notes);

/// The numbers between commas, with each row after a line break.
std::string cells_text(const std::vector<Gid>& cells, int width);

// Each format has a mark near its start. Tiled drops it, so a map that was edited there is no longer an export.
inline constexpr std::string_view tmj_mark = R"("generator": "ledge-export")";
inline constexpr std::string_view tmx_mark = "<!--generator: ledge-export-->";
inline constexpr std::string_view lua_mark = "-- generator: ledge-export";

std::string tmj_text(const TiledMap& map);
std::string tmx_text(const TiledMap& map);
std::string lua_text(const TiledMap& map);

/// pytmx refuses a map in which a property has the name of one of its owner's members. In TMX such a name gets
/// `field_prefix`, and so does one that is such a name with prefixes already, so that an import can undo it.
bool is_reserved_in_tmx(std::string_view owner_tag, std::string_view name);

} // namespace ledge::editor::exported
