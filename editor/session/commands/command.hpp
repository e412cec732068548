// The one table of what can be done to a workspace with no window. Menus, keys and the palette follow from it.
#pragma once

#include "edit/sheets/characters.hpp"
#include "edit/sheets/slicing_edits.hpp"
#include "edit/tile_usage.hpp"
#include "play/run.hpp"
#include "tools/tool.hpp"

#include <ledge/fixes.hpp>

#include <functional>
#include <limits>
#include <map>
#include <type_traits>
#include <variant>

namespace ledge::editor {

/// An image that a command is to put into the project.
struct NewImage {
    std::string key;  ///< In Project::images.
    std::string name; ///< For the tileset or the tile type that it becomes.
    Lazy<Image> image;
};
using NewImages = std::vector<NewImage>;

using Argument = std::variant<int, std::string, Point, Id, NewImages, SliceOptions, CharacterOptions, Run,
                              std::vector<CellChange>, std::vector<Id>>;

/// By the name of the parameter.
struct Arguments : std::map<std::string, Argument> {
    using map::map;

    template <class Type>
    [[nodiscard]] const Type& get(const std::string& name) const {
        return std::get<Type>(at(name));
    }
    template <class Type>
    Type& get(const std::string& name) {
        return std::get<Type>(at(name));
    }
};

struct Parameter {
    std::string name;
    Argument standard;                                 ///< The default, whose type an argument must have.
    std::function<Argument(const Workspace&)> suggest; ///< Gives the default instead, if that depends on the workspace.
    int least = 0;                                     ///< For an integer.
    int most = std::numeric_limits<int>::max();
};

/// Any function of a workspace. It may leave out the arguments, and the feedback.
struct CommandFunction : std::function<Feedback(Workspace&, const Arguments&)> {
    template <class Function>
    CommandFunction(Function given)
        : function([given](Workspace& workspace, const Arguments& arguments) -> Feedback {
              const auto call = [&] {
                  if constexpr (std::is_invocable_v<Function, Workspace&>) {
                      return given(workspace);
                  } else {
                      return given(workspace, arguments);
                  }
              };
              if constexpr (std::is_void_v<decltype(call())>) {
                  call();
                  return {};
              } else {
                  return call();
              }
          }) {}
};

using CommandCondition = std::function<bool(const Workspace&)>;

struct Command {
    std::string id; ///< Such as "layer.merge".
    std::string label;
    std::vector<std::string> shortcuts;
    Icon icon = Icon::none;
    CommandFunction run;       ///< See run_command().
    CommandCondition enabled;  ///< Always, if there is none.
    std::string menu;          ///< "Level/Add layer" is a submenu.
    bool starts_group = false; ///< A line comes before it in its menu.
    bool edits = false;        ///< It may add a step to the history.
    bool repeats = false;      ///< While its key is held.
    CommandCondition checked;  ///< Only a switch or one of a set of choices has this.
    std::vector<Parameter> parameters;
    bool is_for_scripts = true; ///< Not if it writes a file.

    [[nodiscard]] bool is_enabled(const Workspace& workspace) const { return !enabled || enabled(workspace); }
    /// `given`, with the default for each that it lacks. Throws Error for one that fits no parameter.
    [[nodiscard]] Arguments with_defaults(const Workspace& workspace, Arguments given = {}) const;
};

inline bool shows_level(const Workspace& workspace) {
    return workspace.mode == Mode::level && workspace.level() != nullptr;
}

/// What the commands on tile types share with the dialogs that ask before them.
IdSet selected_tile_set(const Workspace& workspace);
IdSet tile_set_of(const Tileset& tileset);

/// In the order of the menus.
const std::vector<Command>& command_table();

/// Throws Error if there is none.
const Command& find_command(std::string_view id);

/// Throws Error, and leaves the project as it was, if the command is disabled, an argument is bad or the edit fails.
Feedback run_command(Workspace& workspace, std::string_view id, const Arguments& arguments = {});

} // namespace ledge::editor
