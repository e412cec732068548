#include "script/call.hpp"

#include "base/limits.hpp"
#include "base/utf8.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace ledge::editor::script {
namespace {

constexpr int stack_slots_for_a_table = 8;

/// Leaves the stack as it was if the value is not one of give_frozen()'s.
void thaw(lua_State* lua, int index) {
    if (luaL_getmetafield(lua, index, "__frozen") != LUA_TNIL) {
        lua_type(lua, -1) == LUA_TTABLE ? lua_replace(lua, index) : lua_pop(lua, 1);
    }
}

class JsonMaker {
public:
    explicit JsonMaker(const Call& call) : call_(call), lua_(call.lua) {}

    nlohmann::json of(int index, std::size_t depth) {
        constexpr std::size_t bytes_of_a_value = 16;
        constexpr std::size_t most_bytes = std::size_t{64} << 20U;
        bytes_ += bytes_of_a_value + (call_.is_text(index) ? lua_rawlen(lua_, index) : 0);
        if (bytes_ > most_bytes || depth > limits::json_depth) {
            throw Error("that value is too large, or holds itself");
        }
        switch (lua_type(lua_, index)) {
        case LUA_TNONE:
        case LUA_TNIL:
            return nullptr;
        case LUA_TBOOLEAN:
            return lua_toboolean(lua_, index) != 0;
        case LUA_TNUMBER:
            return of_number(index);
        case LUA_TSTRING:
            return call_.text(index, "a text");
        case LUA_TTABLE:
            return of_table(call_.table(index, ""), depth);
        default:
            return of_part(index);
        }
    }

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    [[nodiscard]] nlohmann::json of_number(int index) const {
        int is_whole = 0;
        const lua_Integer whole = lua_tointegerx(lua_, index, &is_whole);
        return is_whole != 0 ? nlohmann::json(whole) : nlohmann::json(call_.number(index, "a number"));
    }

    [[nodiscard]] nlohmann::json of_part(int index) const {
        const Place* place = call_.find_place(index);
        const Id id = place != nullptr ? place->type().id_of(place->find(call_.stage.project())) : Id{};
        if (!id) {
            call_.refuse(index, "the value", "a plain one, or a part that has an id");
        }
        return to_string(id);
    }

    nlohmann::json of_table(int table, std::size_t depth) {
        nlohmann::json result = nlohmann::json::array();
        call_.for_each_item(table, [&](int item) { result.push_back(of(item, depth + 1)); });
        if (!result.empty()) {
            return result;
        }
        for (lua_pushnil(lua_); lua_next(lua_, table) != 0; lua_pop(lua_, 1)) {
            result = result.is_array() ? nlohmann::json::object() : std::move(result);
            result[call_.text(-2, "a key")] = of(lua_gettop(lua_), depth + 1);
        }
        return result;
    }

    const Call& call_;
    lua_State* lua_;
    std::size_t bytes_ = 0;
};

/// Replaces the table on top of the stack with one that shows it.
void freeze(lua_State* lua) {
    constexpr std::array<luaL_Reg, 5> functions{{
        {"__newindex",
         [](lua_State* state) { return luaL_error(state, "this is a copy of a value, so assign the whole value"); }},
        {"__len",
         [](lua_State* state) {
             thaw(state, 1);
             lua_pushinteger(state, static_cast<lua_Integer>(lua_rawlen(state, 1)));
             return 1;
         }},
        {"__pairs",
         [](lua_State* state) {
             thaw(state, 1);
             lua_getglobal(state, "next");
             lua_insert(state, 1);
             return 2;
         }},
        {"__tostring",
         [](lua_State* state) {
             return Sandbox::guarded(state, [state] { return Call(state).give(Call(state).json(1).dump()); });
         }},
        {nullptr, nullptr},
    }};
    lua_newtable(lua);
    lua_createtable(lua, 0, stack_slots_for_a_table);
    luaL_setfuncs(lua, functions.data(), 0);
    for (const char* key : {"__index", "__frozen"}) {
        lua_pushvalue(lua, -3);
        lua_setfield(lua, -2, key);
    }
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_replace(lua, -2);
}

void push_json(lua_State* lua, const nlohmann::json& value, bool frozen, std::span<const std::string_view> components) {
    luaL_checkstack(lua, stack_slots_for_a_table, nullptr);
    if (value.is_boolean()) {
        lua_pushboolean(lua, value.get<bool>() ? 1 : 0);
    } else if (value.is_number_integer()) {
        lua_pushinteger(lua, value.get<lua_Integer>());
    } else if (value.is_number()) {
        lua_pushnumber(lua, value.get<double>());
    } else if (value.is_string()) {
        const auto& text = value.get_ref<const std::string&>();
        lua_pushlstring(lua, text.data(), text.size());
    } else if (value.is_null()) {
        lua_pushnil(lua);
    } else {
        lua_newtable(lua);
        std::size_t count = 0;
        for (auto item = value.begin(); item != value.end(); ++item) {
            push_json(lua, *item, frozen, {});
            if (count < components.size()) {
                lua_pushvalue(lua, -1);
                lua_setfield(lua, -3, std::string(components[count]).c_str());
            }
            value.is_array() ? lua_rawseti(lua, -2, static_cast<lua_Integer>(++count))
                             : lua_setfield(lua, -2, item.key().c_str());
        }
        frozen ? freeze(lua) : void();
    }
}

} // namespace

