// A level as the simulation sees it: immutable, cheap to copy and safe to share between threads.
#pragma once

#include <ledge/error.hpp>
#include <ledge/geometry.hpp>
#include <ledge/grid.hpp>
#include <ledge/movement.hpp>
#include <ledge/pixel_mask.hpp>
#include <ledge/shared.hpp>
#include <ledge/terms.hpp>

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

inline constexpr int max_world_cells = 65536;             ///< Along one side of a level or a layer.
inline constexpr int max_world_pixels = 1 << 26;          ///< No place or length is larger, so sums fit an int.
inline constexpr int max_cell_pixels = 4096;              ///< Along one side of a cell.
inline constexpr std::int64_t max_export_cells = 1 << 30; ///< Over all the layers of one exported level.
inline constexpr int max_mask_pixels = 8192;              ///< Along one side of a mask that is not a box.

/// A Behaviour's numbers in fixed point.
struct Surface {
    Fixed friction = one_pixel;
    Fixed spring_height = 0;
    Fixed push_speed = 0;

    Surface() = default;
    explicit Surface(const Behaviour& behaviour);
};

/// A tile type at one cell size.
struct WorldTile {
    Behaviour behaviour;
    Flags flags; ///< The behaviour's, and the library's own marks for its logic.
    Surface surface;
    std::array<PixelMask, 8> masks; ///< By `Orientation::bits()`, from the top left of the anchor cell.
};

/// Lays `mask` in all eight ways. `cells` are those that the tile covers, counted from its anchor, and the mask is
/// measured from their top left.
[[nodiscard]] std::shared_ptr<const WorldTile> make_world_tile(Behaviour behaviour, const PixelMask& mask,
                                                               Extent cell_size, const Area& cells = {0, 0, 1, 1});

/// A tile that fills a cell which is no rectangle. It has that mask however it is laid.
[[nodiscard]] std::shared_ptr<const WorldTile> make_filling_tile(Behaviour behaviour, const PixelMask& mask);

/// 0 is empty. Otherwise the low three bits are an Orientation's, and the rest is 1 + an index into the layer's tiles.
using WorldCell = std::uint32_t;
inline constexpr unsigned world_cell_shift = 3;

[[nodiscard]] constexpr WorldCell make_world_cell(std::size_t tile, Orientation orientation = {}) {
    return static_cast<WorldCell>(tile + 1) << world_cell_shift | orientation.bits();
}

/// A square of cells, shared by every World in which it is the same.
struct WorldChunk {
    static constexpr int side = 32;

    std::array<WorldCell, static_cast<std::size_t>(side) * side> cells{}; ///< Row by row.
    Flags flags;                                                          ///< Every flag of every tile in `cells`.
};

/// A grid of tiles that collide or react. A tile of several cells is stored at its anchor.
struct WorldLayer {
    std::uint64_t id = 0;
    Extent size; ///< Cells.
    Extent cell_size{16, 16};
    int offset_x = 0; ///< Pixels.
    int offset_y = 0;
    std::vector<std::shared_ptr<const WorldTile>> tiles;
    std::vector<std::shared_ptr<const WorldChunk>> chunks; ///< Row by row, covering `size`. Null is empty.
    GridShape grid;

    [[nodiscard]] Lattice lattice() const { return {grid, cell_size, size}; }
    /// In the level's pixels.
    [[nodiscard]] Area cell_box(int x, int y) const {
        const Area::Corner corner = grid.is_orthogonal() ? Area::Corner{x * cell_size.width, y * cell_size.height}
                                                         : lattice().corner_of({x, y});
        return {offset_x + corner.x, offset_y + corner.y, cell_size.width, cell_size.height};
    }
    [[nodiscard]] int chunk_columns() const { return (size.width + WorldChunk::side - 1) / WorldChunk::side; }
    [[nodiscard]] int chunk_rows() const { return (size.height + WorldChunk::side - 1) / WorldChunk::side; }
    /// 0 outside the layer.
    [[nodiscard]] WorldCell at(int x, int y) const;
    /// Sets `chunks` from one value for each cell, row by row. `size` and `tiles` come first. Throws InputError.
    void assign(std::span<const WorldCell> cells);
};

