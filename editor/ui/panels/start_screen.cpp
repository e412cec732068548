#include "ui/panels/start_screen.hpp"

#include "platform/files.hpp"
#include "storage/project_files.hpp"
#include "ui/kit/viewport.hpp"
#include "ui/panels/action_widgets.hpp"

#include <set>

namespace ledge::editor {
namespace {

/// The part of a level around its start, or around its middle.
View sample_view(ScreenRect picture, const Project& project, const Level& level) {
    View view{picture, to_world(level.bounds()).center(), std::max(1.0F, scaled(1))};
    if (const Entity* start = find_player_start(project, level)) {
        view.center = to_world(start->position) - WorldPoint{0, picture.height / view.zoom / 6};
    }
    confine(view, to_world(level.bounds()));
    return view;
}

void draw_recent(Actions& actions, FileCommands& files, const Preferences& preferences) {
    section_title("Recent");
    if (preferences.recent.empty()) {
        paragraph("Projects that you save or open will be listed here.", colors().faint);
    }
    const ScrollArea scroll("recent");
    for (const RecentProject& project : preferences.recent) {
        const std::string place = path_text(project.folder);
        const IdScope scope(place);
        if (list_row(project.name, {.icon = Icon::project, .detail = place, .height = scaled(28)}).clicked) {
            actions.request([&files, folder = project.folder] { files.open(folder); });
        }
    }
}

} // namespace

void StartScreen::load_samples() {
    samples_.emplace();
    for (const std::filesystem::path& folder : entries_of(samples_folder_)) {
        try {
            auto sample = std::make_unique<Sample>();
            sample->folder = folder;
            sample->project = load_project(folder);
            if (!sample->project.levels.empty() && sample->project.levels[0].content.get() != nullptr) {
                samples_->push_back(std::move(sample));
            }
        } catch (const Error&) {
            continue;
        }
    }
}

void StartScreen::draw_samples(Actions& actions, FileCommands& files) {
    if (!samples_) {
        load_samples();
    }
    if (samples_->empty()) {
        return;
    }
    section_title("Samples");
    const float gap = scaled(12);
    const auto count = static_cast<float>(samples_->size());
    const float width = std::floor((free_area().width - gap * (count - 1)) / count);
    const float caption = scaled(32);
    const float height = std::clamp(free_area().height - scaled(150), scaled(100), scaled(230));
    for (const std::unique_ptr<Sample>& sample : *samples_) {
        if (sample != samples_->front()) {
            ImGui::SameLine(0, gap);
        }
        const Hit card = hit_area(sample->project.name, {width, height});
        const ScreenRect picture{card.area.x, card.area.y, width, height - caption};
        const ScreenRect label{picture.x + scaled(10), picture.bottom(), width - scaled(20), caption};
        fill_rect(card.area, card.hovered ? colors().control : colors().popup);
        draw_text(label, sample->project.name, colors().text, Align::left, Font::bold);
        draw_text(label, "Opens a copy", colors().faint, Align::right, Font::small);
        {
            const ClipScope clip(picture);
            const Level& level = sample->project.levels[0].content.value();
            draw_art(sample->renderer.draw(sample->project, level, sample_view(picture, sample->project, level), {}));
        }
        outline_rect(card.area, card.hovered ? colors().accent : colors().border, scaled(1));
        if (card.clicked) {
            actions.request([&files, folder = sample->folder] { files.open_copy(folder); });
        }
    }
}

void StartScreen::draw(Actions& actions, FileCommands& files, const Preferences& preferences) {
    const ScreenRect area = free_area();
    const float width = std::min(area.width - scaled(32), scaled(860));
    const float top = std::max(scaled(12), std::round((area.height - scaled(600)) / 2));
    ImGui::SetCursorScreenPos({std::round(area.center().x - width / 2), area.y + top});
    ImGui::BeginChild("start", {width, std::max(area.height - top - scaled(12), 1.0F)});
    heading("Ledge");
    paragraph("Paint a level, press F5, and play it. Drop a sprite sheet, a text level or a project here to begin.");
    vertical_space(10);
    const float third = std::floor((width - 2 * scaled(12)) / 3);
    action_button(actions, "file.new_from_sheet", {ButtonKind::primary, Icon::image, third}, "New from a sprite sheet");
    ImGui::SameLine(0, scaled(12));
    action_button(actions, "file.new", {ButtonKind::plain, Icon::add, third}, "New from a template");
    ImGui::SameLine(0, scaled(12));
    action_button(actions, "file.open", {ButtonKind::plain, Icon::folder_open, third}, "Open");
    vertical_space(12);
    draw_samples(actions, files);
    vertical_space(12);
    draw_recent(actions, files, preferences);
    ImGui::EndChild();
}

} // namespace ledge::editor
