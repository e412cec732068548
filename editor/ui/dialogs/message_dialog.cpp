#include "ui/dialogs/message_dialog.hpp"

#include "ui/kit/widgets.hpp"

namespace ledge::editor {
namespace {

class MessageDialog final : public Dialog {
public:
    MessageDialog(std::string title, std::string text, std::vector<Answer> answers)
        : Dialog(std::move(title), 500), text_(std::move(text)), answers_(std::move(answers)) {}

private:
    void draw() override {
        paragraph(text_, colors().text);
        ui().probe.add_fact("message", text_);
        if (const Answer* given = answer_buttons(answers_)) {
            close(given->outcome);
        }
    }

    std::string text_;
    std::vector<Answer> answers_;
};

} // namespace

const Answer* answer_buttons(const std::vector<Answer>& answers) {
    const Answer* given = nullptr;
    std::vector<std::string_view> labels;
    labels.reserve(answers.size());
    for (const Answer& answer : answers) {
        labels.emplace_back(answer.label);
    }
    align_buttons_right(labels);
    for (const Answer& answer : answers) {
        const bool is_main = &answer == &answers.back();
        const ButtonKind main_kind = answer.dangerous ? ButtonKind::danger : ButtonKind::primary;
        if (button(answer.label, {.kind = is_main ? main_kind : ButtonKind::plain}) ||
            (is_main && !answer.dangerous && key_pressed(Key::enter))) {
            given = &answer;
        }
        if (!is_main) {
            ImGui::SameLine();
        }
    }
    return given;
}

std::unique_ptr<Dialog> message_dialog(std::string title, std::string text, std::vector<Answer> answers) {
    return std::make_unique<MessageDialog>(std::move(title), std::move(text), std::move(answers));
}

} // namespace ledge::editor
