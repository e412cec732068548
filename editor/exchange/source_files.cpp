#include "exchange/source_files.hpp"

#include "base/text_search.hpp"
#include "base/wording.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace ledge::editor {
namespace {

std::optional<std::filesystem::path> entry_named(const std::filesystem::path& folder,
                                                 const std::filesystem::path& name) {
    if (is_there(folder / name)) {
        return folder / name;
    }
    std::optional<std::filesystem::path> found;
    for (const std::filesystem::path& entry : unsorted_entries_of(folder)) {
        if (lower_text(path_text(entry.filename())) != lower_text(path_text(name))) {
            continue;
        }
        if (found) {
            throw file_error(folder / name, "several files have this name in another letter case");
        }
        found = entry;
    }
    return found;
}

std::optional<std::filesystem::path> follow_names(std::filesystem::path place,
                                                  std::span<const std::filesystem::path> names) {
    for (const std::filesystem::path& name : names) {
        const std::optional<std::filesystem::path> next = entry_named(place, name);
        if (!next) {
            return std::nullopt;
        }
        place = *next;
    }
    return is_file(place) ? std::optional(place) : std::nullopt;
}

} // namespace

std::optional<std::filesystem::path> find_source_file(const std::filesystem::path& folder, std::string_view written) {
    std::string text(written);
    std::replace(text.begin(), text.end(), '\\', '/');
    const std::filesystem::path path = path_from_text(text).lexically_normal();
    const std::vector<std::filesystem::path> names(path.begin(), path.end());
    std::optional<std::filesystem::path> found;
    if (!is_on_another_computer(folder / path, folder)) {
        found = path.is_absolute() && is_file(path) ? path : follow_names(folder, names);
    }
    const bool is_absolute = text.starts_with('/') || text.find(":/") != std::string::npos;
    for (std::size_t skipped = 1; is_absolute && !found && skipped < names.size(); ++skipped) {
        found = follow_names(folder, std::span(names).subspan(skipped));
    }
    return found;
}

std::vector<std::filesystem::path> files_within(const std::filesystem::path& folder, std::string_view extensions) {
    constexpr int most_entries = 200'000;
    const std::vector<std::string> wanted = split_text(extensions, ' ');
    std::vector<std::filesystem::path> files;
    int count = 0;
    walk_folder(folder, [&](const std::filesystem::path& entry) {
        const std::string name = path_text(entry.filename());
        if (++count > most_entries) {
            throw file_error(folder, "holds more than " + std::to_string(most_entries) +
                                         " files; name the folder that has the maps");
        }
        if (name.starts_with('.') || name == "node_modules" || name == "backups") {
            return Walk::not_into_it;
        }
        if (std::ranges::count(wanted, slug_of(path_text(entry.extension()))) > 0 && is_file(entry)) {
            files.push_back(entry);
        }
        return Walk::on;
    });
    return files;
}

std::filesystem::path require_source_file(const std::filesystem::path& referrer, std::string_view written) {
    const std::optional<std::filesystem::path> found = find_source_file(referrer.parent_path(), written);
    if (!found) {
        throw file_error(referrer, "refers to \"" + std::string(written) + "\", which is not there");
    }
    // The files of /proc have no size, and reading one may never end.
    if (facts_of(*found).size == 0) {
        throw file_error(referrer, "refers to \"" + std::string(written) + "\", which is empty");
    }
    return *found;
}

} // namespace ledge::editor
