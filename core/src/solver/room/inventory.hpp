// The two halves of a run between legs: where the player is, and what they have.
#pragma once

#include "solver/room/atlas.hpp"

namespace ledge::detail::search {

/// Where a death leads.
struct Checkpoint {
    std::uint64_t level = 0;
    Vector position;
    GridPlace cell;
    std::uint64_t feature = 0; ///< The key of the thing that set it, or 0 for a door or the start.

    [[nodiscard]] std::uint64_t key() const { return mixed_all(0, level, packed(cell.x, cell.y)); }
};

/// What a leg does that lasts.
struct Changes {
    std::vector<Variables::Entry> added; ///< To counters. May be negative.
    std::vector<std::uint64_t> gone;     ///< The keys of features.
    std::optional<MovementOverrides> abilities;
    std::optional<Checkpoint> checkpoint;

    /// A sum, to which each thing that is gone adds its key.
    [[nodiscard]] std::uint64_t digest() const;
    [[nodiscard]] bool touch_inventory() const { return !added.empty() || !gone.empty() || abilities; }
};

/// Progress, as far as it matters.
struct Inventory {
    Variables variables;             ///< Counters only, within their caps.
    std::vector<std::uint64_t> gone; ///< Sorted keys of tracked features and tokens.
    MovementOverrides abilities;

    [[nodiscard]] bool has_taken(const Feature& feature) const { return std::ranges::binary_search(gone, feature.key); }
    [[nodiscard]] bool meets(const std::vector<Condition>& conditions) const;
    [[nodiscard]] int wealth() const { return static_cast<int>(gone.size() + abilities.size()); }
    [[nodiscard]] std::uint64_t key() const;
};

/// A token that is gone already, or of no more use, adds nothing.
[[nodiscard]] Inventory after(const Atlas& atlas, Inventory inventory, const Changes& changes);
/// Whether a token would add to the inventory.
[[nodiscard]] bool is_wanted(const Atlas& atlas, const Inventory& inventory, const Feature& token);
/// Whether `one` seems to open every way that `other` does. It is a guess that spares work.
[[nodiscard]] bool is_as_good(const Atlas& atlas, const Inventory& one, const Inventory& other);
/// The same for two inventories with which a level plays alike.
[[nodiscard]] std::uint64_t context_of(const Atlas& atlas, const Level& level, const Inventory& inventory);

/// `world` is the level that the state is in.
[[nodiscard]] bool is_gone_for_good(const World& world, const State& state, const Feature& feature);
[[nodiscard]] Inventory inventory_of(const Atlas& atlas, const World& world, const State& state);

/// A state less its progress.
struct Place {
    std::uint64_t level = 0;
    Player player;
    std::int64_t tick = 0;
    Shared<Visit> visit;
    std::uint64_t arrival_door = 0;
    std::vector<std::uint64_t> cleared; ///< The keys of the level's scenery that is gone.
    GridPlace cell;
    std::uint64_t key = 0; ///< The same for places that are nearly alike.
    /// Set if the player could stay here, clear of anything that acts on being entered. It is the same for two such
    /// places in which the level is in much the same state.
    std::optional<std::uint64_t> ground_key;
};

[[nodiscard]] Place place_of(const Atlas& atlas, const World& world, const State& state);
/// With all tokens in place.
[[nodiscard]] State state_at(const Atlas& atlas, const Place& place, const Inventory& inventory);

} // namespace ledge::detail::search
