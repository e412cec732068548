#include "ui/dialogs/form_dialog.hpp"

#include "ui/kit/widgets.hpp"

namespace ledge::editor {
namespace {

class FormDialog final : public Dialog {
public:
    explicit FormDialog(FormRequest request) : Dialog(request.title, request.width), request_(std::move(request)) {}

private:
    void draw() override {
        const bool valid = request_.draw_fields(just_opened());
        if (request_.verb.empty()) {
            align_buttons_right({"Close"});
            if (button("Close", {.kind = ButtonKind::primary})) {
                close();
            }
        } else if (confirm_buttons(request_.verb, valid)) {
            close(request_.on_confirmed);
        }
    }

    FormRequest request_;
};

} // namespace

std::unique_ptr<Dialog> form_dialog(FormRequest request) {
    return std::make_unique<FormDialog>(std::move(request));
}

} // namespace ledge::editor
