#include "ui/session.hpp"

#include "ui/kit/context.hpp"

namespace ledge::editor {

void edit_from_widget(Workspace& workspace, std::string label, const Document::Edit& edit) {
    try {
        workspace.document.apply(std::move(label), edit, ui().interaction);
    } catch (const std::runtime_error& failure) {
        workspace.notice = failure.what();
    }
}

} // namespace ledge::editor