struct WorldEntity {
    std::uint64_t id = 0;
    Role role = Role::object;
    Area box; ///< Before any travel.
    Behaviour behaviour;
    Facing facing = Facing::south; ///< Until it first moves.
    Path path;
    std::uint64_t door_level = 0;  ///< The level that a door leads to, or 0.
    std::uint64_t door_entity = 0; ///< Where the player arrives in it; 0 is that level's start.
    /// The pixels with which it acts, from the top left of `box` and within it. Without one it fills the box, as
    /// does ground or a ladder that travels.
    std::optional<PixelMask> mask;
    DoorOptions door;

    bool operator==(const WorldEntity&) const = default;
};

/// A level that touches another along a side.
struct Join {
    std::uint64_t level = 0;
    Area area; ///< All of it, in the other's pixels.

    bool operator==(const Join&) const = default;
};

/// Everything that a World is made from.
struct WorldParts {
    std::uint64_t id = 0;
    std::string name;
    Extent size;              ///< Cells.
    Extent cell_size{16, 16}; ///< Pixels: the "tile" of all settings.
    Edges edges;
    Movement movement;
    std::vector<WorldLayer> layers;
    std::shared_ptr<const std::vector<WorldEntity>> entities; ///< May be null.
    /// By level id, the names of the exported files that doors and joins lead to. Only a loaded World has them.
    std::map<std::uint64_t, std::string> door_files;
    Area::Corner place; ///< Of its top left in the world, in pixels.
    std::vector<Join> joins;
    Shared<std::vector<Variable>> variables; ///< Those of the whole game.
    GridShape grid;
    /// Its columns and rows, if the grid is not orthogonal. The World then sets `size` to the rectangles of `cell_size`
    /// that cover it, and adds a layer for its edges.
    Extent grid_size;

    [[nodiscard]] Lattice lattice() const { return {grid, cell_size, grid.is_orthogonal() ? size : grid_size}; }
};

/// Where an entity is at one tick.
struct Pose {
    const WorldEntity* entity = nullptr; ///< Lives as long as the World.
    Area box;
    Area previous_box; ///< One tick earlier, for interpolation.
    Facing facing = Facing::south;
    bool moving = false;

    /// The walk of its facing, or idle while it waits.
    [[nodiscard]] Clip clip() const;
};

struct WorldData;
class World;

/// Gives the level with an id, or nothing if there is none. A door or a join to no level stays shut.
using LevelSource = std::function<std::optional<World>(std::uint64_t level)>;

class World {
public:
    /// A level of one empty cell.
    World();
    /// Shares what it can with `previous`, an earlier version of the level. Throws InputError past a limit.
    explicit World(WorldParts parts, const World* previous = nullptr);

    [[nodiscard]] const WorldParts& parts() const;
    [[nodiscard]] const Movement& movement() const { return parts().movement; }
    [[nodiscard]] World with_movement(const Movement& movement) const;
    /// The level with its joins open: all that lies within `margin` pixels of it, by way of joins, collides and reacts
    /// too. Without this a level is played alone, within its edges. A Journey does it as needed.
    [[nodiscard]] World joined(const LevelSource& levels, int margin) const;

    /// The level's rectangle in pixels.
    [[nodiscard]] Area bounds() const;
    [[nodiscard]] Extent player_size() const;
    /// Every flag that some tile or entity in the level has.
    [[nodiscard]] Flags flags() const;
    /// Null if there is none.
    [[nodiscard]] const WorldEntity* find_entity(std::uint64_t id) const;

    /// The entities that overlap `area` at this tick or the one before, in the order of `parts().entities`. It knows
    /// nothing of logic; `poses_in` does.
    [[nodiscard]] std::vector<Pose> poses_near(const Area& area, std::int64_t tick) const;
    /// Ticks after which the entity's motion repeats, or ends if it runs once. 0 if it never moves.
    [[nodiscard]] std::int64_t round_ticks(const WorldEntity& entity) const;

    /// The library's own tables.
    [[nodiscard]] const WorldData& data() const { return *data_; }

private:
    explicit World(std::shared_ptr<const WorldData> data) : data_(std::move(data)) {}

    std::shared_ptr<const WorldData> data_;
};

/// Loads a level that the editor exported. Throws InputError.
[[nodiscard]] World load_world(const std::filesystem::path& file);
/// The same from memory. `source` names the text in errors.
[[nodiscard]] World parse_world(std::string_view json, std::string_view source);

} // namespace ledge
