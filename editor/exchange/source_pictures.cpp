#include "exchange/source_pictures.hpp"

#include "exchange/atlas/atlas.hpp"
#include "platform/files.hpp"
#include "storage/image_file.hpp"

#include <fmt/core.h>

namespace ledge::editor {

Image decode_source_picture(std::string bytes, const std::filesystem::path& file, std::vector<std::string>& notes) {
    if (!is_aseprite_file(bytes)) {
        return decode_image(std::move(bytes), path_text(file));
    }
    Atlas sprite = read_aseprite(bytes, file, AsepriteFrames::first);
    for (const std::string& note : sprite.notes) {
        notes.push_back(fmt::format("{}: {}", path_text(file.filename()), note));
    }
    return std::move(sprite.frames.front().picture);
}

Image placeholder_picture(Size size, Size tile) {
    constexpr std::array shades{Color::rgb(0xd04fc4), Color::rgb(0x3b2a4a)};
    const Size square{std::max(1, tile.width / 2), std::max(1, tile.height / 2)};
    Image image = Image::blank(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            image.set({x, y}, shades[(x / square.width + y / square.height) % 2]);
        }
    }
    return image;
}

std::string placeholder_note(std::string_view written) {
    return fmt::format(
        R"("{}" is not there, so a chequered placeholder stands for it. Locate the image in the Tileset view.)",
        written);
}

} // namespace ledge::editor
