#include "ui/panels/bottom_panel.hpp"

#include "base/lists.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/action_widgets.hpp"

namespace ledge::editor {
namespace {

/// It is in the Play menu too, so a narrow panel does without it.
void draw_checking_switch(Actions& actions, float reserved) {
    const Action& action = actions.at("check.level");
    const float width = text_width(action.label) + scaled(20);
    ImGui::SameLine();
    ImGui::SetCursorScreenPos({free_area().x, free_area().y + scaled(2)});
    if (width + reserved >= free_area().width) {
        return;
    }
    if (chip(action.label, action.is_checked(), colors().accent, width)) {
        actions.request(action.id);
    }
    tooltip("Turn this off, and the level gets no verdict and no suspicions, here or in ledge check.");
}

} // namespace

void BottomPanel::draw_history(Workspace& workspace, Actions& actions) {
    const Document& document = workspace.document;
    const ScrollArea scroll("history");
    const TightRows rows;
    if (shown_step_ != document.position() && scroll_to_row(document.position())) {
        shown_step_ = document.position();
    }
    visible_rows(document.steps().size(), [&](std::size_t index) {
        const bool undone = index > document.position();
        const RowStyle style{.selected = index == document.position(),
                             .dim = undone,
                             .icon = undone ? Icon::redo : Icon::history,
                             .detail = index == 0 ? "" : std::to_string(index)};
        if (list_row(document.steps()[index].label, style).clicked) {
            actions.request([&workspace, index] { workspace.go_to_step(index); });
        }
    });
}

void BottomPanel::draw(std::optional<BottomTab>& open_tab, Workspace& workspace, const Navigator& navigator,
                       Actions& actions, const Session& session, const Performer& perform, const TesterTab& testers,
                       Console& console) {
    constexpr std::array<std::string_view, 7> labels{"Check",     "Problems", "History", "Outline",
                                                     "Variables", "Testers",  "Console"};
    std::vector tabs{BottomTab::check, BottomTab::problems, BottomTab::history, BottomTab::outline,
                     BottomTab::variables};
    has_console_ = has_console_ || open_tab == BottomTab::console;
    tabs.insert(tabs.end(), testers.runs.runs().empty() ? 0 : 1, BottomTab::testers);
    tabs.insert(tabs.end(), has_console_ ? 1 : 0, BottomTab::console);
    const ScreenRect top = free_area();
    const float close_side = control_height() + scaled(4);
    auto chosen = static_cast<std::size_t>(std::ranges::find(tabs, open_tab) - tabs.begin()) % tabs.size();
    segmented(mapped(tabs, [&](BottomTab one) { return labels[static_cast<std::size_t>(one)]; }), chosen,
              std::min(scaled(78 * static_cast<float>(tabs.size())), top.width - close_side));
    const BottomTab tab = tabs[chosen];
    open_tab = tab;
    ImGui::SameLine();
    if (const float room = free_area().width - close_side - scaled(6); tab == BottomTab::outline && room > 0) {
        ImGui::SetCursorScreenPos({free_area().x, top.y + scaled(2)});
        text_input("Search entities", outline_.query, "Name, type or layer", false, room);
    }
    if (tab == BottomTab::check) {
        action_button(actions, "run.watch_proof", {.icon = Icon::play});
        draw_checking_switch(actions, close_side);
    }
    if (tab == BottomTab::variables) {
        action_button(actions, "variable.add", {.icon = Icon::add}, "Add");
    }
    ImGui::SetCursorScreenPos({top.right() - close_side, top.y});
    if (icon_button("Close the panel", Icon::close, {.side = close_side})) {
        actions.request([&open_tab] { open_tab.reset(); });
    }
    if (tab == BottomTab::check) {
        draw_check_details(workspace, navigator, actions, session.verdict(), perform);
    } else if (tab == BottomTab::problems) {
        draw_problem_list(workspace, navigator, actions, session.problems(), session.folder());
    } else if (tab == BottomTab::history) {
        draw_history(workspace, actions);
    } else if (tab == BottomTab::variables) {
        variables_.draw(workspace, navigator, actions, perform);
    } else if (tab == BottomTab::testers) {
        draw_tester_list(testers, workspace, navigator, actions);
    } else if (tab == BottomTab::console) {
        console.draw(actions, perform);
    } else {
        outline_.draw(workspace, navigator, actions);
    }
}

} // namespace ledge::editor
