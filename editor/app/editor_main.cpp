#include "app/editor_main.hpp"

#include "app/glfw_input.hpp"
#include "app/native_window.hpp"
#include "app/window.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "render/gl_renderer.hpp"
#include "storage/image_file.hpp"
#include "ui/kit/context.hpp"
#include "ui/preferences.hpp"
#include "ui/shell.hpp"

#include <ledge/internal/numbers.hpp>

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <fstream>

namespace ledge::editor {
namespace {

namespace fs = std::filesystem;

constexpr const char* shader_version = "#version 330 core";

fs::path assets_folder() {
    const fs::path folder = program_path().parent_path();
    const fs::path in_build_tree = folder / "share" / "ledge";
    return is_there(in_build_tree) ? in_build_tree : (folder / LEDGE_INSTALLED_ASSETS).lexically_normal();
}

/// For a driver that claims more than it can do, and for the tests of one that can do little.
int texture_side_limit() {
    const char* const text = std::getenv("LEDGE_TEXTURE_SIDE");
    const double side = detail::read_number(text != nullptr ? text : "").value_or(INT16_MAX);
    return static_cast<int>(std::clamp<double>(side, 1, INT16_MAX));
}

/// Dear ImGui and its OpenGL back end, for as long as this object lives.
class ImGuiLifetime {
public:
    explicit ImGuiLifetime(UiContext& context) {
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.UserData = &context;
        io.IniFilename = nullptr;
        io.ConfigDragClickToInputText = true;
        io.ConfigInputTextCursorBlink = false;
        // Cmd arrives as Ctrl already.
        io.ConfigMacOSXBehaviors = false;
        connect_imgui_input(context.clipboard);
        ImGui_ImplOpenGL3_Init(shader_version);
    }
    ~ImGuiLifetime() {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui::DestroyContext();
    }
    ImGuiLifetime(const ImGuiLifetime&) = delete;
    ImGuiLifetime& operator=(const ImGuiLifetime&) = delete;
};

class Application {
public:
    explicit Application(fs::path settings_file)
        : settings_(std::move(settings_file)), preferences_(settings_.preferences()), window_(preferences_.window) {
        context_.render_art = [this](const DrawList& list, ScreenRect clip) { renderer_.draw(list, clip); };
        context_.system_window = system_window_of(window_.handle());
        context_.clipboard.write = [](const std::string& text) { glfwSetClipboardString(nullptr, text.c_str()); };
        context_.clipboard.read = [] {
            const char* text = glfwGetClipboardString(nullptr);
            return std::string(text != nullptr ? text : "");
        };
        if (const char* probe_file = std::getenv("LEDGE_UI_PROBE")) {
            probe_file_ = path_from_text(probe_file);
            context_.probe.enable();
        }
        if (const char* times_file = std::getenv("LEDGE_FRAME_TIMES")) {
            frame_times_.open(times_file);
        }
        if (const fs::path icon = assets_folder() / "icon.png"; is_there(icon)) {
            window_.set_icon(read_image(icon));
        }
    }

    void run(const std::optional<fs::path>& open) {
        if (open) {
            shell_->open(*open);
        }
        shell_->offer_unsaved_work();
        while (!shell_->finished()) {
            const double start = thread_seconds();
            run_frames();
            save_settings();
            const double built = thread_seconds();
            present();
            frame_times_ << built - start << ' ' << thread_seconds() - start << '\n' << std::flush;
            write_probe();
            wait_for_work();
        }
        preferences_.window = window_.size();
        settings_.save_changes();
    }

private:
    [[nodiscard]] bool input_waits() const { return queue_.pending() && shell_->takes_input(); }

    void follow_theme() {
        const std::pair wanted(window_.content_scale() * preferences_.interface_scale, preferences_.light_theme);
        const bool new_glyphs = context_.extra_glyphs.take_changed();
        if (std::exchange(installed_theme_, wanted) != wanted || new_glyphs) {
            // Destroying only its objects would leave the back end of 1.86 with the sizes of buffers that are gone.
            ImGui_ImplOpenGL3_Shutdown();
            ImGui_ImplOpenGL3_Init(shader_version);
            context_.theme = install_theme(wanted.first, wanted.second, context_.extra_glyphs);
        }
    }

