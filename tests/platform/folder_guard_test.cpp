#include "platform/system.hpp"

#include "platform/scratch_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <atomic>
#include <thread>

namespace ledge::editor {
namespace {

using Access = FolderGuard::Access;

TEST(FolderGuard, LocksAnOrdinaryFileAndRemovesIt) {
    const ScratchFolder scratch;
    {
        FolderGuard guard(scratch.path);
        ASSERT_TRUE(guard.take(Access::exclusive, {}));
        ASSERT_EQ(scratch.contents().size(), 1);
        const int other = ::open((scratch.path / scratch.contents().begin()->first).c_str(), O_RDWR);
        ASSERT_GE(other, 0);
        EXPECT_NE(::flock(other, LOCK_EX | LOCK_NB), 0);
        ::close(other);
    }
    EXPECT_TRUE(scratch.contents().empty());
}

TEST(FolderGuard, StaysWithTheOneWhoStillSharesIt) {
    const ScratchFolder scratch;
    FolderGuard staying(scratch.path);
    ASSERT_TRUE(staying.take(Access::shared, {}));
    EXPECT_TRUE(FolderGuard(scratch.path).take(Access::shared, {}));
    EXPECT_FALSE(FolderGuard(scratch.path).take(Access::exclusive, {}));
    EXPECT_FALSE(FolderGuard(scratch.path).take(Access::exclusive, {}));
}

TEST(FolderGuard, AdmitsOneAtATimeThoughItsFileComesAndGoes) {
    const ScratchFolder scratch;
    std::atomic<int> inside = 0;
    const auto write_often = [&] {
        for (int round = 0; round < 100; ++round) {
            FolderGuard guard(scratch.path);
            ASSERT_TRUE(guard.take(Access::exclusive, std::chrono::minutes(1)));
            EXPECT_EQ(++inside, 1);
            std::this_thread::sleep_for(std::chrono::microseconds(200));
            --inside;
        }
    };
    {
        const std::array writers{std::jthread(write_often), std::jthread(write_often), std::jthread(write_often)};
    }
    EXPECT_TRUE(scratch.contents().empty());
}

} // namespace
} // namespace ledge::editor
