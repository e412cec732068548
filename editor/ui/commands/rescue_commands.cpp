#include "ui/commands/rescue_commands.hpp"

#include "platform/files.hpp"
#include "ui/dialogs/common_dialogs.hpp"
#include "ui/kit/context.hpp"

#include <fmt/chrono.h>

namespace ledge::editor {
namespace {

std::string moment_text(std::chrono::system_clock::time_point time) {
    return fmt::format("{:%a %d %b %Y, %H:%M:%S}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

} // namespace

void RescueCommands::offer_unsaved_work(bool asked) {
    const auto offer = [this, asked](const std::vector<recovery::UnsavedWork>& found) {
        if (found.empty()) {
            if (asked) {
                prompts_.show_failure("Nothing to recover", "No work was left unsaved by a crash.");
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
        prompts_.dialogs.open(choice_dialog(std::move(request)));
    };
    session_.find_unsaved_work({offer, prompts_.failure("Unsaved work could not be looked for")});
}

void RescueCommands::confirm_discard(const recovery::UnsavedWork& work) {
    const auto keep = [this] { offer_unsaved_work(false); };
    const auto discard = [keep, work] {
        recovery::discard_unsaved_work(work);
        keep();
    };
    prompts_.dialogs.open(message_dialog("Discard this work?",
                                         fmt::format("The unsaved changes to \"{}\" will be gone for good.", work.name),
                                         {{"Cancel", keep}, {"Discard", discard, true}}));
}

void RescueCommands::recover(const recovery::UnsavedWork& work) {
    const auto show = [this](const recovery::RecoveredWork& recovered) { show_recovered(recovered); };
    files_.unless_work_is_lost(
        [this, work, show] { session_.recover(work, {show, prompts_.failure("The work could not be recovered")}); });
}

void RescueCommands::show_recovered(const recovery::RecoveredWork& recovered) {
    show_notice("Your work is back. It is not saved yet.");
    if (recovered.conflicts > 0) {
        editor_.panels.bottom_tab = BottomTab::problems;
        prompts_.show_failure("The project has changed since", "Your work is merged with those changes. Where they "
                                                               "clash, Problems has both sides to choose from.");
    } else if (!recovered.folder_error.empty()) {
        prompts_.show_failure("The project's folder cannot be read",
                              recovered.folder_error + "\n\nYour work is open as a new project.");
    }
}

void RescueCommands::offer_versions(const std::filesystem::path& folder) {
    const auto show = [this, folder](const std::vector<ListedVersion>& versions) { show_versions(folder, versions); };
    session_.examine_versions(folder, {show, prompts_.failure("Versions could not be looked for")});
}

void RescueCommands::show_versions(const std::filesystem::path& folder, const std::vector<ListedVersion>& versions) {
    if (versions.empty()) {
        prompts_.show_failure("No earlier versions", "Ledge keeps one each time that it opens or saves a project.");
        return;
    }
    const bool is_open = session_.folder() == folder;
    ChoiceRequest request{"Earlier versions",
                          is_open ? "Restoring one is an edit like any other: you can undo it, and nothing is written "
                                    "until you save."
                                  : "A version opens as a new project, which you can save elsewhere."};
    for (std::size_t position = 0; position < versions.size(); ++position) {
        const bool is_oldest = position + 1 == versions.size();
        if (const std::string& file = versions[position].damaged_file; !file.empty()) {
            request.choices.push_back(
                {moment_text(versions[position].time), "Damaged", file + " is unreadable in this version too."});
            request.chosen += request.chosen == position && !is_oldest ? 1 : 0;
            continue;
        }
        request.choices.push_back({moment_text(versions[position].time), position == 0 ? "Newest" : "",
                                   is_oldest ? "The oldest version that is kept."
                                             : recovery::changed_files(versions[position], versions[position + 1])});
    }
    const auto take = [this, versions, is_open](std::size_t chosen) {
        const recovery::SavedVersion& version = versions[chosen];
        if (is_open) {
            const auto tell = [version] { show_notice("Restored the version of " + moment_text(version.time)); };
            session_.restore(version, {tell, prompts_.failure("The version could not be restored")});
        } else {
            files_.unless_work_is_lost([this, version] {
                session_.open_version(version, {{}, prompts_.failure("The version could not be opened")});
            });
        }
    };
    request.answers = {{"Cancel"}, {is_open ? "Restore" : "Open a copy", take}};
    prompts_.dialogs.open(choice_dialog(std::move(request)));
}

} // namespace ledge::editor
