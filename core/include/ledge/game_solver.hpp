// Searches a whole game, through its doors, joins, logic and deaths: for a run that finishes it, for where the player
// can get, and for where they can get stuck.
#pragma once

#include <ledge/solver.hpp>

#include <functional>
#include <memory>
#include <span>

namespace ledge {

/// Levels that doors or joins link, in either direction.
struct Game {
    std::uint64_t start = 0;           ///< The first of them that has a player start, or else the first.
    std::vector<std::uint64_t> levels; ///< In the order given.

    bool operator==(const Game&) const = default;
};

/// Every level is in just one. They come in the order of their first levels.
[[nodiscard]] std::vector<Game> find_games(std::span<const World> levels);

/// A tile or an entity somewhere in a game.
struct Landmark {
    std::uint64_t level = 0;
    Thing thing;    ///< As that level names it, so `thing.level` is 0.
    Area box;       ///< In that level's pixels.
    GridPlace cell; ///< Of the box's middle.

    bool operator==(const Landmark&) const = default;
};

/// Variables and abilities.
struct Holdings {
    std::map<std::string, int> variables;
    MovementOverrides abilities;

    [[nodiscard]] bool empty() const { return variables.empty() && abilities.empty(); }

    bool operator==(const Holdings&) const = default;
};

/// For a movement setting's key and value, such as "dash", "double jump" or "run speed 13".
[[nodiscard]] std::string ability_name(const std::string& key, double value);
/// Such as "Red key, Coins 3, double jump".
[[nodiscard]] std::string format_holdings(const Holdings& holdings);

/// A moment of a run at which a variable or an ability changed. Counting a plain collectible is none.
struct GameStep {
    Landmark at;
    std::int64_t tick = 0;      ///< From the start of the run.
    Holdings gained;            ///< Variables that rose, and abilities, with their new values.
    Holdings spent;             ///< Variables that fell, with their new values.
    bool is_only_coins = false; ///< It changes only the variable that counts collectibles, as a chest does.
    std::string what;           ///< Such as "Red key", "double jump" or "spends Red key".

    bool operator==(const GameStep&) const = default;
};

/// A place that the player can get to, and from which no way was found to finish, even by dying. A suspicion.
struct SoftLock {
    std::uint64_t level = 0;
    /// The lock or switch that did it, or else the leftmost of the lowest cells in which the player is left standing.
    /// It does not depend on the run that was found, so it stays put until that part of the level is edited.
    GridPlace cell;
    std::optional<Landmark> cause; ///< The lock, switch or checkpoint, if one did it.
    Holdings held;                 ///< By the end of the run.
    Replay run;                    ///< From the game's start, with `scope game`.

    bool operator==(const SoftLock&) const = default;
};

/// A variable or an ability that some pickup gives, and a run that finishes without ever having it.
struct Skip {
    std::string name; ///< The variable's, or the movement setting's key.
    bool is_ability = false;
    Replay run;
    double value = 0; ///< The setting's.

    bool operator==(const Skip&) const = default;
};

/// Why a game has no proof.
struct Blocker {
    enum class Kind : std::uint8_t {
        source_behind_it, ///< The thing needs a variable, and all that give it lie behind the thing itself.
        source_unreached, ///< It needs a variable, and those that give it were not reached.
        too_few,          ///< It needs more of a variable than could be had by then.
        never_given,      ///< It needs a variable that nothing gives.
        dead_end,         ///< No logic is in the way. `at` is the player, as near to the goal as they came.
    };

    Kind kind = Kind::dead_end;
    Landmark at;
    std::optional<Condition> needs;
    std::vector<Landmark> sources; ///< The things that give the variable.
    /// Such as "The lock in Well at 4, 9 needs Red key, which lies only behind it, in Vault at 12, 3."
    std::string text;

    bool operator==(const Blocker&) const = default;
};

/// A level in which the player failed to get on, for `advise`.
struct Impasse {
    std::uint64_t level = 0;
    /// As a run from the game's start leaves the player there, with the most that any brought. Without it, the start.
    std::optional<State> start;
    /// Sets of targets in the level's pixels, the furthest first. Without any, it is the level's goals.
    std::vector<std::vector<Area>> aims;
};

/// One level, judged with what the player can bring to it.
struct LevelReport {
    std::uint64_t level = 0;
    bool reached = false;
    bool is_all_solid = false; ///< Set only if it was not reached.
    /// Completable if a run from the game's start got to one of its goals or, if it has none, on to another level by a
    /// door or a join other than the one that it came by. With no other way out it has `no_goal`. One that was not
    /// reached is never completable.
    Verdict verdict = Verdict::no_route_found;
    /// The run that shows it, from the game's start. Its part in this level begins after `entered_at` ticks.
    /// `GameSolver::run_through` gives the run itself.
    std::int64_t entered_at = 0;
    std::int64_t ticks = 0; ///< The length of that part.
    /// If the game was mapped, the variables and abilities without which no run gets there. Otherwise the most that
    /// the run held on its way there.
    Holdings needs;
    ReachMap reach;
    std::optional<Area> closest; ///< The player's box where it came nearest to a goal that it did not reach.
    /// Set only if the game was mapped, and the level reached. Up to `max_listed_items`.
    std::vector<Item> unreached;
    std::int64_t unreached_count = 0;

