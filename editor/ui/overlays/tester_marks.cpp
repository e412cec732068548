#include "ui/overlays/tester_marks.hpp"

#include "base/lists.hpp"
#include "base/wording.hpp"
#include "model/world_map.hpp"
#include "tools/world/level_selection.hpp"
#include "ui/overlays/art_marks.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr Color testers_trail_color = Color::rgb(0x8affd0);
constexpr Color giving_up_color = Color::rgb(0x6cd4ff);
constexpr Color hottest_color = Color::rgb(0xff1f3d);

/// From yellow for a few to red for the most.
Color heat_color(int count, int most) {
    constexpr int fewest_for_red = 6;
    const double heat = std::sqrt(static_cast<double>(count - 1) / (std::max(most, fewest_for_red) - 1));
    const auto channel = [heat](std::uint8_t Color::* part) {
        return static_cast<std::uint8_t>(std::lerp(suspicion_color.*part, hottest_color.*part, heat));
    };
    return {channel(&Color::red), channel(&Color::green), channel(&Color::blue), white.alpha};
}

int most_of(const std::vector<CellCount>& counts) {
    return counts.empty() ? 0 : std::ranges::max(counts, {}, &CellCount::count).count;
}

ScreenRect cell_on_screen(const View& view, CellPoint cell, Size tile) {
    return view.to_screen(Rect{cell.x * tile.width, cell.y * tile.height, tile.width, tile.height});
}

void draw_trail_pages(const View& view, const std::vector<TrailPage>& pages, Size tile, Color color) {
    const WorldPoint spot{static_cast<double>(tile.width) / spots_per_tile,
                          static_cast<double>(tile.height) / spots_per_tile};
    DrawList list;
    // Each line has a shadow under it, to show on light art too.
    for (const auto& [drop, ink] : {std::pair(1, mark_shadow.with_alpha(color.alpha)), {0, color}}) {
        for (const auto& [corner, image] : pages) {
            const WorldRect area{(corner.x + drop) * spot.x, (corner.y + drop) * spot.y, image->size.width * spot.x,
                                 image->size.height * spot.y};
            if (area.overlaps(view.visible())) {
                list.add({image}, {view.to_screen(area), image->bounds(), {}, ink});
            }
        }
    }
    draw_art(std::move(list));
}

/// A cell whose deaths are all from before an edit is dark, with only its frame in colour.
void draw_death_heat(const View& view, const std::vector<CellCount>& deaths, Size tile) {
    constexpr double fill_opacity = 0.8;
    const int most = most_of(deaths);
    DrawList list;
    std::vector<std::pair<ScreenRect, const CellCount*>> numbered;
    for (const CellCount& counted : deaths) {
        ScreenRect box = cell_on_screen(view, counted.cell, tile);
        box = box.grown(std::max(0.0F, std::round((scaled(6) - box.width) / 2)));
        if (!box.overlaps(view.screen)) {
            continue;
        }
        const Color color = heat_color(counted.count, most);
        list.fill(box, counted.outdated < counted.count ? color.faded(fill_opacity) : mark_shadow);
        list.frame(box, scaled(2), color);
        if (box.width >= scaled(14)) {
            numbered.emplace_back(box, &counted);
        }
    }
    draw_art(std::move(list));
    for (const auto& [box, counted] : numbered) {
        const std::string number = std::to_string(counted->count);
        const Color ink = counted->outdated < counted->count ? mark_shadow.with_alpha(white.alpha) : white;
        if (text_width(number, Font::small) <= box.width) {
            draw_text(box, number, ink, Align::center, Font::small);
        }
    }
}

void draw_give_ups(const View& view, const std::vector<CellCount>& give_ups, Size tile) {
    for (const CellCount& counted : give_ups) {
        const ScreenPoint center = cell_on_screen(view, counted.cell, tile).center();
        if (!view.screen.contains(center)) {
            continue;
        }
        draw_badge(center, Icon::stop, counted.outdated < counted.count ? giving_up_color : white.faded(0.6));
        if (counted.count > 1) {
            draw_tag(center - ScreenPoint{0, scaled(11)}, std::to_string(counted.count));
        }
    }
}

/// Empty if nobody died or gave up.
std::string sum_words(const LevelTally& tally, std::string_view between) {
    const int deaths = total_of(tally.deaths);
    const int give_ups = total_of(tally.give_ups);
    return fmt::format("{}{}{}", deaths > 0 ? counted(deaths, "death") : "", deaths > 0 && give_ups > 0 ? between : "",
                       give_ups > 0 ? fmt::format("{} gave up", give_ups) : "");
}

