// Links a switch to a gate by a variable, and keeps copies of such a pair apart from the original.
#pragma once

#include "model/logic/variable_uses.hpp"

namespace ledge::editor {

/// An entity or, without one, a cell.
struct LinkEnd {
    Id layer;
    Id entity;
    CellPoint cell;

    bool operator==(const LinkEnd&) const = default;
};

/// Those that it can take above 0, and so can open a gate with.
std::vector<VariableUse> variables_raised_by(const Logic& logic);

Logic logic_at(const Project& project, Id level, const LinkEnd& end);
Rect area_at(const Project& project, Id level, const LinkEnd& end);

/// Makes `to` read the variable that `from` raises, or the other way round if only `to` raises one. Of several it takes
/// the first, and the next each time that the two are linked again. An entity with no such part becomes a switch or a
/// gate, and cells pass to a type that reads the variable, with those of their type that they touch. Returns the
/// variable's name. Throws Error if they are linked already, or cannot be.
std::string link_things(Project& project, Id level, LinkEnd from, LinkEnd to);

/// A switch that is copied with its gate opens the copy only, so such pairs get new variables. Those that a tile type
/// uses stay, as do keys'. Variables that came with a copy from another project are declared.
/// Returns the new variables' ids, by those of the old.
IdMap adopt_copied_logic(Project& project, std::vector<Entity>& copies);
void adopt_copied_logic(Project& project, Level& copy);

// The steps of that.
std::vector<Id> paired_variables(Project& project, const std::vector<Entity>& copies);
Id add_sibling_variable(Project& project, Id variable);
void replace_variables(const Project& project, Entity& entity, const IdMap& new_ids);

} // namespace ledge::editor
