// One picture of the levels that differ between two versions of a project.
#include "edit/templates/pixel_font.hpp"
#include "render/change_marks.hpp"
#include "render/level_renderer.hpp"
#include "render/picture.hpp"
#include "storage/text.hpp"
#include "team/diff/words.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// Lays out pictures and lines of text from the top down. Lengths are in pixels.
class ChangeSheet {
public:
    static constexpr int gap = 16;
    static constexpr int heading_scale = 4;
    static constexpr int label_scale = 2;

    /// Returns its width. The font's small letters are hard to read, and it has none beyond ASCII.
    int add_text(int x, const std::string& text, int scale, Color color) {
        constexpr std::size_t longest_text = 90;
        const int advance = (glyph_size.width + 1) * scale;
        const std::u32string characters = decode_text(text, {}).substr(0, longest_text);
        Image image = Image::blank({static_cast<int>(characters.size()) * advance, glyph_size.height * scale});
        for (int y = 0; y < image.size.height; ++y) {
            for (int across = 0; across < image.size.width; ++across) {
                const char32_t character = characters[across / advance];
                const char32_t shown = character <= U'~' ? std::toupper(static_cast<int>(character)) : U'?';
                if (shown != U' ' && glyph_has_pixel(shown, {across % advance / scale, y / scale})) {
                    image.set({across, y}, color);
                }
            }
        }
        const int width = image.size.width;
        add_image(x, std::move(image));
        return width;
    }

    void add_image(int x, Image image) {
        const Rect area = image.bounds().moved({gap + x, top_});
        used_ = used_.joined(area);
        const Rect source = image.bounds();
        list_.add({Shared<Image>(std::move(image))}, {{static_cast<float>(area.x), static_cast<float>(area.y),
                                                       static_cast<float>(area.width), static_cast<float>(area.height)},
                                                      source});
    }

    void next_row(int space) { top_ = used_.bottom() + space; }

    [[nodiscard]] Image finish() const {
        Image picture = Image::blank({used_.right() + gap, used_.bottom() + gap});
        std::fill(picture.pixels.begin(), picture.pixels.end(), Color::rgb(0x0c0d10));
        rasterize(list_, picture);
        return picture;
    }

private:
    DrawList list_;
    Rect used_;
    int top_ = gap;
};

/// One side of a changed level.
struct ChangePanel {
    const Project* project = nullptr;
    const Level* level = nullptr;
    ChangeSide side = ChangeSide::after;
    Rect area; ///< The part of the level that is shown.
};

constexpr Size room_side_by_side{800, 900};
constexpr Size room_stacked{1616, 500};
constexpr Color label_color = Color::rgb(0xaab2c2);

double zoom_to_fit(const std::vector<ChangePanel>& panels, Size room) {
    constexpr double largest_zoom = 3;
    double zoom = largest_zoom;
    for (const ChangePanel& panel : panels) {
        zoom = std::min({zoom, static_cast<double>(room.width) / panel.area.width,
                         static_cast<double>(room.height) / panel.area.height});
    }
    return zoom >= 1 ? std::floor(zoom) : zoom;
}

/// Where the whole level would be too small to make out, the panels show only the surroundings of the changes.
void close_in_on_changes(const diff::ChangedLevel& level, std::vector<ChangePanel>& panels) {
    constexpr double smallest_clear_tile = 8; // Pixels.
    constexpr int tiles_around = 12;
    const int tile = level.after->tile_size.width;
    if (std::max(zoom_to_fit(panels, room_side_by_side), zoom_to_fit(panels, room_stacked)) * tile >=
        smallest_clear_tile) {
        return;
    }
    Rect changed;
    for (const ChangePanel& panel : panels) {
        for_each_change_mark(level, panel.side, *panel.project,
                             [&](Rect area, diff::ChangeKind) { changed = changed.joined(area); });
    }
    for (ChangePanel& panel : panels) {
        const Rect near = changed.grown(tiles_around * tile).clipped(panel.area);
        panel.area = changed.empty() || near.empty() ? panel.area : near;
    }
}

