// The lighthouse sample with SDL, and with a crab, a shot, crates to break and a save that are this game's own.
// Arrows move, Space jumps, Shift dashes, Enter uses, X shoots, F5 saves and F9 loads.
#include <ledge/runtime.hpp>

#include <SDL_image.h>

#include <fstream>
#include <iostream>
#include <sstream>
#include <utility>

namespace {

constexpr int zoom = 3;
constexpr ledge::Fixed crab_speed = ledge::one_pixel / 2;

struct Crab {
    ledge::Body body;
    ledge::Fixed heading = -crab_speed;
    std::uint64_t level = 0;

    /// The variable is saved with the rest, so a crab that was shot stays gone.
    [[nodiscard]] bool is_about(const ledge::Runtime& game) const {
        const ledge::Journey& journey = game.journey();
        return journey.world().parts().id == level && journey.state().progress->variables.get("Crab shot") == 0;
    }

    void walk(ledge::Runtime& game) {
        const ledge::Swept moved = sweep(game.scene(), body, {heading, 3 * ledge::one_pixel});
        body = moved.blocked_y ? moved.body : body;
        heading = moved.blocked_x || !moved.blocked_y ? -heading : heading;
        if (to_box(body.pixels()).overlaps(game.journey().player_box(1)) && game.hurt_player()) {
            game.camera().shake(4, 0.3);
        }
    }
};

/// Returns the pixels that the shot went through.
ledge::Area shoot(ledge::Runtime& game, const Crab& crab) {
    const ledge::Box::Corner middle = game.journey().player_box(1).center();
    const ledge::Area::Corner from{static_cast<int>(middle.x), static_cast<int>(middle.y)};
    const int reach = game.journey().state().player.facing == ledge::Facing::west ? -240 : 240;
    const std::optional<ledge::RayHit> hit = cast_ray(game.scene(), from, {from.x + reach, from.y});
    const ledge::Area beam =
        ledge::Area{from.x, from.y, 1, 1}.joined({hit ? hit->pixel.x : from.x + reach, from.y, 1, 1});
    if (crab.is_about(game) && beam.overlaps(crab.body.pixels())) {
        game.set_variable("Crab shot", 1);
    } else if (hit && game.describe(hit->contact.thing)["name"].text() == "Crate") {
        game.remove(hit->contact.thing);
    }
    return beam;
}

void draw(SDL_Renderer* screen, const std::vector<SDL_Texture*>& images, const ledge::Sprite& sprite, ledge::Box view) {
    const auto [box, angle, mirrored] = sprite.on_screen(view, zoom);
    const auto [red, green, blue, alpha] = sprite.tint;
    const SDL_Rect source{sprite.source.x, sprite.source.y, sprite.source.width, sprite.source.height};
    const SDL_FRect target{float(box.x), float(box.y), float(box.width), float(box.height)};
    if (sprite.image == ledge::no_image) {
        SDL_SetRenderDrawColor(screen, red, green, blue, alpha);
        SDL_RenderFillRectF(screen, &target);
        return;
    }
    SDL_SetTextureColorMod(images[sprite.image], red, green, blue);
    SDL_SetTextureAlphaMod(images[sprite.image], alpha);
    SDL_RenderCopyExF(screen, images[sprite.image], &source, &target, angle, nullptr,
                      mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void play(const std::string& folder) {
    ledge::Runtime game = ledge::Runtime::open(folder);
    const ledge::Box start = game.journey().player_box(1);
    const int column = static_cast<int>(start.x) / 16;
    const int row = static_cast<int>(start.y) / 16;
    game.set_tile(game.cell("Ground", column + 2, row), "Crate");
    Crab crab{{{ledge::to_fixed(16 * column + 80), ledge::to_fixed(16 * row + 6)}, {12, 10}},
              -crab_speed,
              game.journey().world().parts().id};

    SDL_Window* window = nullptr;
    SDL_Renderer* screen = nullptr;
    const ledge::Box size = game.view();
    if (SDL_CreateWindowAndRenderer(int(size.width) * zoom, int(size.height) * zoom, 0, &window, &screen) != 0) {
        throw std::runtime_error(SDL_GetError());
    }
    SDL_RenderSetVSync(screen, 1);
    SDL_SetRenderDrawBlendMode(screen, SDL_BLENDMODE_BLEND);
    std::vector<SDL_Texture*> images;
    for (const std::string& file : game.images()) {
        images.push_back(IMG_LoadTexture(screen, (folder + '/').append(file).c_str()));
    }

    ledge::Area beam;
    Uint64 shot_at = 0;
    for (Uint64 last = SDL_GetTicks64(); !SDL_QuitRequested();) {
        const Uint64 now = SDL_GetTicks64();
        for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_WINDOWEVENT, SDL_LASTEVENT) > 0;) {
            const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
            if (key == SDLK_x) {
                beam = shoot(game, crab);
                shot_at = now;
            } else if (key == SDLK_F5) {
                std::ofstream("lighthouse.save", std::ios::binary) << game.save();
            } else if (key == SDLK_F9 && std::filesystem::exists("lighthouse.save")) {
                game.restore(
                    (std::ostringstream() << std::ifstream("lighthouse.save", std::ios::binary).rdbuf()).str());
            }
        }
        const auto down = [keys = SDL_GetKeyboardState(nullptr)](SDL_Scancode key) { return keys[key] != 0; };
        for (int ticks = game.advance(double(now - std::exchange(last, now)) / 1000); ticks > 0; --ticks) {
            game.tick({down(SDL_SCANCODE_LEFT), down(SDL_SCANCODE_RIGHT), down(SDL_SCANCODE_UP),
                       down(SDL_SCANCODE_DOWN), down(SDL_SCANCODE_SPACE), down(SDL_SCANCODE_LSHIFT),
                       down(SDL_SCANCODE_RETURN)});
            if (crab.is_about(game)) {
                crab.walk(game);
            }
        }
        if (crab.is_about(game)) {
            game.show("Crab", to_box(crab.body.pixels()));
        }
        const ledge::Box view = game.view();
        SDL_SetRenderDrawColor(screen, 0, 0, 0, 255);
        SDL_RenderClear(screen);
        for (const ledge::Sprite& sprite : game.draw(view)) {
            draw(screen, images, sprite, view);
        }
        draw(screen, images, {.target = to_box(beam), .tint = ledge::white.faded(now < shot_at + 120 ? 1 : 0)}, view);
        SDL_RenderPresent(screen);
        const auto message = message_at(game.journey().world(), game.journey().state());
        SDL_SetWindowTitle(window, (message ? std::string(message->text) : game.level()["name"].text()).c_str());
    }
}

} // namespace

int main(int count, char** arguments) {
    try {
        play(count > 1 ? arguments[1] : "levels");
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    SDL_Quit();
    return 0;
}
