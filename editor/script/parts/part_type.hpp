// The described fields of a project as a table that can be walked at run time, so that scripts need no code for each.
#pragma once

#include "storage/native/values.hpp"

#include <functional>
#include <memory>
#include <typeinfo>

namespace ledge::editor::script {

struct PartType;

enum class Access : std::uint8_t {
    free,
    when_added, ///< It can be given only to something that is being added.
    no_adding,  ///< A list that cannot be assigned or added to, though its items can change and go.
    fixed,      ///< Nothing in it can change.
};

struct Member {
    std::string key;
    std::string help;
    native::Range range;
    const PartType* type = nullptr;
    /// From the record to its part. A field with a spelling of its own is read from the record, so these give that.
    std::function<const void*(const void*)> read;
    std::function<void*(void*)> edit;
    bool names_image = false;
    Access access = Access::free;
    std::string_view instead; ///< What to use where the access does not do.
};

enum class PartKind : std::uint8_t { value, reference, record, list };

struct PartType {
    PartKind kind = PartKind::value;
    const std::type_info* cpp_type = nullptr; ///< Null for a field with a spelling of its own.
    std::string_view name;                    ///< Of a record that has functions, or "List".
    std::shared_ptr<void> (*make)() = nullptr;
    std::shared_ptr<void> (*copy)(const void*) = nullptr;
    void (*swap)(void*, void*) = nullptr;

    // A value or a reference.
    std::function<std::string(const void*)> text; ///< JSON, or empty for none.
    std::function<void(void*, JsonNode, native::Range)> parse;
    std::function<void(void*)> clear;         ///< Null if there must be a value.
    std::vector<std::string_view> components; ///< Of a point, a size or a rectangle.
    std::vector<std::string_view> choices;

    // A record.
    std::vector<Member> members;
    void (*check)(const void*) = nullptr; ///< Throws Error if its own fields do not fit together.

    // A list.
    const PartType* item = nullptr;
    std::size_t (*size)(const void*) = nullptr;
    const void* (*read_item)(const void*, std::size_t) = nullptr;
    void* (*edit_item)(void*, std::size_t) = nullptr;
    void (*insert)(void* list, std::size_t, const void* item) = nullptr;
    void (*remove)(void*, std::size_t) = nullptr;
    std::optional<std::size_t> (*position_of)(const void*, Id) = nullptr; ///< Null unless items are found by id.

    [[nodiscard]] const Member* find(std::string_view key) const;
    /// Of a record. None or empty if it has no such field.
    [[nodiscard]] Id id_of(const void* record) const;
    [[nodiscard]] std::string name_of(const void* record) const;
};

/// All others are reached from it. A level's entry has the fields of its content too.
const PartType& project_type();

} // namespace ledge::editor::script
