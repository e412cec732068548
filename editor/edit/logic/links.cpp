#include "edit/logic/links.hpp"

#include "base/lists.hpp"
#include "base/work_meter.hpp"
#include "edit/excerpt.hpp"
#include "edit/logic/preset_edits.hpp"
#include "edit/logic/variable_edits.hpp"
#include "model/logic/variable_uses.hpp"

#include <fmt/core.h>

#include <set>

namespace ledge::editor {
namespace {

/// The first that it raises or, if the other thing waits for one of them already, the one after that.
std::optional<VariableUse> variable_to_link(const Logic& logic, const std::optional<VariableUse>& awaited) {
    const std::vector<VariableUse> raised = variables_raised_by(logic);
    const auto linked = awaited ? std::ranges::find(raised, awaited->name, &VariableUse::name) : raised.end();
    if (linked != raised.end() && std::next(linked) != raised.end()) {
        return *std::next(linked);
    }
    return raised.empty() ? std::nullopt : std::optional(raised.front());
}

/// Whether it stays, and lowers the variable, as a switch does that shuts a gate again.
bool resets(const Logic& logic, const std::string& variable) {
    return std::ranges::any_of(variable_uses(logic), [&](const VariableUse& use) {
        return use.name == variable && use.kind == UseKind::control && !use.raises;
    });
}

std::optional<VariableUse> variable_awaited_by(const Logic& logic) {
    const std::vector<VariableUse> uses = variable_uses(logic);
    const VariableUse* const found = first_where(
        uses, [](const VariableUse& use) { return use.reads && (!use.writes || use.kind == UseKind::lock); });
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

/// "Red switch 2" after "Red switch", and so on. It lasts as long as the original.
std::string declare_sibling(Project& project, const std::string& name) {
    const NamedVariable* const original = find_variable(project, name);
    Variable sibling{.lasts = original != nullptr ? original->variable.lasts : Lifetime::game};
    const std::size_t last_letter = name.find_last_not_of("0123456789");
    const bool is_numbered = last_letter != std::string::npos && last_letter > 0 && name[last_letter] == ' ';
    sibling.name = free_variable_name(project, is_numbered ? name.substr(0, last_letter) : name);
    declare_variable(project, sibling);
    return sibling.name;
}

void replace_in_entity(const Project& project, Entity& entity, const std::string& from, const std::string& to) {
    const EntityType& type = project.type_of(entity);
    if (Logic logic = logic_of(entity, type); replace_variable(logic, from, to)) {
        set_own_logic(entity, type, logic);
    }
}

Logic preset_logic(std::string_view key, const std::string& variable) {
    return PresetChoice{find_logic_preset(key), variable}.logic();
}

/// A thing that reacts already, such as an enemy, sets the variable as it does so, and one that talks when it is read.
void make_setter(Entity& entity, const EntityType& type, const std::string& variable, bool is_key) {
    Behaviour behaviour = behaviour_of(entity, type);
    std::vector<Reaction>& reactions = behaviour.logic.reactions;
    if (reactions.empty() && behaviour.flags.has(Flag::sign)) {
        reactions = {{.on = Trigger::use, .effects = {{.kind = EffectKind::say, .text = behaviour.text}}}};
    }
    if (reactions.empty()) {
        reactions = preset_logic(is_key ? "key" : "switch", variable).reactions;
    } else {
        reactions.front().effects.push_back({EffectKind::set, variable, 1});
    }
    set_own_logic(entity, type, behaviour.logic);
}

void make_reader(Entity& entity, const EntityType& type, const std::string& variable, bool is_lock) {
    Behaviour behaviour = behaviour_of(entity, type);
    if (!behaviour.acts()) {
        entity.behaviour.set_flag(Flag::solid, true, type.behaviour);
    }
    Logic& logic = behaviour.logic;
    if (is_lock) {
        logic.reactions.insert(logic.reactions.begin(), preset_logic("lock", variable).reactions.front());
    } else {
        logic.present_while.push_back(preset_logic("gate", variable).present_while.front());
    }
    set_own_logic(entity, type, logic);
}

/// A placeholder gives way to the one in the other variable's colour, and any other type to a copy of itself.
Id tile_reading(Project& project, Id tile, const std::string& from, const std::string& to) {
    const FoundTile found = project.find_tile(tile);
    if (std::optional<PresetChoice> choice = preset_of(found.type->behaviour);
        choice && preset_tile_id(project, *choice) == tile) {
        choice->name = to;
        return add_preset_tile(project, *choice);
    }
    TileType copy = *found.type;
    copy.name = fmt::format("{} ({})", tile_name(*found.tileset, copy), to);
    replace_variable(copy.behaviour.logic, from, to);
    for (copy.id = derived_id(tile, to); project.find_tile(copy.id); copy.id = derived_id(copy.id, to)) {
        if (project.find_tile(copy.id).type->behaviour == copy.behaviour) {
            return copy.id;
        }
    }
    return project.tilesets.edit(found.tileset->id).types.add(std::move(copy)).id;
}

void repaint_group(Layer& layer, CellPoint start, Id tile) {
    Grid& cells = layer.cells;
    const GridGeometry grid = layer.geometry();
    const Id former = cells.at(start).tile();
    for (std::vector<CellPoint> open{start}; !open.empty() && former != tile;) {
        const CellPoint place = open.back();
        open.pop_back();
        if (const Cell cell = cells.at(place); cell.tile() == former) {
            count_work(1);
            cells.set(place, Cell(tile, cell.orientation()));
            for (const CellPoint step : grid.steps()) {
                open.push_back(grid.beside(place, step));
            }
        }
    }
}

Error linked_already(const std::string& variable) {
    return Error(fmt::format(R"(They are linked already, by "{}".)", variable));
}

struct Linking {
    Project& project;
    Id level;

    [[nodiscard]] Entity& entity(const LinkEnd& end) const { return project.edit_entity(level, end.entity); }

    void require_fit(const LinkEnd& end, bool has_part, std::string_view preset) const {
        if (!end.entity && !has_part) {
            throw Error(
                fmt::format("That tile is no {0}. Give its type the {0} preset in the inspector first.", preset));
        }
        if (end.entity && project.type_of(entity(end)).role == Role::player_start) {
            throw Error("The player start cannot be linked.");
        }
    }

    [[nodiscard]] VariableUse start_setting(const LinkEnd& from, const std::optional<VariableUse>& awaited) const {
        const bool is_key = awaited && awaited->kind == UseKind::lock;
        const std::string name = awaited ? awaited->name : fresh_choice(project, *find_logic_preset("switch")).name;
        declare_variable(project, {name});
        make_setter(entity(from), project.type_of(entity(from)), name, is_key);
        return {name, is_key ? UseKind::key : UseKind::control};
    }

    void retarget(const LinkEnd& end, const std::string& from, const std::string& to) const {
        if (end.entity) {
            replace_in_entity(project, entity(end), from, to);
            return;
        }
        const Id tile =
            tile_reading(project, project.level(level).layers.at(end.layer).cells.at(end.cell).tile(), from, to);
        repaint_group(project.edit_layer(level, end.layer), end.cell, tile);
    }

    /// Two entities that share a variable only by their types become a pair by themselves.
    [[nodiscard]] std::string single_out(const LinkEnd& from, const LinkEnd& to, const VariableUse& shared) const {
        if (!from.entity || !to.entity || shared.kind != UseKind::control || entity(from).behaviour.reactions) {
            throw linked_already(shared.name);
        }
        std::string name = declare_sibling(project, shared.name);
        retarget(from, shared.name, name);
        retarget(to, shared.name, name);
        return name;
    }
};

struct CopiedVariable {
    bool has_switch = false;
    bool has_gate = false;
};

std::set<std::string> variables_of_tiles(const Project& project) {
    std::set<std::string> names;
    for (const VariableUse& use : defined_variable_uses({.tilesets = project.tilesets})) {
        names.insert(use.name);
    }
    return names;
}

} // namespace

std::vector<VariableUse> variables_raised_by(const Logic& logic) {
    std::vector<VariableUse> uses = variable_uses(logic);
    std::erase_if(uses, [](const VariableUse& use) { return !use.raises; });
    return uses;
}

Logic logic_at(const Project& project, Id level, const LinkEnd& end) {
    const Layer& layer = project.level(level).layers.at(end.layer);
    if (const Entity* entity = layer.entities.find(end.entity)) {
        return logic_of(*entity, project.type_of(*entity));
    }
    const FoundTile tile = project.find_tile(layer.cells.at(end.cell).tile());
    return tile ? tile.type->behaviour.logic : Logic{};
}

Rect area_at(const Project& project, Id level, const LinkEnd& end) {
    const Layer& layer = project.level(level).layers.at(end.layer);
    const Entity* const entity = layer.entities.find(end.entity);
    return entity != nullptr ? bounds_of(*entity, project.type_of(*entity)) : layer.geometry().cell_box(end.cell);
}

std::string link_things(Project& project, Id level, LinkEnd from, LinkEnd to) {
    if (variables_raised_by(logic_at(project, level, from)).empty() &&
        !variables_raised_by(logic_at(project, level, to)).empty()) {
        std::swap(from, to);
    }
    const Linking linking{project, level};
    const std::optional<VariableUse> awaited = variable_awaited_by(logic_at(project, level, to));
    std::optional<VariableUse> set = variable_to_link(logic_at(project, level, from), awaited);
    if (!set && awaited && resets(logic_at(project, level, from), awaited->name)) {
        throw linked_already(awaited->name);
    }
    linking.require_fit(from, set.has_value(), "switch");
    linking.require_fit(to, awaited.has_value(), "gate");
    if (set && awaited && set->name == awaited->name) {
        return linking.single_out(from, to, *set);
    }
    if (!set) {
        set = linking.start_setting(from, awaited);
    }
    if (!awaited) {
        make_reader(linking.entity(to), project.type_of(linking.entity(to)), set->name, set->kind == UseKind::key);
    } else if (awaited->name != set->name) {
        linking.retarget(to, awaited->name, set->name);
    }
    return set->name;
}

std::vector<Id> paired_variables(Project& project, const std::vector<Entity>& copies) {
    std::map<std::string, CopiedVariable> copied;
    for (const Entity& entity : copies) {
        for (const VariableUse& use : variable_uses(logic_of(entity, project.type_of(entity)))) {
            if (use.kind != UseKind::ability) {
                copied[use.name].has_switch |= use.kind == UseKind::control;
                copied[use.name].has_gate |= use.kind == UseKind::gate;
            }
        }
    }
    const std::set<std::string> of_tiles = copied.empty() ? std::set<std::string>{} : variables_of_tiles(project);
    std::vector<Id> paired;
    for (const auto& [name, parts] : copied) {
        if (!is_variable_name(name)) {
            continue;
        }
        if (find_variable(project, name) == nullptr) {
            declare_variable(project, {name});
        } else if (parts.has_switch && parts.has_gate && !of_tiles.contains(name)) {
            paired.push_back(find_variable(project, name)->id);
        }
    }
    return paired;
}

Id add_sibling_variable(Project& project, Id variable) {
    const std::string sibling = declare_sibling(project, std::string(project.variables.at(variable).variable.name));
    return find_variable(project, sibling)->id;
}

void replace_variables(const Project& project, Entity& entity, const IdMap& new_ids) {
    for (const auto& [from, to] : new_ids) {
        if (from != to && project.variables.contains(from) && project.variables.contains(to)) {
            replace_in_entity(project, entity, project.variables.at(from).variable.name,
                              project.variables.at(to).variable.name);
        }
    }
}

IdMap adopt_copied_logic(Project& project, std::vector<Entity>& copies) {
    IdMap new_ids;
    for (const Id variable : paired_variables(project, copies)) {
        new_ids[variable] = add_sibling_variable(project, variable);
    }
    for (Entity& entity : copies) {
        replace_variables(project, entity, new_ids);
    }
    return new_ids;
}

void adopt_copied_logic(Project& project, Level& copy) {
    std::vector<Entity> entities = entities_of(copy);
    const IdMap new_ids = adopt_copied_logic(project, entities);
    for (const Instance& instance : IdList(copy.instances)) {
        copy.instances.edit(instance.id).follow_new_ids(new_ids);
    }
    for (const Entity& entity : entities) {
        if (const Layer& layer = *copy.layer_of(entity.id); layer.entities.at(entity.id) != entity) {
            copy.layers.edit(layer.id).entities.edit(entity.id) = entity;
        }
    }
}

} // namespace ledge::editor
