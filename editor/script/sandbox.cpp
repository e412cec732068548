#include "script/sandbox.hpp"

#include "script/stage.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace ledge::editor::script {
namespace {

constexpr int instructions_between_looks = 10'000;

/// Lua calls no hook in a finaliser, nor in a handler or a closing that follows a hook's error, so a loop there could
/// not be stopped.
constexpr std::string_view restrictions_source = R"(
local is_stopped = ...
local set, call, compile, create, resume = setmetatable, xpcall, load, coroutine.create, coroutine.resume
local error, rawget, type = error, rawget, type
function setmetatable(value, meta)
    if type(meta) == "table" and rawget(meta, "__gc") ~= nil then error("a script cannot have finalisers", 2) end
    return set(value, meta)
end
function xpcall(work, handler, ...)
    return call(work, function(cause) if is_stopped() then return cause end return handler(cause) end, ...)
end
local function passed(went_well, ...)
    if went_well then return ... end
    error((...), 0)
end
function coroutine.wrap(work)
    local thread = create(work)
    return function(...) return passed(resume(thread, ...)) end
end
function load(text, name, _, ...) return compile(text, name, "t", ...) end
os = {clock = os.clock, date = os.date, time = os.time}
dofile, loadfile, warn, string.dump, coroutine.close = nil
)";

/// Such as "cave.lua:12: ", for the innermost function of a script's own. Empty if none is running.
std::string position_in_script(lua_State* lua) {
    lua_Debug frame{};
    for (int level = 0; lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0 && frame.source[0] == '@') {
            return fmt::format("{}:{}: ", frame.source + 1, frame.currentline);
        }
    }
    return "";
}

} // namespace

Sandbox::Sandbox() : main_(lua_newstate(allocate, this)) {
    if (main_ == nullptr) {
        throw std::bad_alloc();
    }
    *static_cast<Sandbox**>(lua_getextraspace(main_)) = this;
}

Sandbox::~Sandbox() {
    lua_close(main_);
}

void* Sandbox::allocate(void* owner, void* block, std::size_t old_size, std::size_t new_size) {
    std::size_t& bytes = static_cast<Sandbox*>(owner)->bytes_;
    const std::size_t after = bytes - (block != nullptr ? old_size : 0) + new_size;
    if (new_size == 0) {
        std::free(block);
        bytes = after;
        return nullptr;
    }
    void* const moved = after > bytes && after > most_bytes ? nullptr : std::realloc(block, new_size);
    bytes = moved != nullptr ? after : bytes;
    return moved;
}

void Sandbox::look_up(lua_State* lua, lua_Debug* /*event*/) {
    guarded(lua, [lua] {
        if (of(lua).was_stopped()) {
            throw Stop(of(lua).stop_cause_);
        }
        stage_of(lua).require_leave_to_go_on();
        return 0;
    });
}

int Sandbox::raise(lua_State* lua, const std::exception& failure) {
    const bool is_cancelled = dynamic_cast<const Cancelled*>(&failure) != nullptr;
    const std::string message =
        position_in_script(lua) + (is_cancelled ? "the script was stopped" : message_of(failure));
    if (is_cancelled || dynamic_cast<const Stop*>(&failure) != nullptr) {
        of(lua).stop_cause_ = of(lua).was_stopped() ? of(lua).stop_cause_ : message;
        // Whatever catches this fails at its next instruction.
        lua_sethook(lua, look_up, LUA_MASKCOUNT, 1);
    }
    lua_pushlstring(lua, message.data(), message.size());
    return lua_error(lua);
}

void Sandbox::open_libraries(lua_State* lua) {
    constexpr std::array<luaL_Reg, 7> libraries{{{LUA_GNAME, luaopen_base},
                                                 {LUA_COLIBNAME, luaopen_coroutine},
                                                 {LUA_TABLIBNAME, luaopen_table},
                                                 {LUA_STRLIBNAME, luaopen_string},
                                                 {LUA_MATHLIBNAME, luaopen_math},
                                                 {LUA_UTF8LIBNAME, luaopen_utf8},
                                                 {LUA_OSLIBNAME, luaopen_os}}};
    for (const luaL_Reg& library : libraries) {
        luaL_requiref(lua, library.name, library.func, 1);
        lua_pop(lua, 1);
    }
    if (luaL_loadbuffer(lua, restrictions_source.data(), restrictions_source.size(), "=Ledge") != LUA_OK) {
        lua_error(lua);
    }
    lua_pushcfunction(lua, [](lua_State* caller) {
        lua_pushboolean(caller, of(caller).was_stopped() ? 1 : 0);
        return 1;
    });
    lua_call(lua, 1, 0);
}

int Sandbox::enter(lua_State* lua) {
    return guarded(lua, [lua] {
        if (!std::exchange(of(lua).has_libraries_, true)) {
            open_libraries(lua);
        }
        (*of(lua).body_)(lua);
        return 0;
    });
}

std::string Sandbox::failure_text(int status) const {
    if (was_stopped()) {
        return stop_cause_;
    }
    const std::string position = position_in_script(thread_);
    if (status == LUA_ERRMEM) {
        return fmt::format("{}the script needs more than its {} MB of memory", position, most_bytes >> 20U);
    }
    const std::string message =
        lua_type(thread_, -1) == LUA_TSTRING ? lua_tostring(thread_, -1) : "the script failed with no message";
    const std::string file = position.substr(0, position.rfind(':', position.size() - 3) + 1);
    // Lua shortens a long name to its end.
    return message.starts_with(file) || message.starts_with("...") ? message : position + message;
}

void Sandbox::run(Stage& stage, const std::function<void(lua_State*)>& body) {
    stage_ = &stage;
    body_ = &body;
    lua_settop(main_, 0);
    lua_pushcfunction(main_, [](lua_State* lua) {
        lua_newthread(lua);
        return 1;
    });
    if (lua_pcall(main_, 0, 1, 0) != LUA_OK) {
        stop_cause_ = "the script has no memory left";
        throw Error(stop_cause_);
    }
    thread_ = lua_tothread(main_, -1);
    lua_sethook(thread_, look_up, LUA_MASKCOUNT, instructions_between_looks);
    lua_pushcfunction(thread_, enter);
    int results = 0;
    if (const int status = lua_resume(thread_, nullptr, 0, &results); status != LUA_OK || was_stopped()) {
        const std::string message = failure_text(status);
        stop_cause_ = status == LUA_ERRMEM ? message : stop_cause_;
        throw Error(message);
    }
}

void load_source(lua_State* lua, std::string_view source, const std::string& name) {
    if (luaL_loadbufferx(lua, source.data(), source.size(), ("@" + name).c_str(), "t") != LUA_OK) {
        lua_error(lua);
    }
}

} // namespace ledge::editor::script
