// A level without the tiles that are not present at one moment of a run.
#pragma once

#include "base/memo.hpp"
#include "render/tile_art.hpp"

#include <ledge/simulation.hpp>

#include <map>
#include <tuple>

namespace ledge::editor {

/// It suits one level. It reads a chunk once, and asks about the tiles that can come or go only when the run changed.
class PresentTiles {
public:
    explicit PresentTiles(TileArt& art) : art_(art) {}

    /// The art that a following layer has over an absent tile is gone too. It is right only as far as `area` shows it,
    /// and lasts until the next call. `world` is the level that the player is in.
    const Level& of(const Project& project, Id level, WorldRect area, const World& world, const State& state);

private:
    struct Chunk {
        Shared<Grid::Chunk> cells;
        std::vector<CellPoint> changeable;
        std::uint64_t checked = 0; ///< The `moment_` at which they were last asked about.
    };

    void follow_art(const Project& project);
    void follow_moment(const Level& level, const World& world, const State& state);
    /// Null unless the tile can come or go.
    const Behaviour* changeable(Cell cell);
    Chunk& chunk_of(const Layer& layer, CellRect cells);
    void check_cells(const Layer& layer, Id level, WorldRect area);
    void show_cell(const Layer& layer, CellPoint place, bool present);
    void check_placed(const Layer& layer);

    TileArt& art_;
    std::uint64_t art_generation_ = 0;
    bool any_changeable_ = false;
    Memo<Cell, const Behaviour*> behaviours_;
    std::map<std::tuple<Id, int, int>, Chunk> chunks_; ///< By layer and first cell.
    Level source_;
    Level shown_;
    World world_;
    State state_;
    std::uint64_t moment_ = 0; ///< Grows when anything that decides what is present has changed.
};

} // namespace ledge::editor
