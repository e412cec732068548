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
    std::filesystem::path samples_folder;
    std::filesystem::path state_folder; ///< Where unsaved work and earlier versions are kept.
    std::function<void()> wake;         ///< Makes the loop draw a frame. It is called from other threads.
};

class Shell {
public:
    Shell(ShellSetup setup, Preferences& preferences);
    ~Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    /// As if the file had been dropped on the window.
    void open(const std::filesystem::path& path);

    /// Asks about any work that an earlier run left unsaved.
    void offer_unsaved_work();

    /// Shows a notice over the canvas.
    void notify(std::string text);

    /// Call it between begin_ui_frame() and ImGui::Render().
    void frame(Input gamepad);

    /// False while input should stay queued, because a job is about to replace what it would go to.
    [[nodiscard]] bool takes_input() const;
    [[nodiscard]] bool playing() const;
    [[nodiscard]] bool finished() const;
    [[nodiscard]] std::string title() const;

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace ledge::editor
