// The rule set, the rule and the layer that the rule editor and its commands work on. Each may be null.
#pragma once

#include "tools/workspace.hpp"

namespace ledge::editor {

/// The chosen one, or else the active layer's, or else the first.
const RuleSet* chosen_rule_set(const Workspace& workspace);
/// The chosen one, or the one that holds the chosen rule.
const RuleGroup* chosen_rule_group(const Workspace& workspace);
const Rule* chosen_rule(const Workspace& workspace);

/// The active layer if it follows the chosen set, or else the first in the open level that does.
const Layer* chosen_follower(const Workspace& workspace);

/// What the brush holds, as one output or, if it paints at random, as one for each tile. On an entity layer it is the
/// chosen type of entity.
std::vector<Output> outputs_in_hand(const Workspace& workspace);

/// They take the place of the output with that number, counted from 1, or of a single one that is empty.
void give_outputs(Rule& rule, std::vector<Output> outputs, int replaced);

} // namespace ledge::editor
