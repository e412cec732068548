// The whole interface as the window sees it: events in, one frame out. It owns the parts and connects them.
#pragma once

#include "ui/input.hpp"

#include <ledge/simulation.hpp>

#include <functional>
#include <memory>
#include <string>

namespace ledge::editor {

struct Preferences;

struct ShellSetup {
    std::filesystem::path assets_folder;
    std::filesystem::path config_folder;
    std::filesystem::path state_folder; ///< Where unsaved work and earlier versions are kept.
    std::function<void()> wake;         ///< Makes the loop draw a frame. It is called from other threads.
};

class Shell {
public:
    virtual ~Shell() = default;

    /// As if the file had been dropped on the window.
    virtual void open(const std::filesystem::path& path) = 0;

    /// Asks about any work that an earlier run left unsaved.
    virtual void offer_unsaved_work() = 0;

    virtual void show_failure(const std::string& title, const std::string& message) = 0;

    /// Call it between begin_ui_frame() and ImGui::Render().
    virtual void frame(Input gamepad) = 0;

    /// False while input should stay queued, because a job is about to replace what it would go to.
    [[nodiscard]] virtual bool takes_input() const = 0;
    [[nodiscard]] virtual bool playing() const = 0;
    [[nodiscard]] virtual bool finished() const = 0;
    [[nodiscard]] virtual std::string title() const = 0;
};

std::unique_ptr<Shell> make_shell(const ShellSetup& setup, Preferences& preferences);

} // namespace ledge::editor
