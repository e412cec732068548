// Conflicts over columns or rows that one side removed while the other worked in them. They stay until it is resolved.
#include "base/limits.hpp"
#include "edit/level_edits.hpp"
#include "team/merge/json_merge.hpp"
#include "team/merge/shifts/level_alignment.hpp"

#include <fmt/core.h>

namespace ledge::editor::merging {
namespace {

std::string lines_noun(Axis axis) {
    return axis == Axis::x ? "columns" : "rows";
}

std::string band_text(Band band) {
    return Json{{"first", band.first}, {"count", band.count}, {"edge", band.is_cut}}.dump();
}

IdList<Conflict> conflicts_after_removing(const DisputedBand& removed, const IdList<Conflict>& conflicts) {
    IdList<Conflict> result;
    for (Conflict conflict : conflicts) {
        std::optional<DisputedBand> other = band_in(conflict);
        if (!other) {
            throw Error("it moves the level's cells, so resolve the level's other conflicts first");
        }
        if (other->axis == removed.axis && other->band.first > removed.band.first) {
            other->band.first -= removed.band.count;
            (conflict.holds_theirs ? conflict.ours : conflict.theirs) = band_text(other->band);
        }
        result.add(std::move(conflict));
    }
    return result;
}

} // namespace

Conflict band_conflict(const DisputedBand& disputed, bool removed_by_theirs) {
    const std::string removal = band_text(disputed.band);
    const std::string noun = lines_noun(disputed.axis);
    return {.at = {noun},
            .ours = removed_by_theirs ? "" : removal,
            .theirs = removed_by_theirs ? removal : "",
            .holds_theirs = !removed_by_theirs,
            .cause = fmt::format("One side {} {} in which the other added, painted or placed something.",
                                 disputed.band.is_cut ? "cut off" : "deleted", noun)};
}

std::optional<DisputedBand> band_in(const Conflict& conflict) {
    for (const Axis axis : {Axis::x, Axis::y}) {
        if (conflict.at != Keys{lines_noun(axis)}) {
            continue;
        }
        const Json side = Json::parse(conflict.holds_theirs ? conflict.ours : conflict.theirs);
        const auto number = [&](const char* key) { return std::clamp(side.at(key).get<int>(), 0, limits::level_side); };
        return DisputedBand{axis, {number("first"), number("count"), side.at("edge").get<bool>()}};
    }
    return std::nullopt;
}

void remove_band(Project& project, Id level, const DisputedBand& disputed) {
    Level& content = project.edit_level(level);
    const IdList<Conflict> conflicts = conflicts_after_removing(disputed, std::exchange(content.conflicts, {}));
    const auto [first, count, is_cut] = disputed.band;
    CellRect rest{0, 0, content.size.width, content.size.height};
    int& length = disputed.axis == Axis::x ? rest.width : rest.height;
    if (first + count > length) {
        throw Error("the level has been made smaller since");
    }
    if (is_cut && (first == 0 || first + count == length)) {
        length -= count;
        (disputed.axis == Axis::x ? rest.x : rest.y) = first == 0 ? count : 0;
        const Rect band = content.geometry().pixels_of(disputed.tiles_in(content));
        for (const Layer& layer : IdList(content.layers)) {
            content.layers.edit(layer.id).entities.remove_if(
                [&](const Entity& entity) { return band.contains(middle_of(project, entity)); });
        }
        resize_level(project, level, rest);
    } else {
        splice_level(content, project, disputed.axis, first, -count);
    }
    project.edit_level(level).conflicts = conflicts;
}

} // namespace ledge::editor::merging
