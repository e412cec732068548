#include "platform/folder_guard.hpp"

#include <thread>

namespace ledge::editor {

bool FolderGuard::take(Access access, std::chrono::milliseconds patience) {
    constexpr std::chrono::milliseconds pause(5);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (handle_ != not_open && !try_to_take(access)) {
        if (std::chrono::steady_clock::now() >= deadline) {
            return false;
        }
        std::this_thread::sleep_for(pause);
    }
    return true;
}

} // namespace ledge::editor
