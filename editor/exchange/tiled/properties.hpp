// Tiled's custom properties, and what the usual names of properties, classes and layers mean for playing.
#pragma once

#include "exchange/name_guessing.hpp"
#include "exchange/tiled/element.hpp"
#include "model/property.hpp"

namespace ledge::editor::tiled_import {

/// The entity that the object with this id in a map becomes.
Id object_entity_id(Id level, std::string_view object);

/// A class's members become "name.member". So do the items of a list of mixed types, by their number. Without a level,
/// a reference to an object stays a number.
std::vector<Property> properties_of(const Element& owner, Id level = {});

struct Meaning {
    Flags flags;
    bool passable = false; ///< A property says that it does not collide.
    std::string source;    ///< Such as: Property "collides".
};

Meaning meaning_of(const std::vector<Property>& properties, std::string_view class_name);

/// The flags of a layer whose name or properties say that all of it acts.
Flags layer_flags(const Element& layer);

} // namespace ledge::editor::tiled_import
