#include "ui/dialogs/system_file_dialog.hpp"

#include "platform/file_chooser.hpp"
#include "platform/files.hpp"
#include "storage/image_file.hpp"
#include "ui/kit/widgets.hpp"

#include <future>
#include <thread>

namespace ledge::editor {
namespace {

using ChooserKind = ChooserQuestion::Kind;

/// Nothing where the designer must first say which, as no system's dialog takes both a file and a folder.
std::optional<ChooserKind> chooser_kind(const FileRequest& request) {
    switch (request.wanted) {
    case FileWanted::file_or_folder:
        return std::nullopt;
    case FileWanted::existing_folder:
        return ChooserKind::folder;
    case FileWanted::folder:
        return is_folder(request.start) ? ChooserKind::folder : ChooserKind::new_name;
    case FileWanted::new_file:
        return ChooserKind::new_name;
    default:
        return ChooserKind::file;
    }
}

ChooserQuestion question_for(const FileRequest& request, ChooserKind kind) {
    ChooserQuestion question{kind, request.title, request.verb, request.start};
    question.window = ui().system_window;
    if (kind == ChooserKind::new_name) {
        question.folder = request.start.parent_path();
        question.name = path_text(request.start.filename());
    }
    if (request.wanted == FileWanted::image) {
        question.filter_name = "Images";
        question.extensions.assign(image_extensions().begin(), image_extensions().end());
    }
    if (request.wanted == FileWanted::project_or_file) {
        question.title = "Open a project's ledge.json, or another file";
    }
    return question;
}

class SystemFileDialog final : public Dialog {
public:
    SystemFileDialog(FileRequest request, Outcome use_our_own)
        : Dialog(request.title, 440), request_(std::move(request)), use_our_own_(std::move(use_our_own)) {
        if (const auto kind = chooser_kind(request_)) {
            ask(*kind);
        }
    }
    ~SystemFileDialog() override { *withdrawn_ = true; }

private:
    void ask(ChooserKind kind) {
        std::packaged_task<std::optional<std::filesystem::path>()> task(
            [question = question_for(request_, kind), withdrawn = withdrawn_] {
                return ask_file_chooser(question, *withdrawn);
            });
        answer_ = task.get_future();
        // It is never waited for, since on Windows it needs this thread to go on handling messages.
        std::thread(std::move(task)).detach();
    }

    void draw_choice_of_kind() {
        align_buttons_right({"Cancel", "A folder…", "A file…"});
        if (button("Cancel")) {
            cancel();
        }
        ImGui::SameLine();
        const bool wants_folder = button("A folder…");
        ImGui::SameLine();
        if (button("A file…", {.kind = ButtonKind::primary}) || wants_folder || (enter_pressed() && !just_opened())) {
            ask(wants_folder ? ChooserKind::folder : ChooserKind::file);
            request_frame();
        }
    }

    void take_answer() {
        try {
            const std::optional<std::filesystem::path> path = answer_.get();
            close(path ? Outcome([on_chosen = request_.on_chosen, path] { on_chosen(*path); }) : nullptr);
        } catch (const std::runtime_error&) {
            close(use_our_own_);
        }
    }

    void draw() override {
        constexpr double seconds_between_looks = 0.1;
        if (!answer_.valid()) {
            draw_choice_of_kind();
            return;
        }
        paragraph("Choose in the system's file dialog.");
        ui().probe.add_fact("system dialog", "open");
        align_buttons_right({"Cancel"});
        if (button("Cancel")) {
            cancel();
        } else if (answer_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            take_answer();
        }
        request_frame(seconds_between_looks);
    }

    FileRequest request_;
    Outcome use_our_own_;
    std::shared_ptr<std::atomic<bool>> withdrawn_ = std::make_shared<std::atomic<bool>>(false);
    std::future<std::optional<std::filesystem::path>> answer_;
};

} // namespace

std::unique_ptr<Dialog> system_file_dialog(FileRequest request, Dialog::Outcome use_our_own) {
    return std::make_unique<SystemFileDialog>(std::move(request), std::move(use_our_own));
}

} // namespace ledge::editor
