#include "storage/native/members.hpp"

#include "base/error.hpp"

#include <algorithm>

namespace ledge::editor::native {

Carried carried_in(const Carried& carried, std::string_view key) {
    return carried ? carried->find(key) : std::nullopt;
}

void Members::fail(std::string_view cause) const {
    if (source_) {
        source_->fail(cause);
    }
    throw Error(std::string(cause));
}

std::optional<JsonNode> Members::take(std::string_view key, bool is_required) {
    known_keys_.push_back(key);
    if (!source_) {
        return std::nullopt;
    }
    return is_required ? source_->at(key) : source_->find(key);
}

void Members::put(std::string_view key, std::string text) {
    if (!text.empty()) {
        parts_.push_back(json_member(key, std::move(text)));
    }
}

std::string Members::finish() {
    if (const std::optional<JsonNode>& origin = source_ ? source_ : carried_) {
        for (const auto& [key, value] : origin->members()) {
            if (std::find(known_keys_.begin(), known_keys_.end(), key) == known_keys_.end()) {
                put(key, value.dump());
            }
        }
    }
    return reading() && parts_.empty() ? "" : json_object(std::move(parts_), layout);
}

} // namespace ledge::editor::native
