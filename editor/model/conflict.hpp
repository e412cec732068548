// What two sides of a merge made of the same thing. It stays in the file until the designer chooses between them.
#pragma once

#include "base/id.hpp"

#include <string>
#include <vector>

namespace ledge::editor {

struct Conflict {
    Id id;
    std::vector<std::string> at; ///< The way to the thing through its file, by keys and ids. Empty for the whole file.
    std::string ours;            ///< JSON text that only the merge looks into; empty where that side lacks the thing.
    std::string theirs;
    bool holds_theirs = false; ///< Which side the rest of the file shows meanwhile.
    std::string cause;         ///< A sentence, where the sides alone do not explain it.
    std::string unknown_keys;

    bool operator==(const Conflict&) const = default;
};

} // namespace ledge::editor
