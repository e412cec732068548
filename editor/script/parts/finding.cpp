#include "script/parts/finding.hpp"

#include "base/file_names.hpp"
#include "edit/terrain/terrain_edits.hpp"

#include <fmt/format.h>

namespace ledge::editor::script {
namespace {

/// `for_each` calls its argument with the id and the name of each thing of the kind, in all tilesets.
Place only_one_called(const Call& call, int index, std::string_view noun, const auto& for_each) {
    const std::string_view wanted = call.bytes(index, "a name");
    std::vector<Id> found;
    for_each([&](Id id, const std::string& name) {
        found.insert(found.end(), !name.empty() && name == wanted ? 1 : 0, id);
    });
    if (found.size() == 1) {
        return place_of(call.stage.project(), found.front(), {}).value_or(Place());
    }
    std::string advice = found.empty() ? "" : "; take it from its tileset";
    for_each([&, slug = slug_of(wanted)](Id /*id*/, const std::string& name) {
        advice = advice.empty() && !slug.empty() && slug_of(name) == slug ? "; there is " + json_quoted(name) : advice;
    });
    throw Error(fmt::format(R"({} {} is called "{}"{})", found.empty() ? "no" : "more than one", noun, wanted, advice));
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

Place required_tile(const Call& call, int index) {
    if (!call.is_text(index)) {
        return call.place(index, "Tile");
    }
    return only_one_called(call, index, "tile", [&](const auto& visit) {
        for (const Tileset& tileset : call.stage.project().tilesets) {
            for (const TileType& type : tileset.types) {
                visit(type.id, type.name);
            }
        }
    });
}

Place required_terrain(const Call& call, int index) {
    return only_one_called(call, index, "terrain", [&](const auto& visit) {
        for (const FoundTerrain& one : all_terrains(call.stage.project())) {
            visit(one.terrain->id, one.terrain->name);
        }
    });
}

} // namespace ledge::editor::script
