// What turns one IdList into another, apart from the items that are new or changed, which travel in a document.
#pragma once

#include "base/id_list.hpp"
#include "storage/recovery/packing.hpp"

#include <map>
#include <unordered_set>

namespace ledge::editor::recovery {

/// Writes which items left and where the others went. Returns those that are new or changed.
template <class Item>
IdList<Item> put_list_patch(std::string& bytes, const IdList<Item>& before, const IdList<Item>& after) {
    IdList<Item> changed;
    std::string placed;
    std::string removed;
    if (!before.shared().same_as(after.shared())) {
        // An item that comes after one that it used to precede has moved. It is taken out and put in like a new one.
        std::size_t least_position = 0;
        for (std::size_t position = 0; position < after.size(); ++position) {
            const Item& item = after[position];
            const std::optional<std::size_t> former = before.position_of(item.id);
            const bool stays = former && *former >= least_position;
            if (stays) {
                least_position = *former + 1;
            } else {
                put_id(placed, item.id);
                put_number(placed, position);
            }
            if (!former || (&before[*former] != &item && before[*former] != item)) {
                changed.add(item);
            }
        }
        for (const Item& item : before) {
            if (!after.contains(item.id)) {
                put_id(removed, item.id);
            }
        }
    }
    put_text(bytes, removed);
    put_text(bytes, placed);
    return changed;
}

template <class Item>
IdList<Item> take_list_patch(ByteReader& reader, IdList<Item> list, const IdList<Item>& changed) {
    std::unordered_set<Id, IdHash> taken_out;
    for (ByteReader removed = reader.over(take_text(reader)); !removed.rest().empty();) {
        taken_out.insert(take_id(removed));
    }
    std::map<std::size_t, Id> placed;
    for (ByteReader places = reader.over(take_text(reader)); !places.rest().empty();) {
        const Id id = take_id(places);
        taken_out.insert(id);
        placed[places.double_word()] = id;
    }
    for (const Item& item : changed) {
        if (list.contains(item.id)) {
            list.edit(item.id) = item;
        }
    }
    if (taken_out.empty()) {
        return list;
    }
    IdList<Item> result;
    const auto add_placed = [&](std::size_t up_to) {
        for (; !placed.empty() && placed.begin()->first <= std::max(up_to, result.size());
             placed.erase(placed.begin())) {
            const Id id = placed.begin()->second;
            result.add(changed.contains(id) ? changed.at(id) : list.at(id));
        }
    };
    for (const Item& item : list) {
        if (!taken_out.contains(item.id)) {
            add_placed(0);
            result.add(item);
        }
    }
    add_placed(SIZE_MAX);
    return result;
}

} // namespace ledge::editor::recovery
