#include "base/limits.hpp"
#include "exchange/tiled/element.hpp"
#include "platform/files.hpp"
#include "storage/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <climits>

namespace ledge::editor::tiled_import {
namespace {

/// Hands the parser the bytes of a view that the builder shares, so that the builder can take some itself.
struct SharedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    std::string_view* rest = nullptr; ///< Null for the end.

    reference operator*() const { return rest->front(); }
    SharedCursor& operator++() {
        rest->remove_prefix(1);
        return *this;
    }
    bool operator==(const SharedCursor& /*end*/) const { return rest->empty(); }
};

/// Takes the rest of a long list of digits and commas off the front of `unread`, and returns it without its blanks.
/// Of any other list it takes nothing.
std::string take_number_list(std::string_view& unread) {
    constexpr std::size_t shortest = 256;
    const std::string_view list = unread.substr(0, unread.find(']'));
    if (list.size() < shortest) {
        return {};
    }
    // A table of states, as branches on these bytes could not be predicted.
    enum State : std::uint8_t { before_number, in_number, after_number, broken };
    static const auto next = [] {
        std::array<std::array<State, broken + 1>, UCHAR_MAX + 1> table{};
        table.fill({broken, broken, broken, broken});
        std::fill(&table['0'], &table['9' + 1], std::array{in_number, in_number, broken, broken});
        table[','] = {broken, before_number, before_number, broken};
        table[' '] = table['\t'] = table['\r'] = table['\n'] = {before_number, after_number, after_number, broken};
        return table;
    }();
    std::string text(list.size(), ' ');
    char* end = text.data();
    State state = before_number;
    for (const unsigned char byte : list) {
        state = next[byte][state];
        *end = static_cast<char>(byte);
        end += byte > ' ' ? 1 : 0;
        if (state == broken) {
            break;
        }
    }
    if (state != in_number && state != after_number) {
        return {};
    }
    text.resize(end - text.data());
    unread.remove_prefix(list.size());
    return text;
}

/// Receives the parser's events. An object becomes a child named by its key, and a plain value an attribute. A list of
/// plain values becomes one text, so that a layer's cells need no node each.
class ElementBuilder {
public:
    /// With `unread`, the bytes that the parser has yet to read, it takes a layer's cells from there in one piece.
    /// The parser would spend more time on those numbers than all the rest of an import takes.
    ElementBuilder(Element& root, std::string_view* unread) : root_(root), unread_(unread) {}

    bool null() { return open_.back().list == nullptr || add("null", "string"); }
    bool boolean(bool value) { return add(value ? "true" : "false", "bool"); }
    bool number_integer(std::int64_t value) { return add(std::to_string(value), "int"); }
    bool number_unsigned(std::uint64_t value) { return add(std::to_string(value), "int"); }
    bool number_float(double value, const std::string& /*text*/) { return add(fmt::format("{}", value), "float"); }
    bool string(const std::string& value) { return add(value, "string"); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }

    bool start_object(std::size_t /*size*/) {
        if (open_.empty()) {
            return enter({&root_});
        }
        Element& child = open_.back().element->add(open_.back().key);
        child.in_list = open_.back().list != nullptr;
        return enter({&child});
    }

    bool start_array(std::size_t /*size*/) {
        Open list = open_.back();
        list.list = &list.element->attributes[list.key].text;
        if (unread_ != nullptr && list.key == "data" && open_.back().list == nullptr) {
            *list.list = take_number_list(*unread_);
        }
        return enter(std::move(list));
    }

    bool end_object() {
        open_.pop_back();
        return true;
    }

    bool end_array() {
        const Open list = std::move(open_.back());
        open_.pop_back();
        if (list.list->empty() && open_.back().list == nullptr) {
            list.element->attributes.erase(list.key);
        }
        return true;
    }

    bool key(const std::string& name) {
        if (open_.back().element->has(name)) {
            throw file_error(*root_.file, fmt::format(R"(the key "{}" is given twice)", name));
        }
        open_.back().key = name;
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& failure) {
        constexpr std::size_t longest_message = 240;
        const std::string_view message = failure.what();
        problem_ = message.substr(message.find(' ') + 1, longest_message);
        return false;
    }

    [[nodiscard]] const std::string& problem() const { return problem_; }

private:
    struct Open {
        Element* element = nullptr;
        std::string key;
        std::string* list = nullptr;
    };

    bool enter(Open inner) {
        if (open_.size() == limits::json_depth) {
            throw file_error(*root_.file, fmt::format("is nested deeper than the limit of {}", limits::json_depth));
        }
        open_.push_back(std::move(inner));
        return true;
    }

    bool add(std::string_view value, std::string_view type) {
        const Open& top = open_.back();
        if (top.list == nullptr) {
            top.element->attributes[top.key] = {std::string(value), type};
        } else {
            top.list->append(top.list->empty() ? "" : ",").append(value);
        }
        return true;
    }

    Element& root_;
    std::string_view* unread_;
    std::vector<Open> open_;
    std::string problem_;
};

} // namespace

Element parse_json_elements(std::string_view bytes, const std::filesystem::path& file) {
    Element root{.file = std::make_shared<std::filesystem::path>(file)};
    std::string_view unread = bytes;
    ElementBuilder builder(root, &unread);
    if (!nlohmann::json::sax_parse(SharedCursor{&unread}, SharedCursor{}, &builder)) {
        refuse_conflict_markers(bytes, file);
        decode_text(bytes, file);
        // The parser can name the line only if it has seen them all.
        root = {.file = root.file};
        ElementBuilder thorough(root, nullptr);
        unread = bytes;
        nlohmann::json::sax_parse(SharedCursor{&unread}, SharedCursor{}, &thorough);
        throw file_error(file, "is not valid JSON: " + thorough.problem());
    }
    reshape_json_root(root);
    return root;
}

} // namespace ledge::editor::tiled_import
