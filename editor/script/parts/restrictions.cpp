#include "script/parts/restrictions.hpp"

#include "base/lists.hpp"
#include "model/project.hpp"

namespace ledge::editor::script {

const Restriction* restriction_of(const std::type_info& record, std::string_view key) {
    static const auto restrictions = std::to_array<Restriction>({
        {&typeid(Term), "id", Access::free},
        {nullptr, "id", Access::when_added},
        {nullptr, "conflicts"},
        {&typeid(Project), "images", Access::fixed, "the command tileset.add"},
        {&typeid(Project), "tile_size", Access::fixed, "the command project.tile_size"},
        {&typeid(Project), "grid", Access::fixed, "the command level.add_on_grid"},
        {&typeid(Project), "shared_layers", Access::fixed, "the layer in any level"},
        {&typeid(Project), "levels", Access::no_adding, "project:add_level"},
        {&typeid(Project), "tilesets", Access::no_adding, "the command tileset.add"},
        {&typeid(Project), "stamps", Access::no_adding, "the command prefab.make"},
        {&typeid(Project), "runs", Access::no_adding, "level:save_run"},
        {&typeid(Variable), "name", Access::when_added, "the command variable.rename"},
        {&typeid(LevelEntry), "file"},
        {&typeid(Level), "size", Access::fixed, "level:resize"},
        {&typeid(Level), "tile_size"},
        {&typeid(Level), "grid"},
        {&typeid(Level), "shifts"},
        {&typeid(Level), "instances", Access::fixed, "the commands on prefabs"},
        {&typeid(Level), "layers", Access::no_adding, "level:add_layer"},
        {&typeid(NamedStamp), "content", Access::no_adding},
        {&typeid(Layer), "kind"},
        {&typeid(Layer), "cell_size", Access::fixed, "level:add_layer"},
        {&typeid(Layer), "shared", Access::fixed, "the command layer.share"},
        {&typeid(Layer), "dressing"},
        {&typeid(SavedRun), "name"},
        {&typeid(SavedRun), "level"},
        {&typeid(SavedRun), "inputs", Access::fixed, "level:save_run"},
    });
    return first_where(restrictions, [&](const Restriction& one) {
        return one.key == key && (one.record == nullptr || *one.record == record);
    });
}

} // namespace ledge::editor::script
