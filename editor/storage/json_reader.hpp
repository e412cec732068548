// Reads JSON with every type and range checked. Each Error names the file, the place and the cause.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ledge::editor {

class JsonDocument;

/// One value in a JsonDocument, which must outlive it.
class JsonNode {
public:
    JsonNode(const JsonDocument& document, const nlohmann::json& value) : document_(&document), value_(&value) {}

    /// Throws an Error that reads "FILE: layers[2].name: CAUSE".
    [[noreturn]] void fail(std::string_view cause) const;

    [[nodiscard]] bool is_object() const;

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] std::int64_t integer(std::int64_t minimum, std::int64_t maximum) const;
    [[nodiscard]] double number(double minimum, double maximum) const;
    [[nodiscard]] const std::string& text() const;
    /// The position of this text among `names`.
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;

    [[nodiscard]] std::vector<JsonNode> items() const;
    [[nodiscard]] std::vector<JsonNode> items(std::size_t exact_count) const;

    /// Sorted by key.
    [[nodiscard]] std::vector<std::pair<std::string_view, JsonNode>> members() const;
    /// A member that is null counts as missing.
    [[nodiscard]] std::optional<JsonNode> find(std::string_view key) const;
    [[nodiscard]] JsonNode at(std::string_view key) const;

    /// As JSON text on one line.
    [[nodiscard]] std::string dump() const;

private:
    void expect(bool is_right, std::string_view wanted) const;

    const JsonDocument* document_;
    const nlohmann::json* value_;
};

class JsonDocument {
public:
    /// Refuses deep nesting and repeated keys. `file` is only for messages.
    JsonDocument(std::string_view text, std::filesystem::path file);
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;
    ~JsonDocument();

    [[nodiscard]] JsonNode root() const { return {*this, *root_}; }

private:
    friend JsonNode;

    std::filesystem::path file_;
    std::unique_ptr<nlohmann::json> root_;
};

} // namespace ledge::editor
