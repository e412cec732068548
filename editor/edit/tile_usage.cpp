#include "edit/tile_usage.hpp"

#include "base/wording.hpp"
#include "model/references.hpp"

#include <fmt/core.h>

#include <numeric>

namespace ledge::editor {
namespace {

/// What is listed for a reference: a layer of a level, or else a stamp, an entity type or a tile type.
std::pair<Id, Id> holder_of(const ReferencePlace& place) {
    return place.level != nullptr ? std::pair(place.level->id, place.layer->id)
                                  : std::pair(place.definition().id, Id{});
}

TileUse first_use(const Project& project, const ReferencePlace& place) {
    if (place.level != nullptr) {
        const Rect area =
            place.entity != nullptr ? bounds_of(*place.entity, project.type_of(*place.entity)) : place.area;
        return {place.level->name + ": " + place.layer->name, place.level->id, place.layer->id, area};
    }
    return {fmt::format(R"(The {} "{}")", place.definition().noun, place.definition().name)};
}

} // namespace

std::string TileUse::amount() const {
    std::string text;
    for (const auto& [count, noun] : {std::pair(cells, "cell"), {fields, "field"}, {clips, "clip"}, {rules, "rule"}}) {
        text += count > 0 ? (text.empty() ? "" : ", ") + counted(count, noun) : "";
    }
    return text;
}

std::int64_t TileUsage::cells() const {
    return std::transform_reduce(uses.begin(), uses.end(), std::int64_t{0}, std::plus(), std::mem_fn(&TileUse::cells));
}

std::string TileUsage::summary() const {
    IdSet levels;
    std::int64_t stamps = 0;
    TileUse others;
    for (const TileUse& use : uses) {
        if (use.cells > 0 && use.level) {
            levels.insert(use.level);
        }
        stamps += use.cells > 0 && !use.level ? 1 : 0;
        others.fields += use.fields;
        others.clips += use.clips;
        others.rules += use.rules;
    }
    return fmt::format("{} in {}{}{}", counted(cells(), "cell"), counted(levels.size(), "level"),
                       stamps > 0 ? " and " + counted(stamps, "stamp") : "",
                       others.amount().empty() ? "" : ", " + others.amount());
}

TileUsage find_usage(const Project& project, const IdSet& tiles) {
    TileUsage usage;
    std::pair<Id, Id> holder;
    for_each_reference(&project, Target::tile, [&](const Reference& reference) {
        if (!tiles.contains(reference.id) || reference.use == Use::terrain_mark) {
            return;
        }
        if (holder != holder_of(reference.place)) {
            holder = holder_of(reference.place);
            usage.uses.push_back(first_use(project, reference.place));
        }
        TileUse& use = usage.uses.back();
        std::int64_t& of_definitions = reference.use == Use::rule ? use.rules : use.fields;
        std::int64_t& outside_cells = reference.use == Use::clip ? use.clips : of_definitions;
        (reference.use == Use::cell || reference.use == Use::figure ? use.cells : outside_cells) += reference.count;
    });
    return usage;
}

void replace_tiles(Project& project, const IdSet& tiles, Id replacement) {
    change_references(&project, Target::tile, [&](Reference& reference) {
        reference.id = tiles.contains(reference.id) ? replacement : reference.id;
    });
}

void replace_tile_in(Project& project, std::span<const Id> levels, Id tile, Id replacement) {
    Project part = project;
    part.levels.remove_if([&](const LevelEntry& entry) { return std::ranges::count(levels, entry.id) == 0; });
    replace_tiles(part, {tile}, replacement);
    for (const LevelEntry& entry : part.levels) {
        project.levels.edit(entry.id) = entry;
    }
}

void delete_tiles(Project& project, const IdSet& tiles) {
    replace_tiles(project, tiles, {});
    for (const Tileset& tileset : IdList(project.tilesets)) {
        if (std::any_of(tiles.begin(), tiles.end(), [&](Id tile) { return tileset.types.contains(tile); })) {
            project.tilesets.edit(tileset.id).types.remove_if([&](const TileType& type) {
                return tiles.contains(type.id);
            });
        }
    }
}

void replace_image(Project& project, const std::string& old_key, const std::string& new_key) {
    if (old_key == new_key) {
        return;
    }
    change_references(&project, Target::image, [&](Reference& reference) {
        reference.image = reference.image == old_key ? new_key : reference.image;
    });
    project.images.edit().erase(old_key);
}

} // namespace ledge::editor
