// Knows which keys of a source were read, so that an import can name all that it left out.
#pragma once

#include "storage/json_reader.hpp"

#include <map>

namespace ledge::editor {

class UnreadKeys {
public:
    /// Enters a key that things of that name have. A reader sets the flag, which lasts as long as this object.
    bool* flag_of(std::string_view owner, std::string_view key);

    /// Names the keys that were read nowhere. Empty if there are none.
    [[nodiscard]] std::string note() const;

private:
    std::map<std::string, std::map<std::string, bool, std::less<>>, std::less<>> flags_;
};

/// A JSON file that knows which of its members were asked for.
class WatchedJson {
public:
    WatchedJson(std::string_view text, const std::filesystem::path& file) : document_(text, file) {
        document_.log_reading(log_);
    }

    [[nodiscard]] JsonNode root() const { return document_.root(); }

    /// Call it when the reading is done. `repeats` tells a key that only restates others, or counts things.
    void enter_keys(UnreadKeys& keys, std::string_view root_name, bool (*repeats)(std::string_view key));

private:
    std::vector<const nlohmann::json*> log_;
    JsonDocument document_;
};

} // namespace ledge::editor
