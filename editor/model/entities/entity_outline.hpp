// The outline of an entity: what a figure draws, is picked by and collides with.
#pragma once

#include "model/entities/entity.hpp"

#include <ledge/pixel_mask.hpp>

#include <span>

namespace ledge::editor {

/// Clockwise about the origin.
WorldPoint turned_by(WorldPoint offset, double degrees);

double distance_to_segment(WorldPoint point, WorldPoint from, WorldPoint to);

/// Its corners in pixels of the level, turned by its angle. Only a line's last does not lead back to its first.
std::vector<WorldPoint> outline_of(const Entity& entity, const EntityType& type);

/// The smallest rectangle around the outline.
Rect covered_area(const Entity& entity, const EntityType& type);

/// Whether the point is inside the entity or, for a line or a point, within `reach` of it.
bool entity_holds(const Entity& entity, const EntityType& type, WorldPoint point, double reach);

/// The pixels of `clip` whose middle is inside a closed outline, as rectangles that do not overlap.
std::vector<Rect> pixels_inside(std::span<const WorldPoint> outline, Rect clip);

/// False for an entity that fills its box or has no behaviour.
bool needs_outline_mask(const Entity& entity, const EntityType& type);

/// The pixels with which such a figure acts, from the top left of its covered area.
/// Throws Error if the outline is larger than limits::mask_side.
std::optional<PixelMask> outline_mask(const Entity& entity, const EntityType& type);

} // namespace ledge::editor
