// Reads the pictures that another program's file names, and draws those that stand in for others.
#pragma once

#include "model/project.hpp"

#include <filesystem>

namespace ledge::editor {

struct SourcePicture {
    Image image;
    std::vector<std::string> notes;
    std::size_t file_size = 0;
};

class SourcePictures {
public:
    /// An image file, or the first frame of an Aseprite file. Each is decoded once. Throws Error.
    const SourcePicture& read(const std::filesystem::path& file);

private:
    std::map<std::filesystem::path, SourcePicture> known_;
};

/// A chequered sheet with squares of half a tile.
Image placeholder_picture(Size size, Size tile);

std::string placeholder_note(std::string_view written);

bool shows_anything(const Image& image, Rect rect, std::optional<Color> key = {});

/// The pixels of a region, with the tileset's colour key applied.
Image picture_of(const Project& project, const Tileset& tileset, const Region& region);

} // namespace ledge::editor
