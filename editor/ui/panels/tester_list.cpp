#include "ui/panels/tester_list.hpp"

#include "platform/files.hpp"
#include "ui/panels/action_widgets.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

constexpr int seconds_of_an_ending = 10;

std::pair<Icon, Color> sign_of_run(const TesterRun& run) {
    if (!run.was_played()) {
        return run.waits ? std::pair(Icon::history, colors().faint) : std::pair(Icon::error, colors().danger);
    }
    if (!run.is_current()) {
        return {Icon::warning, colors().warning};
    }
    return run.playback->ending == RunEnding::finished ? std::pair(Icon::flag, colors().good)
                                                       : std::pair(Icon::stop, colors().accent);
}

void watch_tester(const TesterRun& run, const Workspace& workspace, const Navigator& navigator, bool only_end) {
    Viewing viewing = view_tester_run(run, workspace.project());
    PlayTest& test = viewing.test;
    if (only_end) {
        const double from = std::max(0.0, run.playback->known_seconds - seconds_of_an_ending);
        test.seek(std::llround(from * test.world().movement().tick_rate));
        test.paused = false;
    }
    navigator.start_watching_tester(std::move(test));
    if (!viewing.warning.empty()) {
        show_notice(viewing.warning);
    }
}

/// Runs' names differ at their ends, so words go from the front.
std::string fitted_run_name(const std::string& name, float width) {
    std::string shown = name;
    for (std::size_t space = name.find(' '); space != std::string::npos && text_width(shown) > width;
         space = name.find(' ', space + 1)) {
        shown = "…" + name.substr(space);
    }
    return shown;
}

void draw_run_columns(ScreenRect row, const TesterRun& run, const Project& project) {
    constexpr float name_share = 0.36F;
    const auto column = [&row](float width) {
        const ScreenRect cut{row.x, row.y, std::min(width, row.width), row.height};
        row.x += cut.width;
        row.width -= cut.width;
        return cut;
    };
    const auto [icon, color] = sign_of_run(run);
    draw_icon(column(scaled(28)), icon, color);
    const ScreenRect name = column(row.width * name_share);
    draw_text(name, fitted_run_name(run.file.name, name.width), colors().text);
    if (run.was_played()) {
        draw_text(column(scaled(46)), clock_words(run.playback->seconds), colors().muted, Align::right, Font::small);
        draw_text(column(scaled(72)), death_words(run), colors().muted, Align::right, Font::small);
    }
    column(scaled(12));
    const std::string ending = ending_words(run, project);
    draw_text(row, ending, run.is_current() ? colors().muted : color, Align::left, Font::small);
    tooltip(path_text(run.file.path) + "\n" + ending);
    ui().probe.add_fact("run " + run.file.name, ending);
}

void draw_tester_row(const TesterRun& run, const TesterTab& tab, Workspace& workspace, const Navigator& navigator,
                     Actions& actions) {
    constexpr int buttons = 3;
    const IdScope scope(path_text(run.file.path));
    const Hit row = hit_area(run.file.name, {free_area().width - buttons * control_height(), control_height()});
    if (row.hovered) {
        fill_rect(row.area, colors().control.faded(0.5), scaled(4));
        tab.display.pointed = run.playback;
    }
    draw_run_columns(row.area, run, workspace.project());
    const auto has_clicked = [](const std::string& name, Icon icon, bool enabled) {
        ImGui::SameLine();
        return icon_button(name, icon, {.enabled = enabled});
    };
    const bool only_end = has_clicked("Watch the end of " + run.file.name, Icon::step, run.was_played());
    if (only_end || (row.clicked && run.was_played())) {
        actions.request([run, &workspace, navigator, only_end] { watch_tester(run, workspace, navigator, only_end); });
    }
    if (has_clicked(fmt::format("Keep {} as a test", run.file.name), Icon::save, run.is_current())) {
        actions.request([run, &workspace] {
            workspace.document.apply("Save run", [&](Project& project) { keep_tester_run(run, project); });
            show_notice("It is now among the saved runs in the Check tab.");
        });
    }
    if (has_clicked("Close " + run.file.name, Icon::close, true)) {
        actions.request([&runs = tab.runs, file = run.file.path] { runs.close(file); });
    }
}

void draw_tester_heading(const TesterTab& tab, Actions& actions) {
    constexpr std::string_view closing = "Close all";
    const float chip_width = scaled(62);
    const float gap = scaled(4);
    const std::string summary = summary_words(tab.runs.runs());
    ImGui::Dummy(
        {std::max(0.0F, free_area().width - 2 * (chip_width + gap) - button_width(closing) - gap), control_height()});
    draw_text(last_item_area(), summary, colors().muted);
    ui().probe.add_fact("testers", tab.runs.busy() ? "" : summary);
    for (const auto& [label, shown] : {std::pair("Trails", &tab.display.trails), {"Deaths", &tab.display.deaths}}) {
        ImGui::SameLine(0, gap);
        *shown = chip(label, *shown, colors().accent, chip_width) != *shown;
    }
    ImGui::SameLine(0, gap);
    action_button(actions, "testers.close", {.height = control_height()}, closing);
}

} // namespace

void draw_tester_list(const TesterTab& tab, Workspace& workspace, const Navigator& navigator, Actions& actions) {
    draw_tester_heading(tab, actions);
    const ScrollArea scroll("testers");
    const TightRows rows;
    const std::vector<TesterRun>& runs = tab.runs.runs();
    visible_rows(runs.size(),
                 [&](std::size_t index) { draw_tester_row(runs[index], tab, workspace, navigator, actions); });
}

} // namespace ledge::editor
