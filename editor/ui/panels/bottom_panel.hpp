// The panel under the canvas: the check, problems, the undo history, entities, variables, testers' runs and Lua.
#pragma once

#include "session/session.hpp"
#include "ui/actions.hpp"
#include "ui/navigator.hpp"
#include "ui/panels/console.hpp"
#include "ui/panels/tester_list.hpp"
#include "ui/panels/variable_list.hpp"

namespace ledge::editor {

class Outline {
public:
    std::string query;

    /// Fills what is left of the window.
    void draw(Workspace& workspace, const Navigator& navigator, Actions& actions);

private:
    /// Everything that decides which rows there are.
    struct Source {
        std::string query;
        IdList<EntityType> types;
        std::vector<std::pair<std::string, IdList<Entity>>> layers; ///< With their names.

        bool operator==(const Source&) const = default;
    };
    struct Row {
        std::size_t layer = 0; ///< In the source.
        Id entity;
    };

    void search(const Project& project, const Level& level);

    Source source_;
    std::vector<Row> rows_;
};

class BottomPanel {
public:
    /// Fills the current panel with the open tab.
    void draw(std::optional<BottomTab>& open_tab, Workspace& workspace, const Navigator& navigator, Actions& actions,
              const Session& session, const Performer& perform, const TesterTab& testers, Console& console);

private:
    void draw_history(Workspace& workspace, Actions& actions);

    Outline outline_;
    VariableList variables_;
    bool has_console_ = false;              ///< Since it was first asked for.
    std::optional<std::size_t> shown_step_; ///< The list scrolls when the current step becomes another.
};

/// Fills what is left of the current panel.
void draw_check_details(Workspace& workspace, const Navigator& navigator, Actions& actions, const GameVerdict& verdict,
                        const Performer& perform);

void draw_problem_list(Workspace& workspace, const Navigator& navigator, Actions& actions,
                       const ProblemWatcher& watcher, const std::optional<std::filesystem::path>& folder);

} // namespace ledge::editor
