// The pixels that a tile collides with, which need not be the ones that it draws.
#pragma once

#include <ledge/geometry.hpp>
#include <ledge/terms.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace ledge {

/// A set of pixels, measured from the top left of its owner. It may reach outside the owner on any side.
class PixelMask {
public:
    PixelMask() = default;
    /// Every pixel of a box.
    explicit PixelMask(const Area& box);
    /// The pixels of `area` whose byte is not 0. `pixels` holds one byte for each, row by row.
    PixelMask(const Area& area, std::span<const std::uint8_t> pixels);

    /// The smallest area that holds every pixel. Its x and y are the mask's offset from its owner.
    [[nodiscard]] const Area& bounds() const { return bounds_; }
    [[nodiscard]] bool empty() const { return bounds_.empty(); }
    /// Whether the pixels fill the bounds, which makes the mask as cheap as a box.
    [[nodiscard]] bool is_box() const { return words_.empty(); }
    [[nodiscard]] bool test(int x, int y) const { return overlaps({x, y, 1, 1}); }
    [[nodiscard]] bool overlaps(const Area& area) const;
    /// The smallest area that holds the mask's pixels within `area`; empty if there are none.
    [[nodiscard]] Area bounds_within(const Area& area) const;

    /// The mask when its owner, of size `frame`, is laid in `orientation` with its top left kept in place.
    [[nodiscard]] PixelMask laid(Orientation orientation, Extent frame) const;
    [[nodiscard]] PixelMask moved(int by_x, int by_y) const {
        PixelMask result = *this;
        result.bounds_ = empty() ? bounds_ : bounds_.moved(by_x, by_y);
        return result;
    }

    bool operator==(const PixelMask&) const = default;

private:
    Area bounds_;
    std::vector<std::uint64_t> words_; ///< Rows of whole words, lowest bit leftmost. Empty for a box.
};

} // namespace ledge
