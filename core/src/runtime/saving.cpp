// What a save holds, in order. Players keep saves, so a change here needs a new version, and must still read the old.
#include "io/text.hpp"
#include "runtime/journey_fields.hpp"
#include "runtime/playing.hpp"
#include "runtime/save_bytes.hpp"
#include "world/world_data.hpp"

#include <bit>

namespace ledge::detail {
namespace {

/// Five hundred years of play, which leaves room for every sum of ticks.
constexpr std::int64_t most_ticks = std::int64_t{1} << 40U;

/// `Bytes` is a SaveWriter or a SaveReader. Either way each value is read and then assigned.
template <class Bytes>
class SaveFields {
public:
    explicit SaveFields(Bytes& bytes) : bytes_(bytes) {}

    template <class Number>
    void number(Number& value, std::int64_t least, std::int64_t most) {
        auto wide = static_cast<std::int64_t>(value);
        bytes_.number(wide, least, most);
        value = static_cast<Number>(wide);
    }

    void of(std::uint64_t& bits) { bytes_.bits(bits); }
    void of(bool& flag) { number(flag, 0, 1); }
    void of(std::string& text) { bytes_.text(text); }
    void of(Area::Corner& point) { pixels(point.x, point.y); }
    void of(Vector& place) { fixed(to_fixed(far_away), place.x, place.y); }

    void of(Area& area) {
        pixels(area.x, area.y);
        number(area.width, 0, far_away);
        number(area.height, 0, far_away);
    }

    void of(Lattice& grid) {
        number(grid.shape.kind, 0, std::ssize(grid_kind_names) - 1);
        all(grid.shape.by_columns, grid.shape.even, grid.shape.skew);
        number(grid.shape.side, 0, max_cell_pixels);
        number(grid.cell_size.width, 1, max_cell_pixels);
        number(grid.cell_size.height, 1, max_cell_pixels);
        number(grid.size.width, 1, max_world_cells);
        number(grid.size.height, 1, max_world_cells);
        if (const std::string fault = grid.fault(); !fault.empty()) {
            refuse_save(fault);
        }
    }

    void of(Thing& thing) {
        all(thing.id, thing.is_entity, thing.level);
        pixels(thing.x, thing.y);
    }

    void of(Collected& collected) {
        std::vector<std::uint64_t> keys = collected.keys();
        of(keys);
        for (const std::uint64_t key : keys) {
            collected.insert_key(key);
        }
    }

    void of(Player& player) {
        of(player.position);
        fixed(to_fixed(max_world_pixels), player.velocity.x, player.velocity.y, player.momentum);
        for (std::uint16_t* ticks : {&player.coyote_ticks, &player.buffer_ticks, &player.dash_ticks,
                                     &player.wall_jump_ticks, &player.cooldown_ticks}) {
            number(*ticks, 0, UINT16_MAX);
        }
        number(player.air_jumps_used, 0, UINT8_MAX);
        number(player.facing, 0, std::ssize(facing_names) - 1);
        all(player.on_ground, player.climbing, player.jumping, player.dash_used, player.jump_held, player.dash_held,
            player.use_held, player.swimming);
    }

    void of(Variables::Entry& entry) {
        of(entry.key);
        number(entry.value, 0, max_variable_value);
    }

    void of(double& value) {
        auto bits = std::bit_cast<std::uint64_t>(value);
        of(bits);
        value = std::bit_cast<double>(bits);
    }

    void of(GameProgress& progress) {
        std::vector<Variables::Entry> variables = progress.variables.entries();
        all(variables, progress.abilities, progress.removed, progress.collected_elsewhere);
        for (const Variables::Entry& entry : variables) {
            progress.variables.set(entry.key, entry.value);
        }
        for (const auto& [key, value] : *progress.abilities) {
            if (!is_possible_ability(key, value)) {
                refuse_save(in_quotes(key) + " cannot be an ability, or not with that value");
            }
        }
    }

    void of(Visit::Absence& absence) {
        of(absence.level);
        tick_or_never(absence.until);
    }

    void of(Visit::Countdown& countdown) {
        of(countdown.variable);
        number(countdown.earlier_value, 0, max_variable_value);
        number(countdown.until, -most_ticks, most_ticks);
    }

    void of(Visit::Fuse& fuse) {
        all(fuse.thing, fuse.box);
        number(fuse.reaction, 0, INT32_MAX);
        number(fuse.until, -most_ticks, most_ticks);
    }

    void of(Visit::PathClock& clock) {
        of(clock.thing);
        number(clock.lag, -most_ticks, most_ticks);
        number(clock.least, -most_ticks, most_ticks);
        tick_or_never(clock.most);
        clock.least = std::min(clock.least, clock.most);
    }

    void of(Visit::Talk& talk) {
        all(talk.thing, talk.box, talk.text);
        number(talk.page, 0, std::ssize(pages_of(*talk.text)) - 1);
        tick_or_never(talk.until);
    }

