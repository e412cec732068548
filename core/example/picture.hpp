// Draws what collides and reacts as coloured dots, two to a character.
#pragma once

#include <ledge/journey.hpp>

#include <string>

namespace example {

/// The level's pixels along one side of a dot.
int dot_pixels(const ledge::World& world);

/// Lines of text that show `view`, at `fraction` of the way from the previous tick to this one.
std::string picture(const ledge::Journey& journey, const ledge::LevelSource& levels, const ledge::Box& view,
                    double fraction);

} // namespace example
