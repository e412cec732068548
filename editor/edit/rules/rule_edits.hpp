// Edits that put rule sets to use. Failures throw Error.
#pragma once

#include "edit/terrain/terrain_rules.hpp"

namespace ledge::editor {

/// The layer that a new set is to read: the one that `layer` follows, or else the first that collides.
const Layer* likely_source(const Level& level, const Layer& layer);

/// A set with one empty group, under a name that is free.
RuleSet& add_rule_set(Project& project, Id id, std::string_view name, std::string source);

/// With a seed of its own, and one output that is empty.
Rule new_rule();
/// The same, under a name that the set does not show yet.
Rule new_rule(const RuleSet& set);

/// A visual layer that only decorates and follows the set. It goes in front of `source`, and of what is derived from
/// it.
void add_rule_layer(Project& project, Id level, Id id, Id source, Id set);

/// The set that `follower` follows reads that layer too. Its other followers take their layers of that name.
void add_rule_source(Project& project, Id level, Id follower, Id layer);

/// A rule for cells like that one: it asks for what the first source has there, and for what is open beside it.
Rule rule_for_case(const TerrainRules& terrains, const Layer& source, CellPoint place);

/// The layer takes the layers of the set's names as its sources. With no set, what it has derived stays as ordinary
/// tiles.
void follow_rules(Project& project, Id level, Id layer, Id set);

/// In those cells, the layer drops what was painted, placed or erased by hand.
void give_back_to_rules(Level& level, Id layer, const CellSet& cells, const Footprints& footprints);

/// Keeps the rules out of those of `cells` in which they gave `before` something.
void erase_from_rules(Layer& layer, const Layer& before, const CellSet& cells);

/// Leaves ordinary tiles in `area`, which is in the level's tiles. A set without targets gives them to `layer` or, if
/// that is none, to a layer of the set's name. Returns whether the level changed.
bool apply_rules_once(Project& project, const TerrainRules& terrains, Id level, Id layer, Id set, const CellSet& area);

} // namespace ledge::editor
