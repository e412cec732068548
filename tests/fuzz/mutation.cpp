#include "mutation.hpp"

#include <array>
#include <random>
#include <string_view>

namespace ledge::editor::fuzz {
namespace {

constexpr auto awkward_numbers = std::to_array<std::string_view>(
    {"0",        "1",        "2",          "3",          "-1",          "-7",         "0.5",
     "1e-300",   "1e300",    "33",         "64",         "255",         "1024",       "4096",
     "16384",    "16385",    "65536",      "8388608",    "-8388608",    "33554432",   "-33554432",
     "67108864", "99999999", "2147483647", "2147483648", "-2147483648", "4294967295", "9223372036854775807"});

struct Stretch {
    std::size_t start = 0;
    std::size_t length = 0;
};

Stretch number_after(std::string_view text, std::size_t place) {
    const std::size_t start = std::min(text.size(), text.find_first_of("0123456789", place));
    return {start, std::min(text.size(), text.find_first_not_of("0123456789.", start)) - start};
}

/// With its quotation marks. Without a look at the whole text, that may also be what lies between two strings.
Stretch quoted_after(std::string_view text, std::size_t place) {
    const std::size_t start = text.find('"', place);
    const std::size_t end = start == std::string_view::npos ? start : text.find('"', start + 1);
    return end == std::string_view::npos ? Stretch{} : Stretch{start, end + 1 - start};
}

Stretch bracketed_after(std::string_view text, std::size_t place) {
    const std::size_t start = text.find_first_of("[{<", place);
    int depth = 0;
    for (std::size_t end = start; end < text.size(); ++end) {
        depth += static_cast<int>(std::string_view("[{<").find(text[end]) != std::string_view::npos);
        depth -= static_cast<int>(std::string_view("]}>").find(text[end]) != std::string_view::npos);
        if (depth == 0) {
            return {start, end + 1 - start};
        }
    }
    return {};
}

enum class Change : std::uint8_t { number, word, part, repeat, drop };
constexpr std::array changes{Change::number, Change::number, Change::number, Change::number, Change::word,
                             Change::word,   Change::part,   Change::repeat, Change::drop};

} // namespace

std::string mutated_text(std::string text, unsigned seed) {
    std::minstd_rand random(seed);
    const auto place = [&] { return random() % (text.size() + 1); };
    const auto copy = [&](Stretch stretch) { return text.substr(stretch.start, stretch.length); };
    const auto put = [&](Stretch stretch, std::string_view other) {
        return text.replace(stretch.start, stretch.length, other);
    };
    const Stretch part = bracketed_after(text, place());
    const bool is_xml = copy(part).starts_with('<');
    switch (changes[random() % changes.size()]) {
    case Change::number:
        return put(number_after(text, place()), awkward_numbers[random() % awkward_numbers.size()]);
    case Change::word:
        return put(quoted_after(text, place()), copy(quoted_after(text, place())));
    case Change::part:
        return put(part, copy(bracketed_after(text, place())));
    case Change::repeat:
        return put(part, copy(part) + (is_xml ? "" : ",") + copy(part));
    case Change::drop:
        break;
    }
    return put(part, is_xml ? "" : "[]");
}

} // namespace ledge::editor::fuzz
