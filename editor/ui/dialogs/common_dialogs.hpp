// The dialogs that any command can fill: a message, a few fields, or a list to choose from.
#pragma once

#include "ui/dialogs/dialog.hpp"

namespace ledge::editor {

struct Answer {
    std::string label;
    Dialog::Outcome outcome;
    bool dangerous = false;
};

/// The last answer is the main one, which Enter gives unless it is dangerous.
std::unique_ptr<Dialog> message_dialog(std::string title, std::string text, std::vector<Answer> answers = {{"OK"}});

/// A dialog of a few fields, whose values the caller keeps in the closures that it passes.
struct FormRequest {
    std::string title;
    std::string verb; ///< On the main button.
    /// Told whether the dialog has just opened. Returns whether the values can be confirmed.
    std::function<bool(bool)> draw_fields;
    Dialog::Outcome on_confirmed;
    float width = 420;
};

std::unique_ptr<Dialog> form_dialog(FormRequest request);

/// A dialog with a list of which one row is chosen, and buttons that act on it.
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
