// The "value" of a property, whose spelling depends on the property's type.
#include "storage/native/entity_fields.hpp"

namespace ledge::editor::native {
namespace {

Range range_of_property(ValueType type) {
    return type == ValueType::number ? any_number : Range{};
}

} // namespace

void read_property_values(JsonNode node, Property& property) {
    for (const JsonNode item : property.is_list ? node.items() : std::vector{node}) {
        const auto read = [&]<class Held>(Held& held) {
            if constexpr (!std::is_same_v<Held, Null>) {
                read_value(item, held, range_of_property(property.type));
            }
        };
        std::visit(read, property.values.emplace_back(item.is_null() ? Null{} : blank_value(property.type)));
    }
}

std::string property_values_text(const Property& property) {
    const auto text = [&]<class Held>(const Held& held) -> std::string {
        if constexpr (std::is_same_v<Held, Null>) {
            return "null";
        } else {
            return value_text(held, range_of_property(property.type), std::nullopt);
        }
    };
    const auto parts = mapped(property.values, [&](const Value& value) {
        if (!is_null(value) && value.index() != blank_value(property.type).index()) {
            throw Error("the property " + property.name + " holds a value of another type");
        }
        return std::visit(text, value);
    });
    return property.is_list || parts.empty() ? json_list(parts) : parts.front();
}

} // namespace ledge::editor::native
