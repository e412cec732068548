// The whole project as one value. A copy shares all of its storage, so it serves as a snapshot.
#pragma once

#include "base/lazy.hpp"
#include "model/import_records.hpp"
#include "model/level.hpp"
#include "model/tileset.hpp"

#include <ledge/movement.hpp>
#include <ledge/replay.hpp>

namespace ledge::editor {

/// What a check can suspect, and a designer can accept.
enum class FindingKind : std::uint8_t { soft_lock, unreached_level, unreached_item, no_goal };
inline constexpr std::array<std::string_view, 4> finding_kind_names{"soft-lock", "unreached-level", "unreached-item",
                                                                    "no-goal"};

struct AcceptedFinding {
    Id id;
    FindingKind kind = FindingKind::soft_lock;
    CellPoint cell; ///< 0, 0 for a finding about the whole level.
    std::string unknown_keys;

    bool operator==(const AcceptedFinding&) const = default;
};

/// What the project knows of a level without opening its file.
struct LevelEntry {
    Id id;
    std::string name;
    std::string file; ///< Relative to the project, with forward slashes.
    Point place;      ///< In the world view, in pixels.
    Lazy<Level> content;
    int depth = 0;       ///< Its floor. Only levels on one floor join or overlap.
    bool checked = true; ///< Otherwise it gets no verdict and no findings.
    IdList<AcceptedFinding> accepted;
    std::string folder; ///< In the list of levels. It has no effect on the file.
    LevelOrigin origin;
    std::string unknown_keys;

    bool operator==(const LevelEntry&) const = default;
};

struct WorldSettings {
    bool joined = false; ///< Whether levels that touch are joined.
    Size grid;           ///< Pixels, to which levels snap in the World view. Without one they snap to tiles.
    std::string unknown_keys;

    bool operator==(const WorldSettings&) const = default;
};

/// Conditions and effects name it by its name. The id tells a rename from a deletion.
struct NamedVariable {
    Id id;
    Variable variable;
    std::string unknown_keys;

    bool operator==(const NamedVariable&) const = default;
};

/// A part of a level that is kept to paint with.
struct NamedStamp {
    Id id;
    std::string name;
    int key = 0; ///< The digit that loads it, or 0.
    Level content;
    bool is_prefab = false; ///< What it paints stays linked to it.
    Point origin;           ///< Pixels by which a prefab's top left has moved since it was made.
    std::string unknown_keys;

    bool operator==(const NamedStamp&) const = default;
};

/// A recorded run that is kept as a test.
struct SavedRun {
    Id id;
    std::string name; ///< That of its file.
    std::string file; ///< Relative to the project, with forward slashes.
    Id level;         ///< None if the project has no level of the name in `replay`.
    Replay replay;
    std::string read_error; ///< Why its file could not be read. Such a file is never written.
    std::string theirs;     ///< The text of the other side, while the run is in conflict after a merge.
    std::string typed;      ///< The text of its file, if that has comments or a layout of its own.

    bool operator==(const SavedRun&) const = default;
};

/// A tile type with its tileset. Both are null for an id that the project does not know.
struct FoundTile {
    const Tileset* tileset = nullptr;
    const TileType* type = nullptr;

    explicit operator bool() const { return type != nullptr; }
};

/// The key is a path relative to the project, with forward slashes.
using ImageStore = std::map<std::string, Lazy<Image>>;

/// By FieldOwner.
using OwnerFields = std::array<std::vector<FieldDefinition>, field_owner_names.size()>;

struct Project {
    std::string name;
    Size tile_size{16, 16}; ///< For new levels, as is the grid.
    GridShape grid;
    Movement movement;
    WorldSettings world;
    IdList<NamedVariable> variables;
    IdList<Enumeration> enums;
    IdList<Structure> structures;
    OwnerFields fields;
    Level shared_layers{.size = {1, 1}}; ///< Its layers are empty. Every level has one like each, in that order.
    IdList<Tileset> tilesets;
    IdList<EntityType> entity_types;
    IdList<LevelEntry> levels;
    IdList<RuleSet> rule_sets;
    IdList<NamedStamp> stamps;
    IdList<SavedRun> runs;
    IdList<ImportChoice> import_choices;
    Shared<ImageStore> images;  ///< Every image that a tileset or a layer names.
    IdList<Conflict> conflicts; ///< Those of ledge.json. Each level and tileset has its own.
    std::string unknown_keys;

    [[nodiscard]] FoundTile find_tile(Id tile) const;

    /// The project's, with the level's own. Only an orthogonal level is seen from the side or walked cell by cell.
    [[nodiscard]] Movement movement_in(const Level& level) const;

    /// That of new levels.
    [[nodiscard]] GridGeometry geometry() const { return {tile_size, {}, grid}; }

    [[nodiscard]] const std::vector<FieldDefinition>& fields_of(FieldOwner owner) const {
        return fields[static_cast<std::size_t>(owner)];
    }
    /// Its own, or those of its enum.
    [[nodiscard]] const std::vector<std::string>& choices_of(const FieldDefinition& field) const {
        const Enumeration* shared = enums.find(field.enumeration);
        return shared != nullptr ? shared->values : field.choices;
    }

    /// Null if the image is missing or unreadable.
    [[nodiscard]] const Image* find_image(const std::string& path) const;

    /// The entity's type, or a plain stand-in if the project does not know it.
    [[nodiscard]] const EntityType& type_of(const Entity& entity) const;

    /// Null if there is no such level, or it is unreadable.
    [[nodiscard]] const Level* find_level(Id id) const;

    /// These throw Error if there is no such thing, or the level is unreadable.
    [[nodiscard]] const Level& level(Id id) const { return levels.at(id).content.value(); }
    Level& edit_level(Id id) { return levels.edit(id).content.edit(); }
    Layer& edit_layer(Id level_id, Id layer) { return edit_level(level_id).layers.edit(layer); }
    TileType& edit_tile(Id tile);
    Entity& edit_entity(Id level_id, Id entity);

    bool operator==(const Project&) const = default;
};

/// The levels that `before` lacks, or has with other content. It loads none.
std::vector<Id> changed_levels(const Project& project, const Project& before);

/// Its name or, if it has none, its type and place.
std::string entity_title(const Project& project, const Entity& entity);

} // namespace ledge::editor
