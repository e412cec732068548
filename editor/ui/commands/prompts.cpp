#include "ui/commands/prompts.hpp"

#include "platform/system.hpp"
#include "ui/dialogs/common_dialogs.hpp"
#include "ui/dialogs/system_file_dialog.hpp"

namespace ledge::editor {

void Prompts::show_failure(const std::string& title, const std::string& message) {
    dialogs.open(message_dialog(title, message));
}

JobQueue::OnFailure Prompts::failure(std::string title) {
    return [this, title = std::move(title)](const std::string& cause) { show_failure(title, cause); };
}

void Prompts::browse(FileRequest request) {
    if (request.start.empty()) {
        request.start = browsed_.value_or(session_.folder().value_or(documents_folder()));
    }
    request.on_chosen = [this, on_chosen = std::move(request.on_chosen)](const std::filesystem::path& path) {
        browsed_ = path.parent_path();
        on_chosen(path);
    };
    if (!preferences_.system_file_dialogs || !system_has_dialog_) {
        dialogs.open(file_dialog(std::move(request)));
        return;
    }
    dialogs.open(system_file_dialog(request, [this, request] {
        system_has_dialog_ = false;
        dialogs.open(file_dialog(request));
    }));
}

} // namespace ledge::editor
