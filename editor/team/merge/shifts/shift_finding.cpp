#include "team/merge/shifts/shift_finding.hpp"

#include "edit/level_edits.hpp"
#include "team/merge/cell_merge.hpp"

#include <ledge/world.hpp>

#include <numeric>

namespace ledge::editor::merging {
namespace {

/// A terrain picks its tiles anew when its cells move, so all derived cells count as alike.
Cell steady_look(Cell cell) {
    return cell.derived() ? Cell(Id{1}) : cell;
}

/// For each column or row of the shorter of two levels, the differences that are left if it is matched with the same
/// line of the longer one, and if with the line `gap` further on.
class LineCosts {
public:
    LineCosts(const Level& shorter, const Level& longer, Axis axis)
        : across_(axis == Axis::x),
          lines_(along(shorter.size)),
          gap_(along(longer.size) - lines_),
          staying_(lines_),
          moving_(lines_),
          painted_(lines_ + gap_) {
        for (const Layer& layer : shorter.layers) {
            const Layer* other = longer.layers.find(layer.id);
            if (other != nullptr && layer.cell_size == shorter.tile_size) {
                add_cells(layer.cells, other->cells, layer.geometry().whole_cells(offset_in_whole_cells(layer)));
            }
            if (other != nullptr) {
                add_entities(layer, *other, along(shorter.tile_size));
            }
        }
    }

    /// By the place of the splice. What is in an inserted band had to be painted; a deleted one went for free.
    [[nodiscard]] std::vector<std::int64_t> by_place(bool inserted) const {
        std::int64_t band = std::accumulate(painted_.begin(), painted_.begin() + gap_, std::int64_t{0});
        std::int64_t rest = std::accumulate(moving_.begin(), moving_.end(), std::int64_t{0});
        std::vector<std::int64_t> costs{rest + (inserted ? band : 0)};
        for (int line = 0; line < lines_; ++line) {
            rest += staying_[line] - moving_[line];
            band += painted_[line + gap_] - painted_[line];
            costs.push_back(rest + (inserted ? band : 0));
        }
        return costs;
    }

private:
    [[nodiscard]] int along(Size size) const { return across_ ? size.width : size.height; }

    void add(std::vector<std::int64_t>& costs, CellPoint place, bool differs) const {
        const int line = across_ ? place.x : place.y;
        if (differs && line >= 0 && line < std::ssize(costs)) {
            ++costs[line];
        }
    }

    void add_cells(const Grid& shorter, const Grid& longer, CellPoint offset) {
        const CellPoint step = across_ ? CellPoint{gap_, 0} : CellPoint{0, gap_};
        shorter.for_each_in(shorter.bounds(), [&](CellPoint place, Cell cell) {
            add(staying_, place + offset, steady_look(cell) != steady_look(longer.at(place)));
            add(moving_, place + offset, steady_look(cell) != steady_look(longer.at(place + step)));
        });
        longer.for_each_in(longer.bounds(), [&](CellPoint place, Cell) {
            add(painted_, place + offset, true);
            add(staying_, place + offset, shorter.at(place).empty());
            add(moving_, place + offset - step, shorter.at(place - step).empty());
        });
    }

    void add_entities(const Layer& shorter, const Layer& longer, int tile) {
        for (const Entity& entity : shorter.entities) {
            if (const Entity* other = longer.entities.find(entity.id)) {
                const int from = across_ ? entity.position.x : entity.position.y;
                const int to = across_ ? other->position.x : other->position.y;
                const int line = std::clamp(floor_divide(from + tile / 2, tile), 0, lines_ - 1);
                staying_[line] += to != from ? 1 : 0;
                moving_[line] += to != from + gap_ * tile ? 1 : 0;
            }
        }
    }

