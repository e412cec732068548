// Whole numbers and text as the bytes of a save. The writer and the reader have the same functions, so that one
// description of a value serves both.
#pragma once

#include <ledge/error.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace ledge::detail {

class SaveWriter {
public:
    SaveWriter();

    void bits(std::uint64_t value);
    void number(std::int64_t value, std::int64_t least, std::int64_t most);
    void text(const std::string& value);
    /// Of a list.
    std::size_t count(std::size_t items);
    /// Whether a last part follows, which a save has only if it is needed.
    static bool goes_on(bool is_needed) { return is_needed; }

    [[nodiscard]] std::string finish() &&;

private:
    std::string bytes_;
};

/// It throws InputError.
class SaveReader {
public:
    /// Checks the heading, the version and the checksum. The bytes must outlive it.
    explicit SaveReader(std::string_view bytes);

    void bits(std::uint64_t& value);
    void number(std::int64_t& value, std::int64_t least, std::int64_t most);
    void text(std::string& value);
    std::size_t count(std::size_t items);
    [[nodiscard]] bool goes_on(bool /*is_needed*/) const { return !rest_.empty(); }

    void finish() const;

private:
    std::string_view rest_;
};

/// A save's last bytes, for all that comes before them.
[[nodiscard]] std::string save_checksum(std::string_view bytes);

[[noreturn]] void refuse_save(std::string_view cause);

} // namespace ledge::detail