    bool operator==(const LevelReport&) const = default;
};

struct GameSolution {
    /// If so, nothing else here is set.
    bool cancelled = false;
    /// `no_goal` if no level has a goal. A level that is a game by itself is then finished by a door to nowhere, as in
    /// `solve`, but only its LevelReport says so.
    Verdict verdict = Verdict::no_route_found;
    /// The bound on work or memory ended the search, so `no_route_found` says little and nothing is suspected.
    bool ran_out = false;
    /// With `scope game`. It was replayed by `play_game`, and ends on the tick that reaches the goal.
    std::optional<Replay> proof;
    std::vector<GameStep> steps; ///< Of the proof, in order.
    /// For a game with a goal and no proof, the likeliest first.
    std::vector<Blocker> blockers;
    std::vector<Impasse> impasses;
    /// The first level, and then the others as its doors and joins lead to them and as `GameOptions::levels` has them.
    /// Unless the game was mapped, one that was not reached may simply not have been needed.
    std::vector<LevelReport> levels;

    /// Whether the whole game was explored. Only then are the following set, and unreached levels and items known.
    bool mapped = false;
    std::vector<SoftLock> soft_locks;
    std::vector<Skip> skips;

    std::int64_t ticks_played = 0; ///< The work that this call took.

    /// Null if the level is not in the game.
    [[nodiscard]] const LevelReport* find_level(std::uint64_t level) const;
};

/// Calls `task` with each number below `count`, in any order and on any threads, and returns when all are done. A task
/// never throws.
using ParallelFor = std::function<void(std::size_t count, const std::function<void(std::size_t)>& task)>;

struct GameProgressReport {
    enum class Stage : std::uint8_t { proving, mapping, skipping };

    Stage stage = Stage::proving;
    std::size_t levels_reached = 0;
    std::size_t levels = 0;
    std::int64_t ticks_played = 0;
};

struct GameOptions {
    /// Stops at the verdict and its reasons.
    bool goal_only = false;
    /// Levels to report on even if no door or join leads to them: `Game::levels`.
    std::vector<std::uint64_t> levels;
    /// The most ticks of play for each level of the game, on average.
    std::int64_t max_steps = default_solver_steps;
    /// Without one, all is done on the calling thread. The result is the same either way.
    ParallelFor parallel_for;
    /// Asked every few hundred ticks of play, from every thread of `parallel_for`. True ends the search.
    std::function<bool()> cancelled;
    /// Called on the calling thread, between searches.
    std::function<void(const GameProgressReport&)> progress;
    /// Their buttons are tried first, from the game's start. One that reaches a goal is the proof.
    std::vector<Replay> known_runs;
};

/// Remembers what it has found, by the content of the levels, so that the verdict after an edit is quick. Keep one for
/// each game, and use it from one thread at a time. A cancelled call loses nothing.
class GameSolver {
public:
    GameSolver();
    ~GameSolver();
    GameSolver(GameSolver&& other) noexcept;
    GameSolver& operator=(GameSolver&& other) noexcept;
    GameSolver(const GameSolver&) = delete;
    GameSolver& operator=(const GameSolver&) = delete;

    /// `levels` is asked once for each level, on the calling thread, and what it throws is passed on. For a quick first
    /// answer, call this with `goal_only` and then without.
    [[nodiscard]] GameSolution solve(const World& first, const LevelSource& levels, const GameOptions& options = {});

    /// The run from the game's start that the last call's LevelReport is about, with `scope game`. Nothing if that
    /// level was not reached.
    [[nodiscard]] std::optional<Replay> run_through(std::uint64_t level) const;

private:
    struct Memory;

    std::unique_ptr<Memory> memory_;
};

/// With a new GameSolver. The same levels and options give the same result on every machine.
[[nodiscard]] GameSolution solve_game(const World& first, const LevelSource& levels, const GameOptions& options = {});

} // namespace ledge
