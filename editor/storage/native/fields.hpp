// Reads and writes a struct from one list of its fields: an overload `void describe(FieldsOf<Struct> auto&)`. The same
// list is given to team/diff/comparison.hpp, and to the tests that write assets/schemas.
// A field may be a plain value, an enum with `enum_names`, a described struct, or a list or an optional of those.
#pragma once

#include "base/id_list.hpp"
#include "base/lists.hpp"
#include "storage/native/documents.hpp"
#include "storage/native/members.hpp"
#include "storage/native/values.hpp"

#include <functional>

namespace ledge::editor::native {

template <class Value>
concept Plain = requires(JsonNode node, Value value) { read_plain(node, value, Range{}); };

template <class Record>
concept KeepsUnknownKeys = requires(Record record) { record.unknown_keys; };

/// Specialised for each enum, as the names of its values in order.
template <class Enum>
constexpr std::nullptr_t enum_names{};

template <class Visitor, class Record>
concept FieldsOf = std::same_as<typename Visitor::Described, Record>;

struct FieldOptions {
    Range range;
    std::string_view label;    ///< In a diff; of a list with ids, what one item is called. By default the key.
    std::string_view help;     ///< The schema's description.
    std::string_view schema;   ///< A JSON Schema, where the member's type does not tell how it is written.
    bool hides_values = false; ///< A diff says only that it changed.
};

/// Fields are read in the order in which they are described, so each may depend on those before it.
/// A `member` is a pointer to one, or a function that gives a reference into the record.
template <class Record>
class Fields {
public:
    using Described = Record;

    /// `target` is the record itself when reading, and null when writing.
    Fields(Members& members, const Record& record, Record* target)
        : members_(members), record_(record), target_(target) {}

    /// What is being written, or what has been read so far.
    [[nodiscard]] const Record& record() const { return record_; }

    /// The opening lines of a file, which open_document checks. `kind` is such as "ledge-level".
    void heading(std::string_view kind) {
        const auto already_checked = [](JsonNode, Record&) {};
        line_per_field();
        custom("kind", nullptr, already_checked, [&] { return json_quoted(kind); });
        custom("format", nullptr, already_checked, [] { return std::to_string(format_version); });
    }

    template <class Value>
    void required(std::string_view key, Value Record::* member, const FieldOptions& options = {}) {
        transfer(key, member, static_cast<const Value*>(nullptr), options.range);
    }

    /// Left out of the file while it has the struct's default value.
    void optional(std::string_view key, auto member, const FieldOptions& options = {}) {
        static const Record defaults{};
        transfer(key, member, &std::invoke(member, defaults), options.range);
    }

    void optional_or(std::string_view key, auto member, const auto& fallback, const FieldOptions& options = {}) {
        transfer(key, member, &fallback, options.range);
    }

    /// The member's own fields stand among this struct's.
    template <class Part>
    void flattened(Part Record::* member, const FieldOptions& /*options*/ = {}) {
        Fields<Part> fields(members_, record_.*member, target_ != nullptr ? &(target_->*member) : nullptr);
        describe(fields);
    }

    /// Calls read(JsonNode, Record&) if the key is there, or write() for JSON text, which is left out if empty.
    /// The member, which may be null, is what the diff and the schema go by.
    void custom(std::string_view key, auto /*member*/, auto read, auto write, const FieldOptions& /*options*/ = {}) {
        if (const std::optional<JsonNode> node = members_.take(key, false)) {
            read(*node, *target_);
        } else if (target_ == nullptr) {
            write_member(key, write);
        }
    }

    /// Calls derive(Record&) when reading, for what the file does not state.
    void derived(auto derive) {
        if (target_ != nullptr) {
            derive(*target_);
        }
    }

    void check(bool holds, std::string_view cause) const {
        if (!holds) {
            members_.fail(cause);
        }
    }

    void line_per_field() { members_.layout = JsonLayout::line_per_part; }

private:
    template <class Value>
    void transfer(std::string_view key, auto member, const Value* fallback, Range range) {
        const Value& value = std::invoke(member, record_);
        if (const std::optional<JsonNode> node = members_.take(key, fallback == nullptr)) {
            members_.put(key, read_value(*node, std::invoke(member, *target_), range));
        } else if (target_ != nullptr) {
            if (fallback != nullptr) {
                std::invoke(member, *target_) = *fallback;
            }
        } else if (const Carried carried = members_.carried(key); carried || !fallback || value != *fallback) {
            write_member(key, [&] { return value_text(value, range, carried); });
        }
    }

    void write_member(std::string_view key, auto write) {
        try {
            members_.put(key, write());
        } catch (const Error& failure) {
            throw Error(std::string(key) + ": " + failure.what());
        }
    }

    Members& members_;
    const Record& record_;
    Record* target_;
};

/// Stands in for Fields, and only passes each described field to visit(key, member, options).
template <class Record, class Visit>
struct FieldLister {
    using Described = Record;
    using Options = const FieldOptions&;

    const Record& shown;
    Visit visit;

