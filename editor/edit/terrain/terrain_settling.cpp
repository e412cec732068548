#include "edit/terrain/terrain_settling.hpp"

namespace ledge::editor {
namespace {

using Number = TerrainRules::Number;

/// Works out the derived cells of one layer, an area at a time. It reads the layer as the edit left it.
class LayerSettler {
public:
    /// With `keeps_crumbs`, a cell keeps its terrain even where that is too thin to show.
    LayerSettler(const Layer& layer, const Layer* source, const TerrainRules& rules, bool keeps_crumbs)
        : layer_(layer),
          source_(source),
          rules_(rules),
          keeps_crumbs_(keeps_crumbs),
          followed_(source != nullptr ? rules.number_of(layer.follows.terrain) : 0) {}

    void settle(CellRect area, Grid& result) {
        area = area.clipped(layer_.cells.bounds());
        if (area.empty()) {
            return;
        }
        read(area.grown(1).clipped(layer_.cells.bounds()));
        std::vector<Cell> row(area.width);
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                row[x - area.x] = settled({x, y});
            }
            result.write_row({area.x, y}, row);
        }
    }

private:
    struct Spot {
        Cell cell;
        Cell solid; ///< Of the followed layer.
        Number terrain = 0;
        ShapeKind shape = ShapeKind::none;
        bool follows = false; ///< The followed layer decides what is here.
        bool plain = false;   ///< `solid` is a plain block.
    };

    [[nodiscard]] Spot spot_of(Cell cell, Cell below) const {
        Spot spot{.cell = cell, .terrain = rules_.number_of(cell), .shape = rules_.shape_of(cell)};
        if (source_ == nullptr) {
            return spot;
        }
        spot.follows = cell.empty() || is_follower_cell(cell, followed_, rules_);
        spot.solid = rules_.is_solid(below) ? below : Cell{};
        spot.plain = rules_.is_plain_block(below);
        if (spot.follows || spot.terrain == 0) {
            spot.terrain = spot.solid.empty() ? 0 : followed_;
            spot.shape = rules_.shape_of(below);
        }
        return spot;
    }

    /// A large tile stands in every cell that it covers.
    [[nodiscard]] std::vector<Cell> cells_of(const Grid& grid) const {
        std::vector<Cell> cells(static_cast<std::size_t>(window_.width) * window_.height);
        for (int y = window_.y; y < window_.bottom(); ++y) {
            grid.read_row({window_.x, y}, std::span(&cells[index_of({window_.x, y})], window_.width));
        }
        if (source_ != nullptr) {
            for (const LaidTile& tile : rules_.footprints().large_tiles_in(grid, window_)) {
                CellSet(tile.area.clipped(window_)).for_each([&](CellPoint part) {
                    cells[index_of(part)] = tile.cell;
                });
            }
        }
        return cells;
    }

    void read(CellRect window) {
        window_ = window;
        const std::vector<Cell> cells = cells_of(layer_.cells);
        const std::vector<Cell> below = source_ != nullptr ? cells_of(source_->cells) : std::vector<Cell>(cells.size());
        spots_.resize(cells.size());
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const bool repeats = index > 0 && cells[index] == cells[index - 1] && below[index] == below[index - 1];
            spots_[index] = repeats ? spots_[index - 1] : spot_of(cells[index], below[index]);
        }
    }

    /// Beyond the level's edge, the nearest cell goes on.
    [[nodiscard]] std::size_t index_of(CellPoint place) const {
        return static_cast<std::size_t>(std::clamp(place.y - window_.y, 0, window_.height - 1)) * window_.width +
               std::clamp(place.x - window_.x, 0, window_.width - 1);
    }

    const TerrainRules::Choice& choice_at(CellPoint place) {
        TerrainRules::Pattern cells;
        for (int zone = 0; zone < zone_count; ++zone) {
            cells[zone] = spots_[index_of(place + CellPoint{zone % zones_across - 1, zone / zones_across - 1})].terrain;
        }
        if (last_choice_ == nullptr || cells != last_cells_) {
            last_cells_ = cells;
            last_choice_ = &rules_.choice_for(cells);
        }
        return *last_choice_;
    }

    Cell settled(CellPoint place) {
        const Spot& spot = spots_[index_of(place)];
        if (spot.follows && spot.solid.empty()) {
            return {};
        }
        if (spot.follows && !spot.plain) {
            // A whole tile that collides would spoil a slope.
            if (const Cell alike = rules_.lookalike(followed_, spot.solid); !alike.empty() || layer_.collides) {
                return alike;
            }
        }
        if (!spot.follows && (!spot.cell.derived() || spot.terrain == 0)) {
            return spot.cell.empty() ? Cell{} : layer_.cells.at(place);
        }
        const TerrainRules::Choice& choice = choice_at(place);
        if (!spot.follows && (is_slope(spot.shape) || choice.tiles.empty())) {
            return spot.cell;
        }
        if (!spot.follows && !keeps_crumbs_ && choice.gives_way_to) {
            return rules_.plain_cell(*choice.gives_way_to);
        }
        return choice.pick(layer_.roll_at(place), spots_[index_of(place - CellPoint{0, 1})].shape);
    }

    const Layer& layer_;
    const Layer* source_;
    const TerrainRules& rules_;
    bool keeps_crumbs_;
    Number followed_;
    CellRect window_;
    std::vector<Spot> spots_;
    TerrainRules::Pattern last_cells_{};
    const TerrainRules::Choice* last_choice_ = nullptr;
};

