#include "model/logic/use_finder.hpp"

namespace ledge::editor {
namespace {

bool holds_the_same_things(const Layer& one, const Layer& other) {
    return one.cells.same_as(other.cells) && one.entities.shared().same_as(other.entities.shared()) &&
           one.geometry() == other.geometry() && one.acts() == other.acts();
}

std::vector<VariableUse> uses_in_layer(const Project& project, Layer layer, std::optional<Rect> within) {
    if (within && layer.has_cells() && layer.grid.is_orthogonal()) {
        const CellRect cells = layer.geometry().cells_in(*within).clipped(layer.cells.bounds());
        layer.offset = layer.geometry().pixels_of(cells).origin();
        layer.cells = layer.cells.cropped(cells);
    }
    Level alone;
    alone.layers.add(std::move(layer));
    return variable_uses(project, alone);
}

} // namespace

const std::vector<VariableUse>& UseFinder::find(const Project& project, Id level, std::optional<Rect> within) {
    if (!tilesets_.shared().same_as(project.tilesets.shared()) ||
        !entity_types_.shared().same_as(project.entity_types.shared()) || level_ != level || within_ != within) {
        *this = {};
        tilesets_ = project.tilesets;
        entity_types_ = project.entity_types;
        level_ = level;
        within_ = within;
    }
    const Shared<Level>& content = project.levels.at(level).content.shared();
    if (content_.same_as(content)) {
        return uses_;
    }
    std::erase_if(layers_, [&](const auto& known) { return !content->layers.contains(known.first); });
    std::vector<VariableUse> uses;
    for (const Layer& layer : content->layers) {
        LayerUses& known = layers_[layer.id];
        if (!holds_the_same_things(known.layer, layer)) {
            std::vector<VariableUse> found = uses_in_layer(project, layer, within);
            known = {layer, std::move(found)};
        }
        for (const VariableUse& use : known.uses) {
            uses.emplace_back(use).place.level = level;
        }
    }
    content_ = content;
    uses_ = std::move(uses);
    return uses_;
}

} // namespace ledge::editor
