#include "storage/json_reader.hpp"

#include "base/limits.hpp"
#include "platform/files.hpp"
#include "storage/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ledge::editor {
namespace {

/// The way from `from` to `target`, such as ".layers[2].name". Searching on failure keeps reading free of such work.
std::optional<std::string> way_to(const nlohmann::json& from, const nlohmann::json* target) {
    if (&from == target) {
        return "";
    }
    std::size_t index = 0;
    for (auto child = from.begin(); from.is_structured() && child != from.end(); ++child, ++index) {
        if (const auto rest = way_to(*child, target)) {
            return (from.is_object() ? "." + child.key() : fmt::format("[{}]", index)) + *rest;
        }
    }
    return std::nullopt;
}

std::string place_prefix(const nlohmann::json& root, const nlohmann::json* target) {
    const std::string way = way_to(root, target).value_or("");
    return way.empty() ? way : way.substr(way.starts_with('.') ? 1 : 0) + ": ";
}

std::string shortened(std::string text, std::size_t longest) {
    return text.size() > longest ? text.erase(longest) + "..." : text;
}

/// Receives the parser's events and builds the tree. nlohmann's own builder has no limit on depth, and lets a repeated
/// key silently replace the first.
class TreeBuilder {
public:
    explicit TreeBuilder(nlohmann::json& root) : root_(root) {}

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) { return add(value); }
    bool number_float(double value, const std::string& /*text*/) { return add(value); }
    bool string(const std::string& value) { return add(value); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(nlohmann::json::object()); }
    bool start_array(std::size_t /*size*/) { return open(nlohmann::json::array()); }
    bool end_object() { return end_array(); }
    bool end_array() {
        open_.pop_back();
        return true;
    }

    bool key(const std::string& name) {
        const auto [member, is_new] = open_.back()->get_ref<nlohmann::json::object_t&>().try_emplace(name);
        last_ = &member->second;
        if (!is_new) {
            problem_ = place_prefix(root_, last_) + "this key is given twice";
        }
        return is_new;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& failure) {
        constexpr std::size_t longest_message = 240;
        const std::string_view message = failure.what();
        problem_ =
            "is not valid JSON: " + shortened(std::string(message.substr(message.find(' ') + 1)), longest_message);
        return false;
    }

    [[nodiscard]] const std::string& problem() const { return problem_; }

private:
    bool add(nlohmann::json value) {
        if (open_.empty()) {
            last_ = &root_;
        } else if (open_.back()->is_array()) {
            last_ = &open_.back()->emplace_back();
        }
        *last_ = std::move(value);
        return true;
    }

    bool open(nlohmann::json container) {
        if (open_.size() == limits::json_depth) {
            problem_ = fmt::format("lists and objects are nested deeper than the limit of {}", limits::json_depth);
            return false;
        }
        add(std::move(container));
        open_.push_back(last_);
        return true;
    }

    nlohmann::json& root_;
    nlohmann::json* last_ = nullptr;
    std::vector<nlohmann::json*> open_;
    std::string problem_;
};

} // namespace

JsonDocument::JsonDocument(std::string_view text, std::filesystem::path file)
    : file_(std::move(file)), root_(std::make_unique<nlohmann::json>()) {
    TreeBuilder builder(*root_);
    if (!nlohmann::json::sax_parse(text.begin(), text.end(), &builder)) {
        // These two explain a syntax error better than the parser can.
        refuse_conflict_markers(text, file_);
        decode_text(text, file_);
        throw file_error(file_, builder.problem());
    }
}

JsonDocument::~JsonDocument() = default;

void JsonNode::fail(std::string_view cause) const {
    throw file_error(document_->file_, place_prefix(*document_->root_, value_).append(cause));
}

void JsonNode::expect(bool is_right, std::string_view wanted) const {
    constexpr std::size_t longest_quote = 60;
    if (!is_right) {
        fail(fmt::format("expected {}, but found {}", wanted, shortened(dump(), longest_quote)));
    }
}

bool JsonNode::is_object() const {
    return value_->is_object();
}

bool JsonNode::boolean() const {
    expect(value_->is_boolean(), "true or false");
    return value_->get<bool>();
}

std::int64_t JsonNode::integer(std::int64_t minimum, std::int64_t maximum) const {
    constexpr double largest_exact = 0x1p53;
    bool is_whole = value_->is_number_integer();
    if (value_->is_number_unsigned()) {
        is_whole = value_->get<std::uint64_t>() <= INT64_MAX;
    } else if (value_->is_number_float()) {
        const double value = value_->get<double>();
        is_whole = std::abs(value) <= largest_exact && value == std::floor(value);
    }
    const std::int64_t value = is_whole ? value_->get<std::int64_t>() : 0;
    if (!is_whole || value < minimum || value > maximum) {
        expect(false, fmt::format("a whole number from {} to {}", minimum, maximum));
    }
    return value;
}

double JsonNode::number(double minimum, double maximum) const {
    expect(value_->is_number(), "a number");
    const double value = value_->get<double>();
    if (value < minimum || value > maximum) {
        expect(false, fmt::format("a number from {} to {}", minimum, maximum));
    }
    return value;
}

const std::string& JsonNode::text() const {
    expect(value_->is_string(), "text in quotes");
    return value_->get_ref<const std::string&>();
}

std::size_t JsonNode::choice(std::span<const std::string_view> names) const {
    const auto found = value_->is_string() ? std::find(names.begin(), names.end(), text()) : names.end();
    if (found == names.end()) {
        expect(false, fmt::format("one of \"{}\"", fmt::join(names, "\", \"")));
    }
    return found - names.begin();
}

std::vector<JsonNode> JsonNode::items() const {
    expect(value_->is_array(), "a list");
    std::vector<JsonNode> nodes;
    nodes.reserve(value_->size());
    for (const nlohmann::json& item : *value_) {
        nodes.emplace_back(*document_, item);
    }
    return nodes;
}

std::vector<JsonNode> JsonNode::items(std::size_t exact_count) const {
    std::vector<JsonNode> nodes = items();
    if (nodes.size() != exact_count) {
        fail(fmt::format("expected a list of {} items, but it has {}", exact_count, nodes.size()));
    }
    return nodes;
}

std::vector<std::pair<std::string_view, JsonNode>> JsonNode::members() const {
    expect(is_object(), "an object");
    std::vector<std::pair<std::string_view, JsonNode>> nodes;
    nodes.reserve(value_->size());
    for (const auto& [key, value] : value_->get_ref<const nlohmann::json::object_t&>()) {
        nodes.emplace_back(key, JsonNode(*document_, value));
    }
    return nodes;
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
    expect(is_object(), "an object");
    const auto found = value_->find(key);
    return found == value_->end() || found->is_null() ? std::nullopt : std::optional(JsonNode(*document_, *found));
}

JsonNode JsonNode::at(std::string_view key) const {
    const std::optional<JsonNode> found = find(key);
    if (!found) {
        fail(fmt::format("\"{}\" is missing", key));
    }
    return *found;
}

std::string JsonNode::dump() const {
    return value_->dump();
}

} // namespace ledge::editor
