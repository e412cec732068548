#include "model/property.hpp"

#include <ledge/internal/numbers.hpp>

#include <fmt/core.h>

namespace ledge::editor {
namespace {

bool is_held_as_text(ValueType type) {
    return std::holds_alternative<std::string>(blank_value(type));
}

std::optional<double> number_in(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        if (*text == "true" || *text == "false") {
            return *text == "true" ? 1 : 0;
        }
        return detail::read_number(*text);
    }
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        return static_cast<double>(*whole);
    }
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? 1 : 0;
    }
    return std::holds_alternative<double>(value) ? std::optional(std::get<double>(value)) : std::nullopt;
}

std::optional<Value> number_as(double number, ValueType type) {
    constexpr double largest_exact_integer = 9e15;
    if (type == ValueType::integer && std::abs(number) <= largest_exact_integer) {
        return std::int64_t{std::llround(number)};
    }
    if (type == ValueType::number) {
        return number;
    }
    if (type == ValueType::boolean) {
        return number != 0;
    }
    return is_held_as_text(type) ? std::optional<Value>(fmt::format("{}", number)) : std::nullopt;
}

} // namespace

bool Compound::operator==(const Compound& other) const = default;

Value blank_value(ValueType type) {
    switch (type) {
    case ValueType::integer:
        return std::int64_t{0};
    case ValueType::number:
        return 0.0;
    case ValueType::boolean:
        return false;
    case ValueType::color:
        return white;
    case ValueType::point:
        return Point{};
    case ValueType::tile:
    case ValueType::entity:
        return Id{};
    case ValueType::structure:
        return Compound{};
    case ValueType::text:
    case ValueType::choice:
    case ValueType::file:
        break;
    }
    return std::string();
}

std::optional<Value> converted(const Value& value, ValueType from, ValueType to) {
    if (from == to || is_null(value) || (is_held_as_text(from) && is_held_as_text(to))) {
        return value;
    }
    if (from == ValueType::boolean && is_held_as_text(to)) {
        return fmt::format("{}", std::get<bool>(value));
    }
    if (from == ValueType::integer && is_held_as_text(to)) {
        return std::to_string(std::get<std::int64_t>(value));
    }
    const std::optional<double> number = number_in(value);
    return number ? number_as(*number, to) : std::nullopt;
}

} // namespace ledge::editor
