#include "edit/terrain/layer_settler.hpp"

#include "edit/terrain/terrain_settling.hpp"

#include <algorithm>

namespace ledge::editor {
namespace {

/// Nine terrains of this many bits make one key.
constexpr unsigned terrain_bits = 7;
constexpr unsigned column_bits = zones_across * terrain_bits;

bool has_derived_cells(const Shared<Grid::Chunk>& chunk) {
    return chunk.allocated() && std::ranges::any_of(*chunk, [](Cell cell) { return cell.derived(); });
}

} // namespace

LayerSettler::LayerSettler(const Layer& layer, const Layer* source, const TerrainRules& rules, bool keeps_crumbs,
                           Surroundings& surroundings)
    : layer_(layer),
      source_(source),
      rules_(rules),
      keeps_crumbs_(keeps_crumbs),
      surroundings_(surroundings),
      followed_(source != nullptr ? rules.number_of(layer.follows.terrain) : 0) {}

Shared<Grid::Chunk> LayerSettler::settled_chunk(CellRect area) {
    const Shared<Grid::Chunk>& stored = layer_.cells.chunk_at(area.origin());
    if (source_ == nullptr && !has_derived_cells(stored)) {
        return stored;
    }
    bounds_ = area.grown(1);
    read(layer_.cells, window_.cells);
    if (source_ != nullptr) {
        read(source_->cells, window_.below);
    }
    surroundings_.look_across(layer_, bounds_, window_.cells, window_.below);
    const bool is_whole = area.size() == Size{Grid::chunk_side, Grid::chunk_side};
    if (is_whole && stored.same_as(last_.stored) && window_ == last_.window) {
        return last_.result;
    }
    find_spots();
    rolled_ = false;
    Grid::Chunk cells = *stored;
    for (int y = area.y; y < area.bottom(); ++y) {
        Cell* const row = &cells[y % Grid::chunk_side * Grid::chunk_side + area.x % Grid::chunk_side];
        const std::size_t first = index_of({area.x, y});
        for (int step = 0; step < area.width; ++step) {
            row[step] = settled({area.x + step, y}, first + step, row[step]);
        }
    }
    Shared<Grid::Chunk> result = cells == *stored ? stored : Shared<Grid::Chunk>(cells);
    if (is_whole && !rolled_) {
        std::swap(last_.window, window_);
        last_.stored = stored;
        last_.result = result;
    }
    return result;
}

void LayerSettler::read(const Grid& grid, std::vector<Cell>& cells) const {
    cells.resize(static_cast<std::size_t>(bounds_.width) * bounds_.height);
    grid.read(bounds_, cells);
    const CellRect inside = bounds_.clipped(layer_.cells.bounds());
    if (source_ != nullptr) {
        // A large tile stands in every cell that it covers.
        for (const LaidTile& tile : rules_.footprints().large_tiles_in(grid, inside)) {
            CellSet(tile.area.clipped(inside)).for_each([&](CellPoint part) { cells[index_of(part)] = tile.cell; });
        }
    }
    if (inside != bounds_) {
        CellSet(bounds_).without(CellSet(inside)).for_each([&](CellPoint place) {
            cells[index_of(place)] = cells[index_of({std::clamp(place.x, inside.x, inside.right() - 1),
                                                     std::clamp(place.y, inside.y, inside.bottom() - 1)})];
        });
    }
}

LayerSettler::Spot LayerSettler::spot_of(Cell cell, Cell below) {
    Spot spot = own_spots_.get(cell, [&] {
        const bool follows = source_ != nullptr && (cell.empty() || is_follower_cell(cell, followed_, rules_));
        return Spot{rules_.number_of(cell), rules_.shape_of(cell), follows};
    });
    if (source_ == nullptr || (!spot.follows && spot.terrain != 0)) {
        return spot;
    }
    const bool follows = spot.follows;
    spot = followed_spots_.get(below, [&] {
        const bool solid = rules_.is_solid(below);
        return Spot{solid ? followed_ : 0, rules_.shape_of(below), false, solid, rules_.is_plain_block(below)};
    });
    spot.follows = follows;
    return spot;
}

void LayerSettler::find_spots() {
    const std::size_t count = window_.cells.size();
    spots_.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
        spots_[index] = spot_of(window_.cells[index], source_ != nullptr ? window_.below[index] : Cell{});
    }
    columns_.resize(count);
    const auto width = static_cast<std::size_t>(bounds_.width);
    for (std::size_t index = width; index + width < count; ++index) {
        columns_[index] = spots_[index - width].terrain << 2 * terrain_bits | spots_[index].terrain << terrain_bits |
                          spots_[index + width].terrain;
    }
}

std::size_t LayerSettler::index_of(CellPoint place) const {
    return static_cast<std::size_t>(place.y - bounds_.y) * bounds_.width + (place.x - bounds_.x);
}

const TerrainRules::Choice& LayerSettler::choice_at(std::size_t index) {
    const auto look_up = [&] {
        TerrainRules::Pattern cells;
        const std::size_t corner = index - bounds_.width - 1;
        for (int zone = 0; zone < zone_count; ++zone) {
            cells[zone] = spots_[corner + (zone / zones_across * bounds_.width + zone % zones_across)].terrain;
        }
        return &rules_.choice_for(cells);
    };
    if (rules_.last_number() >> terrain_bits != 0) {
        return *look_up();
    }
    const std::uint64_t key = std::uint64_t{columns_[index - 1]} << 2 * column_bits |
                              std::uint64_t{columns_[index]} << column_bits | columns_[index + 1];
    return *choices_.get(key, look_up);
}

Cell LayerSettler::pick(const TerrainRules::Choice& choice, CellPoint place, std::size_t index) {
    const ShapeKind above = spots_[index - bounds_.width].shape;
    const auto suits = [above](const TerrainRules::Candidate& tile) { return tile.under == above; };
    if (choice.has_one_outcome() || (choice.tiles.size() == 1 && std::ranges::none_of(choice.under_shapes, suits))) {
        return choice.tiles.empty() ? Cell{} : Cell(choice.tiles.front().tile, {}, true);
    }
    rolled_ = true;
    return choice.pick(layer_.roll_at(place), above);
}

Cell LayerSettler::settled(CellPoint place, std::size_t index, Cell stored) {
    const Spot spot = spots_[index];
    if (spot.follows && !spot.solid) {
        return {};
    }
    if (spot.follows && !spot.plain) {
        // A whole tile that collides would spoil a slope.
        const Cell solid = window_.below[index];
        const Cell alike = lookalikes_.get(solid, [&] { return rules_.lookalike(followed_, solid); });
        if (!alike.empty() || layer_.collides) {
            return alike;
        }
    }
    if (spot.follows) {
        return pick(choice_at(index), place, index);
    }
    const Cell cell = window_.cells[index];
    if (!cell.derived() || spot.terrain == 0) {
        return stored;
    }
    const TerrainRules::Choice& choice = choice_at(index);
    if (is_slope(spot.shape) || choice.tiles.empty()) {
        return cell;
    }
    return !keeps_crumbs_ && choice.gives_way_to ? rules_.plain_cell(*choice.gives_way_to) : pick(choice, place, index);
}

} // namespace ledge::editor
