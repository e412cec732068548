#include "team/merge/shifts/level_alignment.hpp"

#include "base/lists.hpp"
#include "edit/level_edits.hpp"
#include "edit/shift_log.hpp"
#include "team/diff/changed_cells.hpp"
#include "team/merge/shifts/shift_finding.hpp"

namespace ledge::editor::merging {
namespace {

/// What a side did to the arrangement of the base.
struct History {
    std::vector<Shift> shifts;
    Level replayed; ///< The base after the resizes and splices among them.
    bool is_on_record = false;
    std::vector<FoundSplice> guesses;

    void add(const Shift& shift, const Project& definitions);
};

void reshape(Level& level, const Shift& shift, const Project& definitions) {
    if (shift.kind == ShiftKind::resize) {
        resize_level(level, {shift.corner.x, shift.corner.y, shift.size.width, shift.size.height});
    } else if (shift.kind != ShiftKind::move) {
        splice_level(level, definitions, shift.kind == ShiftKind::columns ? Axis::x : Axis::y, shift.at, shift.count);
    }
}

void History::add(const Shift& shift, const Project& definitions) {
    reshape(replayed, shift, definitions);
    shifts.push_back(shift);
}

/// None unless the log accounts for the side's shape, which a file that was edited by other means may not.
std::optional<History> recorded_history(const Level& base, const Level& side, const Project& definitions) {
    const std::optional<std::vector<Shift>> shifts = shifts_since(arrangement_of(base), side);
    History history{.replayed = base, .is_on_record = true};
    try {
        for (const Shift& shift : shifts.value_or(std::vector<Shift>())) {
            history.add(shift, definitions);
        }
    } catch (const Error&) {
        return std::nullopt;
    }
    bool fits = shifts && history.replayed.size == side.size && base.tile_size == side.tile_size;
    for (const Layer& layer : history.replayed.layers) {
        const Layer* twin = side.layers.find(layer.id);
        fits = fits && (twin == nullptr || twin->seed_origin == layer.seed_origin);
    }
    return fits ? std::optional(history) : std::nullopt;
}

History history_of(Level base, const Level& side, const Project& definitions) {
    base.conflicts = {};
    if (std::optional<History> recorded = recorded_history(base, side, definitions)) {
        return std::move(*recorded);
    }
    History history{.replayed = base};
    // Shifts that were not recorded are found only among rectangles.
    const bool searches = base.grid.is_orthogonal() && side.grid.is_orthogonal();
    const CellRect bounds = searches ? bounds_in_base(base, side) : CellRect{0, 0, side.size.width, side.size.height};
    for (const Axis axis : {Axis::x, Axis::y}) {
        const auto splice =
            searches && bounds.origin() == CellPoint{} ? find_splice(history.replayed, side, axis) : std::nullopt;
        if (splice) {
            const ShiftKind kind = axis == Axis::x ? ShiftKind::columns : ShiftKind::rows;
            history.add({.kind = kind, .at = splice->first, .count = splice->count}, definitions);
            history.guesses.push_back(*splice);
        }
    }
    if (bounds.origin() != CellPoint{} || bounds.size() != history.replayed.size) {
        history.add({.corner = bounds.origin(), .size = bounds.size()}, definitions);
    }
    return history;
}

/// The pixels at which `side` painted or placed anything. It has the arrangement of `base`.
std::vector<Point> work_of(const Level& side, const Level& base, const Project& definitions) {
    std::vector<Point> places;
    for (const Layer& layer : side.layers) {
        const Layer blank;
        const Layer& before = base.layers.contains(layer.id) ? base.layers.at(layer.id) : blank;
        const Grid cells_before = cells_for(base, layer);
        for_each_difference(layer.cells, cells_before, [&](CellPoint place) {
            const Cell cell = layer.cells.at(place);
            const bool only_settled =
                cell.derived() && (layer.rules.set || (cells_before.at(place).derived() && layer.follows.layer));
            if (!cell.empty() && !only_settled) {
                places.push_back(layer.geometry().cell_box(place).center());
            }
        });
        for (const Entity& entity : layer.entities) {
            if (const Entity* earlier = before.entities.find(entity.id); earlier == nullptr || *earlier != entity) {
                places.push_back(middle_of(definitions, entity));
            }
        }
        for (const PlacedTile& tile :
             layer.placed == before.placed ? *blank.placed : diff::placed_only_in(*layer.placed, *before.placed)) {
            places.push_back(tile.position + offset_in_whole_cells(layer));
        }
    }
    return places;
}

/// A band at an edge takes in what lies beyond it.
bool lies_in_band(Point pixel, const DisputedBand& lines, const Level& level) {
    const CellPoint tile = level.geometry().cell_at(pixel);
    const int line = lines.axis == Axis::x ? std::clamp(tile.x, 0, level.size.width - 1)
                                           : std::clamp(tile.y, 0, level.size.height - 1);
    return line >= lines.band.first && line < lines.band.first + lines.band.count;
}

/// One side of the merge, on its way to the merged arrangement.
struct AlignedSide {
    AlignedSide(Level& version, const Level& base, const Project& definitions)
        : level(version), log(version.shifts), history(history_of(base, version, definitions)) {}

