// What an edit changed, apart from a level's own cells, that rules depend on.
#pragma once

#include "edit/terrain/terrain_rules.hpp"

#include <set>

namespace ledge::editor {

class RuleChanges {
public:
    /// All three must outlive it.
    RuleChanges(const Project& project, const Project& before, const TerrainRules& terrains);

    /// Whether levels may be affected that did not change themselves.
    [[nodiscard]] bool affect_all_levels() const { return !changed_sets_.empty() || fields_changed_; }

    /// Whether the layer's rules give something else now, even where its sources are the same.
    [[nodiscard]] bool changes_all_of(const Level& level, const Layer& layer, const Level& level_before,
                                      const Layer& before) const;

    /// For each level that is near one, the areas beyond its edge in which cells or rooms have come or gone. They are
    /// in its own pixels.
    [[nodiscard]] std::map<Id, std::vector<Rect>> across_joins() const;

private:
    const Project& project_;
    const Project& before_;
    const TerrainRules& terrains_;
    std::set<Id> changed_sets_;
    bool fields_changed_ = false;
};

} // namespace ledge::editor
