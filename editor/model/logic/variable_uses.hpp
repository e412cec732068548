// Where variables are read and written, and which things are keys, locks, switches, gates and ability pickups.
#pragma once

#include "model/project.hpp"

namespace ledge::editor {

/// What a thing is to a variable.
enum class UseKind : std::uint8_t {
    other,   ///< It only tests the variable, or a run starts with it.
    key,     ///< It changes the variable and goes.
    lock,    ///< It goes if the variable allows.
    control, ///< A switch: it changes the variable and stays.
    gate,    ///< Its presence depends on the variable.
    ability, ///< It changes a movement setting. This is no use of a variable.
};
inline constexpr std::array<std::string_view, 6> use_kind_nouns{"use", "key", "lock", "switch", "gate", "ability"};

/// What holds some logic. What does not apply is none.
struct LogicPlace {
    Id level;
    Id stamp;
    Id run;
    Id layer;
    Id entity;
    Id entity_type;         ///< Without an entity, this is the type's own definition.
    Id tile;                ///< Likewise without a layer.
    Rect area;              ///< Pixels of an entity, or around cells of one type that touch each other.
    std::int64_t cells = 0; ///< How many those are.

    bool operator==(const LogicPlace&) const = default;
};

struct VariableUse {
    std::string name; ///< The variable's or, for an ability, the setting's key.
    UseKind kind = UseKind::other;
    bool reads = false; ///< An ability does neither.
    bool writes = false;
    bool raises = false; ///< It can take the variable above 0, which a lock that only spends it cannot.
    LogicPlace place;

    bool operator==(const VariableUse&) const = default;
};

/// One for each variable or ability that it names, without a place. Unreadable conditions name none.
std::vector<VariableUse> variable_uses(const Logic& logic);

/// Those of a level's entities, and of its cells on layers that act. The places name no level. It reads every cell,
/// unless no tile type has a use.
std::vector<VariableUse> variable_uses(const Project& project, const Level& level);

/// The same, with the level in each place. An unreadable level has none.
std::vector<VariableUse> variable_uses(const Project& project, Id level);

/// Those of tile types, entity types, stamps and saved runs. It opens no level.
std::vector<VariableUse> defined_variable_uses(const Project& project);

/// Those of every level, and then the defined ones.
std::vector<VariableUse> variable_uses(const Project& project);

/// The entity's own conditions and reactions, or else its type's.
Logic logic_of(const Entity& entity, const EntityType& type);

/// Null if the project does not declare it.
const NamedVariable* find_variable(const Project& project, std::string_view name);

/// The colours that pairs of keys and locks get in turn.
struct NamedColor {
    std::string_view name;
    Color color;
};
std::span<const NamedColor> variable_colors();

/// That of a colour's name within the name, as in "Red key", or else one that follows from the name.
Color variable_color(std::string_view name);

} // namespace ledge::editor
