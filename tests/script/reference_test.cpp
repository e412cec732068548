// Writes the scripts' reference and their annotations from the tables, when LEDGE_UPDATE_DOCS is set.
#include "base/lists.hpp"
#include "platform/files.hpp"
#include "script/api/functions.hpp"
#include "session/commands/command.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cxxabi.h>
#include <regex>
#include <typeindex>

namespace ledge::editor::script {
namespace {

constexpr std::string_view annotations_heading = R"(---@meta
-- What Ledge gives a script, for the completion of a text editor with the Lua language server. Keep it beside your
-- scripts. Ledge's tests write it from Ledge's own tables.

---@class Point
---@field x integer
---@field y integer

---@class Size
---@field width integer
---@field height integer

---@class Rect: Point, Size

---@alias Paint Tile|Terrain|string|false|nil
---@alias Report fun(message: string, where?: Entity|Layer|integer, y?: integer)

---@class FormField
---@field key string
---@field label? string
---@field default? boolean|number|string
---@field minimum? number
---@field maximum? number
---@field choices? string[]
---@field path? boolean

---@class NewCommand
---@field name string
---@field shortcut? string
---@field form? FormField[]
---@field run fun(values: table)

---@class NewExport
---@field name string
---@field extension string
---@field level fun(level: Level): string
---@field others? fun(): table<string, string>

---@class NewCheck
---@field name string
---@field error? boolean
---@field level fun(level: Level, report: Report)

---@type string[]
arguments = {}

---@type Project
project = nil

ledge = {}
)";

std::string class_of(const PartType& type) {
    static const std::map<std::type_index, std::string> unnamed{{typeid(MovementOverrides), "MovementOverrides"},
                                                                {typeid(OwnerFields), "OwnerFields"},
                                                                {typeid(decltype(EntityType::clips)), "Clips"},
                                                                {typeid(Level), "StampContent"}};
    if (!type.name.empty() || unnamed.contains(*type.cpp_type)) {
        return type.name.empty() ? unnamed.at(*type.cpp_type) : std::string(type.name);
    }
    const std::unique_ptr<char, decltype(&std::free)> whole(
        abi::__cxa_demangle(type.cpp_type->name(), nullptr, nullptr, nullptr), std::free);
    const std::string name = whole.get();
    return name.substr(name.rfind(':') + 1);
}

std::string annotation_of(const PartType& type) {
    static const std::map<std::type_index, std::string> plain{{typeid(bool), "boolean"},
                                                              {typeid(int), "integer"},
                                                              {typeid(std::uint32_t), "integer"},
                                                              {typeid(double), "number"},
                                                              {typeid(std::string), "string"},
                                                              {typeid(Color), "string"},
                                                              {typeid(Orientation), "string"},
                                                              {typeid(Condition), "string"},
                                                              {typeid(Flags), "string[]"},
                                                              {typeid(Point), "Point|integer[]"},
                                                              {typeid(CellPoint), "Point|integer[]"},
                                                              {typeid(Size), "Size|integer[]"},
                                                              {typeid(Rect), "Rect|integer[]"}};
    if (type.kind == PartKind::list) {
        return "List|(" + annotation_of(*type.item) + ")[]";
    }
    if (type.kind == PartKind::record) {
        return class_of(type);
    }
    if (!type.choices.empty()) {
        return fmt::format(R"("{}")", fmt::join(type.choices, R"("|")"));
    }
    return type.cpp_type != nullptr && plain.contains(*type.cpp_type) ? plain.at(*type.cpp_type) : "any";
}

void find_classes(const PartType& type, std::map<std::string, const PartType*>& classes) {
    if (type.kind == PartKind::list) {
        find_classes(*type.item, classes);
    } else if (type.kind == PartKind::record && classes.emplace(class_of(type), &type).second) {
        std::ranges::for_each(type.members, [&](const Member& member) { find_classes(*member.type, classes); });
    }
}

/// Each has its name and its type.
std::vector<std::pair<std::string, std::string>> parameters_of(const Function& function) {
    std::vector<std::pair<std::string, std::string>> found;
    const std::regex parameter(R"((\w+\??): (\S+?)(, |$))");
    const std::string text(function.parameters);
    for (auto match = std::sregex_iterator(text.begin(), text.end(), parameter); match != std::sregex_iterator();
         ++match) {
        found.emplace_back((*match)[1], (*match)[2]);
    }
    return found;
}

std::string heading_of(const Function& function, bool marks_optional) {
    const auto name = [&](const auto& one) {
        return marks_optional ? one.first : one.first.substr(0, one.first.find('?'));
    };
    return fmt::format("{}{}{}({})", function.owner, function.owner == "ledge" ? "." : ":", function.name,
                       fmt::join(mapped(parameters_of(function), name), ", "));
}

std::string annotations() {
    std::string text(annotations_heading);
    text += "\n---@alias CommandId\n";
    for (const Command& command : command_table()) {
        text += command.is_for_scripts ? fmt::format("---| \"{}\" {}\n", command.id, command.label) : "";
    }
    std::map<std::string, const PartType*> classes;
    find_classes(project_type(), classes);
    text += "\n---@class List\n---@field [string] any\nlocal List = {}\n";
    for (const auto& [name, type] : classes) {
        text += fmt::format("\n---@class {}\n", name);
        for (const Member& member : type->members) {
            text += fmt::format("---@field {} {}{}{}\n", member.key, annotation_of(*member.type),
                                member.help.empty() ? "" : " # ", member.help);
        }
        text += first_with(function_table(), &Function::owner, name) != nullptr ? fmt::format("local {} = {{}}\n", name)
                                                                                : "";
    }
    for (const Function& function : function_table()) {
        text += fmt::format("\n---{}\n", function.help);
        for (const auto& [name, type] : parameters_of(function)) {
            text += fmt::format("---@param {} {}\n", name, type);
        }
        text += function.results.empty() ? "" : fmt::format("---@return {}\n", function.results);
        text += fmt::format("function {} end\n", heading_of(function, false));
    }
    return text;
}

std::string reference() {
    std::string text =
        "# Script reference\n\nAll that a [script](scripts.md) can call. The tests write this page when "
        "`LEDGE_UPDATE_DOCS` is set.\n[ledge.d.lua](../assets/scripts/ledge.d.lua) has the types, and each "
        "part's fields. A parameter with `?` may be left out.\n\n## Functions\n\n| Call | Does |\n| --- | --- |\n";
    for (const Function& function : function_table()) {
        const auto owners = mapped(
            function_table(), [&](const Function& other) { return other.help == function.help ? other.owner : ""; });
        std::vector<std::string_view> sharing;
        std::ranges::copy_if(owners, std::back_inserter(sharing),
                             [](std::string_view owner) { return !owner.empty(); });
        if (sharing.front() == function.owner) {
            text += fmt::format("| `{}` | {}{} |\n", heading_of(function, true), function.help,
                                sharing.size() > 1
                                    ? fmt::format(" Also of {}.", fmt::join(sharing.begin() + 1, sharing.end(), ", "))
                                    : "");
        }
    }
    text +=
        "\n## Commands\n\nFor `ledge.run`. An argument that is left out has the value that its dialog starts with.\n\n"
        "| Id | Command | Arguments |\n| --- | --- | --- |\n";
    for (const Command& command : command_table()) {
        if (command.is_for_scripts && !command.id.starts_with("tool.")) {
            text += fmt::format("| `{}` | {} | {} |\n", command.id, command.label.substr(0, command.label.rfind("…")),
                                fmt::join(mapped(command.parameters, &Parameter::name), ", "));
        }
    }
    return text;
}

TEST(ScriptReference, AndItsAnnotationsFollowTheTables) {
    for (const auto& [file, text] : {std::pair(LEDGE_SOURCE "/assets/scripts/ledge.d.lua", annotations()),
                                     std::pair(LEDGE_SOURCE "/docs/script-reference.md", reference())}) {
        if (std::getenv("LEDGE_UPDATE_DOCS") != nullptr) {
            write_file(file, text);
        }
        EXPECT_EQ(read_file(file), text) << "Run this test with LEDGE_UPDATE_DOCS=1.";
    }
}

TEST(ScriptReference, NoFunctionHidesAField) {
    std::map<std::string, const PartType*> classes;
    find_classes(project_type(), classes);
    for (const Function& function : function_table()) {
        const auto owner = classes.find(std::string(function.owner));
        EXPECT_TRUE(owner == classes.end() || owner->second->find(function.name) == nullptr) << function.name;
    }
}

} // namespace
} // namespace ledge::editor::script
