#include "model/logic/variable_uses.hpp"

#include "base/lists.hpp"
#include "base/memo.hpp"
#include "base/wording.hpp"
#include "base/work_meter.hpp"

#include <fmt/core.h>

#include <iterator>

namespace ledge::editor {
namespace {

constexpr std::array<NamedColor, 8> named_colors{{{"Red", Color::rgb(0xf0524f)},
                                                  {"Blue", Color::rgb(0x4f9bff)},
                                                  {"Green", Color::rgb(0x52d67a)},
                                                  {"Yellow", Color::rgb(0xffd23f)},
                                                  {"Purple", Color::rgb(0xb474f0)},
                                                  {"Orange", Color::rgb(0xff9440)},
                                                  {"Teal", Color::rgb(0x3fd8cc)},
                                                  {"Pink", Color::rgb(0xff8ad0)}}};

VariableUse& use_named(std::vector<VariableUse>& uses, const std::string& name, UseKind kind) {
    VariableUse* const known = first_where(uses, [&](const VariableUse& use) {
        return use.name == name && (use.kind == UseKind::ability) == (kind == UseKind::ability);
    });
    VariableUse& use = known != nullptr ? *known : uses.emplace_back(VariableUse{.name = name});
    use.kind = use.kind == UseKind::other ? kind : use.kind;
    return use;
}

void note_reads(std::vector<VariableUse>& uses, const std::vector<Condition>& conditions, UseKind kind) {
    for (const Condition& condition : conditions) {
        if (!condition.unreadable) {
            use_named(uses, condition.variable, kind).reads = true;
        }
    }
}

void append_at(std::vector<VariableUse>& uses, const std::vector<VariableUse>& more, const LogicPlace& place) {
    for (const VariableUse& use : more) {
        uses.emplace_back(use).place = place;
    }
}

/// Cells of one type, side by side in a row. Those that touch are joined as a forest, whose roots hold the totals.
struct CellRun {
    Id tile;
    CellRect cells;
    std::size_t parent = 0;
    CellRect group_cells;
    std::int64_t group_count = 0;
};

std::size_t root_run(std::vector<CellRun>& runs, std::size_t index) {
    while (runs[index].parent != index) {
        index = runs[index].parent = runs[runs[index].parent].parent;
    }
    return index;
}

void join_runs(std::vector<CellRun>& runs, std::size_t one, std::size_t other) {
    const auto [first, second] = std::minmax({root_run(runs, one), root_run(runs, other)});
    if (first != second) {
        runs[second].parent = first;
        runs[first].group_cells = runs[first].group_cells.joined(runs[second].group_cells);
        runs[first].group_count += runs[second].group_count;
    }
}

/// The runs are in reading order.
void join_touching_runs(std::vector<CellRun>& runs) {
    std::size_t above = 0;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const CellRect cells = runs[index].cells;
        runs[index].group_cells = cells;
        runs[index].group_count = cells.width;
        while (std::pair(runs[above].cells.y, runs[above].cells.right()) <= std::pair(cells.y - 1, cells.x)) {
            ++above;
        }
        for (std::size_t other = above; runs[other].cells.y < cells.y && runs[other].cells.x < cells.right(); ++other) {
            if (runs[other].tile == runs[index].tile) {
                join_runs(runs, other, index);
            }
        }
    }
}

bool any_tile_has_uses(const Project& project) {
    return first_where(project.tilesets, [](const Tileset& tileset) {
               return first_where(tileset.types, [](const TileType& type) {
                          return !variable_uses(type.behaviour.logic).empty();
                      }) != nullptr;
           }) != nullptr;
}

void append_cell_uses(std::vector<VariableUse>& uses, const Project& project, const Layer& layer) {
    Memo<Id, std::vector<VariableUse>> by_tile;
    const auto uses_of = [&](Id tile) -> const std::vector<VariableUse>& {
        return by_tile.get(tile, [&] {
            const FoundTile found = project.find_tile(tile);
            return found ? variable_uses(found.type->behaviour.logic) : std::vector<VariableUse>{};
        });
    };
    std::vector<CellRun> runs;
    count_work(std::int64_t{layer.cells.size().width} * layer.cells.size().height);
    layer.cells.for_each_in(layer.cells.bounds(), [&](CellPoint place, Cell cell) {
        if (uses_of(cell.tile()).empty()) {
            return;
        }
        if (!runs.empty() && runs.back().tile == cell.tile() &&
            CellPoint{runs.back().cells.right(), runs.back().cells.y} == place) {
            ++runs.back().cells.width;
        } else {
            runs.push_back({cell.tile(), {place.x, place.y, 1, 1}, runs.size()});
        }
    });
    join_touching_runs(runs);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (const CellRun& run = runs[index]; run.parent == index) {
            append_at(uses, uses_of(run.tile),
                      {.layer = layer.id,
                       .tile = run.tile,
                       .area = layer.geometry().pixels_of(run.group_cells),
                       .cells = run.group_count});
        }
    }
}

} // namespace