    [[nodiscard]] bool has_work_in(const DisputedBand& lines, const Project& definitions) {
        if (!work) {
            work = work_of(level, history.replayed, definitions);
        }
        return std::ranges::any_of(*work, [&](Point pixel) { return lies_in_band(pixel, lines, level); });
    }

    Level& level;
    Shared<std::vector<Shift>> log; ///< As it came.
    History history;
    std::optional<std::vector<Point>> work;
    std::vector<Shift> way;   ///< To the merged columns and rows.
    std::vector<Shift> moves; ///< Its own, in the merged level's pixels.
};

void refuse_uncertain_splices(const AlignedSide& side, AlignedSide& other, const Project& definitions) {
    if (side.history.guesses.empty() || side.history.shifts == other.history.shifts) {
        return;
    }
    if (!other.history.shifts.empty()) {
        throw Error("Both sides shifted the level's cells, and one of them has no record of how.");
    }
    for (const auto& [axis, first, last, count] : side.history.guesses) {
        if (first != last && other.has_work_in({axis, {first, last - first + std::max(0, -count)}}, definitions)) {
            throw Error(std::string("One side ") + (count > 0 ? "inserted " : "deleted ") +
                        (axis == Axis::x ? "columns" : "rows") + " where the other painted or placed something.");
        }
    }
}

/// Makes it look as if `side` had left alone the band that it removed.
void refill_band(const DisputedBand& lines, const Level& base, Level& side, const Project& definitions) {
    const Rect band = base.geometry().pixels_of(lines.tiles_in(base));
    for (const Layer& layer : base.layers) {
        if (!side.layers.contains(layer.id)) {
            continue;
        }
        Layer& refilled = side.layers.edit(layer.id);
        const Point offset = offset_in_whole_cells(layer);
        layer.cells.for_each_in(layer.cells.bounds(), [&](CellPoint place, Cell cell) {
            if (lies_in_band(layer.geometry().cell_box(place).center(), lines, base)) {
                refilled.cells.set(place, cell);
            }
        });
        for (const PlacedTile& tile : diff::placed_only_in(*layer.placed, *refilled.placed)) {
            if (band.contains(tile.position + offset)) {
                refilled.placed.edit().push_back(tile);
            }
        }
        for (std::size_t position = 0; position < layer.entities.size(); ++position) {
            const Entity& entity = layer.entities[position];
            if (band.contains(middle_of(definitions, entity)) && side.layer_of(entity.id) == nullptr) {
                refilled.entities.insert(std::min(position, refilled.entities.size()), entity);
            }
        }
    }
}

Rect landing_of(const Shift& move) {
    const Size size = oriented(move.frame().size(), move.orientation);
    return {move.target.x, move.target.y, size.width, size.height};
}

/// How far a later shift takes an area. None if it cuts through it.
std::optional<Point> drift_of(Rect area, const Shift& later, GridGeometry tiles) {
    if (later.kind == ShiftKind::resize || later.kind == ShiftKind::move) {
        return Point{} - tiles.distance(later.corner);
    }
    const bool across = later.kind == ShiftKind::columns;
    const CellRect lines = tiles.cells_in(area);
    if ((across ? lines.right() : lines.bottom()) <= later.at) {
        return Point{};
    }
    const bool is_past = (across ? lines.x : lines.y) >= later.at - std::min(later.count, 0);
    const CellPoint step = across ? CellPoint{later.count, 0} : CellPoint{0, later.count};
    return is_past ? std::optional(tiles.distance(step)) : std::nullopt;
}

/// A move that a splice cuts through is left out, and so merges as erasing and painting.
std::vector<Shift> moves_at_the_end(const AlignedSide& side) {
    std::vector<Shift> shifts = side.history.shifts;
    shifts.insert(shifts.end(), side.way.begin(), side.way.end());
    std::vector<Shift> moves;
    for (const Shift& shift : shifts) {
        for (Shift& move : moves) {
            const std::optional<Point> source = drift_of(move.frame(), shift, side.level.geometry());
            const std::optional<Point> target = drift_of(landing_of(move), shift, side.level.geometry());
            move.areas.resize(source && target ? move.areas.size() : 0);
            for (Rect& area : move.areas) {
                area = area.moved(source.value_or(Point{}));
            }
            move.target = move.target + target.value_or(Point{});
        }
        if (shift.kind == ShiftKind::move) {
            moves.push_back(shift);
            moves.back().from = moves.back().to = {};
        }
        std::erase_if(moves, [](const Shift& move) { return move.areas.empty(); });
    }
    return moves;
}

/// A move may lay its entities down last, which is no wish about their order.
void restore_entity_order(Level& side, const Level& base) {
    for (const Layer& layer : IdList(side.layers)) {
        const Layer* before = base.layers.find(layer.id);
        if (before == nullptr || layer.entities.empty()) {
            continue;
        }
        std::vector<Entity> entities = mapped(layer.entities, std::identity());
        std::ranges::stable_sort(entities, {}, [&](const Entity& entity) {
            return before->entities.position_of(entity.id).value_or(SIZE_MAX);
        });
        IdList<Entity>& sorted = side.layers.edit(layer.id).entities = {};
        for (Entity& entity : entities) {
            sorted.add(std::move(entity));
        }
    }
}

class LevelAligner {
public:
    LevelAligner(Sides<Level>& sides, const Project& definitions)
        : base_(sides.base),
          definitions_(definitions),
          ours_(sides.ours, base_, definitions),
          theirs_(sides.theirs, base_, definitions) {}

