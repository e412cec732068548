#include "exchange/unread_keys.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ledge::editor {
namespace {

struct KeyWalk {
    UnreadKeys& keys;
    const std::vector<const nlohmann::json*>& read; ///< Sorted.
    bool (*repeats)(std::string_view key);

    void enter(const nlohmann::json& value, std::string_view owner) const {
        if (value.is_array()) {
            std::ranges::for_each(value, [&](const nlohmann::json& item) { enter(item, owner); });
        }
        if (!value.is_object()) {
            return;
        }
        for (const auto& [key, member] : value.get_ref<const nlohmann::json::object_t&>()) {
            if (member.empty() || (member.is_string() && member.get_ref<const std::string&>().empty()) ||
                repeats(key)) {
                continue;
            }
            bool& was_read = *keys.flag_of(owner, key);
            was_read = was_read || std::ranges::binary_search(read, &member);
            if (was_read) {
                enter(member, key);
            }
        }
    }
};

} // namespace

bool* UnreadKeys::flag_of(std::string_view owner, std::string_view key) {
    const auto entry = [](auto& table, std::string_view name) -> auto& {
        const auto found = table.find(name);
        return found != table.end() ? found->second : table[std::string(name)];
    };
    return &entry(entry(flags_, owner), key);
}

std::string UnreadKeys::note() const {
    constexpr std::size_t most_named = 400;
    constexpr std::size_t longest_name = 60;
    std::vector<std::string> parts;
    std::size_t count = 0;
    for (const auto& [owner, keys] : flags_) {
        std::vector<std::string> unread;
        for (const auto& [key, was_read] : keys) {
            if (!was_read && ++count <= most_named) {
                unread.push_back(key.substr(0, longest_name));
            }
        }
        if (!unread.empty()) {
            parts.push_back(fmt::format("{} ({})", owner.substr(0, longest_name), fmt::join(unread, ", ")));
        }
    }
    const std::string rest = count > most_named ? fmt::format("; and {} more", count - most_named) : "";
    return parts.empty() ? "" : fmt::format("These keys were not imported: {}{}.", fmt::join(parts, "; "), rest);
}

void WatchedJson::enter_keys(UnreadKeys& keys, std::string_view root_name, bool (*repeats)(std::string_view key)) {
    std::ranges::sort(log_);
    KeyWalk{keys, log_, repeats}.enter(document_.edit_root(), root_name);
}

} // namespace ledge::editor
