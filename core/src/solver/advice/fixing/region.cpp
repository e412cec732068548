#include "solver/advice/fixing/region.hpp"

#include "solver/survey.hpp"

#include <ledge/journey.hpp>

#include <set>

namespace ledge::detail {
namespace {

constexpr std::int64_t most_region_cells = 1 << 17;

} // namespace

Region::Region(const World& home, const LevelSource& levels) : parts_{{home, home.bounds()}}, area_(home.bounds()) {
    const Extent tile = home.parts().cell_size;
    for (const Join& join : home.parts().joins) {
        const std::optional<World> other = levels(join.level);
        const Extent cells = cells_touched(area_.joined(join.area), tile).size();
        // Another goal would end the search for the level's own.
        if (other && other->movement() == home.movement() && other->parts().cell_size == tile &&
            pixels_covered(cells_touched(join.area, tile), tile) == join.area &&
            std::int64_t{cells.width} * cells.height <= most_region_cells &&
            !(home.flags().has(Flag::goal) && other->flags().has(Flag::goal))) {
            parts_.push_back({*other, join.area});
            area_ = area_.joined(join.area);
        }
    }
    WorldParts whole = home.parts();
    whole.size = cells_touched(area_, tile).size();
    whole.layers.clear();
    whole.joins.clear();
    std::vector<WorldEntity> entities;
    for (const Part& part : parts_) {
        add_part(part, whole, entities);
    }
    fill_the_rest(entities);
    whole.entities = std::make_shared<const std::vector<WorldEntity>>(std::move(entities));
    world_ = World(std::move(whole));
}

void Region::add_part(const Part& part, WorldParts& whole, std::vector<WorldEntity>& entities) const {
    const Area place = part.area.moved(-area_.x, -area_.y);
    for (WorldLayer layer : part.world.parts().layers) {
        layer.id = own_id(part.id(), layer.id);
        layer.offset_x += place.x;
        layer.offset_y += place.y;
        whole.layers.push_back(std::move(layer));
    }
    for (WorldEntity entity : *part.world.parts().entities) {
        entity.id = own_id(part.id(), entity.id);
        entity.box = entity.box.moved(place.origin());
        if (entity.door_entity != 0 && find_part(entity.door_level) != nullptr) {
            entity.door_entity = own_id(entity.door_level, entity.door_entity);
            entity.door_level = whole.id;
        }
        entities.push_back(std::move(entity));
    }
}

/// With entities, as no fix changes those.
void Region::fill_the_rest(std::vector<WorldEntity>& entities) const {
    std::set<int> columns;
    std::set<int> rows;
    for (const Part& part : parts_) {
        columns.insert({part.area.x, part.area.right()});
        rows.insert({part.area.y, part.area.bottom()});
    }
    for (auto top = rows.begin(); std::next(top) != rows.end(); ++top) {
        for (auto left = columns.begin(); std::next(left) != columns.end(); ++left) {
            if (const std::optional<Flag> flag = filling_at({*left, *top})) {
                entities.push_back(
                    {.id = own_id(UINT64_MAX, entities.size()),
                     .box = {*left - area_.x, *top - area_.y, *std::next(left) - *left, *std::next(top) - *top},
                     .behaviour = {{*flag}}});
            }
        }
    }
}

std::optional<Flag> Region::filling_at(Area::Corner point) const {
    std::optional<Flag> filling = Flag::solid;
    for (const Part& part : parts_) {
        if (part.area.contains(point)) {
            return std::nullopt;
        }
        if (point.x < part.area.x || point.x >= part.area.right()) {
            continue;
        }
        const Edges& edges = part.world.parts().edges;
        if (point.y >= part.area.bottom() && edges.bottom != Edge::wall) {
            filling = Flag::hazard;
        } else if (point.y < part.area.y && edges.top == Edge::open && filling == Flag::solid) {
            filling.reset();
        }
    }
    return filling;
}

const Region::Part* Region::find_part(std::uint64_t level) const {
    const auto found = std::ranges::find(parts_, level, &Part::id);
    return found != parts_.end() ? &*found : nullptr;
}

std::uint64_t Region::own_id(std::uint64_t level, std::uint64_t id) const {
    return level == parts_.front().id() ? id : Thing::entity(id).in_level(level).key();
}

AdviceOptions Region::taken_in(AdviceOptions options, CancelCheck& cancel_check) const {
    const Part& home = parts_.front();
    State state = options.start.value_or(spawn(home.world));
    state.player.position.x -= to_fixed(area_.x);
    state.player.position.y -= to_fixed(area_.y);
    state.respawn_position = state.player.position;
    state.empowered = {};
    const GameProgress progress = *state.progress;
    for (const Part& part : std::span(parts_).subspan(1)) {
        const auto collected = progress.collected_elsewhere->find(part.id());
        for_each_thing(part.world, vanishing, cancel_check, [&](const Piece& piece) {
            Thing thing = piece.thing;
            thing.id = own_id(part.id(), thing.id);
            if (progress.removed.contains(piece.thing.in_level(part.id()))) {
                state.progress.edit().removed.insert(thing.in_level(home.id()));
            } else if (collected != progress.collected_elsewhere->end() && collected->second.contains(piece.thing)) {
                state.collected.insert(thing);
            }
        });
    }
    options.start = std::move(state);
    for (Area& target : options.targets) {
        target = target.moved(-area_.x, -area_.y);
    }
    return options;
}

Advice Region::brought_home(Advice advice, const AdviceOptions& options, CancelCheck& cancel_check) const {
    const Area::Corner corner = cells_touched(area_, world_.parts().cell_size).origin();
    if (advice.obstacle) {
        advice.obstacle->cells = advice.obstacle->cells.moved(corner);
    }
    for (Fix& fix : advice.fixes) {
        for (CellChange& change : fix.cells) {
            change.cell = {change.cell.x + corner.x, change.cell.y + corner.y};
        }
    }
    std::erase_if(advice.fixes, [&](const Fix& fix) { return !works(fix, options, cancel_check); });
    return advice;
}

bool Region::works(const Fix& fix, const AdviceOptions& options, CancelCheck& cancel_check) const {
    std::map<std::uint64_t, World> changed;
    std::size_t placed = 0;
    for (const Part& part : parts_) {
        const Area cells = cells_touched(part.area, world_.parts().cell_size);
        std::vector<CellChange> own;
        for (const auto& [cell, to] : fix.cells) {
            if (cells.contains({cell.x, cell.y})) {
                own.push_back({{cell.x - cells.x, cell.y - cells.y}, to});
            }
        }
        placed += own.size();
        changed.emplace(part.id(), with_cells(part.world, own));
    }
    const LevelSource levels = [&](std::uint64_t level) {
        return changed.contains(level) ? changed.at(level) : options.levels(level);
    };
    const World& home = changed.at(parts_.front().id());
    Journey journey(home, options.start.value_or(spawn(home)));
    const auto has_arrived = [&] {
        const Part* part = find_part(journey.world().parts().id);
        const Area player = pixels_of(journey.world().data(), journey.state().player);
        const auto is_touched = [&](const Area& target) { return target.overlaps(player.moved(part->area.origin())); };
        return journey.state().outcome == Outcome::goal ||
               (part != nullptr && std::ranges::any_of(options.targets, is_touched));
    };
    for (const Hold& hold : placed == fix.cells.size() ? std::span(fix.proof.holds) : std::span<const Hold>()) {
        for (std::int64_t tick = 0; tick < hold.ticks; ++tick) {
            cancel_check.poll();
            const std::uint64_t before = journey.world().parts().id;
            journey.play(hold.input, levels);
            // A door that is a target takes the player away on the tick that they touch it.
            const bool has_left = journey.world().parts().id != before && journey.arrival() == Arrival::door;
            if (has_arrived() || (has_left && tick + 1 == hold.ticks && &hold == &fix.proof.holds.back())) {
                return true;
            }
        }
    }
    return false;
}

} // namespace ledge::detail
