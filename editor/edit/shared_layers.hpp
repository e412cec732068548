// Layers that every level has. Each level holds its own copy, so that its file is whole, and Document keeps them alike.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

bool is_shared(const Project& project, const Layer& layer);

/// `layer` with all that the levels have in common taken from `model`. `translate` gives the layer that stands for one
/// of the model's level.
Layer styled_like(Layer layer, const Layer& model, const std::function<Id(Id)>& translate);

/// Shares it with the layers that it is derived from. In each other level, a layer of its name and kind becomes it, or
/// else an empty one is added.
void share_layer(Project& project, Id level, Id layer);

/// Shares these layers of the level, and leaves it to the caller to make the other levels conform.
void define_shared_layers(Project& project, Id level, const std::vector<Id>& layers);
/// As stop_sharing(), for several that no other shared layer is derived from.
void forget_shared_layers(Project& project, const std::vector<Id>& layers);

/// Each level keeps its layer as its own. `layer` is one of Project::shared_layers.
void stop_sharing(Project& project, Id layer);
void delete_shared_layer(Project& project, Id layer);

/// `project` is `before` with an edit. What that did to a shared layer's name, looks or place is done in every level.
void settle_shared_layers(Project& project, const Project& before);

/// Makes the level's shared layers as the project defines them. Throws Error if it has no room for one.
void conform_to_shared_layers(Project& project, Id level);

} // namespace ledge::editor
