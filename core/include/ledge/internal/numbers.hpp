// Reads a number in the same way with every standard library and in every locale.
#pragma once

#include <optional>
#include <string_view>

namespace ledge::detail {

/// A finite number that fills the whole text.
[[nodiscard]] std::optional<double> read_number(std::string_view text);

} // namespace ledge::detail
