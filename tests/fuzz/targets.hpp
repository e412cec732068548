// One fuzz target for each parser that Ledge has of its own.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace ledge::editor::fuzz {

struct Target {
    std::string_view name; ///< seeds.py sorts files by the same names.
    /// May throw Error or InputError, which is how a reader refuses. Anything else that goes wrong is a finding.
    /// `folder` holds the images and other files that the seeds refer to, and may be written to.
    void (*run)(std::string_view bytes, const std::filesystem::path& folder);
};

std::span<const Target> targets();

} // namespace ledge::editor::fuzz
