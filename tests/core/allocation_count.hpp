// Counts the calls of operator new, which allocation_count.cpp replaces for the whole program.
#pragma once

#include <cstddef>

namespace ledge::test {

std::size_t allocation_count();

} // namespace ledge::test
