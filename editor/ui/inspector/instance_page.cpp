// The inspector's page for the selected instance of a prefab.
#include "ui/inspector/pages.hpp"
#include "ui/panels/action_widgets.hpp"

namespace ledge::editor {

void draw_instance_page(PageContext& page) {
    const NamedStamp* prefab =
        page.workspace.instance() != nullptr ? page.project.stamps.find(page.workspace.instance()->prefab) : nullptr;
    if (prefab == nullptr) {
        return;
    }
    project_form(page.workspace, *prefab, [&](Project& project) {
        return &project.stamps.edit(prefab->id);
    }).text("Prefab", &NamedStamp::name);
    const auto offer = [&](std::string_view id, std::string_view label) {
        action_button(page.actions, id, {.icon = page.actions.at(id).icon, .width = free_area().width}, label);
    };
    offer("prefab.update", "Update the prefab");
    offer("prefab.revert", "Revert");
    offer("prefab.detach", "Detach");
    offer("prefab.hold", "Place more");
    paragraph("Paint on it or change its entities as usual. Those changes stay with this instance, until you update "
              "the prefab from it.");
}

} // namespace ledge::editor
