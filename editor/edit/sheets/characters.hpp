// Makes an entity type with all of its clips from a character's sheet, or from a tileset's named animations.
#pragma once

#include "model/project.hpp"

#include <span>

namespace ledge::editor {

/// How the rows of a sheet are arranged.
struct SheetLayout {
    std::string_view label;
    std::vector<Clip> rows;
    /// For RPG Maker's blocks of three frames, in which the middle one stands. Otherwise a row is as long as its art.
    bool has_blocks = false;
    bool is_by_columns = false; ///< Then all that is said of rows holds for its columns.
};

std::span<const SheetLayout> sheet_layouts();

struct CharacterOptions {
    std::string name;
    std::size_t layout = 0; ///< In sheet_layouts().
    Slicing frames;
    int first = 0;          ///< The row at which the layout starts or, with blocks, which of them.
    int most_frames = 0;    ///< Of a row. With 0 it has as many as there are.
    int milliseconds = 140; ///< Of each frame.
    bool is_player = false; ///< The clips go to the player's type, and not to a new NPC.
    std::optional<Color> color_key;
};

/// By the clear lines between the figures. A frame may be taller than wide.
Slicing guess_frames(const Image& sheet);
CharacterOptions guess_character(const Image& sheet, std::string name, MovementMode mode);

/// Both return the type, whose id is `id` unless it is the player's. They throw Error if there is no art for any clip.
/// `image` is a key of Project::images.
Id add_character(Project& project, const std::string& image, const CharacterOptions& options, Id id);
/// A tile type's name says which clip it is, as in "Run" or "walk_left". Other animations keep their names. In a
/// tileset with no animations, types that differ only by a number at the end become one.
Id add_tagged_character(Project& project, Id tileset, const CharacterOptions& options, Id id);

/// The `first` that takes the character, or begins at the row, in which a pixel of the sheet lies.
int first_at(const CharacterOptions& options, Size sheet, Point pixel);

} // namespace ledge::editor
