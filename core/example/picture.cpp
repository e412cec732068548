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
constexpr int logic_colour = 220; ///< Of a key or a switch, which need have no flag.
/// The first flag that a thing has gives its colour.
constexpr std::array<std::pair<Flag, int>, 11> flag_colours{{{Flag::hazard, 196},
                                                             {Flag::goal, 46},
                                                             {Flag::door, 129},
                                                             {Flag::collectible, 226},
                                                             {Flag::spring, 208},
                                                             {Flag::checkpoint, 51},
                                                             {Flag::solid, 65},
                                                             {Flag::one_way, 137},
                                                             {Flag::ladder, 94},
                                                             {Flag::sign, 24},
                                                             {Flag::water, 26}}};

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

/// `origin` is the top left of `room`, in the pixels of the journey's level.
void add_sprites(std::vector<Sprite>& sprites, const ledge::Journey& journey, const ledge::World& room,
                 ledge::Area::Corner origin, const ledge::Area& view, double fraction) {
    for (const ledge::Pose& pose : poses_in(room, view.moved(-origin.x, -origin.y), journey.world(), journey.state())) {
        const ledge::WorldEntity& entity = *pose.entity;
        const bool is_actor = entity.role == ledge::Role::npc || entity.role == ledge::Role::platform;
        const int plain = is_actor ? npc_colour : entity.behaviour.logic.reactions.empty() ? sky_colour : logic_colour;
        if (const int colour = colour_of(entity.behaviour.flags, plain); colour != sky_colour) {
            const ledge::Box box = interpolate(to_box(pose.previous_box), to_box(pose.box), fraction);
            sprites.push_back({box.moved(origin.x, origin.y), colour});
        }
    }
}

/// The player and the entities in view, also those of joined levels, from front to back.
std::vector<Sprite> sprites_in(const ledge::Journey& journey, const ledge::LevelSource& levels, const ledge::Area& view,
                               double fraction) {
    std::vector<Sprite> sprites{{journey.player_box(fraction), player_colour}};
    add_sprites(sprites, journey, journey.world(), {}, view, fraction);
    for (const ledge::Join& join : journey.world().parts().joins) {
        if (const std::optional<ledge::World> room = join.area.overlaps(view) ? levels(join.level) : std::nullopt) {
            add_sprites(sprites, journey, *room, join.area.origin(), view, fraction);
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
    ledge::Flags every_flag;
    every_flag.bits = UINT64_MAX;
    find_contacts(scene, {x, y, 1, 1}, every_flag, contacts);
    ledge::Flags flags;
    bool has_logic = false;
    for (const ledge::Contact& contact : contacts) {
        if (!contact.thing.is_entity) {
            flags.add(contact.behaviour->flags);
            has_logic = has_logic || !contact.behaviour->logic.reactions.empty();
        }
    }
    return colour_of(flags, has_logic ? logic_colour : sky_colour);
}

} // namespace

int dot_pixels(const ledge::World& world) {
    constexpr int dots_per_tile = 4;
    return std::max(1, world.parts().cell_size.height / dots_per_tile);
}

std::string picture(const ledge::Journey& journey, const ledge::LevelSource& levels, const ledge::Box& view,
                    double fraction) {
    const int dot = dot_pixels(journey.world());
    // Dots keep to one grid in the level, so that shapes do not shimmer as the camera moves.
    const auto on_grid = [&](double pixels) { return static_cast<int>(std::lround(pixels / dot)) * dot; };
    const ledge::Area area{on_grid(view.x), on_grid(view.y), on_grid(view.width), on_grid(view.height)};
    // A journey knows its neighbours only as far as the player can move. The view may see further.
    const ledge::World around = journey.world().joined(levels, std::max(area.width, area.height));
    const ledge::Scene scene = scene_of(around, journey.state());
    const std::vector<Sprite> sprites = sprites_in(journey, levels, area, fraction);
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
