// A dialog of a few fields, whose values the caller keeps in the closures that it passes.
#pragma once

#include "ui/dialogs/dialog.hpp"

namespace ledge::editor {

struct FormRequest {
    std::string title;
    std::string verb; ///< On the main button. Without one, the dialog only shows something, and has a Close button.
    /// Told whether the dialog has just opened. Returns whether the values can be confirmed.
    std::function<bool(bool)> draw_fields;
    Dialog::Outcome on_confirmed;
    float width = 420;
};

std::unique_ptr<Dialog> form_dialog(FormRequest request);

} // namespace ledge::editor
