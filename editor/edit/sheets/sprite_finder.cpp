#include "edit/sheets/sprite_finder.hpp"

namespace ledge::editor {
namespace {

/// Clears the group of pixels around `start` from `left`, and returns its bounds. Corners count as touching.
Rect take_group(const Image& sheet, std::vector<bool>& left, Point start) {
    Rect bounds = spanning(start, start);
    std::vector<Point> pending{start};
    left[sheet.index_of(start)] = false;
    while (!pending.empty()) {
        const Point pixel = pending.back();
        pending.pop_back();
        bounds = bounds.joined(spanning(pixel, pixel));
        const Rect around = spanning(pixel, pixel).grown(1).clipped(sheet.bounds());
        for (int y = around.y; y < around.bottom(); ++y) {
            for (int x = around.x; x < around.right(); ++x) {
                if (left[sheet.index_of({x, y})]) {
                    left[sheet.index_of({x, y})] = false;
                    pending.push_back({x, y});
                }
            }
        }
    }
    return bounds;
}

/// One pass from the top. Returns whether anything was joined, as that may bring more together.
bool join_overlapping(std::vector<Rect>& rects) {
    std::ranges::sort(rects, {}, [](const Rect& rect) { return std::pair(rect.y, rect.x); });
    for (auto first = rects.begin(); first != rects.end(); ++first) {
        for (auto other = first + 1; other != rects.end() && other->y < first->bottom(); ++other) {
            if (first->overlaps(*other)) {
                *first = first->joined(*other);
                other->width = 0;
            }
        }
    }
    return std::erase_if(rects, [](const Rect& rect) { return rect.empty(); }) > 0;
}

} // namespace

std::vector<Rect> find_sprites(const Image& sheet, std::optional<Color> color_key) {
    std::vector<bool> left(sheet.pixels.size());
    for (std::size_t index = 0; index < left.size(); ++index) {
        left[index] = keyed(sheet.pixels[index], color_key).alpha > 0;
    }
    std::vector<Rect> sprites;
    for (int y = 0; y < sheet.size.height; ++y) {
        for (int x = 0; x < sheet.size.width; ++x) {
            if (left[sheet.index_of({x, y})]) {
                sprites.push_back(take_group(sheet, left, {x, y}));
            }
        }
    }
    while (join_overlapping(sprites)) {
    }
    return sprites;
}

} // namespace ledge::editor
