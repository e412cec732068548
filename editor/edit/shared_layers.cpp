#include "edit/shared_layers.hpp"

#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/work_meter.hpp"
#include "edit/layer_edits.hpp"
#include "model/layer_groups.hpp"

#include <fmt/core.h>

namespace ledge::editor {

Layer styled_like(Layer layer, const Layer& model, const std::function<Id(Id)>& translate) {
    const auto looks = [](auto& one) {
        return std::tie(one.name, one.group, one.opacity, one.tint, one.blend, one.parallax, one.in_front, one.sorted,
                        one.collides, one.image, one.repeat_x, one.repeat_y);
    };
    looks(layer) = looks(model);
    layer.follows = {translate(model.follows.layer), model.follows.terrain};
    layer.rules = {model.rules.set, mapped(model.rules.sources, std::cref(translate)), layer.rules.groups};
    return layer;
}

namespace {

const Layer* copy_in(const Level& level, Id shared) {
    return shared ? first_with(level.layers, &Layer::shared, shared) : nullptr;
}

Id define(Project& project, Id level_id, Id layer_id);

/// The definition that the layer makes, after sharing the layers that it names.
Layer definition_from(Project& project, Id level_id, const Layer& layer, const Layer& former) {
    return styled_like(former, layer, [&](Id source) {
        return project.level(level_id).layers.contains(source) ? define(project, level_id, source) : Id{};
    });
}

/// The definitions that the level has, in its order.
std::vector<Id> shared_order(const Level& level, const Level& definitions) {
    std::vector<Id> order = mapped(level.layers, &Layer::shared);
    std::erase_if(order, [&](Id shared) { return !definitions.layers.contains(shared); });
    return order;
}

/// Puts those items into that order, in the positions that they have between them.
void arrange(IdList<Layer>& layers, const std::vector<Id>& order) {
    std::vector<Id> wanted = mapped(layers, &Layer::id);
    auto next = order.begin();
    for (Id& id : wanted) {
        id = std::ranges::count(order, id) > 0 && next != order.end() ? *next++ : id;
    }
    for (std::size_t position = 0; position < wanted.size(); ++position) {
        if (layers[position].id != wanted[position]) {
            layers.move(wanted[position], position);
        }
    }
}

void copy_group_opacities(Level& to, const Level& from, const Layer& layer) {
    for (const std::string& group : groups_along(layer.group)) {
        set_group_opacity(to, group, group_opacity(from, group));
    }
}

Id free_definition_id(const Level& definitions, Id layer) {
    Id id = derived_id(layer, "shared");
    while (definitions.layers.contains(id)) {
        id = derived_id(id, "again");
    }
    return id;
}

Id define(Project& project, Id level_id, Id layer_id) {
    const Level level = project.level(level_id);
    const Layer& layer = level.layers.at(layer_id);
    if (is_shared(project, layer)) {
        return layer.shared;
    }
    Level& definitions = project.shared_layers;
    definitions.tile_size = definitions.layers.empty() ? level.tile_size : definitions.tile_size;
    Layer blank = make_layer(definitions, layer.kind, layer.name, free_definition_id(definitions, layer_id));
    if (layer.has_cells() && layer.cell_size != level.tile_size) {
        blank.cell_size = layer.cell_size;
        blank.cells = Grid(definitions.grid_size(layer.cell_size));
    }
    definitions.layers.add(blank);
    project.edit_layer(level_id, layer_id).shared = blank.id;
    const Layer definition = definition_from(project, level_id, layer, blank);
    definitions.layers.edit(blank.id) = definition;
    copy_group_opacities(definitions, level, layer);
    arrange(definitions.layers, shared_order(project.level(level_id), definitions));
    return blank.id;
}

/// Takes over what an edit changed in one level.
void adopt_changes(Project& project, Id level_id, const Level& before) {
    const Level level = project.level(level_id);
    for (const Layer& layer : level.layers) {
        const Layer* earlier = before.layers.find(layer.id);
        if (earlier == nullptr || !is_shared(project, layer)) {
            continue;
        }
        if (earlier != &layer && styled_like(*earlier, layer, std::identity()) != *earlier) {
            const Layer definition =
                definition_from(project, level_id, layer, Layer(project.shared_layers.layers.at(layer.shared)));
            project.shared_layers.layers.edit(layer.shared) = definition;
        }
        if (level.groups != before.groups || layer.group != earlier->group) {
            copy_group_opacities(project.shared_layers, level, layer);
        }
    }
    if (const std::vector<Id> order = shared_order(level, project.shared_layers);
        order != shared_order(before, project.shared_layers)) {
        arrange(project.shared_layers.layers, order);
    }
    drop_empty_groups(project.shared_layers);
}

/// Beside its neighbour among the shared layers or, with none, where a layer of its kind is most often wanted.
std::size_t position_for(const Level& level, const Level& definitions, std::size_t index) {
    for (std::size_t other = index + 1; other < definitions.layers.size(); ++other) {
        if (const Layer* above = copy_in(level, definitions.layers[other].id); above != nullptr && index == 0) {
            return *level.layers.position_of(above->id);
        }
    }
    if (index > 0) {
        return *level.layers.position_of(copy_in(level, definitions.layers[index - 1].id)->id) + 1;
    }
    return definitions.layers[index].kind == LayerKind::image ? 0 : level.layers.size();
}

void add_missing_layers(Level& level, const LevelEntry& entry, const Level& definitions) {
    for (const Layer& definition : definitions.layers) {
        const Layer* namesake = first_where(level.layers, [&](const Layer& layer) {
            return layer.kind == definition.kind && layer.name == definition.name &&
                   !definitions.layers.contains(layer.shared);
        });
        if (namesake != nullptr && copy_in(level, definition.id) == nullptr) {
            level.layers.edit(namesake->id).shared = definition.id;
        }
    }
    for (std::size_t index = 0; index < definitions.layers.size(); ++index) {
        const Layer& definition = definitions.layers[index];
        if (copy_in(level, definition.id) != nullptr) {
            continue;
        }
        Layer added =
            make_layer(level, definition.kind, definition.name, derived_id(entry.id, to_string(definition.id)));
        added.shared = definition.id;
        const bool has_own_grid =
            added.has_cells() && level.grid.is_orthogonal() && definition.cell_size != definitions.tile_size;
        const Size size = has_own_grid ? level.grid_size(definition.cell_size) : added.cells.size();
        if (level.layers.size() >= limits::layers || std::max(size.width, size.height) > limits::level_side) {
            throw Error(
                fmt::format(R"(The level "{}" has no room for the shared layer "{}".)", entry.name, definition.name));
        }
        if (has_own_grid) {
            added.cell_size = definition.cell_size;
            added.cells = Grid(size);
        }
        level.layers.insert(position_for(level, definitions, index), std::move(added));
    }
}

/// Puts the level's copy just in front of the nearest layer that it has by name and that is behind in `model`, or else
/// just behind the nearest that is in front.
void place_as_in(Level& level, const Level& model, Id shared) {
    const Layer copy = *copy_in(level, shared);
    const std::size_t own = *model.layers.position_of(copy_in(model, shared)->id);
    std::size_t position = *level.layers.position_of(copy.id);
    level.layers.remove(copy.id);
    for (std::size_t step = 0; step < model.layers.size(); ++step) {
        const std::size_t index = step < own ? own - 1 - step : step;
        const Layer* twin = first_with(level.layers, &Layer::name, model.layers[index].name);
        if (twin != nullptr && index != own) {
            position = *level.layers.position_of(twin->id) + (index < own ? 1 : 0);
            break;
        }
    }
    level.layers.insert(position, copy);
}

void require_no_follower(const Project& project, Id shared) {
    for (const Layer& other : project.shared_layers.layers) {
        if (other.follows.layer == shared || std::ranges::count(other.rules.sources, shared) > 0) {
            throw Error(
                fmt::format(R"(The shared layer "{}" is derived from it. Stop sharing that one first.)", other.name));
        }
    }
}

/// Calls change(Level&, Id layer) for each level's copy.
void end_sharing(Project& project, Id shared, const std::function<void(Level&, Id)>& change) {
    for (const LevelEntry& entry : IdList(project.levels)) {
        if (const Layer* copy = copy_in(*entry.content.shared(), shared)) {
            change(project.edit_level(entry.id), Id(copy->id));
        }
    }
    project.shared_layers.layers.remove(shared);
    drop_empty_groups(project.shared_layers);
    if (project.shared_layers.layers.empty()) {
        project.shared_layers = Project().shared_layers;
    }
}

} // namespace

bool is_shared(const Project& project, const Layer& layer) {
    return project.shared_layers.layers.contains(layer.shared);
}

void share_layer(Project& project, Id level_id, Id layer) {
    const Id shared = define(project, level_id, layer);
    const Level model = project.level(level_id);
    for (const Id id : mapped(project.levels, &LevelEntry::id)) {
        count_work(0);
        const std::size_t count = project.find_level(id) != nullptr ? project.level(id).layers.size() : 0;
        conform_to_shared_layers(project, id);
        if (project.find_level(id) != nullptr && project.level(id).layers.size() > count) {
            place_as_in(project.edit_level(id), model, shared);
        }
    }
}

void define_shared_layers(Project& project, Id level, const std::vector<Id>& layers) {
    for (const Id layer : layers) {
        define(project, level, layer);
    }
}

void forget_shared_layers(Project& project, const std::vector<Id>& layers) {
    for (const Id layer : layers) {
        end_sharing(project, layer, [](Level& level, Id copy) { level.layers.edit(copy).shared = {}; });
    }
}

void stop_sharing(Project& project, Id layer) {
    require_no_follower(project, layer);
    forget_shared_layers(project, {layer});
}

void delete_shared_layer(Project& project, Id layer) {
    require_no_follower(project, layer);
    end_sharing(project, layer, [](Level& level, Id copy) {
        level.layers.remove(copy);
        drop_empty_groups(level);
    });
}

void conform_to_shared_layers(Project& project, Id level_id) {
    const Level* present = project.find_level(level_id);
    if (present == nullptr) {
        return;
    }
    const Level& definitions = project.shared_layers;
    Level level = *present;
    add_missing_layers(level, project.levels.at(level_id), definitions);
    const auto own_id = [&](Id shared) {
        return copy_in(level, shared) != nullptr ? copy_in(level, shared)->id : Id{};
    };
    for (const Layer& definition : definitions.layers) {
        const Layer& own = *copy_in(level, definition.id);
        if (Layer styled = styled_like(own, definition, own_id); styled != own) {
            level.layers.edit(styled.id) = styled;
        }
        copy_group_opacities(level, definitions, definition);
    }
    arrange(level.layers, mapped(definitions.layers, [&](const Layer& definition) { return own_id(definition.id); }));
    if (level != *present) {
        drop_empty_groups(level);
        project.edit_level(level_id) = std::move(level);
    }
}

void settle_shared_layers(Project& project, const Project& before) {
    if (project.shared_layers.layers.empty()) {
        return;
    }
    std::vector<Id> levels = changed_levels(project, before);
    for (const Id id : levels) {
        if (const Level* earlier = before.find_level(id); earlier != nullptr && project.find_level(id) != nullptr) {
            adopt_changes(project, id, *earlier);
        }
    }
    if (project.shared_layers != before.shared_layers) {
        levels = mapped(project.levels, &LevelEntry::id);
    }
    for (const Id id : levels) {
        count_work(0);
        conform_to_shared_layers(project, id);
    }
}

} // namespace ledge::editor