    [[nodiscard]] const Record& record() const { return shown; }
    void required(std::string_view key, auto member, Options options = {}) { visit(key, member, options); }
    void optional(std::string_view key, auto member, Options options = {}) { visit(key, member, options); }
    void optional_or(std::string_view key, auto member, const auto& /*fallback*/, Options options = {}) {
        visit(key, member, options);
    }
    void flattened(auto member, Options options = {}) { visit("", member, options); }
    void custom(std::string_view key, auto member, auto /*read*/, auto /*write*/, Options options = {}) {
        if constexpr (!std::is_null_pointer_v<decltype(member)>) {
            visit(key, member, options);
        }
    }
    void heading(std::string_view /*kind*/) {}
    void derived(auto /*derive*/) {}
    void check(bool /*holds*/, std::string_view /*cause*/) const {}
    void line_per_field() {}
};

/// `context` is passed on to `describe`.
template <class Record, class... Context>
Leftovers read_record(JsonNode node, Record& record, Context&... context) {
    Members members(node);
    Fields<Record> fields(members, record, &record);
    describe(fields, context...);
    if constexpr (KeepsUnknownKeys<Record>) {
        record.unknown_keys = members.finish();
        return {};
    } else {
        return members.finish();
    }
}

template <class Record, class... Context>
std::string record_text(const Record& record, Carried carried, Context&... context) {
    std::optional<JsonDocument> unknown_keys;
    if constexpr (KeepsUnknownKeys<Record>) {
        if (!record.unknown_keys.empty()) {
            carried = unknown_keys.emplace(record.unknown_keys, "unknown keys").root();
        }
    }
    Members members(carried);
    Fields<Record> fields(members, record, nullptr);
    describe(fields, context...);
    return members.finish();
}

template <class Value>
Leftovers read_value(JsonNode node, Value& value, Range range) {
    if constexpr (Plain<Value>) {
        read_plain(node, value, range);
    } else if constexpr (std::is_enum_v<Value>) {
        value = static_cast<Value>(node.choice(enum_names<Value>));
    } else {
        return read_record(node, value);
    }
    return {};
}

template <class Value>
std::string value_text(const Value& value, Range range, const Carried& carried) {
    if constexpr (Plain<Value>) {
        return plain_text(value, range);
    } else if constexpr (std::is_enum_v<Value>) {
        return json_quoted(enum_names<Value>[static_cast<std::size_t>(value)]);
    } else {
        return record_text(value, carried);
    }
}

template <class Value>
Leftovers read_value(JsonNode node, std::optional<Value>& value, Range range) {
    return read_value(node, value.emplace(), range);
}

template <class Value>
std::string value_text(const std::optional<Value>& value, Range range, const Carried& carried) {
    return value ? value_text(*value, range, carried) : "";
}

template <class Item>
Leftovers read_value(JsonNode node, std::vector<Item>& items, Range range) {
    std::vector<std::string> leftovers;
    items.clear();
    for (const JsonNode item : node.items()) {
        const Leftovers unused = read_value(item, items.emplace_back(), range);
        if (!unused.empty()) {
            leftovers.push_back(json_member(std::to_string(items.size() - 1), unused));
        }
    }
    return leftovers.empty() ? "" : json_object(leftovers);
}

template <class Item>
std::string value_text(const std::vector<Item>& items, Range range, const Carried& carried,
                       JsonLayout layout = JsonLayout::one_line) {
    std::vector<std::string> parts;
    parts.reserve(items.size());
    for (const Item& item : items) {
        parts.push_back(value_text(item, range, carried_in(carried, std::to_string(parts.size()))));
    }
    return json_list(std::move(parts), layout);
}

/// A list that is worth sharing is long, so it gets a line for each item.
template <class Item>
Leftovers read_value(JsonNode node, Shared<std::vector<Item>>& items, Range range) {
    return read_value(node, items.edit(), range);
}

template <class Item>
std::string value_text(const Shared<std::vector<Item>>& items, Range range, const Carried& carried) {
    return value_text(*items, range, carried, JsonLayout::line_per_part);
}

/// The range's maximum limits the number of items.
template <KeepsUnknownKeys Item, class... Context>
Leftovers read_value(JsonNode node, IdList<Item>& items, Range range, Context&... context) {
    const std::vector<JsonNode> nodes = node.items();
    if (static_cast<double>(nodes.size()) > range.maximum) {
        node.fail("has more items than the limit of " + plain_text(range.maximum, range));
    }
    for (const JsonNode item_node : nodes) {
        Item item;
        read_record(item_node, item, context...);
        if (!item.id || items.contains(item.id)) {
            item_node.fail(item.id ? "the id " + to_string(item.id) + " is used twice" : "an id must not be zero");
        }
        items.add(std::move(item));
    }
    return {};
}

template <KeepsUnknownKeys Item, class... Context>
std::string value_text(const IdList<Item>& items, Range range, const Carried& /*carried*/, Context&... context) {
    if (static_cast<double>(items.size()) > range.maximum) {
        throw Error("has more items than the limit of " + plain_text(range.maximum, range));
    }
    const auto item_text = [&](const Item& item) { return record_text(item, std::nullopt, context...); };
    return json_list(mapped(items, item_text), JsonLayout::line_per_part);
}

} // namespace ledge::editor::native
