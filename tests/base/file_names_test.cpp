#include "base/file_names.hpp"

#include <gtest/gtest.h>

namespace ledge::editor {

TEST(FileNames, AnOrdinaryNameStaysAsTyped) {
    for (const char* name : {"caves", "Level 1", "mario-1-1", "Höhle", "100%s ##a", "v1.2", "console"}) {
        EXPECT_EQ(safe_file_name(name), name);
    }
}

TEST(FileNames, ANameIsNeverAPathOrHidden) {
    EXPECT_EQ(safe_file_name("../x"), "_._x");
    EXPECT_EQ(safe_file_name("C:\\a\nb"), "C__a_b");
    EXPECT_EQ(safe_file_name(".."), "__");
    EXPECT_EQ(safe_file_name(""), "_");
}

TEST(FileNames, ANameIsNeverAWindowsDevice) {
    EXPECT_EQ(safe_file_name("CON"), "_CON");
    EXPECT_EQ(safe_file_name("lpt1.old"), "_lpt1.old");
}

TEST(FileNames, ALongNameIsCutBetweenCharacters) {
    EXPECT_EQ(safe_file_name(std::string(99, 'a') + "éé"), std::string(99, 'a'));
}

TEST(FileNames, NamesThatDifferOnlyInCaseGetDifferentFiles) {
    FileNames names;
    EXPECT_EQ(names.claim("Cave", ".json"), "Cave.json");
    EXPECT_EQ(names.claim("cave", ".json"), "cave-2.json");
    EXPECT_EQ(names.claim("Été", ".json"), "Été.json");
    EXPECT_EQ(names.claim("été", ".json"), "été-2.json");
}

TEST(FileNames, DifferentNamesBeyondAsciiAreNotNumbered) {
    FileNames names;
    for (const std::string name : {"лес", "дом", "森", "海", "bär", "bör"}) {
        EXPECT_EQ(names.claim(name, ".json"), name + ".json");
    }
}

TEST(FileNames, ASlugHasLettersDigitsAndSingleHyphens) {
    EXPECT_EQ(slug_of("  Dark  Caves, 2! "), "dark-caves-2");
    EXPECT_EQ(slug_of("森"), "");
}

} // namespace ledge::editor
