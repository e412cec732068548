// The JSON that is merged for each kind of file, and the way back.
#include "storage/native/documents.hpp"
#include "team/merge/json_merge.hpp"

namespace ledge::editor::merging {
namespace {

constexpr const char* form_file = "the merged file";

/// Calls change(mark, ids of the set's terrains) for each mark.
template <class Change>
void change_marks(Json& tileset, Change change) {
    if (!tileset.contains("terrain_sets")) {
        return;
    }
    for (Json& set : tileset["terrain_sets"]) {
        const Keys terrains = keys_of("terrains", set["terrains"]).value_or(Keys());
        for (Json& tile : set["tiles"]) {
            for (Json& mark : tile["marks"]) {
                change(mark, terrains);
            }
        }
        for (const char* list : {"terrains", "tiles"}) {
            if (set[list].is_null()) {
                set.erase(list);
            }
        }
    }
}

} // namespace

Json form_of(Project project) {
    project.conflicts = {};
    return Json::parse(native::print_project(project, form_file));
}

Project project_from_form(const Json& form) {
    return native::parse_project(form.dump(), form_file);
}

Json form_of(Tileset tileset) {
    tileset.conflicts = {};
    Json form = Json::parse(native::print_tileset(tileset, form_file));
    change_marks(form, [](Json& mark, const Keys& terrains) {
        if (mark != 0) {
            mark = terrains.at(mark.get<std::size_t>() - 1);
        }
    });
    return form;
}

Tileset tileset_from_form(Json form) {
    change_marks(form, [](Json& mark, const Keys& terrains) {
        if (mark.is_string()) {
            mark = std::find(terrains.begin(), terrains.end(), mark.get<std::string>()) - terrains.begin() + 1;
        }
    });
    return native::parse_tileset(form.dump(), form_file);
}

Json form_of(Level level) {
    level.conflicts = {};
    for (const Layer& layer : IdList(level.layers)) {
        level.layers.edit(layer.id).cells = Grid(layer.cells.size());
    }
    return Json::parse(native::print_level(level, form_file));
}

Level level_from_form(const Json& form) {
    return native::parse_level(form.dump(), form_file);
}

Conflict whole_file_conflict(const std::string& theirs, std::string cause) {
    return {.theirs = Json::parse(theirs).dump(), .cause = std::move(cause)};
}

} // namespace ledge::editor::merging
