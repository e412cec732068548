// What a view of a game shows, from back to front. A Runtime, the editor's play view and `ledge render` all go by this.
#pragma once

#include <ledge/journey.hpp>
#include <ledge/sprite.hpp>

namespace ledge {

/// The tiles of one layer, wherever they are kept.
class TileGrid {
public:
    /// One that lies outside the cells.
    struct Loose {
        const Look* look = nullptr;
        Orientation orientation;
        Area::Corner position; ///< Of the top left of its cells, in the layer's pixels.
        double opacity = 1;
    };

    using CellVisitor = std::function<void(Area::Corner cell, const Look& look, Orientation orientation)>;

    TileGrid() = default;
    TileGrid(const TileGrid&) = default;
    TileGrid& operator=(const TileGrid&) = default;
    virtual ~TileGrid() = default;

    /// Row by row. `cells` lies within the layer.
    virtual void for_each_in(const Area& cells, const CellVisitor& visit) const = 0;
    [[nodiscard]] virtual bool has_tile(Area::Corner cell) const = 0;
    /// From back to front, at least those that count as lying in `cells`, which may reach outside the layer.
    [[nodiscard]] virtual std::vector<Loose> loose_in(const Area& cells) const = 0;
    [[nodiscard]] virtual bool has_loose_tile(Area::Corner cell) const = 0;
    [[nodiscard]] virtual bool has_loose_tiles() const = 0;
};

/// A layer of tiles, or of one image.
struct ArtLayer {
    std::uint64_t id = 0;
    bool is_collision = false;
    bool collides = false;
    bool visible = true;
    double opacity = 1;
    Color tint = white;
    Area::Corner offset;
    Box::Corner parallax{1, 1};
    bool in_front = false;
    bool sorted = false;
    Blend blend = Blend::normal;

    const TileGrid* tiles = nullptr; ///< Null for an image.
    Extent size;                     ///< Cells.
    Extent cell_size{16, 16};
    int reach = 0;             ///< The most cells that any tile's art or shape reaches from the cell that holds it.
    std::uint64_t follows = 0; ///< The layer that it dresses. Its art comes and goes with the tiles under it.

    int image = no_image;
    Extent image_size;
    bool repeats_x = false;
    bool repeats_y = false;

    GridShape grid;

    [[nodiscard]] Lattice lattice() const { return {grid, cell_size, size}; }
    /// The top left of a tile's cells, which are `covered`, from that of the layer. It is held by `cell`.
    [[nodiscard]] Area::Corner corner_of(Area::Corner cell, const Area& covered) const {
        return lattice().corner_of(cell) +
               Area::Corner{(covered.x - cell.x) * cell_size.width, (covered.y - cell.y) * cell_size.height};
    }
};

/// A level in view.
struct ShownRoom {
    std::uint64_t level = 0;
    Area area; ///< All of it, in the pixels of the level that the player is in.
    Color background;
    std::vector<ArtLayer> layers; ///< From back to front.
};

/// All that one frame is made from.
struct Showing {
    const World& world; ///< The level that the player is in.
    const State& state;
    Box view;
    std::int64_t milliseconds = 0;
    std::vector<ShownRoom> rooms;
    std::vector<ShownActor> actors;
};

/// Which tiles show the shapes with which they act, over all the art.
enum class ShapesDrawn : std::uint8_t { none, visible, hidden_too };

struct DrawOptions {
    bool background = true;
    /// Blocks of collision layers that no art covers show themselves, so a level can be played before it is dressed.
    bool blocks = true;
    /// An actor with no art is a box of its colour.
    bool stand_ins = true;
    ShapesDrawn shapes = ShapesDrawn::none;
};

/// Takes what is drawn, in order. Only `sprite` has to be written; the others make plain sprites of their own.
class Painter {
public:
    explicit Painter(SpriteSink sink) : sprite(std::move(sink)) {}
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    virtual ~Painter() = default;

    /// The pixels with which a tile acts. Only the alpha of its tint counts.
    virtual void shape(const ShownTile& tile);
    virtual void stand_in(const ShownActor& actor);
    /// May draw `cells` of a layer in a cheaper way, moved by `shift`. Returns whether it did.
    virtual bool whole_layer(const ShownRoom& room, const ArtLayer& layer, const Area& cells, Box::Corner shift,
                             bool shapes);

    SpriteSink sprite;
};

/// What a tile of a sorted layer is ordered by: the lower edge of its cells or, if they are no rectangles, the middle.
[[nodiscard]] double foot_of_tile(const Lattice& grid, double bottom);

/// The time that animations show.
[[nodiscard]] std::int64_t milliseconds_played(const Journey& journey);

/// It costs what is in view.
void draw_rooms(const Showing& showing, const DrawOptions& options, Painter& painter);

/// The copies of an image layer's picture, cut to `area` of its level, as the rectangle of each there.
void draw_image_layer(const ArtLayer& layer, const Area& area, const SpriteSink& sink);

/// An actor with its look and opacity, or nothing for an entity that is not to be drawn.
using ActorSource = std::function<std::optional<ShownActor>(std::uint64_t level, std::uint64_t entity)>;

/// Adds the entities that are present within `margin` pixels of the view, and then the player, at `Clock::fraction()`.
void add_actors(Showing& showing, const Journey& journey, const LevelSource& levels, const ActorSource& actors,
                const ActorLook& player, int margin, double fraction);

} // namespace ledge
