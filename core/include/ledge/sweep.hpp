// Questions about a World, and the exact sweep that moves the player, for a game's own boxes.
#pragma once

#include <ledge/collected.hpp>
#include <ledge/world.hpp>

#include <cstdint>
#include <vector>

namespace ledge {

struct State;

namespace detail {
class Nearby;
}

/// A World at one moment.
struct Scene {
    const World& world;
    std::int64_t tick = 0;
    const Collected* collected = nullptr;   ///< Things that are gone.
    const State* state = nullptr;           ///< For logic. Without it, all is as when a game begins.
    const detail::Nearby* nearby = nullptr; ///< The library's own.
};

/// The moment that a run has come to. It lives as long as both.
[[nodiscard]] Scene scene_of(const World& world, const State& state);

/// A tile or an entity that a query found.
struct Contact {
    Thing thing;
    Area box;
    const Behaviour* behaviour = nullptr; ///< Lives as long as the World.
};

/// Appends the things with any of `flags` that have a pixel in `area`.
void find_contacts(const Scene& scene, const Area& area, Flags flags, std::vector<Contact>& found);

/// The cells, in pixels and over all layers, that a question about `area` looks at. It is for debug drawing.
[[nodiscard]] std::vector<Area> cells_tested(const World& world, const Area& area);

/// Whether `area` has no solid pixel and crosses no edge that is a wall.
[[nodiscard]] bool is_free(const Scene& scene, const Area& area);

struct Swept {
    Body body;
    bool blocked_x = false;
    bool blocked_y = false;
    std::optional<Contact> hit_x; ///< What blocked it. A wall at the level's side is no thing.
    std::optional<Contact> hit_y;
};

/// Moves a body along x and then along y, each time as far as solids, walls and one-way ground allow.
/// A thing that the body overlaps already does not stop it.
[[nodiscard]] Swept sweep(const Scene& scene, const Body& body, Vector motion);

struct RayHit {
    Contact contact;
    Area::Corner pixel;  ///< The first of the thing's that the ray meets.
    Area::Corner normal; ///< One step back out of it, along x or y. It is (0, 0) for a ray that starts inside.
};

/// The first thing with any of `flags` on the way from one pixel to another. The ray goes from each pixel to one that
/// shares a side with it, so it never slips between two corners.
[[nodiscard]] std::optional<RayHit> cast_ray(const Scene& scene, Area::Corner from, Area::Corner to,
                                             Flags flags = {Flag::solid});

} // namespace ledge
