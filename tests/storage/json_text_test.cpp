#include "storage/json_text.hpp"

#include <gtest/gtest.h>

namespace ledge::editor {
namespace {

TEST(JsonText, ShortPartsShareALine) {
    EXPECT_EQ(json_list({}, JsonLayout::line_per_part), "[]");
    EXPECT_EQ(json_object({json_member("a\"", json_list({"1", "22", "3"}))}), R"({"a\"": [1, 22, 3]})");
}

TEST(JsonText, TallPartsAreIndentedWhereverTheLongestStands) {
    const std::string tall = json_list({"1", "2"}, JsonLayout::line_per_part);
    const std::string indented = "[\n    1,\n    2\n  ]";
    EXPECT_EQ(json_list({tall, "7", "8"}), "[\n  " + indented + ",\n  7,\n  8\n]");
    EXPECT_EQ(json_list({"7", tall, "8"}), "[\n  7,\n  " + indented + ",\n  8\n]");
    EXPECT_EQ(json_list({"7", tall, tall}), "[\n  7,\n  " + indented + ",\n  " + indented + "\n]");
}

} // namespace
} // namespace ledge::editor