    bool across_;
    int lines_;
    int gap_;
    std::vector<std::int64_t> staying_;
    std::vector<std::int64_t> moving_;
    std::vector<std::int64_t> painted_; ///< By the longer level's lines.
};

/// A painted cell with its eight neighbours. One that occurs once shows where that part of the level went.
using Landmarks = std::unordered_map<std::uint64_t, std::optional<CellPoint>>;

/// Those at the places where `grid` differs from `other`. One that occurs twice has no place.
Landmarks landmarks_of(const Grid& grid, const Grid& other) {
    constexpr std::size_t most_landmarks = 1 << 18;
    Landmarks landmarks;
    for_each_difference(grid, other, [&](CellPoint place) {
        if (grid.at(place).empty() || landmarks.size() == most_landmarks) {
            return;
        }
        std::uint64_t look = 0;
        for (int zone = 0; zone < zone_count; ++zone) {
            const Cell cell = grid.at(place + CellPoint{zone % zones_across - 1, zone / zones_across - 1});
            look = hash_place(look ^ steady_look(cell).tile().value, zone, 0);
        }
        if (const auto [known, is_new] = landmarks.emplace(look, place); !is_new) {
            known->second.reset();
        }
    });
    return landmarks;
}

struct Displacement {
    int landmarks = 0;
    Rect from;
};

} // namespace

CellRect bounds_in_base(const Level& base, const Level& side) {
    if (base.tile_size != side.tile_size) {
        throw Error("The level's tile size was changed.");
    }
    std::optional<Point> shift;
    for (const Layer& layer : side.layers) {
        const Layer* before = base.layers.find(layer.id);
        if (before == nullptr || !layer.has_cells() || (shift && layer.cell_size != side.tile_size)) {
            continue;
        }
        const CellPoint cells = layer.seed_origin - before->seed_origin;
        if (std::max(std::abs(cells.x), std::abs(cells.y)) > max_world_cells) {
            throw Error("The level's cells were shifted too far to follow.");
        }
        shift = layer.geometry().distance(cells);
        if (layer.cell_size == side.tile_size) {
            break;
        }
        // On another grid, what is left over of a shift goes into the offset.
        shift = *shift + layer.offset - before->offset;
    }
    const Point pixels = shift.value_or(Point{});
    const CellPoint tiles = side.geometry().whole_cells(pixels);
    if (side.geometry().distance(tiles) != pixels || (!shift && base.size != side.size)) {
        throw Error("The level was resized, and no layer shows by how much its contents moved.");
    }
    return {-tiles.x, -tiles.y, side.size.width, side.size.height};
}

std::optional<FoundSplice> find_splice(const Level& base, const Level& side, Axis axis) {
    const int count = axis == Axis::x ? side.size.width - base.size.width : side.size.height - base.size.height;
    if (count == 0) {
        return std::nullopt;
    }
    const bool inserted = count > 0;
    const std::vector<std::int64_t> costs =
        LineCosts(inserted ? base : side, inserted ? side : base, axis).by_place(inserted);
    const auto first = std::min_element(costs.begin(), costs.end());
    if (*first == costs.back()) {
        return std::nullopt;
    }
    const auto last = std::find(costs.rbegin(), costs.rend(), *first);
    return FoundSplice{axis, static_cast<int>(first - costs.begin()), static_cast<int>(costs.rend() - last) - 1, count};
}

bool cells_are_displaced(const Level& base, const Level& side) {
    // Fewer can be chance, such as the four corners of a room that was drawn again elsewhere.
    constexpr int convincing_landmarks = 6;
    std::map<std::pair<int, int>, Displacement> displacements;
    for (const Layer& layer : side.layers) {
        const Grid before = cells_for(base, layer);
        const Landmarks now = landmarks_of(layer.cells, before);
        for (const auto& [look, from] : landmarks_of(before, layer.cells)) {
            const auto found = now.find(look);
            if (from && found != now.end() && found->second && found->second != from) {
                const Rect start = layer.geometry().pixels_of(spanning(*from, *from));
                const Point way =
                    layer.geometry().pixels_of(spanning(*found->second, *found->second)).origin() - start.origin();
                Displacement& displacement = displacements[{way.x, way.y}];
                displacement = {displacement.landmarks + 1, displacement.from.joined(start)};
            }
        }
    }
    // Less than this share of the level's width and of its height is a thing that was moved within it.
    constexpr int parts_of_level = 3;
    return std::any_of(displacements.begin(), displacements.end(), [&](const auto& entry) {
        const auto& [landmarks, from] = entry.second;
        return landmarks >= convincing_landmarks && (from.width * parts_of_level >= base.bounds().width ||
                                                     from.height * parts_of_level >= base.bounds().height);
    });
}

} // namespace ledge::editor::merging
