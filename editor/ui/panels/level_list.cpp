#include "ui/panels/level_list.hpp"

#include "base/lists.hpp"
#include "base/text_search.hpp"
#include "tools/world/level_selection.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/action_widgets.hpp"
#include "ui/panels/list_controls.hpp"

namespace ledge::editor {
namespace {

/// A level that is dropped on another joins its folder.
void offer_level_drop(Workspace& workspace, Actions& actions, const Project& project, const LevelEntry& entry) {
    const std::size_t position = *project.levels.position_of(entry.id);
    if (const std::optional<std::size_t> from = reorder_target("level", position)) {
        actions.request([&workspace, moved = project.levels[*from].id, position, folder = entry.folder] {
            workspace.document.apply("Reorder levels", [&](Project& edited) {
                edited.levels.move(moved, position);
                edited.levels.edit(moved).folder = folder;
            });
        });
    }
}

void draw_level_row(Workspace& workspace, Actions& actions, ListControls& controls, const LevelEntry& entry,
                    bool is_selected) {
    const bool broken = entry.content.ready() && entry.content.get() == nullptr;
    Hit hit = list_row(entry.name, {.selected = is_selected,
                                    .icon = broken ? Icon::warning : Icon::level,
                                    .icon_color = broken ? std::optional(colors().danger) : std::nullopt,
                                    .detail = entry.depth != 0 ? "floor " + std::to_string(entry.depth) : "",
                                    .indent = entry.folder.empty() ? 0 : scaled(12)});
    const bool in_world = workspace.mode == Mode::world;
    if (in_world && (ui().modifiers.shift || ui().modifiers.control)) {
        if (hit.clicked) {
            toggle_level(workspace, entry.id);
        }
        return;
    }
    if (in_world && std::exchange(hit.double_clicked, false)) {
        actions.request("view.level");
    }
    if (controls.chooses(hit, is_selected) && !(hit.right_clicked && is_selected)) {
        select_levels(workspace, {entry.id});
    }
}

} // namespace

void LevelList::draw_title(Actions& actions) {
    panel_title("Levels", 4);
    const bool toggles = icon_button("Search the levels", Icon::search, {.active = query_.has_value()});
    for (const std::string_view id : {"level.add", "level.duplicate", "level.delete"}) {
        ImGui::SameLine(0, 0);
        action_icon(actions, id);
    }
    if (toggles) {
        query_ = query_ ? std::nullopt : std::optional<std::string>("");
        followed_ = {};
    }
    if (query_) {
        text_input("Search levels", *query_, "Name or folder", toggles);
    }
}

/// A folder stands where its first level does.
std::vector<LevelList::Row> LevelList::rows_of(const Project& project) const {
    const std::vector<std::string> words = split_text(query_.value_or(""), ' ');
    std::vector<std::pair<std::size_t, Row>> placed;
    std::map<std::string_view, std::size_t> folders;
    for (const LevelEntry& entry : project.levels) {
        if (!words.empty() && !contains_words(entry.name + " " + entry.folder, words)) {
            continue;
        }
        if (entry.folder.empty()) {
            placed.emplace_back(placed.size(), Row{&entry});
            continue;
        }
        const auto [folder, is_new] = folders.try_emplace(entry.folder, placed.size());
        if (is_new) {
            placed.emplace_back(folder->second, Row{&entry, true});
        }
        if (!words.empty() || !closed_folders_.contains(entry.folder)) {
            placed.emplace_back(folder->second, Row{&entry});
        }
    }
    std::ranges::stable_sort(placed, {}, &std::pair<std::size_t, Row>::first);
    return mapped(placed, &std::pair<std::size_t, Row>::second);
}

void LevelList::draw_folder(const std::string& name) {
    const bool is_closed = closed_folders_.contains(name);
    if (list_row(name, {.icon = is_closed ? Icon::folder : Icon::folder_open}).clicked &&
        closed_folders_.erase(name) == 0) {
        closed_folders_.insert(name);
    }
}

void LevelList::draw(Workspace& workspace, Actions& actions) {
    const Project project = workspace.project();
    draw_title(actions);
    const LevelEntry* open = project.levels.find(workspace.level_id());
    const bool follows = open != nullptr && open->id != followed_;
    if (follows) {
        closed_folders_.erase(open->folder);
    }
    const std::vector<Row> rows = rows_of(project);
    if (rows.empty()) {
        paragraph(project.levels.empty() ? "Click + to add a level." : "No level matches.");
    }
    const ScrollArea scroll("levels");
    const TightRows tight;
    ListControls controls("Levels", actions,
                          {"level.rename", "level.delete", {"level.duplicate", "level.folder", "level.resize"}});
    std::vector<Id> listed;
    std::optional<std::size_t> chosen;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (!rows[index].is_folder && rows[index].entry == open) {
            chosen = listed.size();
            followed_ = follows && scroll_to_row(index) ? open->id : followed_;
        }
        if (!rows[index].is_folder) {
            listed.push_back(rows[index].entry->id);
        }
    }
    const std::vector<Id> selected = selected_levels(workspace);
    visible_rows(rows.size(), [&](std::size_t index) {
        const LevelEntry& entry = *rows[index].entry;
        if (rows[index].is_folder) {
            draw_folder(entry.folder);
        } else {
            draw_level_row(workspace, actions, controls, entry, std::ranges::count(selected, entry.id) > 0);
        }
        offer_level_drop(workspace, actions, project, entry);
    });
    if (const std::optional<std::size_t> next = controls.stepped_to(chosen, listed.size())) {
        select_levels(workspace, {listed[*next]});
    }
    controls.finish();
}

} // namespace ledge::editor
