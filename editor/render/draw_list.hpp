// What to draw, as rectangles of images. The OpenGL and the CPU back end both draw this one list.
#pragma once

#include "model/level.hpp"

#include <ledge/shared.hpp>

#include <optional>

namespace ledge::editor {

/// An image with its colour key. One that is not allocated stands for plain white.
struct Texture {
    Shared<Image> image;
    std::optional<Color> color_key;

    [[nodiscard]] bool same_as(const Texture& other) const {
        return image.same_as(other.image) && color_key == other.color_key;
    }
};

struct Quad {
    ScreenRect target;
    Rect source; ///< No pixel outside it is ever read, so neighbours on a sheet cannot bleed in.
    Orientation orientation;
    Color tint = white; ///< Multiplies the pixels, alpha included.
    float angle = 0;    ///< Degrees clockwise about the middle of the target.
    /// From the target's top left, each pixel down also goes `lean.x` to the right, and each across `lean.y` down.
    ScreenPoint lean;

    [[nodiscard]] bool is_upright() const { return angle == 0 && lean == ScreenPoint{}; }

    /// Where a point of the target is drawn or, with a `direction` of -1, which one is drawn at a point.
    [[nodiscard]] ScreenPoint turned(ScreenPoint point, int direction = 1) const;
};

struct Batch {
    Texture texture;
    std::vector<Quad> quads;
    Blend blend = Blend::normal;
};

/// From back to front.
class DrawList {
public:
    void add(const Texture& texture, const Quad& quad, Blend blend = Blend::normal);
    void fill(ScreenRect target, Color color) { add({}, {target, {0, 0, 1, 1}, {}, color}); }
    /// A border just inside the rectangle.
    void frame(ScreenRect target, float thickness, Color color);

    /// For all that it holds so far.
    void set_blend(Blend blend);

    /// Appends another list. If none of its quads overlap, their order is free, and it takes one batch per texture.
    void append(DrawList other, bool order_is_free);

    [[nodiscard]] const std::vector<Batch>& batches() const { return batches_; }

private:
    std::vector<Batch> batches_;
};

} // namespace ledge::editor
