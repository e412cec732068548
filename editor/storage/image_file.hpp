// Turns image files into pictures, and pictures into PNG. Failures throw Error.
#pragma once

#include "model/image.hpp"

#include <filesystem>
#include <span>

namespace ledge::editor {

/// Reads PNG, JPEG, BMP, GIF, TGA, PSD, HDR, PIC and PNM, and keeps the bytes in the result. `name` is for messages.
Image decode_image(std::string bytes, std::string_view name);

Image read_image(const std::filesystem::path& file);

/// Of the kinds that can be read, in lower case and without the dot.
std::span<const std::string_view> image_extensions();

/// Judges by the extension alone.
bool has_image_extension(const std::filesystem::path& file);

std::string encode_png(const Image& image);

/// What to write for an image: the file that it came from, or a PNG if the editor drew it.
std::string image_file_bytes(const Image& image);

} // namespace ledge::editor
