// A search box over every command, level, entity and tile.
#include "ui/dialogs/editor_dialogs.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/tile_browser.hpp"

namespace ledge::editor {
namespace {

class CommandPalette final : public Dialog {
public:
    CommandPalette(Actions& actions, Workspace& workspace, const Navigator& navigator)
        : Dialog("Command palette", 560),
          actions_(actions),
          workspace_(workspace),
          navigator_(navigator),
          findings_(find_by_name("", actions, workspace, navigator)) {}

private:
    void draw() override {
        const bool take_focus = just_opened() || std::exchange(lost_focus_, false);
        const bool typed = text_input("Search", query_, "A command, a level, an entity or a tile", take_focus);
        if (typed) {
            findings_ = find_by_name(query_, actions_, workspace_, navigator_);
            chosen_ = 0;
        }
        const bool moved = move_choice();
        const float room = ImGui::GetIO().DisplaySize.y - scaled(140);
        ImGui::BeginChild("findings", {0, std::clamp(room, scaled(60), scaled(336))});
        draw_findings(typed || moved);
        ImGui::EndChild();
        if (key_pressed(Key::enter) && findings_.empty()) {
            lost_focus_ = true;
        } else if (key_pressed(Key::enter)) {
            close(findings_[chosen_].go);
        }
    }

    bool move_choice() {
        const bool down = key_pressed(Key::down);
        if (findings_.empty() || (!down && !key_pressed(Key::up))) {
            return false;
        }
        chosen_ = (chosen_ + (down ? 1 : findings_.size() - 1)) % findings_.size();
        return true;
    }

    void draw_findings(bool show_choice) {
        if (findings_.empty()) {
            paragraph("Nothing has that name.");
            return;
        }
        art_.use(workspace_.project());
        ui().probe.add_fact("palette", findings_[chosen_].title);
        const TightRows rows;
        if (show_choice) {
            scroll_to_row(chosen_);
        }
        visible_rows(findings_.size(), [&](std::size_t index) {
            const FoundItem& finding = findings_[index];
            const Hit hit = list_row(finding.title, {.selected = index == chosen_,
                                                     .icon = finding.icon,
                                                     .detail = finding.detail,
                                                     .indent = finding.icon == Icon::none ? scaled(22) : 0});
            if (finding.tile) {
                const ScreenRect box{hit.area.x + scaled(2), hit.area.y, hit.area.height, hit.area.height};
                draw_tile_picture(box.grown(-scaled(3)), art_, finding.tile);
            }
            if (hit.clicked) {
                close(finding.go);
            }
        });
    }

    Actions& actions_;
    Workspace& workspace_;
    Navigator navigator_;
    TileArt art_;
    std::string query_;
    std::vector<FoundItem> findings_;
    std::size_t chosen_ = 0;
    bool lost_focus_ = false;
};

} // namespace

std::unique_ptr<Dialog> command_palette(Actions& actions, Workspace& workspace, const Navigator& navigator) {
    return std::make_unique<CommandPalette>(actions, workspace, navigator);
}

} // namespace ledge::editor
