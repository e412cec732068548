// Where a prefab stands in a level. Its tiles and entities are the level's own, so only editing looks at this.
#pragma once

#include "model/grid.hpp"

#include <map>

namespace ledge::editor {

/// A layer, an entity or a variable of a prefab, and what stands for it in one instance.
struct Counterpart {
    Id id;
    Id own;

    bool operator==(const Counterpart&) const = default;
};

/// Equal tiles that were within an instance's frame before it came.
struct Underlay {
    Id layer;        ///< The prefab's.
    CellPoint place; ///< From the frame's top left.
    Size size{1, 1};
    Cell cell;

    bool operator==(const Underlay&) const = default;
};

using IdMap = std::map<Id, Id>;

struct Instance {
    Id id;
    Id prefab; ///< One of Project::stamps.
    Rect area; ///< Its frame, in pixels.
    Orientation orientation;
    std::vector<Counterpart> parts;
    std::vector<Underlay> under;
    std::string unknown_keys;

    /// None if nothing stands for that part yet.
    [[nodiscard]] Id own(Id part) const {
        const auto found = std::ranges::find(parts, part, &Counterpart::id);
        return found != parts.end() ? found->own : Id{};
    }

    void set_own(Id part, Id own_id) {
        const auto found = std::ranges::find(parts, part, &Counterpart::id);
        (found != parts.end() ? *found : parts.emplace_back()) = {part, own_id};
    }

    void follow_new_ids(const IdMap& new_ids) {
        for (Counterpart& part : parts) {
            part.own = new_ids.contains(part.own) ? new_ids.at(part.own) : part.own;
        }
    }

    bool operator==(const Instance&) const = default;
};

} // namespace ledge::editor
