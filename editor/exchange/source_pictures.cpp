#include "exchange/source_pictures.hpp"

#include "exchange/atlas/atlas.hpp"
#include "platform/files.hpp"
#include "storage/image_file.hpp"

#include <fmt/core.h>

namespace ledge::editor {

const SourcePicture& SourcePictures::read(const std::filesystem::path& file) {
    if (const auto found = known_.find(file.lexically_normal()); found != known_.end()) {
        return found->second;
    }
    std::string bytes = read_file(file);
    SourcePicture picture{.file_size = bytes.size()};
    if (is_aseprite_file(bytes)) {
        Atlas sprite = read_aseprite(bytes, file, AsepriteFrames::first);
        for (const std::string& note : sprite.notes) {
            picture.notes.push_back(fmt::format("{}: {}", path_text(file.filename()), note));
        }
        picture.image = std::move(sprite.frames.front().picture);
    } else {
        picture.image = decode_image(std::move(bytes), path_text(file));
    }
    return known_[file.lexically_normal()] = std::move(picture);
}

bool shows_anything(const Image& image, Rect rect, std::optional<Color> key) {
    rect = rect.clipped(image.bounds());
    for (int y = rect.y; y < rect.bottom(); ++y) {
        for (int x = rect.x; x < rect.right(); ++x) {
            if (keyed(image.at({x, y}), key).alpha != 0) {
                return true;
            }
        }
    }
    return false;
}

Image picture_of(const Project& project, const Tileset& tileset, const Region& region) {
    const Image* sheet = project.find_image(tileset.image_of(region));
    Image picture = sheet != nullptr ? resampled(*sheet, to_world(region.rect), region.rect.size())
                                     : Image::blank(region.rect.size());
    std::ranges::transform(picture.pixels, picture.pixels.begin(), [&](Color pixel) { return tileset.keyed(pixel); });
    return picture;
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
