// Which frame of an animated tile or an actor's clip to draw. It never affects a run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace ledge {

/// The index of the frame that shows at a time, when frames of these lengths play in a loop. 0 if none has a length.
/// It needs no state, so tiles out of view cost nothing.
[[nodiscard]] std::size_t frame_at(std::span<const int> frame_milliseconds, std::int64_t milliseconds);

} // namespace ledge
