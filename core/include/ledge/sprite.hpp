// How one tile or one actor looks, and the sprites that show it. Nothing here affects a run.
#pragma once

#include <ledge/collected.hpp>
#include <ledge/color.hpp>
#include <ledge/laying.hpp>

#include <functional>
#include <optional>

namespace ledge {

/// The image of a sprite that is a plain box in the colour of its tint.
inline constexpr int no_image = -1;

/// A sprite as an engine takes it: mirror it left to right, turn it about its middle, and draw it there.
struct Placement {
    Box box;          ///< Before the turn. Its edges are whole pixels of the screen once it is turned.
    double angle = 0; ///< Degrees clockwise.
    bool mirrored = false;
};

/// One rectangle of an image.
struct Sprite {
    int image = no_image;
    Area source;
    Box target; ///< In the pixels of the level, as it lies once it is oriented.
    Orientation orientation;
    Color tint = white; ///< Multiplies the pixels, alpha included.
    Blend blend = Blend::normal;
    double angle = 0; ///< Degrees clockwise about the middle of the target, after the orientation.

    /// On a screen whose top left is that of `view`, with `zoom` of its pixels to one of the level. Tiles that touch in
    /// the level touch there too.
    [[nodiscard]] Placement on_screen(const Box& view, double zoom) const;
};

using SpriteSink = std::function<void(const Sprite&)>;

struct ArtFrame {
    int image = no_image;
    Area source;
    Area::Corner offset; ///< Of its top left within the tile's cells.
};

/// A tile type or one of its variants, at one cell size.
struct Look {
    std::uint64_t type = 0;
    Extent cell_size{16, 16};
    Extent span{1, 1};   ///< Cells.
    Area::Corner anchor; ///< Which of them holds the tile.
    std::vector<ArtFrame> frames;
    std::vector<int> frame_milliseconds;
    Orientation orientation; ///< Of the art alone.
    Behaviour behaviour;
    bool may_change = false; ///< As `ledge::may_change` says of the behaviour.
    Area shape;              ///< The bounds of its mask within its cells, where that is known.

    [[nodiscard]] Extent pixels() const { return {span.width * cell_size.width, span.height * cell_size.height}; }
    /// The cells that it covers when it is held by `cell`.
    [[nodiscard]] Area cells_from(Area::Corner cell, Orientation laid) const;
};

/// A tile at its place.
struct ShownTile {
    const Look* look = nullptr;
    Orientation orientation;
    Box::Corner corner; ///< The top left of its cells.
    Color tint = white;
};

/// Nothing for a tile with no art.
[[nodiscard]] std::optional<Sprite> sprite_of(const ShownTile& tile, std::int64_t milliseconds);

/// An entity, a type of them, or the player.
struct ActorLook {
    Role role = Role::object;
    Color color = white;
    std::array<const Look*, clip_names.size()> clips{};
    Area::Corner art_offset;
    bool art_fills = false; ///< The art is repeated over all of the box.
    bool art_turns = false; ///< The art shows the way that it faces, and is drawn facing east.

    /// A free shape shows no clip.
    bool is_shape = false;
    const Look* stretched = nullptr; ///< The tile of a shape that is one.
    Orientation orientation;
    Extent unturned_size;
    double angle = 0;
    std::span<const Area> parts; ///< Of any other shape that does not fill its box, from its top left.
};

struct ShownActor {
    ActorLook look;
    Box box;
    Clip clip = Clip::idle;
    Facing facing = Facing::east;
    double opacity = 1;
    Thing thing; ///< It names its level. The player's and a game's own have the id 0.
};

/// The clip that an actor shows, in rows and columns of copies.
struct ActorArt {
    const Look* look = nullptr;
    Orientation orientation;
    bool still = false; ///< Held on its first frame.
    Box::Corner corner; ///< Of the first copy.
    Extent copies{1, 1};
};

/// Nothing for a free shape, or an actor with no clips.
[[nodiscard]] std::optional<ActorArt> art_of(const ShownActor& actor);

/// Gives the sprites that show an actor within `view`. Returns the art that they are of, or null if it has none.
const Look* draw_actor_art(const ShownActor& actor, const Box& view, std::int64_t milliseconds, const SpriteSink& sink);

} // namespace ledge
