#include "ui/shell.hpp"

#include "ui/commands/action_table.hpp"
#include "ui/dialogs/message_dialog.hpp"
#include "ui/editor_screen.hpp"
#include "ui/key_bindings.hpp"
#include "ui/panels/bars.hpp"
#include "ui/panels/start_screen.hpp"
#include "ui/play_driver.hpp"

namespace ledge::editor {
namespace {

/// A job that editing waits for gets a progress dialog only if it takes longer than this.
constexpr double seconds_before_progress = 0.4;

class ProgressDialog final : public Dialog {
public:
    explicit ProgressDialog(JobQueue& jobs) : Dialog(jobs.running()->title(), 380), jobs_(jobs), job_(jobs.running()) {}

private:
    void draw() override {
        constexpr double seconds_between_updates = 0.1;
        if (jobs_.running() != job_) {
            close();
            return;
        }
        ImGui::Dummy({free_area().width, scaled(8)});
        ScreenRect bar = last_item_area();
        fill_rect(bar, colors().field, bar.height);
        bar.width = std::max(bar.height, bar.width * static_cast<float>(job_->fraction()));
        fill_rect(bar, colors().accent, bar.height);
        align_buttons_right({"Cancel"});
        if (button("Cancel") || key_pressed(Key::escape)) {
            job_->cancel();
        }
        request_frame(seconds_between_updates);
    }

    JobQueue& jobs_;
    Job* job_;
};

bool popup_is_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
}

} // namespace

struct Shell::Parts {
    Parts(ShellSetup setup, Preferences& user_preferences)
        : preferences(user_preferences),
          start_screen(std::move(setup.samples_folder)),
          wake(setup.wake),
          jobs(setup.wake),
          sheets(editor, errands, setup.wake),
          keeper(editor, errands, setup.state_folder, setup.wake),
          disk(editor, errands, keeper, setup.wake) {
        files.offer_versions = [this](const std::filesystem::path& folder) { rescue.offer_versions(folder); };
        add_all_actions(actions,
                        {editor, preferences, errands, sheets, files, disk, rescue, [this] { finished = true; }});
    }

    void route(const InputEvent& event);
    void follow_key_settings();
    void watch_jobs();
    void draw();
    /// Shows what `work` throws in a dialog.
    bool guarded(const std::function<void()>& work);

    Preferences& preferences;
    Editor editor;
    Actions actions;
    Dialogs dialogs;
    Dialogs progress;
    PlayDriver play_driver;
    StartScreen start_screen;
    std::optional<EditorScreen> editor_screen;
    Id shown_session;
    std::optional<KeySettings> bound_keys;
    std::function<void()> wake;
    JobQueue jobs;
    Errands errands{editor, dialogs, jobs};
    SheetCommands sheets;
    Safekeeper keeper;
    DiskFollower disk;
    FileCommands files{editor, errands, sheets, preferences, keeper, disk};
    RescueCommands rescue{editor, errands, keeper, files};
    std::optional<double> blocked_since;
    std::uint64_t repaired_revision = 0;
    bool finished = false;
};

bool Shell::Parts::guarded(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& failure) {
        dialogs.open(message_dialog("That did not work", failure.what()));
        return false;
    }
}

void Shell::Parts::route(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::close && !progress.any()) {
        editor.toolbox.cancel(editor.workspace);
        actions.request("file.quit");
    }
    if (dialogs.any() || progress.any()) {
        return;
    }
    if (!event.files.empty()) {
        actions.request([this, paths = event.files] { files.open_dropped(paths); });
    }
    if (event.kind != InputEvent::Kind::key || popup_is_open() || (editor.play && is_game_key(event))) {
        return;
    }
    if ((editor.toolbox.dragging() || editor.workspace.document.dragging()) && event.key != Key::escape) {
        return;
    }
    actions.request_for(event, ImGui::GetIO().WantTextInput);
}

void Shell::Parts::follow_key_settings() {
    if (bound_keys != preferences.keys) {
        bound_keys = preferences.keys;
        bind_keys(actions, preferences.keys);
    }
    editor.workspace.right_button_erases = key_preset(preferences.keys).right_button_erases;
}

void Shell::Parts::watch_jobs() {
    if (!jobs.blocking()) {
        blocked_since.reset();
        return;
    }
    blocked_since = blocked_since.value_or(ui().now);
    if (ui().now - *blocked_since < seconds_before_progress) {
        request_frame(seconds_before_progress);
    } else if (!progress.any() && jobs.running() != nullptr) {
        progress.open(std::make_unique<ProgressDialog>(jobs));
        request_frame();
    }
}

void Shell::Parts::draw() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float top = draw_menu_bar(actions);
    const ScreenRect area{0, top, screen.x, screen.y - top};
    if (editor.open) {
        if (std::exchange(shown_session, editor.serial) != editor.serial) {
            editor_screen.emplace(wake);
        }
        editor_screen->draw(area, editor, actions, preferences, jobs);
    } else {
        editor_screen.reset();
        const Panel panel("Start", area, {colors().backdrop, false});
        start_screen.draw(actions, files, preferences);
    }
    if (Dialog::Outcome outcome = progress.any() ? progress.draw() : dialogs.draw()) {
        actions.request(std::move(outcome));
    }
    ui().probe.add_fact("busy", jobs.busy() ? "yes" : "");
}

Shell::Shell(ShellSetup setup, Preferences& preferences)
    : parts_(std::make_unique<Parts>(std::move(setup), preferences)) {}

Shell::~Shell() = default;

void Shell::open(const std::filesystem::path& path) {
    parts_->actions.request([this, path] { parts_->files.open(path); });
}

void Shell::offer_unsaved_work() {
    parts_->actions.request([this] { parts_->rescue.offer_unsaved_work(false); });
}

void Shell::notify(std::string text) {
    parts_->editor.workspace.notice = std::move(text);
}

void Shell::frame(Input gamepad) {
    Parts& parts = *parts_;
    Editor& editor = parts.editor;
    parts.follow_key_settings();
    for (const InputEvent& event : ui().events) {
        parts.route(event);
    }
    parts.guarded([&] { parts.sheets.reload_changed_images(); });
    const bool listening = !parts.dialogs.any() && !ImGui::GetIO().WantTextInput;
    if (!parts.guarded([&] { parts.play_driver.advance(editor, gamepad, listening); })) {
        editor.stop_playing();
    }
    parts.draw();

    const std::vector<std::function<void()>> requests = parts.actions.take_requests();
    for (const std::function<void()>& request : requests) {
        parts.guarded(request);
    }
    parts.disk.follow();
    const Job* const job_before = parts.jobs.running();
    const bool was_busy = parts.jobs.busy();
    parts.jobs.poll();
    parts.keeper.follow();
    parts.watch_jobs();
    const std::uint64_t revision = editor.workspace.document.revision();
    const bool edited = !editor.toolbox.dragging() && std::exchange(parts.repaired_revision, revision) != revision;
    if (edited) {
        editor.workspace.repair();
    }
    if (edited || !requests.empty() || parts.jobs.running() != job_before || parts.jobs.busy() != was_busy) {
        request_frame();
    }
}

bool Shell::takes_input() const {
    return !parts_->jobs.blocking() || parts_->progress.any();
}

bool Shell::playing() const {
    return parts_->editor.play.has_value();
}

bool Shell::finished() const {
    return parts_->finished;
}

std::string Shell::title() const {
    const Editor& editor = parts_->editor;
    if (!editor.open) {
        return "Ledge";
    }
    return (editor.workspace.document.modified() ? "* " : "") + editor.workspace.project().name + " - Ledge";
}

} // namespace ledge::editor