Logic logic_of(const Entity& entity, const EntityType& type) {
    return {entity.behaviour.present_while.value_or(type.behaviour.logic.present_while),
            entity.behaviour.reactions.value_or(type.behaviour.logic.reactions)};
}

std::vector<VariableUse> variable_uses(const Logic& logic) {
    std::vector<VariableUse> uses;
    for (const Reaction& reaction : logic.reactions) {
        const bool goes = reaction.has(EffectKind::remove);
        note_reads(uses, reaction.conditions, goes ? UseKind::lock : UseKind::other);
        for (const Effect& effect : reaction.effects) {
            if (effect.changes_variable()) {
                // A lever goes too, but it sets its variable and does not count it.
                const bool is_key = goes && effect.kind == EffectKind::add;
                VariableUse& use = use_named(uses, effect.name, is_key ? UseKind::key : UseKind::control);
                use.writes = true;
                use.raises = use.raises || effect.kind == EffectKind::toggle || effect.value > 0;
            } else if (effect.kind == EffectKind::ability) {
                use_named(uses, effect.name, UseKind::ability);
            }
        }
    }
    note_reads(uses, logic.present_while, UseKind::gate);
    return uses;
}

std::vector<VariableUse> variable_uses(const Project& project, const Level& level) {
    std::vector<VariableUse> uses;
    const bool reads_cells = any_tile_has_uses(project);
    for (const Layer& layer : level.layers) {
        if (reads_cells && layer.acts()) {
            append_cell_uses(uses, project, layer);
        }
        for (const Entity& entity : layer.entities) {
            const EntityType& type = project.type_of(entity);
            if (const Logic logic = logic_of(entity, type); !logic.empty()) {
                append_at(uses, variable_uses(logic),
                          {.layer = layer.id,
                           .entity = entity.id,
                           .entity_type = entity.type,
                           .area = bounds_of(entity, type)});
            }
        }
    }
    return uses;
}

std::vector<VariableUse> variable_uses(const Project& project, Id level) {
    const Level* const content = project.find_level(level);
    std::vector<VariableUse> uses = content != nullptr ? variable_uses(project, *content) : std::vector<VariableUse>{};
    for (VariableUse& use : uses) {
        use.place.level = level;
    }
    return uses;
}

std::vector<VariableUse> defined_variable_uses(const Project& project) {
    std::vector<VariableUse> uses;
    for (const Tileset& tileset : project.tilesets) {
        for (const TileType& type : tileset.types) {
            append_at(uses, variable_uses(type.behaviour.logic), {.tile = type.id});
        }
    }
    for (const EntityType& type : project.entity_types) {
        append_at(uses, variable_uses(type.behaviour.logic), {.entity_type = type.id});
    }
    for (const NamedStamp& stamp : project.stamps) {
        for (VariableUse& use : variable_uses(project, stamp.content)) {
            use.place.stamp = stamp.id;
            uses.push_back(std::move(use));
        }
    }
    for (const SavedRun& run : project.runs) {
        for (const auto& [name, value] : run.replay.variables) {
            uses.push_back({.name = name, .writes = true, .place = {.run = run.id}});
        }
    }
    return uses;
}

std::vector<VariableUse> variable_uses(const Project& project) {
    std::vector<VariableUse> uses;
    for (const LevelEntry& entry : project.levels) {
        std::ranges::move(variable_uses(project, entry.id), std::back_inserter(uses));
    }
    std::ranges::move(defined_variable_uses(project), std::back_inserter(uses));
    return uses;
}

const NamedVariable* find_variable(const Project& project, std::string_view name) {
    return first_where(project.variables, [&](const NamedVariable& named) { return named.variable.name == name; });
}

std::span<const NamedColor> variable_colors() {
    return named_colors;
}

Color variable_color(std::string_view name) {
    std::string words = " " + lower_text(name) + " ";
    std::ranges::replace_if(words, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
    const NamedColor* const named = first_where(named_colors, [&](const NamedColor& color) {
        return words.find(fmt::format(" {} ", lower_text(color.name))) != std::string::npos;
    });
    return named != nullptr ? named->color : named_colors[derived_id({}, name).value % named_colors.size()].color;
}

} // namespace ledge::editor
