#include "team/diff/resizing.hpp"

#include "edit/level_edits.hpp"
#include "team/diff/changed_cells.hpp"
#include "team/diff/words.hpp"
#include "team/merge/shifts/shift_finding.hpp"

#include <fmt/core.h>

namespace ledge::editor::diff {
namespace {

/// The cells that differ and the entities that are elsewhere or gone.
std::int64_t count_of_changes(const Level& aligned, const Level& after) {
    std::int64_t count = 0;
    for (const Layer& layer : after.layers) {
        const Layer* earlier = aligned.layers.find(layer.id);
        if (earlier == nullptr) {
            continue;
        }
        for_each_changed_cell(earlier->cells, layer.cells, [&](const ChangedCell&) { ++count; });
        for (const Entity& entity : layer.entities) {
            const Entity* twin = earlier->entities.find(entity.id);
            count += twin == nullptr || twin->position != entity.position ? 1 : 0;
        }
    }
    return count;
}

/// The four strips of `whole` around `kept`. Some may be empty.
std::vector<Rect> strips_around(Rect whole, Rect kept) {
    kept = kept.clipped(whole);
    if (kept.empty()) {
        return {whole};
    }
    return {{0, 0, whole.width, kept.y},
            {0, kept.bottom(), whole.width, whole.height - kept.bottom()},
            {0, kept.y, kept.x, kept.height},
            {kept.right(), kept.y, whole.width - kept.right(), kept.height}};
}

std::string edge_words(int count, std::string_view noun, std::string_view edge) {
    if (count == 0) {
        return "";
    }
    return fmt::format(", {} {} at the {}", counted(std::abs(count), noun), count > 0 ? "added" : "removed", edge);
}

/// `shift` is in tiles.
Resizing by_moving_edges(const Level& before, Size size, CellPoint shift) {
    Resizing result{.aligned = before,
                    .shift = shift_by_resizing(before, {-shift.x, -shift.y, size.width, size.height})};
    resize_level(result.aligned, {-shift.x, -shift.y, size.width, size.height});
    result.text = edge_words(shift.x, "column", "left") +
                  edge_words(size.width - before.size.width - shift.x, "column", "right") +
                  edge_words(shift.y, "row", "top") +
                  edge_words(size.height - before.size.height - shift.y, "row", "bottom");
    result.added = strips_around(result.aligned.bounds(), before.bounds().moved(result.shift));
    result.removed = strips_around(before.bounds(), result.aligned.bounds().moved(Point{} - result.shift));
    return result;
}

/// The shift that the level's layers have on record, if they have one.
CellPoint recorded_shift(const Level& before, const Level& after) {
    try {
        return CellPoint{} - merging::bounds_in_base(before, after).origin();
    } catch (const Error&) {
        return {};
    }
}

Resizing by_splicing(const Level& before, const merging::FoundSplice& splice, const Project& project) {
    const auto [axis, at, last_place, count] = splice;
    const bool across = axis == Axis::x;
    Resizing result{.aligned = before};
    splice_level(result.aligned, project, axis, at, count);
    const std::string_view noun = across ? "column" : "row";
    result.text =
        fmt::format(", {} {} at {} {}", counted(std::abs(count), noun), count > 0 ? "inserted" : "deleted", noun, at);
    const int tile = across ? before.tile_size.width : before.tile_size.height;
    (across ? result.shift.x : result.shift.y) = count * tile;
    (across ? result.first_shifted.x : result.first_shifted.y) = at * tile;
    Rect band = before.bounds();
    (across ? band.x : band.y) = at * tile;
    (across ? band.width : band.height) = std::abs(count) * tile;
    (count > 0 ? result.added : result.removed).push_back(band);
    return result;
}

std::string loss_words(const Level& before, const Level& aligned) {
    std::int64_t cells = 0;
    std::int64_t others = 0;
    for (const Layer& layer : before.layers) {
        const Layer& kept = aligned.layers.at(layer.id);
        cells += painted_count(layer.cells) - painted_count(kept.cells);
        others += std::ssize(*layer.placed) - std::ssize(*kept.placed);
    }
    return cells + others == 0 ? "" : fmt::format(", which cut off {}", counted(cells + others, "tile"));
}

/// Entities that a deleted band took along are put back, so that they are reported one by one as removed.
void keep_all_entities(const Level& before, Level& aligned) {
    for (const Layer& layer : before.layers) {
        for (const Entity& entity : layer.entities) {
            if (!aligned.layers.at(layer.id).entities.contains(entity.id)) {
                aligned.layers.edit(layer.id).entities.add(entity);
            }
        }
    }
}

std::vector<std::function<Resizing()>> ways_to_resize(const Level& before, const Level& after, const Project& project) {
    const CellPoint growth{after.size.width - before.size.width, after.size.height - before.size.height};
    std::vector<std::function<Resizing()>> ways;
    std::vector<CellPoint> tried;
    for (const CellPoint shift : {recorded_shift(before, after), {}, growth, {growth.x, 0}, {0, growth.y}}) {
        if (std::find(tried.begin(), tried.end(), shift) == tried.end()) {
            tried.push_back(shift);
            ways.emplace_back([&before, &after, shift] { return by_moving_edges(before, after.size, shift); });
        }
    }
    if ((growth.x == 0) != (growth.y == 0)) {
        if (const auto splice = merging::find_splice(before, after, growth.x != 0 ? Axis::x : Axis::y)) {
            ways.emplace_back([&before, &project, splice] { return by_splicing(before, *splice, project); });
        }
    }
    return ways;
}

} // namespace

Resizing find_resizing(const Level& before, const Level& after, const Project& project) {
    Resizing best{.aligned = before};
    if (before.tile_size != after.tile_size ||
        (before.size == after.size && recorded_shift(before, after) == CellPoint{})) {
        return best;
    }
    // A level with merge conflicts refuses to be shifted.
    Level movable = before;
    movable.conflicts = {};
    std::int64_t fewest = INT64_MAX;
    for (const std::function<Resizing()>& way : ways_to_resize(movable, after, project)) {
        try {
            Resizing candidate = way();
            if (const std::int64_t count = count_of_changes(candidate.aligned, after); count < fewest) {
                fewest = count;
                best = std::move(candidate);
            }
        } catch (const Error&) { // NOLINT(bugprone-empty-catch)
            // The editor would have refused this way too.
        }
    }
    best.aligned.conflicts = before.conflicts;
    if (!best.text.empty()) {
        keep_all_entities(before, best.aligned);
        best.text = fmt::format("resized from {} to {} tiles{}{}", words_for(before.size), words_for(after.size),
                                best.text, loss_words(before, best.aligned));
    }
    return best;
}

} // namespace ledge::editor::diff
