// Shows the designer what the session reports, and keeps the window in step with the project that is open.
#pragma once

#include "ui/commands/prompts.hpp"
#include "ui/editor.hpp"

namespace ledge::editor {

/// Notes the open project, and where the designer is in it, among the recent ones.
void remember_project(Editor& editor, Preferences& preferences);

/// A visitor of Event.
struct EventPresenter {
    Session& session;
    Editor& editor;
    Preferences& preferences;
    Prompts& prompts;

    void operator()(const event::Closing& closing) const;
    void operator()(const event::Replaced& replaced) const;
    void operator()(const event::Saved& saved) const;
    void operator()(const event::Exported& exported) const;
    void operator()(const event::Reloaded& reloaded) const;
    void operator()(const event::ImageReloaded& image) const;
    void operator()(const event::Failed& failed) const;
};

} // namespace ledge::editor
