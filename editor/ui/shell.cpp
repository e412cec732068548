#include "ui/shell.hpp"

#include "ui/commands/action_table.hpp"
#include "ui/commands/session_events.hpp"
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
    explicit ProgressDialog(JobQueue& jobs) : Dialog(jobs.title(), 380), jobs_(jobs), job_(jobs.title()) {}

private:
    void draw() override {
        constexpr double seconds_between_updates = 0.1;
        if (jobs_.title() != job_) {
            close();
            return;
        }
        ImGui::Dummy({free_area().width, scaled(8)});
        ScreenRect bar = last_item_area();
        fill_rect(bar, colors().field, bar.height);
        bar.width = std::max(bar.height, bar.width * static_cast<float>(jobs_.fraction()));
        fill_rect(bar, colors().accent, bar.height);
        align_buttons_right({"Cancel"});
        if (button("Cancel") || key_pressed(Key::escape)) {
            jobs_.cancel();
        }
        request_frame(seconds_between_updates);
    }

    JobQueue& jobs_;
    std::string job_;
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
          session(
              setup.state_folder,
              [this](const Event& event) { std::visit(EventPresenter{session, editor, preferences, prompts}, event); },
              setup.wake) {
        files.offer_versions = [this](const std::filesystem::path& folder) { rescue.offer_versions(folder); };
        add_all_actions(actions,
                        {session, editor, preferences, prompts, sheets, files, rescue, [this] { finished = true; }});
    }

    void route(const InputEvent& event);
    void follow_key_settings();
    void watch_jobs();
    void draw();
    /// Shows what `work` throws in a dialog.
    bool guarded(const std::function<void()>& work);

    Preferences& preferences;
    Actions actions;
    Dialogs dialogs;
    Dialogs progress;
    PlayDriver play_driver;
    StartScreen start_screen;
    std::optional<EditorScreen> editor_screen;
    Id shown_editor;
    std::optional<KeySettings> bound_keys;
    std::function<void()> wake;
    Session session;
    JobQueue& jobs = session.jobs();
    Editor editor{session};
    Prompts prompts{session, dialogs};
    SheetCommands sheets{session, prompts};
    FileCommands files{session, prompts, sheets};
    RescueCommands rescue{session, editor, prompts, files};
    std::optional<double> blocked_since;
    bool finished = false;
};

bool Shell::Parts::guarded(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& failure) {
        prompts.failure()(failure.what());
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
    if (event.kind != InputEvent::Kind::key || popup_is_open() || (editor.play.test && is_game_key(event))) {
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
    editor.workspace.tool_options.right_button_erases = key_preset(preferences.keys).right_button_erases;
}

void Shell::Parts::watch_jobs() {
    if (!jobs.blocking()) {
        blocked_since.reset();
        return;
    }
    blocked_since = blocked_since.value_or(ui().now);
    if (ui().now - *blocked_since < seconds_before_progress) {
        request_frame(seconds_before_progress);
    } else if (!progress.any() && !jobs.title().empty()) {
        progress.open(std::make_unique<ProgressDialog>(jobs));
        request_frame();
    }
}

void Shell::Parts::draw() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float top = draw_menu_bar(actions);
    const ScreenRect area{0, top, screen.x, screen.y - top};
    if (session.is_open()) {
        if (std::exchange(shown_editor, editor.serial) != editor.serial) {
            editor_screen.emplace(wake);
        }
        if (const auto pause = session.poll_checks(
                {editor.panels.bottom_tab == BottomTab::check, editor.panels.bottom_tab == BottomTab::problems})) {
            request_frame(pause->count());
        }
        ui().probe.add_fact("problems", session.problems().current() ? to_string(session.problems().count()) : "");
        editor_screen->draw(area, editor, actions, preferences);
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
    show_notice(std::move(text));
}

void Shell::frame(Input gamepad) {
    Parts& parts = *parts_;
    Editor& editor = parts.editor;
    parts.follow_key_settings();
    for (const InputEvent& event : ui().events) {
        parts.route(event);
    }
    const bool listening = !parts.dialogs.any() && !ImGui::GetIO().WantTextInput;
    if (!parts.guarded([&] {
            parts.play_driver.advance(editor.play, editor.workspace, editor.toolbox, editor.navigator(), gamepad,
                                      listening);
        })) {
        editor.play.stop();
    }
    parts.draw();

    const std::vector<std::function<void()>> requests = parts.actions.take_requests();
    for (const std::function<void()>& request : requests) {
        parts.guarded(request);
    }
    const bool changed = parts.session.poll({editor.toolbox.dragging(), parts.dialogs.any()});
    parts.watch_jobs();
    if (changed || !requests.empty()) {
        request_frame();
    }
}

bool Shell::takes_input() const {
    return !parts_->jobs.blocking() || parts_->progress.any();
}

bool Shell::playing() const {
    return parts_->editor.play.test.has_value();
}

bool Shell::finished() const {
    return parts_->finished;
}

std::string Shell::title() const {
    const Editor& editor = parts_->editor;
    if (!editor.session.is_open()) {
        return "Ledge";
    }
    return (editor.workspace.document.modified() ? "* " : "") + editor.workspace.project().name + " - Ledge";
}

} // namespace ledge::editor
