#include "script/script.hpp"

#include "base/lists.hpp"
#include "platform/files.hpp"
#include "script/api/functions.hpp"
#include "script/form_values.hpp"
#include "script/parts/assigning.hpp"
#include "script/supervising.hpp"
#include "storage/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ledge::editor {
namespace {

using script::Call;
using script::Place;
using script::Stage;
using Kind = Declaration::Kind;

void run_top_level(const Call& call, const Script& script, const std::vector<std::string>& arguments = {}) {
    lua_newtable(call.lua);
    lua_Integer count = 0;
    for (const std::string& argument : arguments) {
        call.give(argument);
        lua_rawseti(call.lua, -2, ++count);
    }
    lua_setglobal(call.lua, "arguments");
    script::load_source(call.lua, script.source, script.name);
    lua_call(call.lua, 0, 0);
}

/// Runs the top level and then `body`, in a Lua state of its own.
std::shared_ptr<Stage> run_afresh(const Workspace& workspace, const Script& script, const ScriptOptions& options,
                                  std::string frozen, std::function<void(const Call&)> body) {
    auto stage = std::make_shared<Stage>(workspace, options.print, std::move(frozen));
    std::shared_ptr<script::Sandbox> sandbox;
    try {
        supervise(sandbox, stage, options, std::move(body));
    } catch (const Error& failure) {
        const std::string_view message = failure.what();
        throw message.starts_with(script.name + ":") ? failure : Error(fmt::format("{}: {}", script.name, message));
    }
    return stage;
}

/// Pushes its table.
void push_declaration(const Call& call, const Declaration& wanted) {
    const std::vector<Declaration>& all = call.stage.declarations;
    const auto found = std::ranges::find_if(
        all, [&](const Declaration& one) { return one.kind == wanted.kind && one.name == wanted.name; });
    if (found == all.end()) {
        throw Error(fmt::format(R"(the script no longer adds "{}")", wanted.name));
    }
    push_declared(call, static_cast<std::size_t>(found - all.begin()));
}

void call_command(const Call& call, const Declaration& command) {
    push_declaration(call, command);
    lua_getfield(call.lua, -1, "run");
    lua_newtable(call.lua);
    for (const FormField& field : command.form) {
        const auto* const text = std::get_if<std::string>(&field.value);
        if (field.is_path && text != nullptr) {
            call.stage.grant(*text);
        }
        text != nullptr
            ? call.give(*text)
            : std::visit([&](const auto& value) { return call.give_json(nlohmann::json(value).dump()); }, field.value);
        lua_setfield(call.lua, -2, field.key.c_str());
    }
    lua_call(call.lua, 1, 0);
}

/// Its upvalues are the problems so far, and one to start the next from.
int report_problem(lua_State* lua) {
    return script::Sandbox::guarded(lua, [lua] {
        constexpr std::size_t most_problems = 10'000;
        constexpr std::size_t longest_message = 1000;
        const Call call(lua);
        auto& [problems, blank] =
            *static_cast<std::pair<std::vector<Problem>, Problem>*>(lua_touserdata(lua, lua_upvalueindex(1)));
        const Project& project = call.stage.project();
        Problem problem = blank;
        problem.message += to_utf8(decode_utf8(call.bytes(1, "a message")).characters.substr(0, longest_message));
        if (const Place* part = call.find_place(2)) {
            problem.level = part->level() ? part->level() : problem.level;
            if (part->type().name == "Entity" && part->level()) {
                const auto& entity = part->in<Entity>(project);
                problem.entity = entity.id;
                problem.layer = part->parent().parent().id();
                problem.area = bounds_of(entity, project.type_of(entity));
            } else if (part->type().name == "Layer") {
                problem.layer = part->id();
            }
        } else if (call.has(2)) {
            problem.area =
                project.level(problem.level).geometry().cell_box({call.integer(2, "x"), call.integer(3, "y")});
        }
        if (problems.size() == most_problems) {
            throw script::Stop(fmt::format("the script reports more than {} problems", most_problems));
        }
        problems.push_back(std::move(problem));
        return 0;
    });
}

OwnFiles call_exporter(const Call& call, const Declaration& exporter, const std::vector<Id>& levels) {
    OwnFiles files;
    push_declaration(call, exporter);
    const int declared = lua_gettop(call.lua);
    for (const Id level : levels) {
        lua_getfield(call.lua, declared, "level");
        call.give(Place() / "levels" / level);
        lua_call(call.lua, 1, 1);
        call.stage.spend((files.levels[level] = call.bytes(-1, R"(what "level" returns)")).size());
        call.stage.stated_share = static_cast<double>(files.levels.size()) / static_cast<double>(levels.size());
        lua_pop(call.lua, 1);
    }
    if (lua_getfield(call.lua, declared, "others") != LUA_TNIL) {
        lua_call(call.lua, 0, 1);
        const int table = call.table(-1, R"(what "others" returns)");
        for (lua_pushnil(call.lua); lua_next(call.lua, table) != 0; lua_pop(call.lua, 1)) {
            call.stage.spend(
                (files.others[call.text(-2, "a file's name")] = call.bytes(-1, "a file's content")).size());
        }
    }
    return files;
}

/// A plain table is shown by what it holds, as far as `depth` tables in.
std::string shown_value(const Call& call, int index, int depth = 2) {
    constexpr std::size_t longest_table = 2000;
    if (lua_istable(call.lua, index) && depth > 0) {
        const int table = call.table(index, "");
        const bool is_list = lua_rawlen(call.lua, table) > 0;
        std::string text;
        for (lua_pushnil(call.lua); lua_next(call.lua, table) != 0; lua_pop(call.lua, 1)) {
            if (text.size() < longest_table && (!is_list || lua_isinteger(call.lua, -2) != 0)) {
                const int value = lua_gettop(call.lua);
                text += text.empty() ? "" : ", ";
                text += is_list ? "" : shown_value(call, value - 1, 0) + " = ";
                text += shown_value(call, value, depth - 1);
            }
        }
        return "{" + text + (text.size() < longest_table ? "}" : ", …}");
    }
    luaL_tolstring(call.lua, index, nullptr);
    std::string text(call.bytes(-1, ""));
    lua_pop(call.lua, 1);
    return text;
}

} // namespace

