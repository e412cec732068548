#include "render/draw_list.hpp"

#include "model/entities/entity_outline.hpp"

#include <unordered_map>

namespace ledge::editor {

ScreenPoint Quad::turned(ScreenPoint point, int direction) const {
    if (is_upright()) {
        return point;
    }
    if (angle == 0) {
        const ScreenPoint way = point - target.origin();
        const float scale = direction > 0 ? 1 : 1 - lean.x * lean.y;
        return target.origin() +
               ScreenPoint{(way.x + direction * lean.x * way.y) / scale, (way.y + direction * lean.y * way.x) / scale};
    }
    const ScreenPoint offset = point - target.center();
    const WorldPoint result = turned_by({offset.x, offset.y}, angle * direction);
    return target.center() + ScreenPoint{static_cast<float>(result.x), static_cast<float>(result.y)};
}

void DrawList::add(const Texture& texture, const Quad& quad, Blend blend) {
    if (quad.target.empty() || quad.source.empty()) {
        return;
    }
    if (batches_.empty() || !batches_.back().texture.same_as(texture) || batches_.back().blend != blend) {
        batches_.push_back({texture, {}, blend});
    }
    batches_.back().quads.push_back(quad);
}

void DrawList::frame(ScreenRect target, float thickness, Color color) {
    const ScreenRect inner = target.grown(-thickness);
    if (inner.empty()) {
        fill(target, color);
        return;
    }
    fill({target.x, target.y, target.width, thickness}, color);
    fill({target.x, inner.bottom(), target.width, thickness}, color);
    fill({target.x, inner.y, thickness, inner.height}, color);
    fill({inner.right(), inner.y, thickness, inner.height}, color);
}

void DrawList::set_blend(Blend blend) {
    for (Batch& batch : batches_) {
        batch.blend = blend;
    }
}

void DrawList::append(DrawList other, bool order_is_free) {
    if (order_is_free) {
        std::unordered_map<const Image*, std::size_t> first_use;
        for (const Batch& batch : other.batches_) {
            first_use.try_emplace(&*batch.texture.image, first_use.size());
        }
        std::stable_sort(other.batches_.begin(), other.batches_.end(), [&](const Batch& one, const Batch& next) {
            return first_use.at(&*one.texture.image) < first_use.at(&*next.texture.image);
        });
    }
    for (Batch& batch : other.batches_) {
        if (!batches_.empty() && batches_.back().texture.same_as(batch.texture) &&
            batches_.back().blend == batch.blend) {
            batches_.back().quads.insert(batches_.back().quads.end(), batch.quads.begin(), batch.quads.end());
        } else {
            batches_.push_back(std::move(batch));
        }
    }
}

} // namespace ledge::editor
