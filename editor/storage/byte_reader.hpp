// Reads little-endian binary data without ever passing its end. Each Error names the file and the byte.
#pragma once

#include "platform/files.hpp"

#include <cstdint>

namespace ledge::editor {

class ByteReader {
public:
    /// Both must outlive the reader.
    ByteReader(std::string_view bytes, const std::filesystem::path& file) : rest_(bytes), file_(&file) {}

    [[noreturn]] void fail(std::string_view cause) const {
        throw file_error(*file_, "byte " + std::to_string(offset_) + ": " + std::string(cause));
    }

    [[nodiscard]] std::string_view rest() const { return rest_; }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) {
            fail("is damaged or cut short");
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        offset_ += is_inflated_ ? 0 : count;
        return taken;
    }

    /// A reader of the next bytes alone.
    ByteReader part(std::size_t count) {
        ByteReader inner = *this;
        inner.rest_ = take(count);
        return inner;
    }
    /// A reader of other bytes of the same file, such as inflated ones.
    [[nodiscard]] ByteReader over(std::string_view bytes) const {
        ByteReader other = *this;
        other.rest_ = bytes;
        other.is_inflated_ = true;
        return other;
    }

    std::uint8_t byte() { return static_cast<std::uint8_t>(take(1)[0]); }
    int word() {
        const int low = byte();
        return low | byte() << 8;
    }
    int signed_word() { return static_cast<std::int16_t>(word()); }
    std::uint32_t double_word() {
        const auto low = static_cast<std::uint32_t>(word());
        return low | static_cast<std::uint32_t>(word()) << 16U;
    }

private:
    std::string_view rest_;
    const std::filesystem::path* file_;
    std::size_t offset_ = 0; ///< In the file. Inflated bytes keep that of the reader that they were taken over from.
    bool is_inflated_ = false;
};

} // namespace ledge::editor