void Call::refuse(int index, std::string_view what, std::string_view wanted) const {
    const Place* part = find_place(index);
    const std::string given = part != nullptr                       ? part->text(stage.project())
                              : lua_type(lua, index) == LUA_TNUMBER ? fmt::format("{}", lua_tonumber(lua, index))
                              : has(index)                          ? fmt::format("a {}", luaL_typename(lua, index))
                                                                    : "nil";
    throw Error(fmt::format("{} must be {}, not {}", what, wanted, given));
}

int Call::integer(int index, std::string_view what) const {
    int is_whole = 0;
    const lua_Integer value = lua_tointegerx(lua, index, &is_whole);
    if (is_whole == 0 || value < -limits::coordinate || value > limits::coordinate) {
        refuse(index, what, fmt::format("a whole number of at most {}", limits::coordinate));
    }
    return static_cast<int>(value);
}

double Call::number(int index, std::string_view what) const {
    if (lua_type(lua, index) != LUA_TNUMBER || !std::isfinite(lua_tonumber(lua, index))) {
        refuse(index, what, "a finite number");
    }
    return lua_tonumber(lua, index);
}

std::string_view Call::bytes(int index, std::string_view what) const {
    if (!is_text(index)) {
        refuse(index, what, "a string");
    }
    std::size_t size = 0;
    const char* const first = lua_tolstring(lua, index, &size);
    return {first, size};
}

std::string Call::text(int index, std::string_view what) const {
    const std::string_view given = bytes(index, what);
    if (decode_utf8(given).byte_count != given.size()) {
        throw Error(fmt::format("{} is not UTF-8", what));
    }
    return std::string(given);
}

CellRect Call::area(int index) const {
    const CellRect given{integer(index, "x"), integer(index + 1, "y"), integer(index + 2, "the width"),
                         integer(index + 3, "the height")};
    if (std::min(given.width, given.height) < 0 || std::max(given.width, given.height) > limits::level_side) {
        throw Error(fmt::format("a width or a height must be from 0 to {}", limits::level_side));
    }
    return given;
}

const Place& Call::place(int index, std::string_view name) const {
    const Place* const found = find_place(index);
    if (found == nullptr || found->type().name != name) {
        refuse(index, fmt::format("argument {}", index - 1), fmt::format("a {}", name));
    }
    return *found;
}

int Call::table(int index, std::string_view what) const {
    index = lua_absindex(lua, index);
    if (lua_type(lua, index) != LUA_TTABLE) {
        refuse(index, what, "a table");
    }
    luaL_checkstack(lua, stack_slots_for_a_table, nullptr);
    thaw(lua, index);
    return index;
}

void Call::allow_keys(int table, std::span<const std::string_view> keys) const {
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (const std::string key = text(-2, "a key"); std::ranges::count(keys, key) == 0) {
            throw Error(fmt::format(R"("{}" is none of the keys: {})", key, fmt::join(keys, ", ")));
        }
    }
}

void Call::with_key(int table, std::string_view key, const std::function<void(int)>& use) const {
    lua_pushlstring(lua, key.data(), key.size());
    if (lua_rawget(lua, table) != LUA_TNIL) {
        use(lua_gettop(lua));
    }
    lua_pop(lua, 1);
}

void Call::for_each_item(int table, const std::function<void(int)>& use) const {
    for (lua_Integer position = 1; lua_rawgeti(lua, table, position) != LUA_TNIL; ++position) {
        use(lua_gettop(lua));
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

nlohmann::json Call::json(int index) const {
    // A short value is as likely as not to replace another.
    constexpr std::size_t free_bytes = 128;
    JsonMaker maker(*this);
    nlohmann::json value = maker.of(lua_absindex(lua, index), 0);
    stage.spend(maker.bytes() > free_bytes ? maker.bytes() : 0);
    return value;
}

int Call::give(std::string_view text) const {
    lua_pushlstring(lua, text.data(), text.size());
    return 1;
}

int Call::give(const Place& place) const {
    luaL_checkstack(lua, stack_slots_for_a_table, nullptr);
    push_own_table("places");
    lua_pushlstring(lua, place.bytes().data(), place.bytes().size());
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, -3) == LUA_TNIL) {
        lua_pop(lua, 1);
        new (lua_newuserdatauv(lua, sizeof(Place), 0)) Place(place);
        luaL_setmetatable(lua, part_metatable);
        lua_pushvalue(lua, -2);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -5);
    }
    lua_replace(lua, -3);
    lua_pop(lua, 1);
    return 1;
}

int Call::give_reference(Id id, Id near) const {
    if (!id) {
        return give_json("");
    }
    const std::optional<Place> found = place_of(stage.project(), id, near);
    return found ? give(*found) : give(to_string(id));
}

int Call::give_json(const std::string& text) const {
    push_json(lua, text.empty() ? nlohmann::json() : nlohmann::json::parse(text), false, {});
    return 1;
}

void Call::freeze_table() const {
    luaL_checkstack(lua, stack_slots_for_a_table, nullptr);
    freeze(lua);
}

int Call::give_frozen(const std::string& text, std::span<const std::string_view> components) const {
    push_json(lua, text.empty() ? nlohmann::json() : nlohmann::json::parse(text), true, components);
    return 1;
}

} // namespace ledge::editor::script
