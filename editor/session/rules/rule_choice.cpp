#include "session/rules/rule_choice.hpp"

#include "base/limits.hpp"
#include "base/lists.hpp"

#include <fmt/core.h>

namespace ledge::editor {

const RuleSet* chosen_rule_set(const Workspace& workspace) {
    const IdList<RuleSet>& sets = workspace.project().rule_sets;
    const RuleSet* chosen = sets.find(workspace.rules.set);
    chosen = chosen == nullptr && workspace.layer() != nullptr ? sets.find(workspace.layer()->rules.set) : chosen;
    return chosen != nullptr || sets.empty() ? chosen : &sets[0];
}

const RuleGroup* chosen_rule_group(const Workspace& workspace) {
    const RuleSet* set = chosen_rule_set(workspace);
    const auto holds = [item = workspace.rules.item](const RuleGroup& group) {
        return group.id == item || group.rules.contains(item);
    };
    return set != nullptr ? first_where(set->groups, holds) : nullptr;
}

const Rule* chosen_rule(const Workspace& workspace) {
    const RuleGroup* group = chosen_rule_group(workspace);
    return group != nullptr ? group->rules.find(workspace.rules.item) : nullptr;
}

const Layer* chosen_follower(const Workspace& workspace) {
    const RuleSet* set = chosen_rule_set(workspace);
    if (set == nullptr || set->rewrites() || workspace.level() == nullptr) {
        return nullptr;
    }
    const auto follows = [set](const Layer& layer) { return layer.rules.set == set->id; };
    return workspace.layer() != nullptr && follows(*workspace.layer())
               ? workspace.layer()
               : first_where(workspace.level()->layers, follows);
}

std::vector<Output> outputs_in_hand(const Workspace& workspace) {
    const Layer* follower = chosen_follower(workspace);
    const GridGeometry grid{follower != nullptr ? workspace.level()->geometry_of(*follower).cell_size
                                                : workspace.project().tile_size};
    if (follower != nullptr && follower->kind == LayerKind::entities) {
        const EntityType& type = workspace.project().entity_types.at(workspace.entity_type());
        const Point foot{(grid.cell_size.width - type.size.width) / 2, grid.cell_size.height - type.size.height};
        return {{{{.offset = foot, .entity = Entity{.id = random_id(), .type = type.id}}}}};
    }
    const Brush& brush = workspace.brush();
    if (workspace.brush_options.random) {
        return mapped(brush.tiles(), [](Id tile) { return Output{{{Cell(tile)}}}; });
    }
    if (std::max(brush.stamp.size().width, brush.stamp.size().height) > limits::rule_reach) {
        throw Error(fmt::format("A rule can give a stamp of at most {} cells each way.", limits::rule_reach));
    }
    Output output;
    brush.stamp.for_each_in(brush.stamp.bounds(), [&](CellPoint place, Cell cell) {
        output.pieces.push_back({cell.by_hand(), grid.distance(place)});
    });
    for (const PlacedTile& tile : *brush.placed) {
        output.pieces.push_back({.tile = tile.cell, .offset = tile.position, .opacity = tile.opacity});
    }
    return {output};
}

void give_outputs(Rule& rule, std::vector<Output> outputs, int replaced) {
    replaced = rule.outputs.size() == 1 && rule.outputs.front().pieces.empty() ? 1 : replaced;
    auto place = rule.outputs.end();
    if (replaced > 0 && replaced <= std::ssize(rule.outputs)) {
        std::ranges::for_each(outputs, [&](Output& output) { output.weight = rule.outputs[replaced - 1].weight; });
        place = rule.outputs.erase(rule.outputs.begin() + replaced - 1);
    }
    rule.outputs.insert(place, outputs.begin(), outputs.end());
}

} // namespace ledge::editor
