// Makes random edits of every kind, through the tools and the model.
#pragma once

#include "edit/layer_edits.hpp"
#include "edit/level_edits.hpp"
#include "edit/prefabs/prefab_edits.hpp"
#include "edit/project_edits.hpp"
#include "edit/shared_layers.hpp"
#include "edit/tile_edits.hpp"
#include "edit/tile_usage.hpp"
#include "model/entities/entity_fields.hpp"
#include "storage/native/documents.hpp"
#include "tools/cells/selection.hpp"
#include "tools/cells/terrain_brush.hpp"
#include "tools/toolbox.hpp"

#include <gtest/gtest.h>

#include <random>

namespace ledge::editor {

inline std::map<std::string, std::string> files_of(const Project& project) {
    std::map<std::string, std::string> files{{"ledge.json", native::print_project(project, "ledge.json")}};
    for (const Tileset& tileset : project.tilesets) {
        files[tileset.file] = native::print_tileset(tileset, tileset.file);
    }
    for (const LevelEntry& entry : project.levels) {
        files[entry.file] = native::print_level(entry.content.value(), entry.file);
    }
    return files;
}

class Monkey {
public:
    Monkey(const Project& project, unsigned seed) : workspace(project), random_(seed) {}

    Workspace workspace;

    void act() {
        const Project project = workspace.project();
        choose_something(project);
        try {
            const int kind = below(20);
            if (kind < 11 || workspace.layer() == nullptr) {
                stroke();
            } else if (kind < 13) {
                one_in(3) ? edit_prefabs() : edit_selection();
            } else if (kind < 17) {
                workspace.document.apply("Level", [&](Project& edited) { edit_level(edited); });
            } else {
                workspace.document.apply("Project", [&](Project& edited) { edit_project(edited); });
            }
        } catch (const Error&) {
            toolbox_.cancel(workspace);
            EXPECT_EQ(workspace.project(), project) << "a refused edit changed the project";
        }
        workspace.repair();
    }

private:
    int below(std::size_t count) { return static_cast<int>(random_() % count); }
    bool one_in(std::size_t count) { return below(count) == 0; }

    template <class Item>
    const Item& any_of(const IdList<Item>& items) {
        return items[below(items.size())];
    }

    const TileType& any_tile(const Project& project) { return any_of(project.tilesets[0].types); }

    ToolKind any_tool(bool for_sheet) {
        std::vector<ToolRow> tools = tool_table();
        std::erase_if(tools, [for_sheet](const ToolRow& tool) { return tool.works_on_sheet() != for_sheet; });
        return tools[below(tools.size())].kind;
    }

    void choose_something(const Project& project) {
        workspace.mode = one_in(12) ? Mode::tileset : Mode::level;
        workspace.choose_tool(any_tool(true));
        workspace.open_level(one_in(10) ? any_of(project.levels).id : workspace.level_id());
        workspace.choose_layer(one_in(4) ? any_of(workspace.level()->layers).id : workspace.layer_id());
        if (one_in(4)) {
            workspace.load_brush(stamp_of(any_tile(project)));
        } else if (one_in(6)) {
            hold_next_terrain(workspace);
        } else if (one_in(4)) {
            workspace.choose_entity_type(any_of(project.entity_types).id);
            workspace.entity_choices.figure = static_cast<FigureKind>(below(figure_kind_names.size()));
            return;
        }
        workspace.choose_tool(one_in(2) ? any_tool(false) : workspace.tool());
        workspace.selection.cells = one_in(3) ? CellSet() : workspace.selection.cells;
        for (bool* option : {&workspace.brush_options.random, &workspace.brush_options.outlined,
                             &workspace.brush_options.mirror_across, &workspace.brush_options.mirror_down,
                             &workspace.brush_options.grows, &workspace.tool_options.all_layers,
                             &workspace.tool_options.free_angles}) {
            *option = one_in(5);
        }
    }

    Pointer any_pointer() {
        const Rect bounds =
            (workspace.mode == Mode::level ? workspace.level()->bounds() : Rect{0, 0, 192, 192}).grown(12);
        const Point pixel = bounds.origin() + Point{below(bounds.width), below(bounds.height)};
        return {to_world(pixel), one_in(8), one_in(8), one_in(8), 4, to_world(bounds)};
    }

    void stroke() {
        Pointer pointer = any_pointer();
        if (workspace.layer() != nullptr && !workspace.selection.cells.empty() && one_in(2)) {
            const CellSet::Run& run = workspace.selection.cells.runs().front();
            pointer.position = to_world(workspace.layer()->geometry().pixels_of({run.left, run.y, 1, 1})).center();
        }
        static_cast<void>(toolbox_.preview(workspace, pointer));
        toolbox_.press(workspace, pointer, one_in(8));
        for (int move = below(3); move > 0; --move) {
            pointer.position = pointer.position + WorldPoint{below(80) - 40.0, below(80) - 40.0};
            toolbox_.drag(workspace, pointer);
            static_cast<void>(toolbox_.marks(workspace, pointer));
        }
        if (one_in(12)) {
            toolbox_.cancel(workspace);
        }
        toolbox_.release(workspace, pointer);
    }

