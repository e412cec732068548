// A whole exported game in one object: it loads the levels, plays them, says what to draw, and remembers what the game
// has changed. The C API and every binding are this class.
#pragma once

#include <ledge/camera.hpp>
#include <ledge/clock.hpp>
#include <ledge/data.hpp>
#include <ledge/drawing.hpp>
#include <ledge/replay.hpp>
#include <ledge/sweep.hpp>

namespace ledge {

inline constexpr std::string_view index_file_name = "ledge-game.json";

/// Gives the bytes of one file of an export by its name, or throws InputError.
using FileReader = std::function<std::string(const std::string& name)>;

[[nodiscard]] FileReader files_in(const std::filesystem::path& folder);

namespace detail {
struct Playing;
}

/// A value: a copy plays on by itself, which makes rewinding cheap. Copies share the levels that they have loaded, so
/// use them all from one thread at a time.
///
/// A `level` is a level's name, id or file; an empty one is where the player is. Places are pixels of that level.
/// Whatever may load a level or takes a name throws InputError, and then has changed nothing.
class Runtime {
public:
    /// An export's folder, its index, or the file of the level to start in.
    [[nodiscard]] static Runtime open(const std::filesystem::path& path);
    /// `file` is the index or a level. A level is looked up in `index`, unless that is empty; without an index there
    /// are no entity types, and only the levels that doors and joins lead to.
    explicit Runtime(FileReader read, const std::string& file = std::string(index_file_name),
                     std::string_view index = {});
    Runtime(const Runtime& other);
    Runtime(Runtime&& other) noexcept;
    Runtime& operator=(const Runtime& other);
    Runtime& operator=(Runtime&& other) noexcept;
    ~Runtime();

    // Playing.

    /// A new game from a level's start, with nothing held and nothing changed. An empty `level` is the first.
    void start(std::string_view level = {});
    /// Adds a frame's real time, and returns how many ticks to play for it.
    [[nodiscard]] int advance(double seconds);
    /// As `Journey::play`. The events' things name their levels, and last until the next tick.
    std::span<const Event> tick(Input input);
    [[nodiscard]] const Journey& journey() const;
    /// For `sweep`, `cast_ray` and `find_contacts`. It lasts until the game changes. With `flags` it is right
    /// only about things that have one of them, and is quick however many other entities have just been moved.
    [[nodiscard]] Scene scene(Flags flags = {}) const;
    /// With the game's changes, for `solve_game`. It lasts as long as this object.
    [[nodiscard]] LevelSource levels() const;
    [[nodiscard]] World world(std::string_view level = {}) const;
    [[nodiscard]] Clock& clock();
    [[nodiscard]] FollowCamera& camera();

    // Reading. docs/export-format.md has the keys.

    [[nodiscard]] const Data& index() const;
    /// Without its cells, tiles and entities.
    [[nodiscard]] Data level(std::string_view level = {}) const;
    /// Those with this name, id or type, or all of them, present or not.
    [[nodiscard]] std::vector<Thing> entities(std::string_view called = {}, std::string_view level = {}) const;
    /// A cell of the layer with this name or id, whether it holds a tile or not.
    [[nodiscard]] Thing cell(std::string_view layer, int column, int row, std::string_view level = {}) const;
    /// An entity or a tile, with `present` and its `x`, `y`, `width` and `height` now. Null if there is none.
    [[nodiscard]] Data describe(const Thing& thing) const;

    // Changing. All of it lasts when the player leaves and comes back, and is saved.

    /// `tile` is a tile type's name or id; an empty one clears the cell. The art that dresses the cell goes too.
    void set_tile(const Thing& cell, std::string_view tile, Orientation orientation = {});
    /// With the middle of its lower edge at `feet`. `type` is an entity type's name or id.
    Thing add_entity(std::string_view type, Area::Corner feet, std::string_view level = {});
    /// It turns the way that it went, and its path moves with it. It carries no rider.
    void move_entity(const Thing& entity, Area::Corner feet);
    /// An entity or a tile, and with art that collides the block that it dresses. False if it was not there.
    bool remove(const Thing& thing);
    void set_variable(std::string_view name, int value);
    void grant_ability(std::string_view key, double value);
    /// Pixels per second.
    void push_player(Box::Corner velocity);
    /// Kills the player, who comes back after a moment. False if they were dead or had finished.
    bool hurt_player();
    /// To a point for their feet, or else to the level's start. Progress is kept.
    void move_player(std::optional<Box::Corner> feet, std::string_view level = {});

    // Drawing.

    /// The files that a `Sprite::image` counts in. Without an index it grows as levels are loaded.
    [[nodiscard]] const std::vector<std::string>& images() const;
    /// In the level's pixels. Until this is called, it is the size that the designer chose.
    void set_view_size(double width, double height);
    /// Where the camera is, after the time that has been advanced.
    [[nodiscard]] Box view();
    /// Puts one of the game's own actors into the next `draw`, in the art of an entity type and at its depth. `clip`
    /// may be one that only the game plays.
    void show(std::string_view type, const Box& box, std::string_view clip = "idle", Facing facing = Facing::east);
    /// From back to front. They last until this object or a copy of it draws again.
    std::span<const Sprite> draw(const Box& view, const DrawOptions& options = {});

    // Keeping.

    /// All progress and changes, as bytes that every later release reads.
    [[nodiscard]] std::string save() const;
    /// Changes to tiles, layers and types that the export no longer has are left out.
    void restore(std::string_view bytes);
    /// Takes up an export that has changed, and plays on where the player is. Returns whether it had changed; then
    /// load the images again too. While it has not, this reads only the index.
    bool reload();
    bool reload(FileReader read);
    /// The buttons since `start`. Nothing once the game has changed, restored or reloaded anything.
    [[nodiscard]] std::optional<Replay> run() const;
    /// Plays a run on the levels as the game has changed them, and returns the line that `ledge play` prints.
    [[nodiscard]] std::string replay(const Replay& replay) const;

private:
    std::unique_ptr<detail::Playing> playing_;
};

} // namespace ledge
