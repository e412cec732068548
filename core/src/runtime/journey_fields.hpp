// The insides of a Journey, for saving it and for mending it when its levels are gone.
#pragma once

#include <ledge/journey.hpp>

namespace ledge::detail {

struct JourneyFields {
    explicit JourneyFields(Journey& journey)
        : world(journey.world_),
          respawn_world(journey.respawn_world_),
          respawn_origin(journey.respawn_origin_),
          previous_box(journey.previous_box_),
          deaths(journey.deaths_),
          ticks_dead(journey.ticks_dead_),
          ticks(journey.ticks_) {}

    World& world;
    World& respawn_world;
    Area::Corner& respawn_origin;
    Box& previous_box;
    int& deaths;
    int& ticks_dead;
    std::int64_t& ticks;
};

} // namespace ledge::detail
