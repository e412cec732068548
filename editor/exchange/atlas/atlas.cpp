#include "exchange/atlas/atlas.hpp"

#include "model/tileset.hpp"
#include "platform/files.hpp"

#include <fmt/core.h>

#include <numeric>

namespace ledge::editor {

void Atlas::fail(std::string_view cause) const {
    throw file_error(file, cause);
}

AtlasFrame& Atlas::add_frame(std::string frame_name, Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::image_side) {
        fail(fmt::format(R"("{}" is {} x {} pixels, but each side must be from 1 to {})", frame_name, size.width,
                         size.height, limits::image_side));
    }
    pixel_count += std::int64_t{size.width} * size.height;
    if (pixel_count > limits::atlas_pixels) {
        fail(fmt::format("the frames have more than {} pixels in all", limits::atlas_pixels));
    }
    allowance.spend_on<Color>(std::int64_t{size.width} * size.height, *this);
    frames.push_back({.name = std::move(frame_name), .picture = Image::blank(size)});
    return frames.back();
}

void Atlas::add_slice(std::string slice_name, std::size_t frame, Rect part, std::vector<Property> properties) {
    if (frame >= frames.size() || part.empty()) {
        notes.push_back(fmt::format(R"(Left out the slice "{}", which shows nothing.)", slice_name));
        return;
    }
    Image& picture = add_frame(std::move(slice_name), part.size()).picture;
    frames.back().properties = std::move(properties);
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) {
            picture.set({x, y}, frames[frame].picture.at(part.origin() + Point{x, y}));
        }
    }
}

void add_pixel_properties(std::vector<Property>& properties, std::string_view prefix,
                          std::initializer_list<int> numbers) {
    constexpr std::array names{"x", "y", "width", "height"};
    const auto* name = names.begin();
    for (const int number : numbers) {
        properties.push_back(
            {fmt::format("{}_{}", prefix, *name++), ValueType::integer, false, {std::int64_t{number}}});
    }
}

void Atlas::add_tag(const AtlasTag& tag) {
    if (tag.first > tag.last || tag.last >= frames.size()) {
        notes.push_back(fmt::format(R"(Left out the tag "{}", whose frames are missing.)", tag.name));
        return;
    }
    allowance.spend_on<Frame>(2 * static_cast<std::int64_t>(tag.last - tag.first), *this);
    std::vector<std::size_t> order(tag.last - tag.first + 1);
    std::iota(order.begin(), order.end(), tag.first);
    if (tag.direction == TagDirection::reverse || tag.direction == TagDirection::pingpong_reverse) {
        std::reverse(order.begin(), order.end());
    }
    if (tag.direction == TagDirection::pingpong || tag.direction == TagDirection::pingpong_reverse) {
        // The frames at either end are not shown twice.
        for (std::ptrdiff_t index = std::ssize(order) - 2; index > 0; --index) {
            order.push_back(order[index]);
        }
    }
    if (tag.counts_repeats) {
        notes.push_back(fmt::format(R"(The tag "{}" loops for ever, in place of its count of repeats.)", tag.name));
    }
    clips.push_back({tag.name, std::move(order)});
}

} // namespace ledge::editor
