#include "render/change_marks.hpp"

namespace ledge::editor {
namespace {

using diff::ChangeKind;

Rect tile_pixels(const Project& project, const Layer& layer, CellPoint place, Cell cell) {
    const FoundTile found = project.find_tile(cell.tile());
    return layer.geometry().tile_box(place, found ? footprint(*found.type, place, cell.orientation())
                                                  : CellRect{place.x, place.y, 1, 1});
}

/// Calls visit(area, kind) in pixels of the new level. Either layer may be an empty stand-in.
template <class Visit>
void visit_changed_tiles(const Project& project, const Layer& before, const Layer& after, Visit visit) {
    diff::for_each_changed_cell(before.cells, after.cells, [&](const diff::ChangedCell& cell) {
        visit(cell.after.empty() ? tile_pixels(project, before, cell.place, cell.before)
                                 : tile_pixels(project, after, cell.place, cell.after),
              cell.kind());
    });
    const auto visit_placed = [&](const Layer& layer, const Layer& other, ChangeKind kind) {
        for (const PlacedTile& tile : diff::placed_only_in(*layer.placed, *other.placed)) {
            const Rect area = tile_pixels(project, layer, {}, tile.cell);
            visit(Rect{tile.position.x, tile.position.y, area.width, area.height}.moved(layer.offset), kind);
        }
    };
    visit_placed(before, after, ChangeKind::removed);
    visit_placed(after, before, ChangeKind::added);
}

const Entity* entity_in(const Level& level, Id id) {
    const Layer* layer = level.layer_of(id);
    return layer != nullptr ? layer->entities.find(id) : nullptr;
}

void visit_changed_entities(const diff::ChangedLevel& level, ChangeSide side, const Project& project,
                            const MarkVisitor& visit) {
    const bool is_before = side == ChangeSide::before;
    for (const Layer& layer : (is_before ? level.before : level.after)->layers) {
        for (const Entity& entity : layer.entities) {
            const Entity* before = entity_in(level.resizing.aligned, entity.id);
            const Entity* after = entity_in(*level.after, entity.id);
            const Rect area = bounds_of(entity, project.type_of(entity));
            if (before == nullptr || after == nullptr) {
                visit(area, is_before ? ChangeKind::removed : ChangeKind::added);
            } else if (*before != *after) {
                visit(area, ChangeKind::changed);
            }
        }
    }
}

Color mixed_with(Color color, Color other, double share) {
    const auto channel = [&](std::uint8_t Color::* part) {
        return static_cast<std::uint8_t>(std::lround(color.*part + (other.*part - color.*part) * share));
    };
    return {channel(&Color::red), channel(&Color::green), channel(&Color::blue), white.alpha};
}

} // namespace

void for_each_change_mark(const diff::ChangedLevel& level, ChangeSide side, const Project& project,
                          const MarkVisitor& visit) {
    const diff::Resizing& resizing = level.resizing;
    const bool is_before = side == ChangeSide::before;
    for (const Rect area : is_before ? resizing.removed : resizing.added) {
        if (!area.empty()) {
            visit(area, is_before ? ChangeKind::removed : ChangeKind::added);
        }
    }
    const auto visit_tile = [&](Rect area, ChangeKind kind) {
        if (!is_before) {
            visit(area, kind);
        } else if (kind != ChangeKind::added) {
            visit(resizing.earlier_place(area), kind);
        }
    };
    const Layer none;
    for (const Layer& layer : resizing.aligned.layers) {
        if (!level.after->layers.contains(layer.id)) {
            visit_changed_tiles(project, layer, none, visit_tile);
        }
    }
    for (const Layer& layer : level.after->layers) {
        const Layer* earlier = resizing.aligned.layers.find(layer.id);
        visit_changed_tiles(project, earlier != nullptr ? *earlier : none, layer, visit_tile);
    }
    visit_changed_entities(level, side, project, visit);
}

ChangeMarks::ChangeMarks(const View& view, const GridGeometry& grid)
    : view_(view),
      grid_(grid),
      marks_(Image::blank({static_cast<int>(view.screen.width), static_cast<int>(view.screen.height)})) {}

void ChangeMarks::add(Rect area, ChangeKind kind) {
    // Pixels. One cell of a huge level must still be seen.
    constexpr float smallest_mark = 8;
    const CellPoint cell = grid_.home_of(area.origin());
    const bool is_outlined = !grid_.is_orthogonal() && area == grid_.cell_box(cell) &&
                             std::min(area.width, area.height) * view_.zoom >= smallest_mark;
    ScreenRect shown = view_.to_screen(is_outlined ? grid_.pixels_of(spanning(cell, cell)) : area);
    shown = shown.grown(std::max(0.0F, std::ceil((smallest_mark - std::min(shown.width, shown.height)) / 2)));
    shown = shown.clipped(view_.screen);
    for (auto y = static_cast<int>(shown.y); y < static_cast<int>(shown.bottom()); ++y) {
        for (auto x = static_cast<int>(shown.x); x < static_cast<int>(shown.right()); ++x) {
            const ScreenPoint pixel{static_cast<float>(x), static_cast<float>(y)};
            if (!is_outlined || grid_.cell_at(view_.from_screen(pixel)) == cell) {
                marks_.set({x, y}, change_colors[static_cast<std::size_t>(kind)]);
            }
        }
    }
    is_empty_ = false;
}

void ChangeMarks::draw_on(Image& picture) const {
    constexpr int outline = 2;       // Pixels.
    constexpr int stripe_period = 8; // Pixels. Stripes tell removed from added without their colours.
    constexpr double tint = 0.15;
    constexpr double stripe_tint = 0.7;
    constexpr double dimming = 0.5;
    const Color shade = Color::rgb(0x15171c);
    for (int y = 0; !is_empty_ && y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            const Color mark = marks_.at({x, y});
            const auto differs = [&](int across, int down) { return marks_.at({x + across, y + down}) != mark; };
            const bool is_stripe = mark == change_colors[static_cast<std::size_t>(ChangeKind::removed)] &&
                                   (x + y) % stripe_period < outline;
            Color& pixel = picture.pixels[picture.index_of({x, y})];
            if (mark.alpha == 0) {
                pixel = mixed_with(pixel, shade, dimming);
            } else if (differs(outline, outline) || differs(-outline, outline) || differs(outline, -outline) ||
                       differs(-outline, -outline)) {
                pixel = mark;
            } else {
                pixel = mixed_with(pixel, mark, is_stripe ? stripe_tint : tint);
            }
        }
    }
}

} // namespace ledge::editor
