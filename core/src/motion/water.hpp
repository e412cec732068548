// Where water begins and ends. Seen from above, the water under a raft does not count.
#pragma once

#include "motion/collision.hpp"

namespace ledge::detail {

/// Whether the body's middle is in water.
[[nodiscard]] bool is_in_water(const Scene& scene, const Body& body);

/// Whether the top of its head is out of the water.
[[nodiscard]] bool is_at_surface(const Scene& scene, const Body& body);

/// A dry body's move, cut short where its middle has entered water, so that no speed skips it.
[[nodiscard]] Fixed as_far_as_water(const Scene& scene, const Body& body, Axis axis, Fixed distance);

/// A swimmer's move upward, cut short where their middle would leave the water.
[[nodiscard]] Fixed as_far_as_surface(const Scene& scene, const Body& body, Fixed distance);

/// A clear way, cut short where the middle of the body's leading side meets water. A body that is in it goes on.
[[nodiscard]] Clearance as_far_as_shore(const Scene& scene, const Body& body, Axis axis, const Clearance& clear);

} // namespace ledge::detail