std::string caption_of(const LevelTally& tally) {
    const std::string sums = sum_words(tally, ", ");
    std::string caption = counted(tally.sources.size(), "run") + " here" + (sums.empty() ? "" : ": " + sums);
    if (tally.outdated_runs == std::ssize(tally.sources)) {
        caption += "  ·  from before your edits";
    } else if (tally.outdated_runs > 0) {
        caption += fmt::format("  ·  {} from before your edits", counted(tally.outdated_runs, "run"));
    }
    return caption;
}

/// In words where there is room, and else a number for the deaths and a dot for giving up.
void draw_room_sums(ScreenRect room, const LevelTally& tally) {
    const std::string words = sum_words(tally, "\n");
    const ScreenPoint anchor{room.center().x, room.bottom() - scaled(2)};
    if (!words.empty() && room.width >= text_width(words, Font::small) + scaled(8) && room.height >= scaled(48)) {
        draw_tag(anchor, words);
        return;
    }
    if (!tally.give_ups.empty()) {
        draw_disc(room.center(), scaled(4), mark_shadow);
        draw_disc(room.center(), scaled(3), giving_up_color);
    }
    if (!tally.deaths.empty() && room.width >= scaled(24) && room.height >= scaled(18)) {
        draw_tag(anchor, std::to_string(total_of(tally.deaths)));
    }
}

} // namespace

bool TesterMarks::follow_pointed(Id level, const LevelTally& tally, const Shared<Playback>& pointed) {
    const TrailSource* source =
        first_where(tally.sources, [&](const TrailSource& one) { return one.playback.same_as(pointed); });
    if (source != nullptr && (*source != pointed_ || level != pointed_level_)) {
        pointed_ = *source;
        pointed_level_ = level;
        pointed_trail_ = paint_trails(level, {*source});
    }
    return source != nullptr;
}

void TesterMarks::draw(const View& view, const Workspace& workspace, const TesterOverlay& overlay) {
    constexpr double others_opacity = 0.35;
    const auto found = overlay.tally.find(workspace.level_id());
    if (found == overlay.tally.end()) {
        return;
    }
    const auto& [level, tally] = *found;
    const TesterDisplay& display = overlay.display;
    const Size tile = workspace.level()->tile_size;
    const bool shows_one = follow_pointed(level, tally, display.pointed);
    if (display.trails) {
        draw_trail_pages(view, tally.trails, tile, testers_trail_color.faded(shows_one ? others_opacity : 1));
    }
    if (shows_one) {
        draw_trail_pages(view, pointed_trail_, tile, white);
    }
    if (display.deaths) {
        draw_death_heat(view, tally.deaths, tile);
        draw_give_ups(view, tally.give_ups, tile);
    }
    if (display.trails || display.deaths) {
        const std::string caption = caption_of(tally);
        draw_tag({view.screen.center().x, view.screen.y + scaled(26)}, caption);
        ui().probe.add_fact("testers here", caption);
    }
}

void draw_tester_sums(const View& view, const Workspace& workspace, const TesterOverlay& overlay) {
    constexpr double tint_opacity = 0.4;
    if (!overlay.display.deaths) {
        return;
    }
    const Project& project = workspace.project();
    int most = 0;
    std::vector<std::pair<ScreenRect, const LevelTally*>> rooms;
    for (const auto& [level, tally] : overlay.tally) {
        const LevelEntry* entry = project.levels.find(level);
        most = std::max(most, total_of(tally.deaths));
        if (entry != nullptr && entry->depth == shown_floor(workspace)) {
            rooms.emplace_back(view.to_screen(world_area(project, *entry)).clipped(view.screen), &tally);
            ui().probe.add_fact("testers in " + entry->name, sum_words(tally, ", "));
        }
    }
    std::erase_if(rooms, [](const auto& room) { return room.first.empty(); });
    for (const auto& [area, tally] : rooms) {
        if (!tally->deaths.empty()) {
            const double opacity = tally->outdated_runs < std::ssize(tally->sources) ? tint_opacity : 0;
            const Color color = heat_color(total_of(tally->deaths), most);
            fill_rect(area, color.faded(opacity));
            outline_rect(area, color, scaled(2));
        }
        draw_room_sums(area, *tally);
    }
}

} // namespace ledge::editor