    Alignment align() {
        result_.reshaped = !ours_.history.shifts.empty() || !theirs_.history.shifts.empty();
        const Shared<std::vector<Shift>> base_log = base_.shifts;
        // Nothing may depend on which side is ours.
        const bool ours_leads = arrangement_of(ours_.level) < arrangement_of(theirs_.level);
        AlignedSide& first = ours_leads ? ours_ : theirs_;
        AlignedSide& second = ours_leads ? theirs_ : ours_;
        if (result_.reshaped) {
            refuse_uncertain_splices(ours_, theirs_, definitions_);
            refuse_uncertain_splices(theirs_, ours_, definitions_);
            align_lines();
            refuse_offset_windows();
            carry_moves(first, second);
        }
        refuse_displacement(ours_.level, theirs_.level);
        refuse_displacement(theirs_.level, ours_.level);
        result_.shifts = merged_log(base_log, first, second);
        return result_;
    }

private:
    using Versions = Sides<std::vector<Line>>;

    void align_lines() {
        std::vector<std::pair<Axis, LineLayout>> layouts;
        for (const Axis axis : {Axis::x, Axis::y}) {
            const int lines = axis == Axis::x ? base_.size.width : base_.size.height;
            LineLayout layout(axis, lines, ours_.history.shifts, theirs_.history.shifts);
            layout.keep_needed_lines(true, [&](Band band) { return ours_.has_work_in({axis, band}, definitions_); });
            layout.keep_needed_lines(false, [&](Band band) { return theirs_.has_work_in({axis, band}, definitions_); });
            layouts.emplace_back(axis, std::move(layout));
        }
        const auto bring = [&](Level& level, std::vector<Line> Versions::* version) {
            std::vector<Shift> way;
            Size size = level.size;
            for (const auto& [axis, layout] : layouts) {
                for (const Shift& shift : layout.way_from(version, size)) {
                    reshape(level, way.emplace_back(shift), definitions_);
                }
            }
            return way;
        };
        bring(base_, &Versions::base);
        ours_.way = bring(ours_.level, &Versions::ours);
        theirs_.way = bring(theirs_.level, &Versions::theirs);
        for (const auto& [axis, layout] : layouts) {
            for (const bool by_theirs : {false, true}) {
                for (const Band band : layout.kept_bands(by_theirs)) {
                    refill_band({axis, band}, base_, (by_theirs ? theirs_ : ours_).level, definitions_);
                    result_.conflicts.push_back(band_conflict({axis, band}, by_theirs));
                }
            }
        }
    }

