#include "ui/dialogs/choice_dialog.hpp"

#include "ui/kit/widgets.hpp"

namespace ledge::editor {
namespace {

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

std::unique_ptr<Dialog> choice_dialog(ChoiceRequest request) {
    return std::make_unique<ChoiceDialog>(std::move(request));
}

} // namespace ledge::editor
