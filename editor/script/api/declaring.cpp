// How a script adds a command, an export format or a check.
#include "base/file_names.hpp"
#include "base/lists.hpp"
#include "script/api/functions.hpp"

#include <fmt/core.h>

namespace ledge::editor::script {
namespace {

std::string text_under(const Call& call, int table, std::string_view key, bool is_required) {
    std::string text;
    call.with_key(table, key, [&](int value) { text = call.text(value, key); });
    if (text.empty() && is_required) {
        throw Error(fmt::format(R"(a "{}" is needed)", key));
    }
    return text;
}

FormValue form_value_given(const Call& call, int index) {
    if (lua_isboolean(call.lua, index)) {
        return lua_toboolean(call.lua, index) != 0;
    }
    if (lua_isinteger(call.lua, index) != 0) {
        return call.integer(index, "a default");
    }
    return call.is_text(index) ? FormValue(call.text(index, "a default")) : call.number(index, "a default");
}

FormField form_field_given(const Call& call, int table) {
    call.allow_keys(
        table, std::to_array<std::string_view>({"key", "label", "default", "minimum", "maximum", "choices", "path"}));
    FormField field{text_under(call, table, "key", true), text_under(call, table, "label", false), std::string()};
    call.with_key(table, "default", [&](int value) { field.value = form_value_given(call, value); });
    call.with_key(table, "minimum", [&](int value) {
        field.minimum = call.number(value, "a minimum");
        field.maximum = limits::coordinate;
    });
    call.with_key(table, "maximum", [&](int value) { field.maximum = call.number(value, "a maximum"); });
    call.with_key(table, "choices", [&](int value) {
        call.for_each_item(call.table(value, "the choices"),
                           [&](int item) { field.choices.push_back(call.text(item, "a choice")); });
    });
    call.with_key(table, "path", [&](int value) { field.is_path = lua_toboolean(call.lua, value) != 0; });
    // Only the user can give a path.
    if (field.is_path && (field.value != FormValue(std::string()) || !field.choices.empty())) {
        throw Error("a path can have no default and no choices");
    }
    const auto is_default = [&](const std::string& choice) { return field.value == FormValue(choice); };
    if (!field.choices.empty() && std::ranges::none_of(field.choices, is_default)) {
        field.value = field.choices.front();
    }
    field.minimum = std::max<double>(field.minimum, -limits::coordinate);
    field.maximum = std::min<double>(field.maximum, limits::coordinate);
    return field;
}

/// `work` is the key of its function.
int declare(const Call& call, Declaration::Kind kind, std::string_view work, std::vector<std::string_view> keys) {
    constexpr std::size_t most_declarations = 100;
    constexpr std::size_t most_fields = 16;
    const int table = call.table(1, "a declaration");
    keys.insert(keys.begin(), {"name", work});
    call.allow_keys(table, keys);
    Declaration declared{.kind = kind,
                         .name = text_under(call, table, "name", true),
                         .shortcut = text_under(call, table, "shortcut", false),
                         .extension = text_under(call, table, "extension", kind == Declaration::Kind::exporter)};
    call.with_key(table, "error", [&](int value) { declared.finds_errors = lua_toboolean(call.lua, value) != 0; });
    call.with_key(table, "form", [&](int value) {
        call.for_each_item(call.table(value, "the form"), [&](int item) {
            declared.form.push_back(form_field_given(call, call.table(item, "a field")));
            if (declared.form.size() > most_fields) {
                throw Error(fmt::format("a form can have at most {} fields", most_fields));
            }
        });
    });
    if (!declared.extension.empty() &&
        (declared.extension[0] != '.' || safe_file_name("a" + declared.extension) != "a" + declared.extension)) {
        throw Error(R"(an extension is such as ".h")");
    }
    bool has_work = false;
    call.with_key(table, work, [&](int value) { has_work = lua_isfunction(call.lua, value); });
    std::vector<Declaration>& all = call.stage.declarations;
    const auto is_namesake = [&](const Declaration& other) {
        return other.kind == kind && other.name == declared.name;
    };
    if (!has_work || all.size() == most_declarations || std::ranges::any_of(all, is_namesake)) {
        throw Error(
            has_work ? fmt::format("a script can add at most {} things, each with a name of its own", most_declarations)
                     : fmt::format(R"("{}" must be a function)", work));
    }
    all.push_back(std::move(declared));
    call.push_own_table("declared");
    lua_pushvalue(call.lua, table);
    lua_rawseti(call.lua, -2, static_cast<lua_Integer>(all.size()));
    return 0;
}

} // namespace

void push_declared(const Call& call, std::size_t position) {
    call.push_own_table("declared");
    lua_rawgeti(call.lua, -1, static_cast<lua_Integer>(position) + 1);
    lua_replace(call.lua, -2);
}

void add_declaring_functions(Functions& table) {
    using Kind = Declaration::Kind;
    table.insert(table.end(),
                 {{"ledge", "add_command", "command: NewCommand", "",
                   "Adds a command: its `name`, a `shortcut`, a `form`, and `run(values)`.",
                   [](const Call& call) { return declare(call, Kind::command, "run", {"shortcut", "form"}); }},
                  {"ledge", "add_export", "format: NewExport", "",
                   "Adds an export format: its `name`, an `extension`, `level(level)` for the bytes of each file, and "
                   "`others()` for a table of more files by name.",
                   [](const Call& call) { return declare(call, Kind::exporter, "level", {"extension", "others"}); }},
                  {"ledge", "add_check", "check: NewCheck", "",
                   "Adds a check: its `name`, whether what it finds is an `error`, and `level(level, report)`.",
                   [](const Call& call) { return declare(call, Kind::check, "level", {"error"}); }}});
}

} // namespace ledge::editor::script
