// Names for the things in a level, and the set of those that the player has picked up.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace ledge {

/// A tile or an entity, named so that the name survives edits to the rest of the level.
struct Thing {
    std::uint64_t id = 0; ///< Of the entity, or of the tile's layer.
    bool is_entity = false;
    int x = 0; ///< A tile's anchor cell, on its layer's grid.
    int y = 0;
    std::uint64_t level = 0; ///< 0 is the level that the player is in.

    [[nodiscard]] static constexpr Thing tile(std::uint64_t layer, int cell_x, int cell_y) {
        return {layer, false, cell_x, cell_y};
    }
    [[nodiscard]] static constexpr Thing entity(std::uint64_t entity_id) { return {entity_id, true, 0, 0}; }
    [[nodiscard]] constexpr Thing in_level(std::uint64_t level_id) const { return {id, is_entity, x, y, level_id}; }
    /// A well-mixed number that stands for the thing.
    [[nodiscard]] std::uint64_t key() const;

    bool operator==(const Thing&) const = default;
};

/// A set that copies and hashes in constant time. Copies share memory, and only one insertion in four allocates.
class Collected {
public:
    [[nodiscard]] bool contains(const Thing& thing) const { return contains_key(thing.key()); }
    /// False if it was there already.
    bool insert(const Thing& thing) { return insert_key(thing.key()); }
    bool insert_key(std::uint64_t key);
    /// The `Thing::key()` of each, in rising order.
    [[nodiscard]] std::vector<std::uint64_t> keys() const;
    [[nodiscard]] int size() const { return size_; }
    /// The same for the same things, in whatever order they came.
    [[nodiscard]] std::uint64_t digest() const { return digest_; }

    bool operator==(const Collected& other) const { return size_ == other.size_ && digest_ == other.digest_; }

private:
    struct Node;

    [[nodiscard]] bool contains_key(std::uint64_t key) const;

    std::shared_ptr<const Node> older_;
    std::array<std::uint64_t, 4> recent_{};
    std::uint64_t digest_ = 0;
    int recent_count_ = 0;
    int size_ = 0;
};

} // namespace ledge
