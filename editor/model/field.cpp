#include "model/field.hpp"

#include "base/lists.hpp"

#include <algorithm>
#include <cmath>

namespace ledge::editor {
namespace {

/// The value within the field's range; none if it is not among its choices.
std::optional<Value> allowed_value(const FieldDefinition& field, const Value& value) {
    if (is_null(value)) {
        return field.nullable ? std::optional(value) : std::nullopt;
    }
    if (const auto* compound = std::get_if<Compound>(&value)) {
        return compound->structure == field.structure ? std::optional(value) : std::nullopt;
    }
    const auto* whole = std::get_if<std::int64_t>(&value);
    const auto* number = std::get_if<double>(&value);
    if (field.minimum < field.maximum && (whole != nullptr || number != nullptr)) {
        const double exact = whole != nullptr ? static_cast<double>(*whole) : *number;
        const double least = whole != nullptr ? std::ceil(field.minimum) : field.minimum;
        const double most = whole != nullptr ? std::floor(field.maximum) : field.maximum;
        const double within = std::max(least, std::min(exact, most));
        return within == exact ? value : converted(within, ValueType::number, field.standard.type);
    }
    const bool is_offered = field.standard.type != ValueType::choice || field.choices.empty() ||
                            std::count(field.choices.begin(), field.choices.end(), std::get<std::string>(value)) > 0;
    return is_offered ? std::optional(value) : std::nullopt;
}

std::vector<Value> allowed_values(const FieldDefinition& field, const Property& given) {
    std::vector<Value> values;
    for (const Value& value : given.values) {
        const std::optional<Value> retyped = converted(value, given.type, field.standard.type);
        if (auto allowed = retyped ? allowed_value(field, *retyped) : std::nullopt) {
            values.push_back(std::move(*allowed));
        }
    }
    if (!field.standard.is_list && values.size() > 1) {
        values.resize(1);
    }
    return values;
}

} // namespace

Value fresh_value(const FieldDefinition& field, std::span<const std::string> choices) {
    if (field.standard.type == ValueType::structure) {
        return Compound{field.structure};
    }
    return field.standard.type == ValueType::choice && !choices.empty() ? choices.front()
                                                                        : blank_value(field.standard.type);
}

std::optional<Property> own_value(std::span<const FieldOverride> overrides, const FieldDefinition& field) {
    const auto own = std::ranges::find(overrides, field.id, &FieldOverride::id);
    if (own == overrides.end()) {
        return std::nullopt;
    }
    Property result = field.standard;
    result.values = allowed_values(field, own->value);
    const bool emptied_on_purpose = result.is_list && own->value.values.empty();
    return result.values.empty() && !emptied_on_purpose ? std::nullopt : std::optional(std::move(result));
}

Property default_value(const FieldDefinition& field) {
    Property result = field.standard;
    result.values = allowed_values(field, field.standard);
    if (!result.is_list && result.values.empty()) {
        result.values = {fresh_value(field, field.choices)};
    }
    return result;
}

std::vector<Property> values_of(std::span<const FieldOverride> overrides, std::span<const FieldDefinition> fields) {
    return mapped(fields, [&](const FieldDefinition& field) {
        return own_value(overrides, field).value_or(default_value(field));
    });
}

void set_override(std::vector<FieldOverride>& overrides, const FieldDefinition& field, std::vector<Value> values) {
    auto place = std::ranges::find(overrides, field.id, &FieldOverride::id);
    if (place == overrides.end()) {
        place = overrides.insert(place, {field.id});
    }
    place->value = {"", field.standard.type, field.standard.is_list, std::move(values)};
}

void reset_override(std::vector<FieldOverride>& overrides, Id field) {
    std::erase_if(overrides, [field](const FieldOverride& one) { return one.id == field; });
}

} // namespace ledge::editor
