#include "picture.hpp"

#include <ledge/sweep.hpp>

#include <cmath>
#include <utility>

namespace example {
namespace {

using ledge::Flag;

// Colours are from the terminal's palette of 256.
constexpr int sky_colour = 17;
constexpr int player_colour = 231;
constexpr int npc_colour = 213;
/// The first flag that a thing has gives its colour.
constexpr std::array<std::pair<Flag, int>, 10> flag_colours{{{Flag::hazard, 196},
                                                             {Flag::goal, 46},
                                                             {Flag::door, 129},
                                                             {Flag::collectible, 226},
                                                             {Flag::spring, 208},
                                                             {Flag::checkpoint, 51},
                                                             {Flag::solid, 65},
                                                             {Flag::one_way, 137},
                                                             {Flag::ladder, 94},
                                                             {Flag::sign, 24}}};

int colour_of(ledge::Flags flags, int otherwise) {
    for (const auto& [flag, colour] : flag_colours) {
        if (flags.has(flag)) {
            return colour;
        }
    }
    return otherwise;
}

struct Sprite {
    ledge::Box box;
    int colour = 0;
};

/// The player and the entities in view, from front to back.
std::vector<Sprite> sprites_in(const ledge::Journey& journey, const ledge::Area& view, double fraction) {
    std::vector<Sprite> sprites{{journey.player_box(fraction), player_colour}};
    for (const ledge::Pose& pose : journey.world().poses_near(view, journey.state().tick)) {
        const ledge::WorldEntity& entity = *pose.entity;
        const bool shows =
            entity.role == ledge::Role::npc || entity.role == ledge::Role::platform || !entity.behaviour.flags.empty();
        if (shows && !journey.state().collected.contains(ledge::Thing::entity(entity.id))) {
            sprites.push_back({interpolate(to_box(pose.previous_box), to_box(pose.box), fraction),
                               colour_of(entity.behaviour.flags, npc_colour)});
        }
    }
    return sprites;
}

int colour_at(const ledge::Scene& scene, const std::vector<Sprite>& sprites, int x, int y) {
    for (const auto& [box, colour] : sprites) {
        if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height) {
            return colour;
        }
    }
    std::vector<ledge::Contact> contacts;
    find_contacts(scene, {x, y, 1, 1}, scene.world.flags(), contacts);
    ledge::Flags flags;
    for (const ledge::Contact& contact : contacts) {
        if (!contact.thing.is_entity) {
            flags.add(contact.behaviour->flags);
        }
    }
    return colour_of(flags, sky_colour);
}

} // namespace

int dot_pixels(const ledge::World& world) {
    constexpr int dots_per_tile = 4;
    return std::max(1, world.parts().cell_size.height / dots_per_tile);
}

std::string picture(const ledge::Journey& journey, const ledge::Box& view, double fraction) {
    const int dot = dot_pixels(journey.world());
    // Dots keep to one grid in the level, so that shapes do not shimmer as the camera moves.
    const auto on_grid = [&](double pixels) { return static_cast<int>(std::lround(pixels / dot)) * dot; };
    const ledge::Area area{on_grid(view.x), on_grid(view.y), on_grid(view.width), on_grid(view.height)};
    const ledge::Scene scene{journey.world(), journey.state().tick, &journey.state().collected};
    const std::vector<Sprite> sprites = sprites_in(journey, area, fraction);
    std::string text;
    for (int y = area.y + dot / 2; y < area.bottom(); y += 2 * dot) {
        std::pair<int, int> last;
        for (int x = area.x + dot / 2; x < area.right(); x += dot) {
            const std::pair halves{colour_at(scene, sprites, x, y), colour_at(scene, sprites, x, y + dot)};
            if (std::exchange(last, halves) != halves) {
                text += "\x1b[38;5;" + std::to_string(halves.first) + ";48;5;" + std::to_string(halves.second) + "m";
            }
            text += "▀";
        }
        text += "\x1b[0m\r\n";
    }
    return text;
}

} // namespace example
