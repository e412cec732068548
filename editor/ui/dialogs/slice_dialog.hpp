// Confirms or corrects how a sheet is cut into tiles, with the grid drawn over it.
#pragma once

#include "edit/templates/templates.hpp"
#include "ui/dialogs/dialog.hpp"

namespace ledge::editor {

struct SliceChoice {
    SliceOptions slice;
    std::optional<Template> kind; ///< Asked for only if it starts with a value.
    std::string name;             ///< Of the new project; asked for with the kind.
};

struct SliceRequest {
    std::string title;
    std::string verb;
    Shared<Image> sheet;
    SliceChoice choice;
    std::function<void(const SliceChoice&)> on_confirmed;
};

std::unique_ptr<Dialog> slice_dialog(SliceRequest request);

/// A switch for the colour key, and its colour. The sheet may be null.
bool color_key_fields(std::optional<Color>& key, const Image* sheet);

/// A choice between the kinds of game that the templates are for.
bool template_field(Template& kind);

} // namespace ledge::editor
