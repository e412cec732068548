// Puts the table of functions, and the fields of parts, before Lua.
#include "script/api/functions.hpp"

#include "base/lists.hpp"
#include "script/parts/assigning.hpp"

#include <fmt/format.h>

namespace ledge::editor::script {
namespace {

template <int (*work)(const Call&)>
int for_lua(lua_State* lua) {
    return Sandbox::guarded(lua, [lua] { return work(Call(lua)); });
}

int call_function(const Call& call) {
    const Function& function = function_table()[lua_tointeger(call.lua, lua_upvalueindex(1))];
    const Place* self = call.find_place(1);
    if (function.owner != "ledge" && (self == nullptr || self->type().name != function.owner)) {
        throw Error(fmt::format(R"("{0}" is called with a colon, as in thing:{0}())", function.name));
    }
    return function.call(call);
}

const Place& own_place(const Call& call) {
    if (call.find_place(1) == nullptr) {
        call.refuse(1, "that", "a part of the project");
    }
    return *call.find_place(1);
}

/// What rules derive is there as soon as it is asked for.
Place field_of(const Call& call, const Place& record, int key) {
    const std::string_view wanted = call.bytes(key, "the name of a field");
    const Member* member = record.type().find(wanted);
    if (member == nullptr) {
        throw Error(fmt::format(R"({} has no field "{}"; it has {})", record.text(call.stage.project()), wanted,
                                fmt::join(mapped(record.type().members, &Member::key), ", ")));
    }
    if (record.type().name == "Layer" && (wanted == "entities" || wanted == "dressing") &&
        record.in<Layer>(call.stage.project()).rules.set) {
        call.stage.settled();
    }
    return record / *member;
}

/// Counted from 1, and nil past the end.
int give_item(const Call& call, const Place& list, lua_Integer position) {
    const void* const items = list.find(call.stage.project());
    return position >= 1 && std::cmp_less_equal(position, list.type().size(items))
               ? give_part(call, list.item_at(items, static_cast<std::size_t>(position - 1)))
               : call.give_json("");
}

int read_part(const Call& call) {
    const Place& place = own_place(call);
    // The functions of a type are sought by its name once, and then by its address.
    if (lua_rawgetp(call.lua, lua_upvalueindex(1), &place.type()) == LUA_TNIL) {
        luaL_getsubtable(call.lua, lua_upvalueindex(1), std::string(place.type().name).c_str());
        lua_pushvalue(call.lua, -1);
        lua_rawsetp(call.lua, lua_upvalueindex(1), &place.type());
    }
    lua_pushvalue(call.lua, 2);
    if (lua_rawget(call.lua, -2) != LUA_TNIL) {
        return 1;
    }
    if (place.type().kind == PartKind::record) {
        return give_part(call, field_of(call, place, 2));
    }
    if (!call.is_text(2)) {
        return give_item(call, place, call.integer(2, "a position"));
    }
    const std::optional<Place> item = find_item(call, place, 2);
    return item ? call.give(*item) : call.give_json("");
}

int write_part(const Call& call) {
    const Place& place = own_place(call);
    if (place.type().kind == PartKind::record) {
        assign_part(call, field_of(call, place, 2), 3);
        return 0;
    }
    const void* const items = place.find(call.stage.project());
    const std::size_t size = place.type().size(items);
    const int position = call.integer(2, "a position") - 1;
    if (std::cmp_equal(position, size)) {
        insert_item(call, place, size, 3);
    } else if (position < 0 || std::cmp_greater(position, size) || place.type().position_of != nullptr ||
               !call.has(3)) {
        throw Error("use add, remove and move to change " + place.text(call.stage.project()));
    } else {
        assign_part(call, place.item_at(items, position), 3);
    }
    return 0;
}

int count_items(const Call& call) {
    const Place& list = call.place(1, "List");
    lua_pushinteger(call.lua, static_cast<lua_Integer>(list.type().size(list.find(call.stage.project()))));
    return 1;
}

int next_part(const Call& call) {
    const Place& place = own_place(call);
    const std::vector<Member>& members = place.type().members;
    if (place.type().kind == PartKind::list) {
        const lua_Integer position = call.has(2) ? call.integer(2, "a position") + 1 : 1;
        lua_pushinteger(call.lua, position);
        return std::cmp_less_equal(position, place.type().size(place.find(call.stage.project())))
                   ? 1 + give_item(call, place, position)
                   : 0;
    }
    const Member* const next = call.has(2) ? field_of(call, place, 2).member() + 1 : members.data();
    if (next == members.data() + members.size()) {
        return 0;
    }
    call.give(next->key);
    return 1 + give_part(call, place / *next);
}

int list_parts(const Call& call) {
    lua_pushcfunction(call.lua, for_lua<next_part>);
    lua_pushvalue(call.lua, 1);
    return 2;
}

int name_part(const Call& call) {
    return call.give(own_place(call).text(call.stage.project()));
}

int print_values(const Call& call) {
    std::string line;
    for (int index = 1, count = lua_gettop(call.lua); index <= count; ++index) {
        luaL_tolstring(call.lua, index, nullptr);
        line.append(index > 1 ? "\t" : "").append(call.bytes(-1, ""));
        lua_pop(call.lua, 1);
    }
    call.stage.print(line);
    return 0;
}

/// Pushes a table that has the functions of each owner under its name.
void push_functions(const Call& call) {
    lua_newtable(call.lua);
    lua_Integer position = 0;
    for (const Function& function : function_table()) {
        luaL_getsubtable(call.lua, -1, std::string(function.owner).c_str());
        lua_pushinteger(call.lua, position++);
        lua_pushcclosure(call.lua, for_lua<call_function>, 1);
        lua_setfield(call.lua, -2, std::string(function.name).c_str());
        lua_pop(call.lua, 1);
    }
}

} // namespace

const Functions& function_table() {
    static const Functions table = [] {
        Functions rows;
        for (const auto add : {add_list_functions, add_project_functions, add_field_functions, add_cell_functions,
                               add_playing_functions, add_editor_functions, add_declaring_functions}) {
            add(rows);
        }
        return rows;
    }();
    return table;
}

void open_api(const Call& call) {
    lua_State* const lua = call.lua;
    constexpr std::array<luaL_Reg, 6> of_parts{{{"__index", for_lua<read_part>},
                                                {"__newindex", for_lua<write_part>},
                                                {"__len", for_lua<count_items>},
                                                {"__pairs", for_lua<list_parts>},
                                                {"__tostring", for_lua<name_part>},
                                                {nullptr, nullptr}}};
    luaL_newmetatable(lua, part_metatable);
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    push_functions(call);
    lua_getfield(lua, -1, "ledge");
    lua_setglobal(lua, "ledge");
    luaL_setfuncs(lua, of_parts.data(), 1);

    call.push_own_table("places");
    lua_newtable(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);

    lua_pushcfunction(lua, for_lua<print_values>);
    lua_setglobal(lua, "print");
    call.give(Place());
    lua_setglobal(lua, "project");
    lua_settop(lua, 0);
}

} // namespace ledge::editor::script