/// Appends, for each chunk that differs, the rectangle around the tiles that came or went.
void add_changes(std::vector<CellRect>& areas, const Grid& grid, const Grid& before, const Footprints& footprints) {
    for (const CellRect& chunk : grid.chunks_changed_from(before)) {
        const Grid::Chunk& now = *grid.chunk(chunk.x / Grid::chunk_side, chunk.y / Grid::chunk_side);
        const Grid::Chunk& then = *before.chunk(chunk.x / Grid::chunk_side, chunk.y / Grid::chunk_side);
        CellRect changed;
        for (int index = 0; index < std::ssize(now); ++index) {
            if (now[index] != then[index]) {
                const CellPoint place = chunk.origin() + CellPoint{index % Grid::chunk_side, index / Grid::chunk_side};
                changed = changed.joined(footprints.area_of(now[index], place))
                              .joined(footprints.area_of(then[index], place));
            }
        }
        if (!changed.empty()) {
            areas.push_back(changed);
        }
    }
}

/// One edit, with what is known of the project on both sides of it.
struct Settling {
    const TerrainRules& rules;
    const TerrainRules& rules_before;
    bool rules_changed = false;

    /// A derived cell stays with its terrain when its tile is marked anew or deleted, and a layer that turns to another
    /// terrain drops the former one.
    void carry_over(Layer& layer, const Layer& before, bool follows) const {
        const bool turned = follows && before.follows.layer && before.follows.terrain != layer.follows.terrain;
        if (!turned && !rules_changed) {
            return;
        }
        const Grid cells = layer.cells;
        cells.for_each_in(cells.bounds(), [&](CellPoint place, Cell cell) {
            const Id terrain = cell.derived() ? rules_before.id_of(rules_before.number_of(cell)) : Id{};
            if (terrain && turned && terrain == before.follows.terrain) {
                layer.cells.set(place, {});
            } else if (terrain && terrain != rules.id_of(rules.number_of(cell))) {
                const Cell kept = rules.plain_cell(rules.number_of(terrain));
                layer.cells.set(place, kept.empty() ? cell : kept);
            }
        });
    }

    [[nodiscard]] Grid settled_cells(const Level& level, Layer layer, const Level& level_before) const {
        const Layer* source = followed_layer(level, layer, rules);
        const Layer* before = level_before.layers.find(layer.id);
        const Layer* source_before = before != nullptr ? followed_layer(level_before, *before, rules_before) : nullptr;
        const bool afresh = rules_changed || before == nullptr || before->cells.size() != layer.cells.size() ||
                            before->follows != layer.follows || before->collides != layer.collides ||
                            before->roll_at({}) != layer.roll_at({}) ||
                            (source == nullptr) != (source_before == nullptr);
        if (before != nullptr) {
            carry_over(layer, *before, source != nullptr);
        }
        const Grid blank = afresh ? Grid(layer.cells.size()) : Grid();
        std::vector<CellRect> areas;
        add_changes(areas, layer.cells, afresh ? blank : before->cells, rules.footprints());
        if (source != nullptr) {
            add_changes(areas, source->cells, afresh ? blank : source_before->cells, rules.footprints());
        }
        Grid result = layer.cells;
        LayerSettler settler(layer, source, rules, afresh);
        for (const CellRect& area : areas) {
            settler.settle(area.grown(1), result);
        }
        return result;
    }

    void settle_level(Project& project, const LevelEntry& entry, const Level& before) const {
        const Level& level = entry.content.value();
        for (const Layer& layer : level.layers) {
            if (!layer.has_cells()) {
                continue;
            }
            if (Grid cells = settled_cells(level, layer, before); cells != layer.cells) {
                project.edit_layer(entry.id, layer.id).cells = std::move(cells);
            }
        }
    }
};

} // namespace

const Layer* followed_layer(const Level& level, const Layer& layer, const TerrainRules& rules) {
    const Layer* source = layer.kind == LayerKind::visual ? level.layers.find(layer.follows.layer) : nullptr;
    const bool suits = source != nullptr && source->kind == LayerKind::collision &&
                       source->cell_size == layer.cell_size &&
                       !rules.plain_cell(rules.number_of(layer.follows.terrain)).empty();
    return suits ? source : nullptr;
}

bool is_follower_cell(Cell cell, Number followed, const TerrainRules& rules) {
    return cell.derived() && (rules.number_of(cell) == followed || rules.number_of(cell) == 0);
}

void settle_terrain(Project& project, const TerrainRules& rules, const Project& before,
                    const TerrainRules& rules_before) {
    if (rules.empty()) {
        return;
    }
    const Settling settling{rules, rules_before, &rules != &rules_before && !rules.same_results(rules_before)};
    const IdList<LevelEntry> levels = project.levels;
    for (const LevelEntry& entry : levels) {
        const LevelEntry* earlier = before.levels.find(entry.id);
        const bool affected = earlier != nullptr && (settling.rules_changed || entry.content != earlier->content);
        if (affected && entry.content.get() != nullptr) {
            settling.settle_level(project, entry, *earlier->content.shared());
        }
    }
}

} // namespace ledge::editor
