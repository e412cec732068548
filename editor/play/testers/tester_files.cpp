#include "play/testers/tester_files.hpp"

#include "base/wording.hpp"
#include "exchange/import.hpp"
#include "platform/files.hpp"
#include "storage/project_files.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

namespace fs = std::filesystem;

/// Nothing if it is not named as a file of inputs. Browsers and mail programs may add ".txt".
std::optional<std::string> without_inputs_extension(const fs::path& file) {
    const std::string name = path_text(file);
    for (const std::string_view ending : {".inputs", ".inputs.txt"}) {
        if (lower_text(name).ends_with(ending)) {
            return name.substr(0, name.size() - ending.size());
        }
    }
    return std::nullopt;
}

struct FolderOfRuns {
    std::vector<TesterFile> files;
    bool is_too_large = false;
};

/// It leaves out what is hidden, and projects, whose runs are their tests.
FolderOfRuns look_for_runs(const fs::path& folder) {
    FolderOfRuns found;
    int count = 0;
    found.is_too_large = !walk_folder(folder, [&](const fs::path& path) {
        if (++count > max_tester_folder_entries) {
            return Walk::stop;
        }
        if (path_text(path.filename()).starts_with('.') || (is_folder(path) && holds_project(path))) {
            return Walk::not_into_it;
        }
        if (const auto name = without_inputs_extension(path.lexically_relative(folder)); name && !is_folder(path)) {
            found.files.push_back({path, *name});
        }
        return Walk::on;
    });
    return found;
}

Replay read_checked_replay(const fs::path& file) {
    const FileFacts facts = facts_of(file);
    if (facts.kind != FileKind::file) {
        throw Error("cannot be read: " + (facts.failure ? facts.failure.message() : "it is not a file"));
    }
    if (facts.size > max_tester_file_bytes) {
        throw Error(fmt::format("is larger than the limit of {} MB for a run", max_tester_file_bytes >> 20U));
    }
    Replay replay = parse_replay(read_file(file), path_text(file));
    if (replay.ticks() == 0) {
        throw Error("holds no inputs");
    }
    if (replay.ticks() > max_tester_ticks) {
        throw Error(fmt::format("is longer than the limit of {} ticks", max_tester_ticks));
    }
    return replay;
}

} // namespace

bool holds_tester_runs(const fs::path& path) {
    if (!is_folder(path)) {
        return without_inputs_extension(path).has_value();
    }
    return !holds_project(path) && !look_for_runs(path).files.empty() && !holds_maps(path);
}

std::vector<TesterFile> find_tester_files(const std::vector<fs::path>& paths) {
    std::vector<TesterFile> files;
    for (const fs::path& given : paths) {
        const fs::path path = whole_path(given).lexically_normal();
        if (!is_folder(path)) {
            files.push_back({path, without_inputs_extension(path.filename()).value_or(path_text(path.filename()))});
            continue;
        }
        const FolderOfRuns found = look_for_runs(path);
        if (found.is_too_large) {
            throw file_error(path, fmt::format("holds more than the limit of {} files", max_tester_folder_entries));
        }
        if (found.files.empty() && paths.size() == 1) {
            throw file_error(path, "holds no .inputs files");
        }
        files.insert(files.end(), found.files.begin(), found.files.end());
    }
    return files;
}

Replay read_tester_file(const fs::path& file) {
    try {
        return read_checked_replay(file);
    } catch (const std::runtime_error& failure) {
        const std::string_view message = failure.what();
        const std::string naming = path_text(file) + ": ";
        throw Error(std::string(message.substr(message.starts_with(naming) ? naming.size() : 0)));
    }
}

} // namespace ledge::editor
