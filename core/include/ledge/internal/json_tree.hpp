// Reads JSON with every type and range checked, for the library and the editor. It is not installed.
#pragma once

#include <ledge/data.hpp>
#include <ledge/movement.hpp>

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ledge::detail {

class JsonTree;

/// One value in a JsonTree, which must outlive it.
class JsonNode {
public:
    JsonNode(const JsonTree& tree, const nlohmann::json& value) : tree_(&tree), value_(&value) {}

    /// Throws the tree's error for "layers[2].name: CAUSE".
    [[noreturn]] void fail(std::string_view cause) const;

    [[nodiscard]] bool is_object() const;
    [[nodiscard]] bool is_null() const;

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] std::int64_t integer(std::int64_t minimum, std::int64_t maximum) const;
    [[nodiscard]] double number(double minimum, double maximum) const;
    [[nodiscard]] const std::string& text() const;
    /// The position of this text among `names`.
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
    /// The value of a movement setting, as `Setting::set` takes it.
    [[nodiscard]] double setting(const Setting& setting) const;

    [[nodiscard]] std::vector<JsonNode> items() const;
    [[nodiscard]] std::vector<JsonNode> items(std::size_t exact_count) const;
    /// The numbers of a list that was packed.
    [[nodiscard]] std::vector<std::uint32_t> cells() const;

    /// Sorted by key.
    [[nodiscard]] std::vector<std::pair<std::string_view, JsonNode>> members() const;
    /// A member that is null counts as missing.
    [[nodiscard]] std::optional<JsonNode> find(std::string_view key) const;
    [[nodiscard]] JsonNode at(std::string_view key) const;

    /// A copy, without the members of objects at any depth that are packed lists.
    [[nodiscard]] Data data() const;
    /// As JSON text on one line.
    [[nodiscard]] std::string dump() const;

private:
    void expect(bool is_right, std::string_view wanted) const;
    [[nodiscard]] JsonNode member(const nlohmann::json& value) const;

    const JsonTree* tree_;
    const nlohmann::json* value_;
};

struct JsonLimits {
    std::size_t depth = 0; ///< Lists and objects inside each other.
    /// If it is not 0, each `layers[N].cells` is packed as it is read, at four bytes for a cell.
    std::int64_t cells = 0;
};

class JsonTree {
public:
    /// Throws the exception for "PLACE: CAUSE".
    using Thrower = std::function<void(const std::string&)>;

    /// Without a thrower, that is an InputError.
    explicit JsonTree(Thrower thrower = {});
    JsonTree(const JsonTree&) = delete;
    JsonTree& operator=(const JsonTree&) = delete;
    ~JsonTree();

    /// Refuses repeated keys, and what is past the limits.
    void parse(std::string_view text, JsonLimits limits);
    void parse(std::istream& stream, JsonLimits limits);

    [[nodiscard]] JsonNode root() const { return {*this, *root_}; }
    /// A change may spoil the nodes that were taken before it.
    [[nodiscard]] nlohmann::json& edit_root() { return *root_; }

    /// From now on each member that find(), at() or members() gives is appended to `log`, which must outlive the tree.
    void log_reading(std::vector<const nlohmann::json*>& log) { log_ = &log; }

private:
    friend JsonNode;

    Thrower thrower_;
    std::unique_ptr<nlohmann::json> root_;
    std::vector<const nlohmann::json*>* log_ = nullptr;
};

} // namespace ledge::detail
