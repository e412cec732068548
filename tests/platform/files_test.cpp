#include "platform/scratch_folder.hpp"
#include "storage/image_file.hpp"

#include <sys/resource.h>

#include <csignal>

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

TEST(Files, WritingKeepsALinkAndThePermissions) {
    const ScratchFolder folder;
    const fs::perms permissions = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
    write_file(folder.path / "real", "old");
    fs::permissions(folder.path / "real", permissions);
    fs::create_symlink("real", folder.path / "link");
    write_file(folder.path / "link", "new");
    EXPECT_TRUE(fs::is_symlink(folder.path / "link"));
    EXPECT_EQ(read_file(folder.path / "real"), "new");
    EXPECT_EQ(fs::status(folder.path / "real").permissions(), permissions);
}

TEST(Files, AWriteThatRunsOutOfRoomLeavesTheOldFile) {
    const ScratchFolder folder;
    write_file(folder.path / "map", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{.rlim_cur = 100, .rlim_max = usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const std::string error = error_of([&] { write_file(folder.path / "map", std::string(1000, 'x')); });
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(error, HasSubstr("map: cannot be written: File too large"));
    EXPECT_THAT(folder.contents(), ElementsAre(Pair("map", "old")));
}

TEST(Files, ReadingSaysWhyItFailed) {
    const ScratchFolder folder;
    EXPECT_THAT(error_of([&] { read_file(folder.path / "none"); }), HasSubstr("none: cannot be read: No such file"));
    EXPECT_THAT(error_of([&] { read_file(folder.path); }), HasSubstr("Is a directory"));
}

TEST(Files, APathMayNotLeadOutOfItsFolder) {
    const ScratchFolder folder;
    const ScratchFolder elsewhere;
    fs::create_directory_symlink(elsewhere.path, folder.path / "door");
    fs::create_symlink(elsewhere.path / "not yet", folder.path / "dangling");
    EXPECT_EQ(path_inside(folder.path, "a/b"), folder.path / "a/b");
    EXPECT_EQ(path_inside(folder.path / "new/", "a"), folder.path / "new/a");
    for (const char* path : {"../x", "a/../../x", "/x", "door/x", "dangling", ""}) {
        EXPECT_THAT(error_of([&] { path_inside(folder.path, path); }), HasSubstr("lies outside")) << path;
    }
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
