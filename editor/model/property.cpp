#include "model/property.hpp"

namespace ledge::editor {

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
    case ValueType::text:
    case ValueType::choice:
    case ValueType::file:
        break;
    }
    return std::string();
}

} // namespace ledge::editor
