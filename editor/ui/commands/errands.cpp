#include "ui/commands/errands.hpp"

#include "platform/system.hpp"
#include "ui/dialogs/message_dialog.hpp"

namespace ledge::editor {

void Errands::show_failure(const std::string& title, const std::string& message) {
    dialogs.open(message_dialog(title, message));
}

void Errands::run_blocking(std::string title, std::string failure_title, Job::Work work) {
    const auto on_failure = [this, failure_title = std::move(failure_title)](const std::string& message) {
        show_failure(failure_title, message);
    };
    jobs.add({std::move(title), [work = std::move(work)] { return work; }, on_failure, true});
}

void Errands::browse(FileRequest request) {
    if (request.start.empty()) {
        request.start = browsed_.value_or(editor_.folder.value_or(documents_folder()));
    }
    request.on_chosen = [this, on_chosen = std::move(request.on_chosen)](const std::filesystem::path& path) {
        browsed_ = path.parent_path();
        on_chosen(path);
    };
    dialogs.open(file_dialog(std::move(request)));
}

} // namespace ledge::editor
