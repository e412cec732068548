// Brings the three versions of a level to one size and position, so that the same cell means the same place in each.
#include "edit/level_edits.hpp"
#include "team/merge/cell_merge.hpp"
#include "team/merge/documents.hpp"
#include "team/merge/shift_finding.hpp"

namespace ledge::editor::merging {
namespace {

/// What a side did to the level's shape: the splices, and then new bounds in tiles.
struct Reshaping {
    std::vector<FoundSplice> splices;
    CellRect bounds;

    bool operator==(const Reshaping&) const = default;
};

CellRect all_tiles_of(const Level& level) {
    return {0, 0, level.size.width, level.size.height};
}

void resize_if_needed(Level& level, CellRect bounds) {
    if (bounds != all_tiles_of(level)) {
        resize_level(level, bounds);
    }
}

Reshaping reshaping_of(Level base, const Level& side, const Project& definitions) {
    Reshaping reshaping{.bounds = bounds_in_base(base, side)};
    for (const Axis axis : {Axis::x, Axis::y}) {
        const auto splice = reshaping.bounds.origin() == CellPoint{} ? find_splice(base, side, axis) : std::nullopt;
        if (splice) {
            splice_level(base, definitions, axis, splice->first, splice->count);
            reshaping.splices.push_back(*splice);
        }
    }
    return reshaping;
}

/// Whether `side` painted or placed anything at pixels that `matters` accepts. It has the size of `base`.
bool has_work_at(const Level& side, const Level& base, const Project& definitions,
                 const std::function<bool(Rect)>& matters) {
    bool found = false;
    for (const Layer& layer : side.layers) {
        const Layer blank;
        const Layer& before = base.layers.contains(layer.id) ? base.layers.at(layer.id) : blank;
        const GridGeometry grid{layer.cell_size};
        const Grid cells_before = cells_for(base, layer);
        for_each_difference(layer.cells, cells_before, [&](CellPoint place) {
            const Cell cell = layer.cells.at(place);
            const bool only_settled = cell.derived() && cells_before.at(place).derived() && layer.follows.layer != Id{};
            found = found || (!cell.empty() && !only_settled && matters(grid.cell_box(place)));
        });
        for (const Entity& entity : layer.entities) {
            const Entity* earlier = before.entities.find(entity.id);
            const Point middle = bounds_of(entity, definitions.type_of(entity)).center();
            found = found || ((earlier == nullptr || *earlier != entity) && matters(spanning(middle, middle)));
        }
        for (const PlacedTile& tile : layer.placed == before.placed ? *blank.placed : *layer.placed) {
            found = found || (matters(spanning(tile.position, tile.position)) &&
                              std::find(before.placed->begin(), before.placed->end(), tile) == before.placed->end());
        }
    }
    return found;
}

void repeat_splice(const FoundSplice& splice, Level& base, Level& other, const Project& definitions) {
    const bool across = splice.axis == Axis::x;
    const int lines = splice.last - splice.first + std::max(0, -splice.count);
    const CellRect band =
        across ? CellRect{splice.first, 0, lines, base.size.height} : CellRect{0, splice.first, base.size.width, lines};
    const Rect shown = base.geometry().pixels_of(band);
    Rect unsure = shown;
    for (const Layer& layer : other.layers) {
        unsure = layer.has_cells() ? unsure.joined(shown.moved(Point{} - offset_in_whole_cells(layer))) : unsure;
    }
    if (has_work_at(other, base, definitions, [&](Rect pixels) { return pixels.overlaps(unsure); })) {
        throw Error(std::string("One side ") + (splice.count > 0 ? "inserted " : "deleted ") +
                    (across ? "columns" : "rows") + " where the other painted or placed something.");
    }
    splice_level(base, definitions, splice.axis, splice.first, splice.count);
    splice_level(other, definitions, splice.axis, splice.first, splice.count);
}

/// Moves `side` from its `own` bounds to the merged ones; both are in tiles of `base`.
void repeat_resize(CellRect bounds, CellRect own, Level base, Level& side, const Project& definitions) {
    if (bounds == own) {
        return;
    }
    resize_if_needed(base, own);
    const CellRect kept = bounds.moved(CellPoint{} - own.origin());
    const Rect kept_pixels = side.geometry().pixels_of(kept);
    const auto is_cut_off = [&](Rect pixels) {
        return pixels.overlaps(side.bounds()) && !pixels.overlaps(kept_pixels);
    };
    if (has_work_at(side, base, definitions, is_cut_off)) {
        throw Error("One side cut off a part of the level in which the other painted or placed something.");
    }
    resize_level(side, kept);
}

/// Each edge moves as one side moved it.
CellRect merged_bounds(const Sides<CellRect>& bounds) {
    const auto edge = [&](auto place_of) {
        const Sides<int> places = bounds.each(place_of);
        if (places.agreed() == nullptr) {
            throw Error("The sides moved the same edge of the level to different places.");
        }
        return *places.agreed();
    };
    const int left = edge([](CellRect area) { return area.x; });
    const int top = edge([](CellRect area) { return area.y; });
    return {left, top, edge([](CellRect area) { return area.right(); }) - left,
            edge([](CellRect area) { return area.bottom(); }) - top};
}

void repeat_reshaping(const Reshaping& reshaping, Level& base, Level& other, const Project& definitions) {
    for (const FoundSplice& splice : reshaping.splices) {
        repeat_splice(splice, base, other, definitions);
    }
    repeat_resize(reshaping.bounds, all_tiles_of(other), base, other, definitions);
    resize_if_needed(base, reshaping.bounds);
}

void refuse_displacement(const Level& side, const Level& other, const Level& base, const Project& definitions) {
    bool has_work = has_work_at(other, base, definitions, [](Rect) { return true; });
    for (const Layer& layer : other.layers) {
        has_work = has_work || layer.cells != cells_for(base, layer);
    }
    if (has_work && cells_are_displaced(base, side)) {
        throw Error("One side moved much of the level while the other painted or placed something.");
    }
}

} // namespace

bool align_levels(Sides<Level>& sides, const Project& definitions) {
    const Sides<Reshaping> shapes{{.bounds = all_tiles_of(sides.base)},
                                  reshaping_of(sides.base, sides.ours, definitions),
                                  reshaping_of(sides.base, sides.theirs, definitions)};
    if (shapes.ours == shapes.theirs) {
        Level untouched = sides.base;
        repeat_reshaping(shapes.ours, sides.base, untouched, definitions);
    } else if (shapes.ours == shapes.base) {
        repeat_reshaping(shapes.theirs, sides.base, sides.ours, definitions);
    } else if (shapes.theirs == shapes.base) {
        repeat_reshaping(shapes.ours, sides.base, sides.theirs, definitions);
    } else if (shapes.ours.splices.empty() && shapes.theirs.splices.empty()) {
        const CellRect bounds = merged_bounds(shapes.each([](const Reshaping& shape) { return shape.bounds; }));
        repeat_resize(bounds, shapes.ours.bounds, sides.base, sides.ours, definitions);
        repeat_resize(bounds, shapes.theirs.bounds, sides.base, sides.theirs, definitions);
        resize_level(sides.base, bounds);
    } else {
        throw Error("Both sides changed the level's size, and one of them inserted or deleted columns or rows.");
    }
    refuse_displacement(sides.ours, sides.theirs, sides.base, definitions);
    refuse_displacement(sides.theirs, sides.ours, sides.base, definitions);
    return shapes.ours != shapes.base || shapes.theirs != shapes.base;
}

} // namespace ledge::editor::merging
