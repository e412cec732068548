// Searches and conversions for anything that a range-based for can walk, an IdList included.
#pragma once

#include <functional>
#include <vector>

namespace ledge::editor {

/// The first item that passes the test, or null.
auto first_where(auto& items, const auto& test) -> decltype(&*items.begin()) {
    for (auto& item : items) {
        if (test(item)) {
            return &item;
        }
    }
    return nullptr;
}

/// The first item whose member has that value, or null.
auto first_with(auto& items, auto member, const auto& value) {
    return first_where(items, [&](const auto& item) { return item.*member == value; });
}

/// What `convert`, a function or a member, gives for each item in turn.
auto mapped(const auto& items, auto convert) {
    std::vector<std::decay_t<decltype(std::invoke(convert, *items.begin()))>> results;
    results.reserve(items.size());
    for (const auto& item : items) {
        results.push_back(std::invoke(convert, item));
    }
    return results;
}

} // namespace ledge::editor
