// The members of one JSON object while it is read or written, with those that Ledge does not know carried along.
#pragma once

#include "storage/json_reader.hpp"
#include "storage/json_text.hpp"

namespace ledge::editor::native {

/// What reading a value did not use: an object in JSON text, or empty. An unknown key is there with its value; a known
/// key, or the position of an item in a list, is there with the leftovers of its value.
using Leftovers = std::string;

/// Those leftovers again, parsed, while the value is written.
using Carried = std::optional<JsonNode>;

Carried carried_in(const Carried& carried, std::string_view key);

class Members {
public:
    /// For reading `source`.
    explicit Members(JsonNode source) : source_(source) {}
    /// For writing.
    explicit Members(Carried carried) : carried_(carried) {}

    [[nodiscard]] bool reading() const { return source_.has_value(); }

    /// Throws Error, with the place if there is one yet.
    [[noreturn]] void fail(std::string_view cause) const;

    /// Marks the key as known, and gives its value when reading.
    std::optional<JsonNode> take(std::string_view key, bool is_required);
    [[nodiscard]] Carried carried(std::string_view key) const { return carried_in(carried_, key); }

    /// Adds leftovers when reading, or a value when writing. Empty text adds nothing.
    void put(std::string_view key, std::string text);

    /// The leftovers when reading, or else the object.
    [[nodiscard]] std::string finish();

    JsonLayout layout = JsonLayout::one_line;

private:
    std::optional<JsonNode> source_;
    Carried carried_;
    std::vector<std::string_view> known_keys_;
    std::vector<std::string> parts_;
};

} // namespace ledge::editor::native
