#include "platform/scratch_folder.hpp"
#include "storage/image_file.hpp"

namespace ledge::editor {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

TEST(Files, WritingMakesTheFoldersAndLeavesNothingElse) {
    const ScratchFolder folder;
    write_file(folder.path / "a/b/c.txt", "old");
    write_file(folder.path / "a/b/c.txt", "new");
    EXPECT_THAT(folder.contents(), ElementsAre(Pair("a/b/c.txt", "new")));
}

TEST(Files, ReadingSaysWhyItFailed) {
    const ScratchFolder folder;
    EXPECT_THAT(error_of([&] { read_file(folder.path / "none"); }), HasSubstr("none: cannot be read: No such file"));
    EXPECT_THAT(error_of([&] { read_file(folder.path); }), HasSubstr("Is a directory"));
}

TEST(Files, APathMayNotLeadOutOfItsFolder) {
    const ScratchFolder folder;
    EXPECT_EQ(path_inside(folder.path, "a/b"), folder.path / "a/b");
    EXPECT_EQ(path_inside(folder.path / "new/", "a"), folder.path / "new/a");
    for (const char* path : {"../x", "a/../../x", "/x", ""}) {
        EXPECT_THAT(error_of([&] { path_inside(folder.path, path); }), HasSubstr("lies outside")) << path;
    }
}

TEST(Files, AFolderIsWalkedInTheOrderOfItsNames) {
    const ScratchFolder folder;
    for (const char* name : {"b/z", "b/a", "skipped/x", "a", "t", "u"}) {
        write_file(folder.path / name, "");
    }
    std::vector<std::string> seen;
    EXPECT_FALSE(walk_folder(folder.path, [&](const fs::path& entry) {
        seen.push_back(path_text(entry.lexically_relative(folder.path)));
        return seen.back() == "skipped" ? Walk::not_into_it : seen.back() == "t" ? Walk::stop : Walk::on;
    }));
    EXPECT_THAT(seen, ElementsAre("a", "b", "b/a", "b/z", "skipped", "t"));
}

TEST(Files, APathMayBeLongAndInAnyScript) {
    const ScratchFolder folder;
    fs::path deep = folder.path / "top";
    for (int step = 0; step < 12; ++step) {
        deep /= path_from_text("Höhle der 洞窟 \U0001F5FA with a long name");
    }
    write_file(deep / "map", "old");
    write_file(deep / "map", "new");
    EXPECT_EQ(read_file(deep / "map"), "new");
    EXPECT_THAT(entries_of(deep), ElementsAre(deep / "map"));
    EXPECT_TRUE(path_text(real_path(deep)).ends_with("/Höhle der 洞窟 \U0001F5FA with a long name"));
    remove_tree(folder.path / "top");
    EXPECT_THAT(entries_of(folder.path), ElementsAre());
}

TEST(Files, AFileKeepsItsTimeToLessThanASecond) {
    const ScratchFolder folder;
    const FileTime time(std::chrono::milliseconds(1'700'000'000'123));
    write_file(folder.path / "map", "four");
    set_file_time(folder.path / "map", time);
    EXPECT_EQ(facts_of(folder.path / "map").time, time);
    EXPECT_EQ(facts_of(folder.path / "map").size, 4);
}

TEST(ImageFile, APngKeepsItsPixelsAndItsBytes) {
    Image image = Image::blank({3, 2});
    image.set({2, 1}, Color::rgb(0x123456, 77));
    const Image decoded = decode_image(encode_png(image), "a.png");
    EXPECT_EQ(decoded.size, image.size);
    EXPECT_EQ(decoded.pixels, image.pixels);
    EXPECT_EQ(decoded.file_bytes, encode_png(image));
}

TEST(ImageFile, OtherTypesAreRead) {
    EXPECT_EQ(decode_image("P6 1 1 255 abc", "a.ppm").at({0, 0}), Color::rgb(0x616263));
}

TEST(ImageFile, BadImagesAreRefusedByName) {
    const std::string png = encode_png(Image::blank({40, 40}));
    EXPECT_THAT(error_of([&] { decode_image(png.substr(0, png.size() / 2), "a.png"); }), HasSubstr("a.png: the image"));
    EXPECT_THAT(error_of([] { decode_image("hello", "a.png"); }), HasSubstr("a.png: is damaged, or is not a PNG"));
    EXPECT_THAT(error_of([] { decode_image("P6 20000 9 255 abc", "a.ppm"); }), HasSubstr("is 20000 x 9 pixels"));
}

} // namespace ledge::editor
