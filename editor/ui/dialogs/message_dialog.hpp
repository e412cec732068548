// A dialog that says something and offers a few ways on.
#pragma once

#include "ui/dialogs/dialog.hpp"

namespace ledge::editor {

struct Answer {
    std::string label;
    Dialog::Outcome outcome;
    bool dangerous = false;
};

/// A row of buttons. The last is the main one, which Enter gives unless it is dangerous. Returns the one that was
/// given.
const Answer* answer_buttons(const std::vector<Answer>& answers);

std::unique_ptr<Dialog> message_dialog(std::string title, std::string text, std::vector<Answer> answers = {{"OK"}});

} // namespace ledge::editor
