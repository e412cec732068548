#include "ui/dialogs/common_dialogs.hpp"

#include "ui/kit/widgets.hpp"

namespace ledge::editor {
namespace {

/// Returns the one that was given.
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

class FormDialog final : public Dialog {
public:
    explicit FormDialog(FormRequest request) : Dialog(request.title, request.width), request_(std::move(request)) {}

private:
    void draw() override {
        if (confirm_buttons(request_.verb, request_.draw_fields(just_opened()))) {
            close(request_.on_confirmed);
        }
    }

    FormRequest request_;
};

class ChoiceDialog final : public Dialog {
public:
    explicit ChoiceDialog(ChoiceRequest request) : Dialog(request.title, 560), request_(std::move(request)) {}

private:
    void draw() override {
        paragraph(request_.text, colors().text);
        vertical_space(4);
        const bool confirmed = draw_list();
        const std::string& description = request_.choices[request_.chosen].description;
        paragraph(description);
        ui().probe.add_fact("choice", description);
        std::vector<Answer> answers;
        answers.reserve(request_.answers.size());
        for (const ChoiceRequest::Button& answer : request_.answers) {
            answers.push_back({answer.label, [outcome = answer.outcome, chosen = request_.chosen] {
                                   if (outcome) {
                                       outcome(chosen);
                                   }
                               }});
        }
        const Answer* given = answer_buttons(answers);
        if (given != nullptr || confirmed) {
            close(given != nullptr ? given->outcome : answers.back().outcome);
        }
    }

    /// Returns true on a double click.
    bool draw_list() {
        constexpr std::size_t most_rows = 9;
        const std::size_t count = request_.choices.size();
        const std::size_t before = request_.chosen;
        request_.chosen += key_pressed(Key::down) && request_.chosen + 1 < count ? 1 : 0;
        request_.chosen -= key_pressed(Key::up) && request_.chosen > 0 ? 1 : 0;
        bool confirmed = false;
        ImGui::BeginChild("choices",
                          {0, static_cast<float>(std::min(count, most_rows)) * (control_height() + scaled(2))});
        {
            const TightRows tight;
            if (request_.chosen != before) {
                scroll_to_row(request_.chosen);
            }
            for (std::size_t row = 0; row < count; ++row) {
                const ChoiceRequest::Choice& choice = request_.choices[row];
                const IdScope scope(row);
                const Hit hit =
                    list_row(choice.name, {row == request_.chosen, false, Icon::history, {}, choice.detail});
                request_.chosen = hit.clicked || hit.double_clicked ? row : request_.chosen;
                confirmed = confirmed || hit.double_clicked;
            }
        }
        ImGui::EndChild();
        return confirmed;
    }

    ChoiceRequest request_;
};

} // namespace

std::unique_ptr<Dialog> message_dialog(std::string title, std::string text, std::vector<Answer> answers) {
    return std::make_unique<MessageDialog>(std::move(title), std::move(text), std::move(answers));
}

std::unique_ptr<Dialog> form_dialog(FormRequest request) {
    return std::make_unique<FormDialog>(std::move(request));
}

std::unique_ptr<Dialog> choice_dialog(ChoiceRequest request) {
    return std::make_unique<ChoiceDialog>(std::move(request));
}

} // namespace ledge::editor
