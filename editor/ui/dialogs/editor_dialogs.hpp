// The dialogs that each serve one task of the editor.
#pragma once

#include "edit/sheets/characters.hpp"
#include "edit/templates/templates.hpp"
#include "exchange/import.hpp"
#include "session/session.hpp"
#include "ui/dialogs/dialog.hpp"
#include "ui/finder.hpp"
#include "ui/key_bindings.hpp"

namespace ledge::editor {

std::unique_ptr<Dialog> command_palette(Actions& actions, Workspace& workspace, const Navigator& navigator);

/// Changes go into `settings` at once.
std::unique_ptr<Dialog> keys_dialog(const Actions& actions, KeySettings& settings);

/// Each correction is an edit of the workspace, which already holds the import. `as_character` is offered if it is set.
std::unique_ptr<Dialog> import_dialog(Workspace& workspace, ImportReport report, Dialog::Outcome as_character);

/// For an import of another editor's maps, which the session has not finished yet.
std::unique_ptr<Dialog> mapping_dialog(Session& session, ImportReport report, JobQueue::OnFailure on_failure);

struct SliceChoice {
    SliceOptions slice;
    std::optional<Template> kind; ///< Asked for only if it starts with a value.
    std::string name;             ///< Of the new project; asked for with the kind, as are the next two.
    GridShape grid;
    Size cell_size; ///< Of a grid that is not orthogonal.
};

struct SliceRequest {
    std::string title;
    std::string verb;
    Shared<Image> sheet;
    SliceChoice choice;
    std::function<void(const SliceChoice&)> on_confirmed;
    Dialog::Outcome as_character; ///< Offered instead, if it is set.
    bool has_tiles = false;
};

std::unique_ptr<Dialog> slice_dialog(SliceRequest request);

struct CharacterRequest {
    Project project;
    Shared<Image> sheet; ///< Without one, the clips are the animations of the tileset.
    Id tileset;
    CharacterOptions options;
    std::function<void(const CharacterOptions&)> on_confirmed;
};

std::unique_ptr<Dialog> character_dialog(CharacterRequest request);

/// A switch for the colour key, and its colour. The sheet may be null.
bool color_key_fields(std::optional<Color>& key, const Image* sheet);

/// A choice between the kinds of game that the templates are for.
bool template_field(Template& kind);

} // namespace ledge::editor
