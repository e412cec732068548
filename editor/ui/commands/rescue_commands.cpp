#include "ui/commands/rescue_commands.hpp"

#include "platform/files.hpp"
#include "ui/dialogs/choice_dialog.hpp"

#include <fmt/chrono.h>

namespace ledge::editor {
namespace {

std::string moment_text(std::chrono::system_clock::time_point time) {
    return fmt::format("{:%a %d %b %Y, %H:%M:%S}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

std::string moment_text(std::filesystem::file_time_type time) {
    using std::chrono::system_clock;
    const auto age = std::filesystem::file_time_type::clock::now() - time;
    return moment_text(system_clock::now() - std::chrono::duration_cast<system_clock::duration>(age));
}

} // namespace

void RescueCommands::offer_unsaved_work(bool asked) {
    const auto offer = [this, asked](const std::vector<recovery::UnsavedWork>& found) {
        if (found.empty()) {
            if (asked) {
                errands_.show_failure("Nothing to recover", "No work was left unsaved by a crash.");
            }
            return;
        }
        ChoiceRequest request{"Recover unsaved work", "Ledge ended before this work was saved."};
        for (const recovery::UnsavedWork& work : found) {
            const std::string place = work.folder ? path_text(*work.folder) : "Never saved";
            request.choices.push_back(
                {work.name, moment_text(work.time), work.read_error.empty() ? place : work.read_error});
        }
        request.answers = {{"Discard…", [this, found](std::size_t chosen) { confirm_discard(found[chosen]); }},
                           {"Not now"},
                           {"Recover", [this, found](std::size_t chosen) { recover(found[chosen]); }}};
        errands_.dialogs.open(choice_dialog(std::move(request)));
    };
    errands_.run_blocking("Looking for unsaved work", "Unsaved work could not be looked for",
                          [offer, root = keeper_.recovery_folder](Progress&) -> Job::Completion {
                              return [offer, found = recovery::find_unsaved_work(root)] { offer(found); };
                          });
}

void RescueCommands::confirm_discard(const recovery::UnsavedWork& work) {
    const auto keep = [this] { offer_unsaved_work(false); };
    const auto discard = [keep, work] {
        recovery::discard_unsaved_work(work);
        keep();
    };
    errands_.dialogs.open(message_dialog("Discard this work?",
                                         fmt::format("The unsaved changes to \"{}\" will be gone for good.", work.name),
                                         {{"Cancel", keep}, {"Discard", discard, true}}));
}

void RescueCommands::recover(const recovery::UnsavedWork& work) {
    files_.unless_work_is_lost([this, work] {
        errands_.run_blocking(
            "Recovering", "The work could not be recovered", [this, work](Progress& progress) -> Job::Completion {
                return [this, work, recovered = recovery::recover(work, progress)] { adopt(work, recovered); };
            });
    });
}

void RescueCommands::adopt(const recovery::UnsavedWork& work, const recovery::RecoveredWork& recovered) {
    files_.adopt_unsaved("Recover unsaved work", recovered.project, recovered.on_disk,
                         recovered.on_disk ? work.folder : std::nullopt);
    keeper_.when_safe([work, claim = recovered.claim] { recovery::discard_unsaved_work(work); });
    editor_.workspace.notice = "Your work is back. It is not saved yet.";
    if (recovered.conflicts > 0) {
        editor_.bottom_tab = BottomTab::problems;
        errands_.show_failure("The project has changed since", "Your work is merged with those changes. Where they "
                                                               "clash, Problems has both sides to choose from.");
    } else if (!recovered.folder_error.empty()) {
        errands_.show_failure("The project's folder cannot be read",
                              recovered.folder_error + "\n\nYour work is open as a new project.");
    }
}

void RescueCommands::offer_versions(const std::filesystem::path& folder) {
    const Project saved = editor_.folder == folder ? *editor_.workspace.document.saved() : Project();
    errands_.run_blocking("Looking for versions", "Versions could not be looked for",
                          [this, folder, saved](Progress&) -> Job::Completion {
                              std::set<std::string> unreadable = unreadable_files(saved);
                              return [this, folder, unreadable] { show_versions(folder, unreadable); };
                          });
}

void RescueCommands::show_versions(const std::filesystem::path& folder, const std::set<std::string>& unreadable) {
    const std::vector<recovery::SavedVersion> versions = recovery::list_versions(keeper_.versions_folder, folder);
    if (versions.empty()) {
        errands_.show_failure("No earlier versions", "Ledge keeps one each time that it opens or saves a project.");
        return;
    }
    const bool is_open = editor_.folder == folder;
    ChoiceRequest request{"Earlier versions",
                          is_open ? "Restoring one is an edit like any other: you can undo it, and nothing is written "
                                    "until you save."
                                  : "A version opens as a new project, which you can save elsewhere."};
    for (std::size_t position = 0; position < versions.size(); ++position) {
        const bool is_oldest = position + 1 == versions.size();
        if (const std::string file = recovery::damaged_file(versions[position], folder, unreadable); !file.empty()) {
            request.choices.push_back(
                {moment_text(versions[position].time), "Damaged", file + " is unreadable in this version too."});
            request.chosen += request.chosen == position && !is_oldest ? 1 : 0;
            continue;
        }
        request.choices.push_back({moment_text(versions[position].time), position == 0 ? "Newest" : "",
                                   is_oldest ? "The oldest version that is kept."
                                             : recovery::changed_files(versions[position], versions[position + 1])});
    }
    request.answers = {{"Cancel"}, {is_open ? "Restore" : "Open a copy", [this, versions, is_open](std::size_t chosen) {
                                        is_open ? restore(versions[chosen]) : open_version(versions[chosen]);
                                    }}};
    errands_.dialogs.open(choice_dialog(std::move(request)));
}

void RescueCommands::restore(const recovery::SavedVersion& version) {
    const auto prepare = [this, version]() -> Job::Work {
        return [this, version, current = editor_.workspace.document.committed()](Progress& progress) {
            return Job::Completion([this, version, restored = recovery::load_version(version, current, progress)] {
                editor_.workspace.document.apply("Restore version", [&](Project& project) { project = restored; });
                editor_.workspace.notice = "Restored the version of " + moment_text(version.time);
            });
        };
    };
    const auto on_failure = [this](const std::string& cause) {
        errands_.show_failure("The version could not be restored", cause);
    };
    errands_.jobs.add({"Restoring", prepare, on_failure, true});
}

void RescueCommands::open_version(const recovery::SavedVersion& version) {
    files_.unless_work_is_lost([this, version] {
        errands_.run_blocking("Opening", "The version could not be opened", [this, version](Progress& progress) {
            return Job::Completion([this, project = recovery::load_version(version, {}, progress)] {
                files_.adopt_unsaved("Open version", project, std::nullopt, std::nullopt);
            });
        });
    });
}

} // namespace ledge::editor