    void edit_selection() {
        if (!workspace.has_selection()) {
            const Layer& layer = *workspace.layer();
            workspace.choose_tool(layer.has_cells() ? ToolKind::marquee : ToolKind::select);
            workspace.selection.cells =
                CellSet(CellRect{below(8), below(8), 1 + below(16), 1 + below(16)}.clipped(layer.cells.bounds()));
            if (!layer.entities.empty()) {
                workspace.select_entity(any_of(layer.entities).id);
            }
        }
        if (!workspace.has_selection()) {
            return;
        }
        const Excerpt copy = copy_selection(workspace);
        if (one_in(3)) {
            delete_selection(workspace);
        } else if (workspace.selection.entities.empty() && one_in(2)) {
            orient_selection(workspace, Orientation::from_bits(below(8)));
        } else if (!copy.layers.empty()) {
            paste(workspace, native::parse_level(native::print_level(copy, "copy"), "copy"), any_pointer().position);
            workspace.document.apply("Stamp",
                                     [&](Project& project) { project.stamps.add({random_id(), "Stamp", 0, copy}); });
        }
    }

    void edit_prefabs() {
        const Level level = *workspace.level();
        const auto rules = workspace.document.terrain_rules();
        const CellRect cells{below(8), below(6), 1 + below(5), 1 + below(5)};
        if (level.instances.empty() || !workspace.project().stamps.contains(level.instances[0].prefab)) {
            const Id prefab = random_id();
            const LevelPart part{workspace.level_id(), workspace.layer_id(), layers_on_grid(level, level.geometry()),
                                 CellSet(cells)};
            workspace.document.apply("Make", [&](Project& project) {
                make_prefab(project, *rules, {part.level, random_id()}, prefab, "Prefab",
                            {copy_part(project, part), level.geometry().distance(cells.origin())});
            });
            hold_stamp(workspace, workspace.project().stamps.at(prefab));
            return;
        }
        const InstanceHandle handle{workspace.level_id(), any_of(level.instances).id};
        workspace.document.apply("Prefab", [&](Project& project) {
            const std::vector<std::function<void()>> edits{
                [&] { update_prefab(project, *rules, handle, std::nullopt); },
                [&] { revert_instance(project, *rules, handle); },
                [&] { delete_instance(project, *rules, handle); },
                [&] {
                    move_instance(project, *rules, handle, level.geometry().distance(cells.origin()),
                                  Orientation::from_bits(below(8)));
                },
            };
            edits[below(edits.size())]();
        });
    }

    void edit_level(Project& project) {
        constexpr std::size_t most_layers = 10;
        Level& level = project.edit_level(workspace.level_id());
        const Id layer = any_of(level.layers).id;
        const bool crowded = level.layers.size() > most_layers;
        const bool has_lower = level.layers[0].id != layer;
        const CellRect area{below(7) - 3, below(7) - 3, 16 + below(16), 10 + below(10)};
        const std::vector<std::function<void()>> edits{
            [&] {
                crowded ? level.layers.remove(layer)
                        : void(add_layer(level, static_cast<LayerKind>(below(3)), random_id(), layer));
            },
            [&] {
                crowded ? level.layers.remove(layer) : duplicate_layer(level, workspace.level_id(), layer, random_id());
            },
            [&] { has_lower&& level.layers.size() > 3 ? merge_layer_down(level, Footprints(project), layer) : void(); },
            [&] { has_lower ? group_layer_down(level, layer) : ungroup_layer(level, layer); },
            [&] { move_layer(level, layer, below(level.layers.size())); },
            [&] { level.layers.edit(layer).opacity = below(101) / 100.0; },
            [&] { crowded ? void() : share_layer(project, workspace.level_id(), layer); },
            [&] { level.layers.edit(layer).locked = one_in(4); },
            [&] { level.movement["jump_height"] = 1 + below(8); },
            [&] { resize_level(level, area); },
            [&] { crop_level(project, workspace.level_id(), area); },
            [&] { splice_level(level, workspace.project(), one_in(2) ? Axis::x : Axis::y, below(5), below(5) - 2); },
        };
        edits[below(edits.size())]();
    }

    void edit_project(Project& project) {
        const Id tile = any_tile(project).id;
        const Id type = any_of(project.entity_types).id;
        const Id level = any_of(project.levels).id;
        const std::vector<std::function<void()>> edits{
            [&] {
                project.levels.size() > 3 ? project.levels.remove(level)
                                          : void(add_level(project, "New", random_id(), Size{20, 12}));
            },
            [&] { rename_level(project, level, "Level " + std::to_string(below(9)), &project); },
            [&] { apply_preset(project.edit_tile(tile), tile_presets()[below(tile_presets().size())]); },
            [&] { add_turned_variants(project.edit_tile(tile), {Orientation::from_bits(below(8))}); },
            [&] { replace_tiles(project, {tile}, any_tile(project).id); },
            [&] { delete_tiles(project, {tile}); },
            [&] {
                project.entity_types.edit(type).fields.push_back(
                    {random_id(), {"on", ValueType::boolean, false, {true}}});
            },
            [&] { project.entity_types.edit(type).size = {8 + below(20), 8 + below(20)}; },
            [&] { project.movement.run_speed = 1 + below(12); },
        };
        edits[below(edits.size())]();
    }

    std::mt19937 random_;
    Toolbox toolbox_;
};

} // namespace ledge::editor
