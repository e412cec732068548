#include "storage/native/migration.hpp"

#include "platform/files.hpp"
#include "storage/native/documents.hpp"
#include "storage/native/migration_steps.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ledge::editor::native {
namespace {

constexpr std::array<MigrationStep, 1> known_migration_steps{override_each_behaviour_value};
static_assert(known_migration_steps.size() + 1 == format_version, "each new format needs a step from the one before");

void check_document_kind(JsonNode root, std::string_view kind) {
    const std::optional<JsonNode> stated = root.is_object() ? root.find("kind") : std::nullopt;
    if (!stated) {
        root.fail(fmt::format(R"(is not one of Ledge's own files: "kind": "{}" is missing)", kind));
    }
    if (stated->text() != kind) {
        stated->fail(fmt::format(R"(expected "{}", but found {})", kind, stated->dump()));
    }
}

} // namespace

std::span<const MigrationStep> migration_steps() {
    return known_migration_steps;
}

std::unique_ptr<JsonDocument> open_document(std::string_view text, const std::filesystem::path& file,
                                            std::string_view kind, std::span<const MigrationStep> steps) {
    auto document = std::make_unique<JsonDocument>(text, file);
    check_document_kind(document->root(), kind);
    const std::int64_t version = document->root().at("format").integer(1, INT32_MAX);
    const std::int64_t newest = std::ssize(steps) + 1;
    if (version > newest) {
        throw file_error(file, fmt::format("is in format {}, from a newer version of Ledge; this one reads format {}",
                                           version, newest));
    }
    if (version == newest) {
        return document;
    }
    try {
        nlohmann::json& root = document->edit_root();
        for (const MigrationStep step : steps.subspan(version - 1)) {
            step(root, kind);
        }
        root["format"] = newest;
        return document;
    } catch (const nlohmann::json::exception& failure) {
        throw file_error(file, fmt::format("is not a valid file of format {}: {}", version, failure.what()));
    }
}

} // namespace ledge::editor::native
