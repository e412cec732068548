// A level and those joined to it as one level, so that an obstacle and its fix can lie across a join. It is only a
// likeness, so each fix is played again in the real levels.
#pragma once

#include "solver/advice/fixtures.hpp"

#include <ledge/fixes.hpp>

namespace ledge::detail {

class Region {
public:
    /// It leaves out a neighbour that has other settings or another grid, or would make it too large.
    Region(const World& home, const LevelSource& levels);

    [[nodiscard]] const World& world() const { return world_; }
    /// For a state and targets of the home level.
    [[nodiscard]] AdviceOptions taken_in(AdviceOptions options, CancelCheck& cancel_check) const;
    /// On the home level's grid, and without the fixes that fail in the real levels. `options` are not taken in.
    [[nodiscard]] Advice brought_home(Advice advice, const AdviceOptions& options, CancelCheck& cancel_check) const;

private:
    struct Part {
        World world;
        Area area; ///< In the home level's pixels.

        [[nodiscard]] std::uint64_t id() const { return world.parts().id; }
    };

    void add_part(const Part& part, WorldParts& whole, std::vector<WorldEntity>& entities) const;
    void fill_the_rest(std::vector<WorldEntity>& entities) const;
    [[nodiscard]] std::optional<Flag> filling_at(Area::Corner point) const;
    [[nodiscard]] const Part* find_part(std::uint64_t level) const;
    /// Levels that were cut from one may share the ids of their layers.
    [[nodiscard]] std::uint64_t own_id(std::uint64_t level, std::uint64_t id) const;
    [[nodiscard]] bool works(const Fix& fix, const AdviceOptions& options, CancelCheck& cancel_check) const;

    std::vector<Part> parts_; ///< The home level is the first.
    Area area_;               ///< Of them all, in its pixels.
    World world_;
};

} // namespace ledge::detail
