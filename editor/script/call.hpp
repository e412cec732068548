// One call from Lua: its arguments, and the values that it gives back. What does not fit throws Error.
#pragma once

#include "script/parts/place.hpp"
#include "script/sandbox.hpp"
#include "script/stage.hpp"

#include <nlohmann/json_fwd.hpp>

namespace ledge::editor::script {

/// Tables are read raw, so that no code of the script runs while a part of the project is held.
struct Call {
    explicit Call(lua_State* state) : lua(state), stage(Sandbox::stage_of(state)) {}

    lua_State* lua;
    Stage& stage;

    [[nodiscard]] bool has(int index) const { return !lua_isnoneornil(lua, index); }
    [[nodiscard]] bool is_text(int index) const { return lua_type(lua, index) == LUA_TSTRING; }

    // `what` names the argument in a message.
    [[nodiscard]] int integer(int index, std::string_view what) const;
    [[nodiscard]] double number(int index, std::string_view what) const;
    [[nodiscard]] std::string_view bytes(int index, std::string_view what) const;
    /// It must be UTF-8.
    [[nodiscard]] std::string text(int index, std::string_view what) const;
    /// Four arguments.
    [[nodiscard]] CellRect area(int index) const;
    [[noreturn]] void refuse(int index, std::string_view what, std::string_view wanted) const;

    /// Null if the value is no part of the project.
    [[nodiscard]] const Place* find_place(int index) const {
        return static_cast<const Place*>(lua_type(lua, index) == LUA_TUSERDATA ? lua_touserdata(lua, index) : nullptr);
    }
    /// `name` is that of its PartType.
    [[nodiscard]] const Place& place(int index, std::string_view name) const;

    /// Makes sure of a table there, which may have been a value of a field, and returns its absolute index.
    [[nodiscard]] int table(int index, std::string_view what) const;
    /// Throws if the table has a key that is none of these.
    void allow_keys(int table, std::span<const std::string_view> keys) const;
    /// Calls use(index) with the table's value, unless it has none.
    void with_key(int table, std::string_view key, const std::function<void(int)>& use) const;
    void for_each_item(int table, const std::function<void(int)>& use) const;

    /// A part that has an id stands for that.
    [[nodiscard]] nlohmann::json json(int index) const;

    // Each of these pushes one value, and returns 1.
    int give(std::string_view text) const;
    /// The same place is always the same value, so it can be a key.
    int give(const Place& place) const;
    /// The part with that id, or else the id as text, or nil for none.
    int give_reference(Id id, Id near) const;
    /// Empty text gives nil.
    int give_json(const std::string& text) const;
    /// The same, with tables that refuse changes, as those would not reach the project.
    int give_frozen(const std::string& text, std::span<const std::string_view> components = {}) const;

    /// Makes the table on top of the stack such a one.
    void freeze_table() const;

    /// Pushes a table of the registry, which is made when it is first wanted.
    void push_own_table(const char* name) const { luaL_getsubtable(lua, LUA_REGISTRYINDEX, name); }
};

inline constexpr const char* part_metatable = "part";

} // namespace ledge::editor::script
