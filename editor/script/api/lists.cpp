// What every list of a project can do.
#include "base/lists.hpp"
#include "script/api/functions.hpp"
#include "script/parts/assigning.hpp"

#include <fmt/format.h>

namespace ledge::editor::script {
namespace {

std::size_t size_of_list(const Call& call) {
    const Place& list = *call.find_place(1);
    return list.type().size(list.find(call.stage.project()));
}

/// It is given counted from 1.
std::size_t position_below(const Call& call, int index, std::size_t end) {
    const int position = call.integer(index, "a position");
    if (position < 1 || std::cmp_greater(position, end)) {
        call.refuse(index, "a position", fmt::format("from 1 to {}", end));
    }
    return static_cast<std::size_t>(position - 1);
}

std::size_t position_of_item(const Call& call) {
    if (lua_type(call.lua, 2) == LUA_TNUMBER) {
        return position_below(call, 2, size_of_list(call));
    }
    const Place& list = *call.find_place(1);
    const Place item = required_item(call, list, 2);
    static_cast<void>(item.find(call.stage.project()));
    return item.id() ? list.type().position_of(list.find(call.stage.project()), item.id()).value_or(0)
                     : item.position();
}

int add_to_list(const Call& call) {
    const std::size_t size = size_of_list(call);
    return give_part(call,
                     insert_item(call, *call.find_place(1), call.has(3) ? position_below(call, 3, size + 1) : size, 2));
}

int remove_from_list(const Call& call) {
    remove_item(call, *call.find_place(1), position_of_item(call));
    return 0;
}

int move_in_list(const Call& call) {
    move_item(call, *call.find_place(1), position_of_item(call), position_below(call, 3, size_of_list(call)));
    return 0;
}

} // namespace

std::optional<Place> find_item(const Call& call, const Place& list, int index) {
    const std::string_view wanted = call.bytes(index, "a name");
    const PartType& type = list.type();
    const void* const items = list.find(call.stage.project());
    if (const std::optional<Id> id = parse_id(wanted);
        id && type.position_of != nullptr && type.position_of(items, *id)) {
        return list / *id;
    }
    std::optional<Place> found;
    for (std::size_t position = 0; position < type.size(items) && !wanted.empty(); ++position) {
        if (type.item->name_of(type.read_item(items, position)) != wanted) {
            continue;
        }
        if (found) {
            throw Error(fmt::format(R"(more than one of {} is called "{}")", list.text(call.stage.project()), wanted));
        }
        found = list.item_at(items, position);
    }
    return found;
}

Place required_item(const Call& call, const Place& list, int index) {
    const Project& project = call.stage.project();
    const Place* given = call.find_place(index);
    if (given != nullptr && &given->type() == list.type().item && given->parent().bytes() == list.bytes()) {
        return *given;
    }
    if (!call.is_text(index)) {
        call.refuse(index, "that", "one of " + list.text(project) + ", or its name");
    }
    if (const std::optional<Place> found = find_item(call, list, index)) {
        return *found;
    }
    constexpr std::size_t most_names = 20;
    const void* const items = list.find(project);
    std::vector<std::string> names;
    for (std::size_t position = 0; position < list.type().size(items) && names.size() < most_names; ++position) {
        if (const std::string name = list.type().item->name_of(list.type().read_item(items, position)); !name.empty()) {
            names.push_back(json_quoted(name));
        }
    }
    throw Error(fmt::format(R"(none of {} is called "{}"{}{})", list.text(project), call.bytes(index, ""),
                            names.empty() ? "" : "; it has ", fmt::join(names, ", ")));
}

void add_list_functions(Functions& table) {
    table.insert(
        table.end(),
        {{"List", "add", "item: any, position?: integer", "any",
          "Adds a value, a table of fields or a copy of a part, by default at the end. Returns the new item.",
          add_to_list},
         {"List", "remove", "item: any", "", "Removes an item, given itself, its name or its position.",
          remove_from_list},
         {"List", "move", "item: any, position: integer", "", "Moves an item to that position.", move_in_list}});
}

} // namespace ledge::editor::script