    /// Which of its cells a layer keeps depends on its offset at the time of a resize.
    void refuse_offset_windows() const {
        for (const Layer& layer : base_.layers) {
            for (const Level* side : {&ours_.level, &theirs_.level}) {
                const Layer* twin = side->layers.find(layer.id);
                if (twin != nullptr && twin->seed_origin != layer.seed_origin && twin->offset != layer.offset) {
                    throw Error("The level was resized, and the layer \"" + layer.name + "\" was moved as well.");
                }
            }
        }
    }

    /// Whether the moves get in each other's way. If they took the same cells, all that they touch is in doubt.
    bool collide(const Shift& move, const Shift& other) {
        bool collides = false;
        for (const Id id : move.layers) {
            const Layer* layer = base_.layers.find(id);
            if (layer == nullptr || std::ranges::count(other.layers, id) == 0) {
                continue;
            }
            for (const Rect area : {move.frame(), landing_of(move)}) {
                collides = collides || area.overlaps(other.frame()) || area.overlaps(landing_of(other));
                if (move.frame().overlaps(other.frame())) {
                    result_.doubts.push_back({id, layer->geometry().cells_in(area)});
                }
            }
        }
        return collides;
    }

    void carry_moves_of(const AlignedSide& side, AlignedSide& other) {
        for (const Shift& move : side.moves) {
            bool is_free = true;
            for (const Shift& rival : other.moves) {
                is_free = rival != move && !collide(move, rival) && is_free;
            }
            if (is_free) {
                carry_move(move, base_, other.level, definitions_);
                record_shift(other.level, move);
            }
        }
    }

    void carry_moves(AlignedSide& first, AlignedSide& second) {
        first.moves = moves_at_the_end(first);
        second.moves = moves_at_the_end(second);
        if (!first.moves.empty() && !second.moves.empty()) {
            restore_entity_order(first.level, base_);
            restore_entity_order(second.level, base_);
        }
        while (!first.moves.empty() && !second.moves.empty() && first.moves[0] == second.moves[0]) {
            Level untouched = base_;
            carry_move(first.moves[0], base_, untouched, definitions_);
            first.moves.erase(first.moves.begin());
            second.moves.erase(second.moves.begin());
        }
        carry_moves_of(first, second);
        carry_moves_of(second, first);
    }

    /// For a move that is not on record, such as cutting and pasting.
    void refuse_displacement(const Level& side, const Level& other) const {
        if (!cells_are_displaced(base_, side)) {
            return;
        }
        bool has_work = !work_of(other, base_, definitions_).empty();
        for (const Layer& layer : other.layers) {
            has_work = has_work || layer.cells != cells_for(base_, layer);
        }
        if (has_work) {
            throw Error("One side moved much of the level while the other painted or placed something.");
        }
    }

    /// It leads here from either side, since either may be the base of a later merge.
    static Shared<std::vector<Shift>> merged_log(const Shared<std::vector<Shift>>& base_log, const AlignedSide& first,
                                                 const AlignedSide& second) {
        const bool first_stayed = first.log == first.level.shifts;
        const bool second_stayed = second.log == second.level.shifts;
        if (first_stayed || second_stayed) {
            return first_stayed && (!second_stayed || second.log == base_log) ? first.log : second.log;
        }
        if (!first.history.is_on_record || !second.history.is_on_record) {
            return {};
        }
        std::vector<Shift> log = *first.level.shifts;
        for (const Shift& shift : *second.level.shifts) {
            if (std::ranges::count(log, shift) == 0) {
                log.push_back(shift);
            }
        }
        log.back().to = arrangement_of(first.level);
        forget_old_shifts(log);
        return Shared<std::vector<Shift>>(std::move(log));
    }

    Level& base_;
    const Project& definitions_;
    AlignedSide ours_;
    AlignedSide theirs_;
    Alignment result_;
};

} // namespace

Alignment align_levels(Sides<Level>& sides, const Project& definitions) {
    sides.base.conflicts = {};
    return LevelAligner(sides, definitions).align();
}

Point corner_in_base(const Level& base, const Level& version, const Project& definitions) {
    CellPoint corner;
    for (const Shift& shift : history_of(base, version, definitions).shifts) {
        corner = corner + shift.corner;
    }
    return Point{} - shift_by_resizing(base, {corner.x, corner.y, version.size.width, version.size.height});
}

} // namespace ledge::editor::merging
