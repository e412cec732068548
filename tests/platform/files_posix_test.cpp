#include "platform/folder_guard.hpp"
#include "platform/scratch_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace ledge::editor {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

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

TEST(Files, ALinkMayNotLeadOutOfTheFolder) {
    const ScratchFolder folder;
    const ScratchFolder elsewhere;
    fs::create_directory_symlink(elsewhere.path, folder.path / "door");
    fs::create_symlink(elsewhere.path / "not yet", folder.path / "dangling");
    for (const char* path : {"door/x", "dangling"}) {
        EXPECT_THAT(error_of([&] { path_inside(folder.path, path); }), HasSubstr("lies outside")) << path;
    }
}

TEST(FolderGuard, LocksAnOrdinaryFileAndRemovesIt) {
    const ScratchFolder scratch;
    {
        FolderGuard guard(scratch.path);
        ASSERT_TRUE(guard.take(FolderGuard::Access::exclusive, {}));
        ASSERT_EQ(scratch.contents().size(), 1);
        const int other = ::open((scratch.path / scratch.contents().begin()->first).c_str(), O_RDWR);
        ASSERT_GE(other, 0);
        EXPECT_NE(::flock(other, LOCK_EX | LOCK_NB), 0);
        ::close(other);
    }
    EXPECT_TRUE(scratch.contents().empty());
}

} // namespace ledge::editor
