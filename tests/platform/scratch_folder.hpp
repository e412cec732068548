// A temporary folder for one test, and a way to look at the Error that something throws.
#pragma once

#include "base/id.hpp"
#include "platform/files.hpp"

#include <gmock/gmock.h>

#include <map>

namespace ledge::editor {

class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directory(path); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    /// The bytes of every file, hidden ones too, by relative path.
    [[nodiscard]] std::map<std::string, std::string> contents() const {
        std::map<std::string, std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
            if (entry.is_regular_file()) {
                files[path_text(entry.path().lexically_relative(path))] = read_file(entry.path());
            }
        }
        return files;
    }

    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("ledge-test-" + to_string(random_id()));
};

/// The message of the Error that `work` throws, or "no error".
template <class Work>
std::string error_of(Work work) {
    try {
        work();
    } catch (const Error& failure) {
        return failure.what();
    }
    return "no error";
}

} // namespace ledge::editor