    /// A drag, such as that of a splitter, is saved when it ends.
    void save_settings() {
        if (!settings_.changed() || ImGui::IsAnyMouseDown()) {
            return;
        }
        preferences_.window = window_.size();
        try {
            settings_.save_changes();
        } catch (const Error& failure) {
            show_notice(std::string("Your settings were not saved: ") + failure.what());
        }
    }

    /// Works through queued input without drawing, so that a burst of it is not held up by the screen.
    void run_frames() {
        constexpr double longest_without_drawing = 0.05;
        last_frame_ = glfwGetTime();
        do {
            follow_theme();
            const std::vector<InputEvent> events =
                shell_->takes_input() ? queue_.take_frame() : std::vector<InputEvent>();
            ImGui_ImplOpenGL3_NewFrame();
            begin_ui_frame(events, window_.framebuffer_size(), glfwGetTime());
            shell_->frame(shell_->playing() ? input_.gamepad() : Input{});
            ImGui::Render();
        } while (input_waits() && !shell_->finished() && glfwGetTime() - last_frame_ < longest_without_drawing);
    }

    void present() {
        renderer_.begin_frame(window_.framebuffer_size(), context_.theme.colors.backdrop);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        glfwSwapBuffers(window_.handle());
        ++context_.frames_drawn;
        if (const std::string failure = renderer_.take_failure(); !failure.empty()) {
            report_failure_of_drawing(failure);
        }
        window_.set_title(shell_->title());
        window_.set_cursor(ImGui::GetMouseCursor());
    }

    void report_failure_of_drawing(const std::string& failure) {
        std::fprintf(stderr, "ledge: %s\n", failure.c_str());
        shell_->show_failure("Something could not be drawn", failure);
        context_.next_frame = 0;
    }

    void write_probe() {
        if (!probe_file_.empty() && !input_waits()) {
            const fs::path staged = fs::path(probe_file_) += ".new";
            std::ofstream(path_for_libraries(staged)) << context_.probe.to_json();
            rename_file(staged, probe_file_);
        }
    }

    /// Sleeps until there is input, a job has ended, or the interface has asked for a frame.
    void wait_for_work() {
        // Without this, a driver that ignores the swap interval would draw as fast as it can.
        constexpr double share_of_refresh = 0.9;
        const double earliest = last_frame_ + window_.seconds_per_refresh() * share_of_refresh;
        glfwPollEvents();
        while (!input_waits() && !shell_->finished() && !woken_.exchange(false)) {
            if (!context_.next_frame) {
                glfwWaitEvents();
            } else if (const double left = std::max(*context_.next_frame, earliest) - glfwGetTime(); left > 0) {
                glfwWaitEventsTimeout(left);
            } else {
                return;
            }
        }
    }

    void wake() {
        woken_ = true;
        glfwPostEmptyEvent();
    }

    SettingsFile settings_;
    Preferences& preferences_;
    Window window_;
    GlRenderer renderer_{texture_side_limit()};
    UiContext context_;
    ImGuiLifetime imgui_{context_};
    InputQueue queue_;
    GlfwInput input_{window_.handle(), queue_};
    std::atomic<bool> woken_ = false;
    std::unique_ptr<Shell> shell_ =
        make_shell({assets_folder(), config_folder(), state_folder(), [this] { wake(); }}, preferences_);
    fs::path probe_file_;
    std::ofstream frame_times_; ///< For the benchmark: the seconds until each frame was built, and until it was drawn.
    std::pair<float, bool> installed_theme_; ///< Its scale, and whether it is light.
    double last_frame_ = 0;
};

} // namespace

void run_editor(const std::optional<fs::path>& open) {
    close_own_console();
    Application(config_folder() / "settings.json").run(open);
}

} // namespace ledge::editor
