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
        std::vector<std::string_view> labels;
        labels.reserve(answers_.size());
        for (const Answer& answer : answers_) {
            labels.emplace_back(answer.label);
        }
        align_buttons_right(labels);
        for (const Answer& answer : answers_) {
            const bool is_main = &answer == &answers_.back();
            const ButtonKind main_kind = answer.dangerous ? ButtonKind::danger : ButtonKind::primary;
            if (button(answer.label, {.kind = is_main ? main_kind : ButtonKind::plain}) ||
                (is_main && !answer.dangerous && key_pressed(Key::enter))) {
                close(answer.outcome);
            }
            if (!is_main) {
                ImGui::SameLine();
            }
        }
    }

    std::string text_;
    std::vector<Answer> answers_;
};

} // namespace

std::unique_ptr<Dialog> message_dialog(std::string title, std::string text, std::vector<Answer> answers) {
    return std::make_unique<MessageDialog>(std::move(title), std::move(text), std::move(answers));
}

} // namespace ledge::editor
