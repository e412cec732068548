// Numbers, ids and texts as the recovery log stores them.
#pragma once

#include "base/id.hpp"
#include "storage/byte_reader.hpp"

namespace ledge::editor::recovery {

/// Four bytes, the lowest first.
inline void put_number(std::string& bytes, std::size_t number) {
    for (unsigned shift = 0; shift < 32; shift += 8) {
        bytes += static_cast<char>(number >> shift);
    }
}

inline void put_text(std::string& bytes, std::string_view text) {
    put_number(bytes, text.size());
    bytes += text;
}

inline void put_id(std::string& bytes, Id id) {
    put_text(bytes, to_string(id));
}

/// Throws Error unless the number is below `end`.
inline std::size_t take_number(ByteReader& reader, std::size_t end) {
    const std::size_t number = reader.double_word();
    if (number >= end) {
        reader.fail("is damaged: a number is out of range");
    }
    return number;
}

inline std::string_view take_text(ByteReader& reader) {
    return reader.take(reader.double_word());
}

inline Id take_id(ByteReader& reader) {
    const std::optional<Id> id = parse_id(take_text(reader));
    if (!id) {
        reader.fail("is damaged: an id is misspelled");
    }
    return *id;
}

} // namespace ledge::editor::recovery
