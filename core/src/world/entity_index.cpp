#include "world/entity_index.hpp"

#include "io/text.hpp"
#include "world/arithmetic.hpp"

#include <bit>
#include <numeric>

namespace ledge::detail {
namespace {

constexpr int square_tiles = 8;
constexpr int most_squares = 256;

void check_entity(const WorldEntity& entity) {
    const auto fits = [](int pixels) { return pixels >= -max_world_pixels && pixels <= max_world_pixels; };
    const Area& box = entity.box;
    bool valid = fits(box.x) && fits(box.y) && fits(box.width) && fits(box.height) && box.width >= 0 &&
                 box.height >= 0 && std::isfinite(entity.path.speed);
    for (const Waypoint& point : entity.path.waypoints) {
        valid = valid && fits(point.x) && fits(point.y) && std::isfinite(point.wait) && std::isfinite(point.speed);
    }
    if (valid && entity.mask && !entity.mask->empty()) {
        valid = entity.mask->bounds().clipped({0, 0, box.width, box.height}) == entity.mask->bounds();
    }
    if (!valid) {
        throw InputError("the place, size, mask or path of the entity " + hexadecimal(entity.id) + " is out of range");
    }
}

} // namespace

EntityIndex::EntityIndex(std::shared_ptr<const std::vector<WorldEntity>> entities, Extent tile, int tick_rate)
    : entities_(std::move(entities)),
      square_bits_(std::bit_width(static_cast<unsigned>(square_tiles * std::max(tile.width, tile.height) - 1))) {
    // Reserved, so that pointers to entities stay valid.
    indexed_.reserve(entities_->size());
    positions_.reserve(entities_->size());
    for (const WorldEntity& entity : *entities_) {
        add_entity(entity, tile, tick_rate);
    }
    fill_buckets();
}

void EntityIndex::add_entity(const WorldEntity& entity, Extent tile, int tick_rate) {
    check_entity(entity);
    if (!positions_.emplace(entity.id, indexed_.size()).second) {
        throw InputError("two entities have the id " + hexadecimal(entity.id));
    }
    Flags flags = marked_flags(entity.behaviour);
    if (entity.role == Role::platform && !flags.has(Flag::one_way)) {
        flags.set(Flag::solid, true);
    }
    flags.set(raft, entity.role == Role::platform && !flags.has(Flag::solid));
    indexed_.push_back({&entity, flags, Surface(entity.behaviour), Patrol(entity, tile, tick_rate)});
    IndexedEntity& indexed = indexed_.back();
    // Carrying and pushing work on boxes.
    const bool carries = indexed.patrol.round_ticks() > 0 && flags.any_of(carriers);
    indexed.mask = entity.mask && !carries ? &*entity.mask : nullptr;
    contents_.flags.add(flags);
    contents_.add_surface(indexed.surface, flags);
    if (indexed.patrol.round_ticks() > 0) {
        contents_.moving_flags.add(flags);
        const bool runs_once = entity.path.mode == PathMode::once;
        indexed.waits_to_travel = entity.behaviour.logic.has(EffectKind::travel);
        indexed.has_own_clock =
            indexed.waits_to_travel || runs_once || (entity.role == Role::npc && flags.any_of({Flag::sign, reactive}));
        has_paths_run_once_ = has_paths_run_once_ || runs_once;
    }
    if (carries) {
        contents_.top_ride_speed = std::max(contents_.top_ride_speed, indexed.patrol.top_speed());
    }
    reach_ = reach_.joined(indexed.patrol.bounds());
    if (entity.role == Role::player_start && player_start_ == nullptr) {
        player_start_ = &indexed;
    }
}

void EntityIndex::fill_buckets() {
    std::vector<Entry> unsorted;
    for (std::uint32_t position = 0; position < indexed_.size(); ++position) {
        const Area squares = squares_of(indexed_[position].patrol.bounds());
        if (count_of(squares) > most_squares) {
            wide_.push_back(position);
            continue;
        }
        for (int y = squares.y; y < squares.bottom(); ++y) {
            for (int x = squares.x; x < squares.right(); ++x) {
                unsorted.push_back({x, y, x == squares.x, y == squares.y, position});
            }
        }
    }
    bucket_starts_.assign(std::bit_ceil(2 * unsorted.size()) + 1, 0);
    for (const Entry& entry : unsorted) {
        ++bucket_starts_[bucket_of(entry.x, entry.y) + 1];
    }
    std::partial_sum(bucket_starts_.begin(), bucket_starts_.end(), bucket_starts_.begin());
    std::vector<std::uint32_t> next = bucket_starts_;
    entries_.resize(unsorted.size());
    for (const Entry& entry : unsorted) {
        entries_[next[bucket_of(entry.x, entry.y)]++] = entry;
    }
}

const IndexedEntity* EntityIndex::find(std::uint64_t id) const {
    const auto found = positions_.find(id);
    return found == positions_.end() ? nullptr : &indexed_[found->second];
}

Area EntityIndex::squares_of(const Area& area) const {
    const int left = area.x >> square_bits_;
    const int top = area.y >> square_bits_;
    return {left, top, ((area.right() - 1) >> square_bits_) - left + 1,
            ((area.bottom() - 1) >> square_bits_) - top + 1};
}

std::size_t EntityIndex::bucket_of(int x, int y) const {
    return static_cast<std::size_t>(mixed(0, packed(x, y)) & (bucket_starts_.size() - 2));
}

std::span<const EntityIndex::Entry> EntityIndex::bucket_at(int x, int y) const {
    const std::size_t bucket = bucket_of(x, y);
    return {entries_.data() + bucket_starts_[bucket], entries_.data() + bucket_starts_[bucket + 1]};
}

} // namespace ledge::detail
