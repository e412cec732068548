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
        const std::string& description = request_.choices[chosen_].description;
        paragraph(description);
        ui().probe.add_fact("choice", description);
        std::vector<Answer> answers;
        for (const ChoiceRequest::Button& answer : request_.answers) {
            answers.push_back({answer.label, [outcome = answer.outcome, chosen = chosen_] {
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
        const std::size_t before = chosen_;
        chosen_ += key_pressed(Key::down) && chosen_ + 1 < count ? 1 : 0;
        chosen_ -= key_pressed(Key::up) && chosen_ > 0 ? 1 : 0;
        bool confirmed = false;
        ImGui::BeginChild("choices",
                          {0, static_cast<float>(std::min(count, most_rows)) * (control_height() + scaled(2))});
        {
            const TightRows tight;
            if (chosen_ != before) {
                scroll_to_row(chosen_);
            }
            for (std::size_t row = 0; row < count; ++row) {
                const ChoiceRequest::Choice& choice = request_.choices[row];
                const IdScope scope(row);
                const Hit hit = list_row(choice.name, {row == chosen_, false, Icon::history, {}, choice.detail});
                chosen_ = hit.clicked || hit.double_clicked ? row : chosen_;
                confirmed = confirmed || hit.double_clicked;
            }
        }
        ImGui::EndChild();
        return confirmed;
    }

    ChoiceRequest request_;
    std::size_t chosen_ = 0;
};

} // namespace

std::unique_ptr<Dialog> choice_dialog(ChoiceRequest request) {
    return std::make_unique<ChoiceDialog>(std::move(request));
}

} // namespace ledge::editor