Image draw_change_panel(const diff::ChangedLevel& level, const ChangePanel& panel, double zoom) {
    const auto pixels = [&](int length) { return std::max(1, static_cast<int>(std::lround(length * zoom))); };
    Image picture = Image::blank({pixels(panel.area.width), pixels(panel.area.height)});
    const View view{{0, 0, static_cast<float>(picture.size.width), static_cast<float>(picture.size.height)},
                    to_world(panel.area).center(),
                    zoom};
    TileArt art;
    rasterize(LevelRenderer(art).draw(*panel.project, *panel.level, view, {.shapes = ShapesShown::collision_layers}),
              picture);
    if (level.before && level.after) {
        ChangeMarks marks(view, panel.level->geometry());
        for_each_change_mark(level, panel.side, *panel.project, std::bind_front(&ChangeMarks::add, &marks));
        marks.draw_on(picture);
    }
    return picture;
}

void add_panel_label(ChangeSheet& sheet, int x, const diff::ChangedLevel& level, const ChangePanel& panel) {
    const bool is_before = panel.side == ChangeSide::before;
    if (!level.before || !level.after) {
        const diff::ChangeKind kind = is_before ? diff::ChangeKind::removed : diff::ChangeKind::added;
        sheet.add_text(x, is_before ? "Removed level" : "New level", ChangeSheet::label_scale,
                       change_colors[static_cast<std::size_t>(kind)]);
        return;
    }
    std::string label = is_before ? "Before" : "After";
    if (panel.area != panel.level->bounds()) {
        const CellRect tiles = panel.level->geometry().cells_in(panel.area);
        label += fmt::format(": ({}, {}) to ({}, {})", tiles.x, tiles.y, tiles.right() - 1, tiles.bottom() - 1);
    }
    sheet.add_text(x, label, ChangeSheet::label_scale, label_color);
}

void add_changed_level(ChangeSheet& sheet, const Project& before, const Project& after,
                       const diff::ChangedLevel& level) {
    constexpr int narrowest_column = 320; // Pixels that a label may take.
    std::vector<ChangePanel> panels;
    if (level.before) {
        panels.push_back({&before, &*level.before, ChangeSide::before, level.before->bounds()});
    }
    if (level.after) {
        panels.push_back({&after, &*level.after, ChangeSide::after, level.after->bounds()});
    }
    if (level.before && level.after) {
        close_in_on_changes(level, panels);
    }
    const bool is_stacked = zoom_to_fit(panels, room_stacked) > zoom_to_fit(panels, room_side_by_side);
    const double zoom = zoom_to_fit(panels, is_stacked ? room_stacked : room_side_by_side);
    const int column = std::max(narrowest_column, static_cast<int>(panels[0].area.width * zoom)) + ChangeSheet::gap;
    sheet.add_text(0, diff::words_for(level.name), ChangeSheet::heading_scale, white);
    const std::size_t columns = is_stacked ? 1 : panels.size();
    for (std::size_t first = 0; first < panels.size(); first += columns) {
        sheet.next_row(ChangeSheet::gap);
        for (std::size_t index = 0; index < columns; ++index) {
            add_panel_label(sheet, static_cast<int>(index) * column, level, panels[first + index]);
        }
        sheet.next_row(ChangeSheet::gap / 2);
        for (std::size_t index = 0; index < columns; ++index) {
            sheet.add_image(static_cast<int>(index) * column, draw_change_panel(level, panels[first + index], zoom));
        }
    }
    sheet.next_row(2 * ChangeSheet::gap);
}

void add_change_legend(ChangeSheet& sheet) {
    constexpr std::array<const char*, diff::change_kind_count> meanings{"[Added]", "[Removed]", "[Changed or moved]"};
    int x = 0;
    for (std::size_t kind = 0; kind < meanings.size(); ++kind) {
        x += sheet.add_text(x, meanings[kind], ChangeSheet::label_scale, change_colors[kind]) + ChangeSheet::gap;
    }
    sheet.next_row(ChangeSheet::gap);
}

} // namespace

Image render_changes(const Project& before, const Project& after, const std::vector<diff::ChangedLevel>& levels) {
    constexpr std::size_t most_levels = 12;
    ChangeSheet sheet;
    if (levels.empty()) {
        sheet.add_text(0, "No level changed", ChangeSheet::heading_scale, white);
        return sheet.finish();
    }
    add_change_legend(sheet);
    for (std::size_t index = 0; index < std::min(levels.size(), most_levels); ++index) {
        add_changed_level(sheet, before, after, levels[index]);
    }
    if (levels.size() > most_levels) {
        const auto others = static_cast<std::int64_t>(levels.size() - most_levels);
        sheet.add_text(0, "And " + counted(others, "more level"), ChangeSheet::heading_scale, white);
    }
    return sheet.finish();
}

} // namespace ledge::editor
