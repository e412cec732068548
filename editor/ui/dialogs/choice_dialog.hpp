// A dialog with a list of which one row is chosen, and buttons that act on it.
#pragma once

#include "ui/dialogs/message_dialog.hpp"

namespace ledge::editor {

struct ChoiceRequest {
    struct Choice {
        std::string name;
        std::string detail;      ///< At the right of its row.
        std::string description; ///< Under the list, while it is chosen.
    };
    struct Button {
        std::string label;
        std::function<void(std::size_t)> outcome; ///< It is given the position of the choice.
    };

    std::string title;
    std::string text;
    std::vector<Choice> choices; ///< At least one.
    std::vector<Button> answers; ///< The last is the main one, which Enter and a double click give.
    std::size_t chosen = 0;
};

std::unique_ptr<Dialog> choice_dialog(ChoiceRequest request);

} // namespace ledge::editor
