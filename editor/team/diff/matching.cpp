// Pairs things whose ids differ although they are the same to a designer, as after a second import of a source file.
#include "team/diff/comparison.hpp"

namespace ledge::editor::diff {
namespace {

/// Items with the same key are paired in order.
template <class Item, class KeyOf>
IdList<Item> matched_by(const IdList<Item>& before, const IdList<Item>& after, KeyOf key_of) {
    std::multimap<std::invoke_result_t<KeyOf, Item>, Id> new_ids;
    for (const Item& item : after) {
        if (!before.contains(item.id)) {
            new_ids.emplace(key_of(item), item.id);
        }
    }
    IdList<Item> matched;
    for (Item item : before) {
        const auto twin = new_ids.lower_bound(key_of(item));
        if (!after.contains(item.id) && twin != new_ids.end() && twin->first == key_of(item)) {
            item.id = twin->second;
            new_ids.erase(twin);
        }
        matched.add(std::move(item));
    }
    return matched;
}

IdList<Entity> matched_entities(const IdList<Entity>& before, const IdList<Entity>& after) {
    const IdList<Entity> unmoved_matched = matched_by(before, after, [](const Entity& entity) {
        return std::tuple(entity.type, entity.name, entity.position.x, entity.position.y);
    });
    return matched_by(unmoved_matched, after, [](const Entity& entity) { return std::pair(entity.type, entity.name); });
}

} // namespace

IdList<LevelEntry> with_matched_ids(const IdList<LevelEntry>& before, const IdList<LevelEntry>& after) {
    return matched_by(before, after, [](const LevelEntry& entry) { return entry.name; });
}

Level with_matched_ids(Level before, const Level& after) {
    const IdList<Layer> original = before.layers;
    before.layers =
        matched_by(original, after.layers, [](const Layer& layer) { return std::pair(layer.name, layer.kind); });
    for (const Layer& twin : after.layers) {
        if (before.layers.contains(twin.id) && !original.contains(twin.id)) {
            Layer& layer = before.layers.edit(twin.id);
            // A seed comes from the layer's id.
            layer.seed = twin.seed;
            layer.entities = matched_entities(layer.entities, twin.entities);
        }
    }
    return before;
}

} // namespace ledge::editor::diff
