// Makes JSON Schemas from types and their described fields, and keeps the files in assets/schemas current.
#pragma once

#include "platform/files.hpp"
#include "storage/native/project_fields.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <cctype>
#include <cmath>
#include <cstdlib>
#include <cxxabi.h>

namespace ledge::editor {

using Schema = nlohmann::ordered_json;

/// On one line if that is short enough, or else with a line for each part.
inline std::string schema_text(const Schema& value) {
    constexpr std::size_t longest_line = 100;
    if (!value.is_structured()) {
        return value.dump();
    }
    std::vector<std::string> parts;
    for (const auto& [key, part] : value.items()) {
        parts.push_back(value.is_object() ? json_member(key, schema_text(part)) : schema_text(part));
    }
    const auto bracketed = value.is_object() ? json_object : json_list;
    const std::string line = bracketed(parts, JsonLayout::one_line);
    return line.size() <= longest_line ? line : bracketed(parts, JsonLayout::line_per_part);
}

/// Expects assets/schemas/NAME.schema.json to hold the schema, and writes it first if LEDGE_UPDATE_DOCS is set.
inline void expect_schema_is_current(const std::string& name, const Schema& schema) {
    const std::string file = LEDGE_SOURCE "/assets/schemas/" + name + ".schema.json";
    const std::string text = schema_text(schema) + "\n";
    if (std::getenv("LEDGE_UPDATE_DOCS") != nullptr) {
        write_file(file, text);
    }
    EXPECT_EQ(read_file(file), text) << "Run this test with LEDGE_UPDATE_DOCS=1.";
}

class SchemaWriter {
public:
    /// The schema of a whole file, with the definitions that it refers to.
    template <class Record>
    static Schema of_file(std::string_view title) {
        SchemaWriter writer;
        Schema schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", title}};
        schema.update(writer.of_record<Record>());
        writer.definitions_["file_path"] = matching(R"(^[^./\\:][^/\\:]*(/[^./\\:][^/\\:]*)*$)");
        writer.definitions_["file_path"]["description"] = "Relative to the project, with forward slashes";
        schema["$defs"] = writer.definitions_;
        return schema;
    }

    static Schema of_setting(const Setting& setting) {
        Schema schema{{"type", "boolean"}};
        if (setting.kind == SettingKind::choice) {
            schema = one_of(setting.choices);
        } else if (setting.kind != SettingKind::toggle) {
            schema =
                number(setting.kind == SettingKind::integer ? "integer" : "number", {setting.minimum, setting.maximum});
        }
        schema["description"] = with_note(setting.help, setting.unit);
        return schema;
    }

    static Schema one_of(std::span<const std::string_view> names) {
        return {{"enum", std::vector(names.begin(), names.end())}};
    }

private:
    using Range = native::Range;
    using Options = const native::FieldOptions&;

    /// Has the members of native::Fields, and adds each field to the schema of an object.
    template <class Record>
    struct Properties {
        using Described = Record;

        SchemaWriter& writer;
        Schema& object;
        Record defaults{};

        [[nodiscard]] const Record& record() const { return defaults; }

        void heading(std::string_view kind) {
            object["required"] = {"kind", "format"};
            object["properties"] = {{"kind", {{"const", kind}}}, {"format", {{"const", native::format_version}}}};
        }

        void required(std::string_view key, auto member, Options options = {}) {
            object["required"].push_back(key);
            add(key, member, options);
        }

        void optional(std::string_view key, auto member, Options options = {}) {
            Schema& schema = add(key, member, options);
            const auto& value = std::invoke(member, defaults);
            using Held = std::remove_cvref_t<decltype(value)>;
            if constexpr (std::is_arithmetic_v<Held> || std::is_enum_v<Held> || native::IntegerPair<Held>) {
                schema["default"] = Schema::parse(native::value_text(value, options.range, std::nullopt));
            }
        }

        void optional_or(std::string_view key, auto member, const auto& /*fallback*/, Options options = {}) {
            add(key, member, options);
        }

        void flattened(auto member, Options options = {}) {
            Properties<std::remove_cvref_t<decltype(defaults.*member)>> part{writer, object};
            native::describe(part);
            add_help(object, options);
        }

        void custom(std::string_view key, auto member, auto /*read*/, auto /*write*/, Options options = {}) {
            add(key, member, options);
        }

        void derived(auto /*derive*/) {}
        void check(bool /*holds*/, std::string_view /*cause*/) const {}
        void line_per_field() {}

        Schema& add(std::string_view key, auto member, Options options) {
            Schema schema;
            if (!options.schema.empty()) {
                schema = Schema::parse(options.schema);
            } else if constexpr (!std::is_null_pointer_v<decltype(member)>) {
                schema = writer.of(std::invoke(member, defaults), options.range);
            }
            EXPECT_TRUE(schema.is_object()) << "The field \"" << key << "\" needs a schema among its options.";
            add_help(schema, options);
            return object["properties"][std::string(key)] = schema;
        }
    };

    static std::string with_note(std::string_view text, std::string_view note) {
        return std::string(text) + (note.empty() ? "" : " (" + std::string(note) + ")");
    }

    static void add_help(Schema& schema, Options options) {
        if (!options.help.empty()) {
            schema["description"] = with_note(options.help, schema.value("description", ""));
        }
    }

    /// Such as "placed_tile" for PlacedTile.
    template <class Record>
    static std::string definition_name() {
        const std::unique_ptr<char, void (*)(void*)> demangled(
            abi::__cxa_demangle(typeid(Record).name(), nullptr, nullptr, nullptr), std::free);
        const std::string_view type = std::is_same_v<Record, native::Clips> ? "Clips"
                                      : std::is_same_v<Record, OwnerFields> ? "OwnerFields"
                                                                            : demangled.get();
        std::string name;
        for (const char letter : type.substr(type.rfind(':') + 1)) {
            name += std::isupper(letter) != 0 && !name.empty() ? "_" : "";
            name += static_cast<char>(std::tolower(letter));
        }
        return name;
    }

