#include "ui/commands/action_table.hpp"
#include "ui/dialogs/form_dialog.hpp"
#include "ui/dialogs/message_dialog.hpp"
#include "ui/kit/widgets.hpp"

namespace ledge::editor {
namespace {

void draw_shortcut_reference(const Actions& actions) {
    ImGui::BeginChild("shortcuts", {0, std::min(scaled(460), ImGui::GetIO().DisplaySize.y - scaled(170))});
    std::string menu;
    for (const Action& action : actions.all()) {
        if (action.shortcuts.empty()) {
            continue;
        }
        if (const std::string top = action.menu.substr(0, action.menu.find('/')); top != menu) {
            menu = top;
            section_title(menu);
        }
        ImGui::Dummy({free_area().width - scaled(8), scaled(18)});
        name_item(action.label);
        draw_text(last_item_area(), action.label, colors().muted);
        draw_text(last_item_area(), action.first_shortcut(), colors().accent, Align::right);
    }
    ImGui::EndChild();
}

} // namespace

void add_help_actions(Actions& actions, Dialogs& dialogs) {
    const auto reference = [&actions](bool) {
        draw_shortcut_reference(actions);
        return true;
    };
    const auto about = [&dialogs] {
        dialogs.open(
            message_dialog("Ledge " LEDGE_VERSION,
                           "A tile level editor that plays its levels.\n\nFree software under the MIT licence. "
                           "It uses Dear ImGui, GLFW, and the Inter and Material Icons fonts."));
    };
    actions.start_group("Help");
    actions.add({"help.shortcuts", "Keyboard shortcuts…", {"F1"}, Icon::keyboard, [&dialogs, reference] {
                     dialogs.open(form_dialog({"Keyboard shortcuts", {}, reference}));
                 }});
    actions.add({"help.about", "About Ledge…", {}, Icon::help, about});
}

} // namespace ledge::editor
