// Checks the kind and the format of a project's file, and brings a file of an older format up to date in memory.
#pragma once

#include "storage/json_reader.hpp"

namespace ledge::editor::native {

/// Rewrites a whole file of that kind from one format to the next. It need not touch "format", and may throw on a
/// damaged file.
using MigrationStep = void (*)(nlohmann::json& root, std::string_view kind);

/// The step at index N leads from format N + 1 to format N + 2.
std::span<const MigrationStep> migration_steps();

/// The file in the format that the last of the steps leads to. Throws Error if it is not of this kind, or is newer.
std::unique_ptr<JsonDocument> open_document(std::string_view text, const std::filesystem::path& file,
                                            std::string_view kind,
                                            std::span<const MigrationStep> steps = migration_steps());

} // namespace ledge::editor::native
