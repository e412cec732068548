#include "io/export_document.hpp"

#include "io/text.hpp"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cmath>
#include <cstring>

namespace ledge::detail {
namespace {

using Json = nlohmann::json;

/// Builds the document as the library would, but for the depth limit and the packed cells.
class DocumentBuilder {
public:
    explicit DocumentBuilder(Json& root) : root_(root) {}

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool string(std::string& value) { return add(std::move(value)); }
    static bool binary(Json::binary_t& /*value*/) { return false; }

    bool number_float(double value, const std::string& /*text*/) {
        const bool is_whole = value >= 0 && value <= UINT32_MAX && value == std::floor(value);
        return is_whole ? number_unsigned(static_cast<std::uint64_t>(value)) : add(value);
    }

    bool number_unsigned(std::uint64_t value) {
        if (cells_ == nullptr || value > UINT32_MAX) {
            return add(value);
        }
        if (++cell_count_ > max_export_cells) {
            throw InputError("has more than " + std::to_string(max_export_cells) + " cells");
        }
        const auto cell = static_cast<WorldCell>(value);
        cells_->resize(cells_->size() + sizeof cell);
        std::memcpy(cells_->data() + cells_->size() - sizeof cell, &cell, sizeof cell);
        return true;
    }

    bool key(std::string& name) {
        key_ = std::move(name);
        in_layers_ = open_.size() == 1 ? key_ == "layers" : in_layers_;
        return true;
    }

    bool start_object(std::size_t /*size*/) { return open(Json::object()); }
    bool end_object() { return close(); }

    bool start_array(std::size_t /*size*/) {
        constexpr std::size_t layer_depth = 3;
        if (!in_layers_ || open_.size() != layer_depth || key_ != "cells" || !open_.back()->is_object()) {
            return open(Json::array());
        }
        open(Json::binary({}));
        cells_ = &open_.back()->get_binary();
        return true;
    }
    bool end_array() { return close(); }

    static bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) {
        // The library's message opens with an error code and may end with a long stretch of the file.
        std::string_view message = error.what();
        message.remove_prefix(message.find("] ") + 2);
        throw InputError("is not valid JSON: " + std::string(message.substr(0, message.find("; last read"))));
    }

private:
    Json& place(Json value) {
        if (cells_ != nullptr) {
            throw InputError("layers[" + std::to_string(open_[1]->size() - 1) + "].cells[" +
                             std::to_string(cells_->size() / sizeof(WorldCell)) +
                             "]: expected a whole number from 0 to " + std::to_string(UINT32_MAX));
        }
        if (open_.empty()) {
            return root_ = std::move(value);
        }
        Json& parent = *open_.back();
        return parent.is_array() ? parent.emplace_back(std::move(value)) : parent[key_] = std::move(value);
    }

    bool add(Json value) {
        place(std::move(value));
        return true;
    }

    bool open(Json container) {
        constexpr std::size_t deepest = 32;
        if (open_.size() == deepest) {
            throw InputError("is nested more than " + std::to_string(deepest) + " deep");
        }
        open_.push_back(&place(std::move(container)));
        return true;
    }

    bool close() {
        open_.pop_back();
        cells_ = nullptr;
        return true;
    }

    Json& root_;
    std::vector<Json*> open_;
    std::string key_;
    bool in_layers_ = false;
    Json::binary_t* cells_ = nullptr;
    std::int64_t cell_count_ = 0;
};

template <class Source>
Json build_document(Source& source) {
    Json root;
    DocumentBuilder builder(root);
    Json::sax_parse(source, &builder);
    return root;
}

} // namespace

Json parse_export(std::istream& stream) {
    return build_document(stream);
}

Json parse_export(std::string_view text) {
    return build_document(text);
}

Field Field::operator[](const char* key) const {
    std::optional<Field> field = find(key);
    if (!field) {
        fail(in_quotes(key) + " is missing");
    }
    return *std::move(field);
}

std::optional<Field> Field::find(const std::string& key) const {
    if (!value_->is_object()) {
        fail("expected an object");
    }
    const auto found = value_->find(key);
    if (found == value_->end()) {
        return std::nullopt;
    }
    return Field(*found, place_.empty() ? key : place_ + '.' + key);
}

std::vector<Field> Field::items() const {
    if (!value_->is_array()) {
        fail("expected a list");
    }
    std::vector<Field> fields;
    fields.reserve(value_->size());
    for (const Json& item : *value_) {
        fields.emplace_back(item, place_ + '[' + std::to_string(fields.size()) + ']');
    }
    return fields;
}

std::vector<Field> Field::items(std::size_t count) const {
    if (!value_->is_array() || value_->size() != count) {
        fail("expected a list of " + std::to_string(count));
    }
    return items();
}

bool Field::boolean() const {
    if (!value_->is_boolean()) {
        fail("expected true or false");
    }
    return value_->get<bool>();
}

double Field::number(double minimum, double maximum) const {
    if (!value_->is_number() || value_->get<double>() < minimum || value_->get<double>() > maximum) {
        const std::string top = std::isinf(maximum) ? " up" : " to " + number_text(maximum);
        fail("expected a number from " + number_text(minimum) + top);
    }
    return value_->get<double>();
}

int Field::integer(int minimum, int maximum) const {
    const double value = number(minimum, maximum);
    if (value != std::floor(value)) {
        fail("expected a whole number");
    }
    return static_cast<int>(value);
}

const std::string& Field::text() const {
    if (!value_->is_string()) {
        fail("expected a string");
    }
    return value_->get_ref<const std::string&>();
}

std::size_t Field::choice(std::span<const std::string_view> names) const {
    const std::optional<std::size_t> index = index_of(names, text());
    if (!index) {
        fail("expected " + list_of(names) + ", not " + in_quotes(text()));
    }
    return *index;
}

std::uint64_t Field::id() const {
    constexpr int base = 16;
    const char* const end = text().data() + text().size();
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(text().data(), end, value, base);
    if (error != std::errc{} || stop != end) {
        fail("expected an id in hexadecimal digits, not " + in_quotes(text()));
    }
    return value;
}

std::vector<WorldCell> Field::cells() const {
    if (!value_->is_binary()) {
        fail("expected a list of whole numbers");
    }
    const Json::binary_t& bytes = value_->get_binary();
    std::vector<WorldCell> result(bytes.size() / sizeof(WorldCell));
    std::copy(bytes.begin(), bytes.end(), reinterpret_cast<std::uint8_t*>(result.data()));
    return result;
}

void Field::fail(const std::string& cause) const {
    throw InputError(place_.empty() ? cause : place_ + ": " + cause);
}

} // namespace ledge::detail
