// The fields that a script cannot simply set, as other things would have to change with them.
#pragma once

#include "script/parts/part_type.hpp"

namespace ledge::editor::script {

struct Restriction {
    const std::type_info* record = nullptr; ///< Null for any.
    std::string_view key;
    Access access = Access::fixed;
    std::string_view instead;
};

/// Null if there is none.
const Restriction* restriction_of(const std::type_info& record, std::string_view key);

} // namespace ledge::editor::script
