// An exported level parsed as JSON, with checked access that names the place of whatever is wrong.
#pragma once

#include <ledge/world.hpp>

#include <nlohmann/json_fwd.hpp>

#include <iosfwd>
#include <optional>

namespace ledge::detail {

/// A value and the way to it, such as `layers[2].offset`. Every accessor throws InputError.
class Field {
public:
    Field(const nlohmann::json& value, std::string place) : value_(&value), place_(std::move(place)) {}

    [[nodiscard]] Field operator[](const char* key) const;
    [[nodiscard]] std::optional<Field> find(const std::string& key) const;
    [[nodiscard]] std::vector<Field> items() const;
    [[nodiscard]] std::vector<Field> items(std::size_t count) const;

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number(double minimum, double maximum) const;
    [[nodiscard]] int integer(int minimum, int maximum) const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
    [[nodiscard]] std::uint64_t id() const;
    /// The numbers of a layer's `cells`.
    [[nodiscard]] std::vector<WorldCell> cells() const;

    [[noreturn]] void fail(const std::string& cause) const;

private:
    const nlohmann::json* value_;
    std::string place_;
};

/// Both throw InputError. A layer's `cells` are packed as they are read, at four bytes each.
[[nodiscard]] nlohmann::json parse_export(std::istream& stream);
[[nodiscard]] nlohmann::json parse_export(std::string_view text);

} // namespace ledge::detail