Script read_script(const std::filesystem::path& file) {
    std::string source = to_utf8(decode_text(read_file(file), file));
    // A first line for the shell is none of Lua's.
    if (source.starts_with("#!")) {
        source.replace(0, 2, "--");
    }
    return {path_text(file.filename()), std::move(source)};
}

std::vector<Declaration> declarations_of(const Script& script, const ScriptOptions& options) {
    return run_afresh(Workspace(), script, options,
                      "a script that is being loaded can change nothing; use ledge.add_command",
                      [script](const Call& call) { run_top_level(call, script); })
        ->declarations;
}

Feedback run_script(Workspace& workspace, const Script& script, const std::vector<std::string>& arguments,
                    const ScriptOptions& options) {
    const std::shared_ptr<Stage> stage =
        run_afresh(workspace, script, options, "", [script, arguments](const Call& call) {
            std::ranges::for_each(arguments, [&](const std::string& argument) { call.stage.grant(argument); });
            run_top_level(call, script, arguments);
            const std::vector<Declaration> declared = call.stage.declarations;
            if (const Declaration* first = first_with(declared, &Declaration::kind, Kind::command)) {
                Declaration command = *first;
                script::fill_form(command.form, arguments);
                call_command(call, command);
            } else if (!declared.empty()) {
                throw Error(declared.front().kind == Kind::check
                                ? "it only adds a check, which `ledge check --script` runs"
                                : "it only adds a format, which `ledge export --script` writes");
            }
            call.stage.finish();
        });
    stage->deliver(workspace, script.name);
    return {stage->last_line};
}

Feedback run_script_command(Workspace& workspace, const Script& script, const Declaration& command,
                            const ScriptOptions& options) {
    const std::shared_ptr<Stage> stage =
        run_afresh(workspace, script, options, "", [script, command](const Call& call) {
            run_top_level(call, script);
            call_command(call, command);
            call.stage.finish();
        });
    stage->deliver(workspace, command.name);
    return {stage->last_line};
}

std::vector<Problem> run_script_checks(const Project& project, const std::vector<Id>& levels, const Script& script,
                                       const ScriptOptions& options) {
    const auto found = std::make_shared<std::pair<std::vector<Problem>, Problem>>();
    run_afresh(
        Workspace(project), script, options, "a check can change nothing", [script, levels, found](const Call& call) {
            run_top_level(call, script);
            for (const Id level : levels) {
                for (const Declaration& check : std::vector(call.stage.declarations)) {
                    if (check.kind != Kind::check || call.stage.project().find_level(level) == nullptr) {
                        continue;
                    }
                    found->second = {check.finds_errors ? ProblemKind::script_error : ProblemKind::script_warning,
                                     check.name + ": ", level};
                    push_declaration(call, check);
                    lua_getfield(call.lua, -1, "level");
                    call.give(Place() / "levels" / level);
                    lua_pushlightuserdata(call.lua, found.get());
                    lua_pushcclosure(call.lua, report_problem, 1);
                    lua_call(call.lua, 2, 0);
                    lua_pop(call.lua, 1);
                }
            }
        });
    return found->first;
}

OwnFormat script_format(const Script& script, const Declaration& exporter, const ScriptOptions& options) {
    const auto write = [script, exporter, options](const Project& project, const std::vector<Id>& levels) {
        const auto files = std::make_shared<OwnFiles>();
        run_afresh(Workspace(project), script, options, "an export can change nothing", [=](const Call& call) {
            run_top_level(call, script);
            *files = call_exporter(call, exporter, levels);
        });
        return std::move(*files);
    };
    return {exporter.name, exporter.extension, write};
}

Feedback ScriptConsole::run(Workspace& workspace, const std::string& line, const ScriptOptions& options) {
    const auto stage = std::make_shared<Stage>(workspace, options.print, "");
    supervise(sandbox_, stage, options, [line](const Call& call) {
        const std::string as_value = "return " + line;
        if (luaL_loadbufferx(call.lua, as_value.data(), as_value.size(), "@console", "t") != LUA_OK) {
            lua_settop(call.lua, 0);
            script::load_source(call.lua, line, "console");
        }
        lua_call(call.lua, 0, LUA_MULTRET);
        luaL_checkstack(call.lua, LUA_MINSTACK, nullptr);
        std::string values;
        for (int index = 1, count = lua_gettop(call.lua); index <= count; ++index) {
            values += (index > 1 ? "\t" : "") + shown_value(call, index);
        }
        if (lua_gettop(call.lua) > 0) {
            call.stage.print(values);
        }
        call.stage.finish();
    });
    stage->deliver(workspace, "Console");
    return {};
}

} // namespace ledge::editor
