// The camera and the draw list.
#include "handles.hpp"

#include "io/text.hpp"

using namespace ledge;
using namespace ledge::c_api;

namespace {

LedgeSprite flat_sprite(const Sprite& sprite, const Box& view, double zoom) {
    const auto [box, angle, mirrored] = sprite.on_screen(view, zoom);
    return {sprite.image,
            sprite.source.x,
            sprite.source.y,
            sprite.source.width,
            sprite.source.height,
            static_cast<float>(box.x),
            static_cast<float>(box.y),
            static_cast<float>(box.width),
            static_cast<float>(box.height),
            static_cast<float>(angle),
            mirrored ? 1 : 0,
            static_cast<std::int32_t>(sprite.blend),
            sprite.tint.red,
            sprite.tint.green,
            sprite.tint.blue,
            sprite.tint.alpha};
}

std::size_t draw_flat(LedgeGame& game, const Box& view, double zoom, std::int32_t flags) {
    constexpr double most_zoom = 4096;
    if (std::isnan(zoom) || zoom <= 0 || zoom > most_zoom) {
        throw InputError("a zoom is above 0, and at most " + detail::number_text(most_zoom));
    }
    const bool placeholders = (flags & LEDGE_NO_PLACEHOLDERS) == 0;
    const std::span<const Sprite> sprites =
        game.runtime.draw(view, {.background = (flags & LEDGE_NO_BACKGROUND) == 0,
                                 .blocks = placeholders && (flags & LEDGE_SHAPES) == 0,
                                 .stand_ins = placeholders,
                                 .shapes = (flags & LEDGE_SHAPES) != 0 ? ShapesDrawn::hidden_too : ShapesDrawn::none});
    game.sprites.resize(sprites.size());
    std::ranges::transform(sprites, game.sprites.begin(),
                           [&](const Sprite& sprite) { return flat_sprite(sprite, view, zoom); });
    return sprites.size();
}

} // namespace

const LedgeValue* ledge_images(LedgeGame* game) {
    return on_game(
        game, [](Runtime& runtime) { return Data(Data::Items(runtime.images().begin(), runtime.images().end())); });
}

int32_t ledge_set_view_size(LedgeGame* game, double width, double height) {
    return on_game(game, [&](Runtime& runtime) { runtime.set_view_size(width, height); });
}

const LedgeValue* ledge_view(LedgeGame* game) {
    return on_game(game, [](Runtime& runtime) { return box_data(runtime.view()); });
}

int32_t ledge_shake(LedgeGame* game, double pixels, double seconds) {
    return on_game(game, [&](Runtime& runtime) {
        if (std::isnan(seconds) || seconds < 0 || seconds > max_logic_seconds) {
            throw InputError("a shake lasts from 0 to " + detail::number_text(max_logic_seconds) + " seconds");
        }
        runtime.camera().shake(checked_pixels(pixels), seconds);
    });
}

int32_t ledge_show(LedgeGame* game, const char* type, double x, double y, double width, double height, const char* clip,
                   const char* facing) {
    return on_game(game, [&](Runtime& runtime) {
        const std::string_view way = optional_text(facing).empty() ? "east" : facing;
        const std::optional<std::size_t> turned = detail::index_of(facing_names, way);
        if (!turned) {
            throw InputError("expected " + detail::list_of(facing_names) + ", not " + detail::in_quotes(way));
        }
        runtime.show(required_text(type, "the type"), {x, y, width, height},
                     optional_text(clip).empty() ? "idle" : clip, static_cast<Facing>(*turned));
    });
}

int32_t ledge_draw(LedgeGame* game, double zoom, int32_t flags) {
    return on_game(game, [&](Runtime& runtime) { return draw_flat(*game, runtime.view(), zoom, flags); });
}

int32_t ledge_draw_view(LedgeGame* game, double x, double y, double width, double height, double zoom, int32_t flags) {
    return on_game(game, [&](Runtime& /*runtime*/) { return draw_flat(*game, {x, y, width, height}, zoom, flags); });
}

const LedgeSprite* ledge_sprites(const LedgeGame* game) {
    return guarded([&] {
        static const LedgeSprite none{};
        return required(game, "the game").sprites.empty() ? &none : game->sprites.data();
    });
}