    void of(Visit& visit) {
        number(visit.began, 0, most_ticks);
        tick_or_never(visit.next_return);
        all(visit.absences, visit.countdowns, visit.fuses, visit.clocks);
        if (is_there(visit.talk.has_value())) {
            of(visit.talk ? *visit.talk : visit.talk.emplace(Visit::Talk{}));
        }
    }

    void of(State& state) {
        number(state.tick, 0, most_ticks);
        number(state.outcome, 0, std::ssize(outcome_names) - 1);
        all(state.player, state.respawn_position, state.arrival_door, state.collected, state.visit, state.progress);
    }

    void of(LevelChanges::Cell& cell) {
        of(cell.layer);
        number(cell.column, 0, max_world_cells);
        number(cell.row, 0, max_world_cells);
    }

    void of(LevelChanges::Tile& tile) {
        all(tile.type, tile.orientation.flip_x, tile.orientation.flip_y, tile.orientation.swap_axes);
    }

    void of(LevelChanges::Entity& entity) {
        all(entity.type, entity.is_removed);
        number(entity.facing, 0, std::ssize(facing_names) - 1);
        number(entity.feet.x, -max_world_pixels, max_world_pixels);
        number(entity.feet.y, -max_world_pixels, max_world_pixels);
    }

    void of(LevelChanges& changes) { all(changes.cells.edit(), changes.entities); }

    template <class Value>
    void of(Shared<Value>& shared) {
        if (is_there(shared.allocated())) {
            of(shared.edit());
        }
    }

    /// It grows as it is read, so a wrong count costs no memory.
    template <class Item>
    void of(std::vector<Item>& items) {
        const std::size_t count = bytes_.count(items.size());
        for (std::size_t place = 0; place < count; ++place) {
            of(place < items.size() ? items[place] : items.emplace_back());
        }
    }

    template <class Key, class Value>
    void of(std::map<Key, Value>& map) {
        std::map<Key, Value> result;
        auto own = map.begin();
        for (std::size_t left = bytes_.count(map.size()); left > 0; --left) {
            Key key = own != map.end() ? own->first : Key{};
            Value value = own != map.end() ? std::move(own++->second) : Value{};
            all(key, value);
            result.insert_or_assign(result.end(), key, std::move(value));
        }
        map = std::move(result);
    }

    template <class... Values>
    void all(Values&... values) {
        (of(values), ...);
    }

private:
    bool is_there(bool flag) {
        of(flag);
        return flag;
    }

    void pixels(int& x, int& y) {
        number(x, -far_away, far_away);
        number(y, -far_away, far_away);
    }

    template <class... Values>
    void fixed(Fixed most, Values&... values) {
        (number(values, -most, most), ...);
    }

    void tick_or_never(std::int64_t& tick) {
        if (is_there(tick != Visit::never)) {
            number(tick, -most_ticks, most_ticks);
        } else {
            tick = Visit::never;
        }
    }

    Bytes& bytes_;
};

struct SavedGame {
    std::uint64_t level = 0;
    std::uint64_t respawn_level = 0;
    Journey journey{World(), State()};
    std::uint64_t entities_added = 0;
    std::map<std::uint64_t, LevelChanges> changes;
    Edition edition;

    template <class Bytes>
    void describe(Bytes& bytes) {
        SaveFields fields(bytes);
        const JourneyFields inner(journey);
        fields.all(level, respawn_level, inner.respawn_origin, journey.edit_state());
        fields.number(inner.deaths, 0, INT32_MAX / 2);
        fields.number(inner.ticks_dead, 0, UINT16_MAX);
        fields.number(inner.ticks, 0, most_ticks);
        fields.all(entities_added, changes, edition.variables, edition.arrangements);
        if (bytes.goes_on(!edition.grids.empty())) {
            fields.of(edition.grids);
        }
    }

    /// The journey, in the levels that `playing` has.
    void move_into(Playing& playing) {
        playing.take_changes(changes, edition);
        const std::optional<World> world = playing.source()(level);
        if (!world) {
            refuse_save("it is of another game, or was made in a level that this one no longer has");
        }
        const JourneyFields inner(journey);
        inner.world = *world;
        inner.respawn_world = playing.source()(respawn_level).value_or(World());
        inner.previous_box = player_box(*world, journey.state());
        playing.journey = journey;
        playing.follow_export(edition);
        playing.entities_added = entities_added;
        playing.events.clear();
        playing.was_hurt = false;
        playing.camera.snap_to(playing.settled());
    }
};

} // namespace
} // namespace ledge::detail

namespace ledge {

std::string Runtime::save() const {
    const Journey& now = journey();
    detail::SavedGame saved{now.world().parts().id,  now.respawn_world().parts().id,    now, playing_->entities_added,
                            playing_->all_changes(), playing_->library->index().edition};
    detail::SaveWriter writer;
    saved.describe(writer);
    return std::move(writer).finish();
}

void Runtime::restore(std::string_view bytes) {
    detail::SavedGame saved;
    detail::SaveReader reader(bytes);
    saved.describe(reader);
    reader.finish();
    detail::Playing next = *playing_;
    saved.move_into(next);
    *playing_ = std::move(next);
}

} // namespace ledge