    static Schema matching(std::string_view pattern) { return {{"type", "string"}, {"pattern", pattern}}; }

    /// A bound that is only the limit on every coordinate is left out.
    static Schema number(std::string_view type, Range range) {
        Schema schema{{"type", type}};
        for (const auto& [key, bound] : {std::pair("minimum", range.minimum), std::pair("maximum", range.maximum)}) {
            if (std::abs(bound) != limits::coordinate && std::abs(bound) != native::any_number.maximum) {
                schema[key] = Schema::parse(native::plain_text(bound, range));
            }
        }
        return schema;
    }

    static Schema list(const Schema& items) { return {{"type", "array"}, {"items", items}}; }

    static Schema integers(std::size_t count, Range range, std::string_view description) {
        Schema schema = list(number("integer", range));
        schema["minItems"] = count;
        schema["maxItems"] = count;
        if (!description.empty()) {
            schema["description"] = description;
        }
        return schema;
    }

    Schema defined(const std::string& name, const Schema& schema) {
        definitions_[name] = schema;
        return {{"$ref", "#/$defs/" + name}};
    }

    template <class Record>
    Schema of_record() {
        Schema object{{"type", "object"}, {"required", Schema::array()}};
        Properties<Record> properties{*this, object};
        native::describe(properties);
        // These two follow from checks, which are code.
        if (std::is_same_v<Record, Entity>) {
            object["anyOf"] = Schema::parse(R"([{"required": ["type"]}, {"required": ["shape"]}])");
        }
        if (object["properties"].contains("value") && object["properties"].contains("type")) {
            object["anyOf"] = Schema::parse(R"([{"required": ["value"]}, {"required": ["null"]}])");
        }
        if (object["required"].empty()) {
            object.erase("required");
        }
        return object;
    }

    /// Null for a type that only a custom field can write.
    template <class Value>
    Schema of(const Value& /*value*/, Range /*range*/) {
        if constexpr (std::is_enum_v<Value>) {
            return one_of(native::enum_names<Value>);
        } else if constexpr (requires(Properties<Value> properties) { native::describe(properties); }) {
            return defined(definition_name<Value>(), of_record<Value>());
        } else {
            return {};
        }
    }

    template <class Value>
    Schema of(const std::optional<Value>& /*value*/, Range range) {
        return of(Value{}, range);
    }

    template <class Value>
    Schema of(const Shared<Value>& value, Range range) {
        return of(*value, range);
    }

    template <class Item>
    Schema of(const std::vector<Item>& /*items*/, Range range) {
        return list(of(Item{}, range));
    }

    template <class Item>
    Schema of(const IdList<Item>& /*items*/, Range range) {
        Schema schema = list(of(Item{}, {}));
        if (range.maximum != Range{}.maximum) {
            schema["maxItems"] = std::llround(range.maximum);
        }
        return schema;
    }

    static Schema of(bool /*value*/, Range /*range*/) { return {{"type", "boolean"}}; }
    static Schema of(int /*value*/, Range range) { return number("integer", range); }
    static Schema of(std::uint32_t /*value*/, Range /*range*/) { return number("integer", {0, UINT32_MAX}); }
    static Schema of(std::int64_t /*value*/, Range /*range*/) { return number("integer", {}); }
    static Schema of(double /*value*/, Range range) { return number("number", range); }
    static Schema of(const std::string& /*value*/, Range /*range*/) { return {{"type", "string"}}; }
    static Schema of(Size /*value*/, Range range) { return integers(2, range, "width and height"); }
    static Schema of(Point /*value*/, Range range) { return integers(2, range, "x and y"); }
    static Schema of(CellPoint /*value*/, Range range) { return integers(2, range, "x and y"); }
    static Schema of(Rect /*value*/, Range /*range*/) { return integers(4, {}, "x, y, width and height in pixels"); }
    static Schema of(const TerrainMarks& marks, Range range) { return integers(marks.size(), range, ""); }
    static Schema of(Flags /*value*/, Range /*range*/) { return list(one_of(flag_names)); }
    static Schema of(FlagOverrides /*value*/, Range range) {
        return {{"type", "object"}, {"propertyNames", one_of(flag_names)}, {"additionalProperties", of(true, range)}};
    }
    static Schema of(Orientation /*value*/, Range /*range*/) { return matching("^[sxy]*$"); }
    static Schema of(Cell /*value*/, Range /*range*/) { return matching("^[0-9a-f]{14}[sxyt]*$"); }
    static Schema of(const Condition& /*value*/, Range /*range*/) {
        return {{"type", "string"}, {"description", "A condition, such as: Red key >= 1"}};
    }
    Schema of(Id /*value*/, Range /*range*/) { return defined("id", matching("^[0-9a-f]{14}$")); }

    Schema of(Color /*value*/, Range /*range*/) {
        return defined("color", matching("^#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$"));
    }

    Schema of(const Movement& /*value*/, Range range) { return of(MovementOverrides{}, range); }

    Schema of(const MovementOverrides& /*value*/, Range /*range*/) {
        Schema object{{"type", "object"}, {"description", "Movement settings by key"}};
        for (const Setting& setting : movement_settings()) {
            object["properties"][std::string(setting.key)] = of_setting(setting);
        }
        object["additionalProperties"]["type"] = {"number", "boolean", "string"};
        return defined("movement", object);
    }

    Schema definitions_;
};

} // namespace ledge::editor
