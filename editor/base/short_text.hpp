// A few characters that are written over and over, such as the number of a tile.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace ledge::editor {

class ShortText {
public:
    static constexpr std::size_t capacity = 12;

    ShortText() = default;
    explicit ShortText(std::string_view text) : size_(static_cast<std::uint8_t>(text.copy(bytes_.data(), capacity))) {}

    [[nodiscard]] bool empty() const { return size_ == 0; }

    /// `place` needs room for the whole capacity, as a copy of fixed length needs no call. Returns the text's end.
    char* write_at(char* place) const {
        std::memcpy(place, bytes_.data(), capacity);
        return place + size_;
    }

private:
    std::array<char, capacity> bytes_{};
    std::uint8_t size_ = 0;
};

} // namespace ledge::editor
