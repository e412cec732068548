// What a run remembers apart from the player: for the whole game, and for this visit to a level.
#pragma once

#include <ledge/collected.hpp>
#include <ledge/geometry.hpp>
#include <ledge/movement.hpp>
#include <ledge/shared.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

/// The values of the variables that are not 0.
class Variables {
public:
    struct Entry {
        std::uint64_t key = 0;
        int value = 0;

        bool operator==(const Entry&) const = default;
    };

    /// A well-mixed number that stands for a variable's name.
    [[nodiscard]] static std::uint64_t key_of(std::string_view name);

    [[nodiscard]] int get(std::uint64_t key) const;
    [[nodiscard]] int get(std::string_view name) const { return entries_.empty() ? 0 : get(key_of(name)); }
    /// The value is kept within a variable's range.
    void set(std::uint64_t key, int value);
    void set(std::string_view name, int value) { set(key_of(name), value); }
    /// In the order of their keys.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    bool operator==(const Variables&) const = default;

private:
    std::vector<Entry> entries_;
};

/// Here and in a Visit every Thing names its level.
struct GameProgress {
    Variables variables;
    Shared<MovementOverrides> abilities;                            ///< They replace the settings of every level.
    Collected removed;                                              ///< By effects, for good.
    Shared<std::map<std::uint64_t, Collected>> collected_elsewhere; ///< By level. It never holds the current one.

    bool operator==(const GameProgress&) const = default;
};

struct Visit {
    static constexpr std::int64_t never = INT64_MAX;

    /// A thing that is gone for now.
    struct Absence {
        std::uint64_t level = 0;
        std::int64_t until = never; ///< The tick at whose end it is back.

        bool operator==(const Absence&) const = default;
    };

    /// A variable that was set for a time.
    struct Countdown {
        std::uint64_t variable = 0;
        int earlier_value = 0;
        std::int64_t until = 0;

        bool operator==(const Countdown&) const = default;
    };

    /// A reaction that waits out its delay.
    struct Fuse {
        Thing thing;
        Area box; ///< Where the thing was, in the current level's pixels.
        std::size_t reaction = 0;
        std::int64_t until = 0;

        bool operator==(const Fuse&) const = default;
    };

    /// How far along its path an entity is that started late or has stopped: the tick less `lag`, within the bounds.
    struct PathClock {
        Thing thing;
        std::int64_t lag = 0;
        std::int64_t least = 0;
        std::int64_t most = never;

        bool operator==(const PathClock&) const = default;
    };

    /// Text that the player asked for, or that an effect shows.
    struct Talk {
        Thing thing;
        Area box;
        Shared<std::string> text;
        std::size_t page = 0;
        std::int64_t until = never; ///< When the page turns by itself. If never, it lasts while the player is at hand.

        bool operator==(const Talk&) const = default;
    };

    std::int64_t began = 0;                    ///< The tick from which paths that run once count.
    std::map<std::uint64_t, Absence> absences; ///< By `Thing::key()`.
    std::int64_t next_return = never;          ///< No absence ends before this.
    std::vector<Countdown> countdowns;
    std::vector<Fuse> fuses;
    std::vector<PathClock> clocks;
    std::optional<Talk> talk;

    bool operator==(const Visit&) const = default;
};

} // namespace ledge
