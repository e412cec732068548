// Reads a JSON file with every type and range checked. Each Error names the file, the place and the cause.
#pragma once

#include <ledge/internal/json_tree.hpp>

#include <filesystem>

namespace ledge::editor {

using detail::JsonNode;

class JsonDocument : public detail::JsonTree {
public:
    /// `file` is only for messages.
    JsonDocument(std::string_view text, const std::filesystem::path& file);
};

} // namespace ledge::editor
