#include "base/utf8.hpp"

#include <gtest/gtest.h>

namespace ledge::editor {
namespace {

TEST(Utf8, CharactersOfEveryLengthGoThereAndBack) {
    const std::string bytes = "\\\xc3\xa9\xee\x81\x8b\xf0\x9f\x8c\xb2";
    const std::u32string characters = U"\\\u00e9\ue04b\U0001f332";
    EXPECT_EQ(decode_utf8(bytes).characters, characters);
    EXPECT_EQ(decode_utf8(bytes).byte_count, bytes.size());
    EXPECT_EQ(to_utf8(characters), bytes);
}

TEST(Utf8, DecodingStopsAtWhatIsNotAWholeCharacter) {
    for (const char* bytes : {"ab\xc3", "ab\xff!", "ab\xc0\xaf", "ab\x80!"}) {
        EXPECT_EQ(decode_utf8(bytes).characters, U"ab");
        EXPECT_EQ(decode_utf8(bytes).byte_count, 2U);
    }
}

} // namespace
} // namespace ledge::editor
