// Scripts in the window: the Scripts menu, and the commands, formats and checks that the shelved ones add.
#pragma once

#include "script/shelf.hpp"
#include "ui/actions.hpp"
#include "ui/commands/file_commands.hpp"
#include "ui/editor.hpp"

namespace ledge::editor {

struct ScriptFolders {
    std::filesystem::path own;
    std::filesystem::path trusted;
    std::filesystem::path examples;
};

class ScriptCommands {
public:
    ScriptCommands(Session& session, Editor& editor, Prompts& prompts, FileCommands& files, ScriptFolders folders,
                   std::function<void()> wake);

    /// Those that are there with no script.
    void add_actions(Actions& actions);
    /// Returns whether it has replaced the scripts' own actions. Nothing may refer to those.
    bool poll(Actions& actions);

private:
    void add_declared_actions(Actions& actions, std::vector<Problem>& faults);
    void ask_and_run(const Script& script, const Declaration& command);
    void run_file(const std::filesystem::path& file);
    void show_own_folder();
    [[nodiscard]] const ShelvedScript* first_untrusted() const;
    void ask_for_trust(std::vector<Script> scripts);

    Session& session_;
    Editor& editor_;
    Prompts& prompts_;
    FileCommands& files_;
    std::filesystem::path examples_;
    ScriptShelf shelf_;
    bool had_untrusted_ = false;
};

} // namespace ledge::editor
