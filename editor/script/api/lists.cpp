// What every list of a project can do.
#include "base/lists.hpp"
#include "edit/entity_types.hpp"
#include "edit/shared_layers.hpp"
#include "edit/terrain/terrain_edits.hpp"
#include "script/api/functions.hpp"
#include "script/parts/assigning.hpp"
#include "session/commands/command.hpp"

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

/// A tile's marks count the terrains of its set.
void refuse_to_reorder_terrains(const Call& call) {
    if (call.find_place(1)->type().item->name == "Terrain") {
        throw Error("terrains keep their order");
    }
}

int add_to_list(const Call& call) {
    const std::size_t size = size_of_list(call);
    const std::size_t position = call.has(3) ? position_below(call, 3, size + 1) : size;
    position != size ? refuse_to_reorder_terrains(call) : void();
    return give_part(call, insert_item(call, *call.find_place(1), position, 2));
}

/// Does what the editor's own deletion of such a thing does besides. Returns whether that has removed it too.
bool remove_with_dependents(const Call& call, const Place& item) {
    const std::string_view kind = item.type().name;
    if (kind.empty() || kind == "Entity" || item.fixed_member() != nullptr) {
        return false;
    }
    call.stage.settled();
    Project& project = call.stage.edit(true);
    if (kind == "EntityType") {
        delete_entity_type(project, item.id());
        return true;
    }
    if (kind == "Terrain") {
        remove_terrain(project.tilesets.edit(find_terrain(project, item.id()).tileset->id), item.parent().parent().id(),
                       item.id());
        return true;
    }
    if (kind == "Layer" && item.level() && is_shared(project, item.in<Layer>(project))) {
        delete_shared_layer(project, item.in<Layer>(project).shared);
        return true;
    }
    if (kind == "Tile" || kind == "Tileset") {
        delete_tiles(project, kind == "Tile" ? IdSet{item.id()} : tile_set_of(item.in<Tileset>(project)));
    }
    return kind == "Tile";
}

int remove_from_list(const Call& call) {
    const Place& list = *call.find_place(1);
    const std::size_t position = position_of_item(call);
    if (!remove_with_dependents(call, list.item_at(list.find(call.stage.project()), position))) {
        remove_item(call, list, position);
    }
    return 0;
}

int move_in_list(const Call& call) {
    refuse_to_reorder_terrains(call);
    move_item(call, *call.find_place(1), position_of_item(call), position_below(call, 3, size_of_list(call)));
    return 0;
}

int remove_own_entity(const Call& call) {
    call.give(call.find_place(1)->parent());
    lua_insert(call.lua, 1);
    return remove_from_list(call);
}

} // namespace

void add_list_functions(Functions& table) {
    table.insert(table.end(),
                 {{"List", "add", "item: any, position?: integer", "any",
                   "Adds a value, a table of fields or a copy of a part, by default at the end. Returns the new item.",
                   add_to_list},
                  {"List", "remove", "item: any", "",
                   "Removes an item, given itself, its name or its position. A type's entities, a tile's cells and a "
                   "shared layer's copies go with it.",
                   remove_from_list},
                  {"List", "move", "item: any, position: integer", "", "Moves an item to that position.", move_in_list},
                  {"Entity", "remove", "", "", "Removes it from its layer.", remove_own_entity}});
}

} // namespace ledge::editor::script
