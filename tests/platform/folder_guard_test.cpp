#include "platform/folder_guard.hpp"

#include "platform/scratch_folder.hpp"

#include <atomic>
#include <thread>

namespace ledge::editor {
namespace {

using Access = FolderGuard::Access;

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
