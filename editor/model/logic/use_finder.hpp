// Finds the uses of variables in one level again and again, reading only the layers that have changed.
#pragma once

#include "model/logic/variable_uses.hpp"

namespace ledge::editor {

class UseFinder {
public:
    /// The places name that level. With `within`, cells beyond those pixels are left out. The result lasts until the
    /// next call.
    const std::vector<VariableUse>& find(const Project& project, Id level, std::optional<Rect> within = {});

private:
    struct LayerUses {
        Layer layer;
        std::vector<VariableUse> uses;
    };

    IdList<Tileset> tilesets_;
    IdList<EntityType> entity_types_;
    Id level_;
    std::optional<Rect> within_;
    Shared<Level> content_;
    std::map<Id, LayerUses> layers_;
    std::vector<VariableUse> uses_;
};

} // namespace ledge::editor
