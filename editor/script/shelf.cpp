#include "script/shelf.hpp"

#include "base/lists.hpp"
#include "exchange/export/export_record.hpp"
#include "platform/files.hpp"

namespace ledge::editor {
namespace {

/// The checksum only finds the copy, whose bytes are then compared, so nothing is gained by forging one.
std::filesystem::path trusted_copy(const std::filesystem::path& folder, const Script& script) {
    return folder / (export_checksum(script.source) + ".lua");
}

/// It reads, and runs nothing.
void add_scripts_in(const std::filesystem::path& folder, const std::filesystem::path* trusted_folder,
                    std::vector<ShelvedScript>& found) {
    constexpr std::uintmax_t most_script_bytes = 1 << 20;
    constexpr std::size_t most_scripts = 200;
    for (const std::filesystem::path& file : entries_of(folder)) {
        const std::string name = path_text(file.filename());
        // An annotations file, such as ledge.d.lua, is for the text editor.
        if (slug_of(path_text(file.extension())) != "lua" || name.starts_with('.') || name.ends_with(".d.lua") ||
            !is_file(file) || found.size() == most_scripts) {
            continue;
        }
        ShelvedScript& one =
            found.emplace_back(ShelvedScript{{name}, trusted_folder != nullptr, trusted_folder == nullptr});
        try {
            if (facts_of(file).size > most_script_bytes) {
                throw file_error(file, "is over 1 MB, which is the most for a script that stays loaded");
            }
            one.script = read_script(one.is_projects ? path_inside(folder, name) : file);
            if (trusted_folder != nullptr) {
                const std::filesystem::path copy = trusted_copy(*trusted_folder, one.script);
                one.is_trusted = is_file(copy) && read_file(copy) == one.script.source;
            }
        } catch (const Error& failure) {
            one.failure = failure.what();
        }
    }
}

bool is_unchanged(const ShelvedScript& one, const ShelvedScript& other) {
    return one.script == other.script && one.is_projects == other.is_projects && one.is_trusted == other.is_trusted;
}

} // namespace

void load_declarations(ShelvedScript& shelved) {
    try {
        if (shelved.is_trusted && shelved.failure.empty()) {
            shelved.declarations = declarations_of(shelved.script, {.time_limit = std::chrono::seconds(2)});
        }
    } catch (const std::exception& failure) {
        shelved.failure = message_of(failure);
    }
}

ScriptShelf::ScriptShelf(std::filesystem::path own_folder, std::filesystem::path trusted_folder,
                         std::function<void()> wake)
    : own_folder_(std::move(own_folder)),
      trusted_folder_(std::move(trusted_folder)),
      watcher_(std::chrono::milliseconds(500), std::move(wake)) {
    watch();
}

void ScriptShelf::watch() {
    watcher_.watch([this, own = own_folder_, trusted = trusted_folder_, project = project_folder_,
                    known = scripts_]() mutable -> FileWatcher::Reaction {
        std::vector<ShelvedScript> found;
        add_scripts_in(own, nullptr, found);
        if (project && leads_inside(*project, *project / scripts_folder_name)) {
            add_scripts_in(*project / scripts_folder_name, &trusted, found);
        }
        if (std::ranges::equal(found, known, is_unchanged)) {
            return nullptr;
        }
        for (ShelvedScript& one : found) {
            const ShelvedScript* same = first_where(known, [&](const auto& old) { return is_unchanged(one, old); });
            same != nullptr ? static_cast<void>(one = *same) : load_declarations(one);
        }
        known = found;
        return [this, found, project] {
            if (project == project_folder_) {
                scripts_ = found;
                has_changed_ = true;
            }
        };
    });
}

bool ScriptShelf::poll(const std::optional<std::filesystem::path>& project_folder) {
    if (std::exchange(project_folder_, project_folder) != project_folder) {
        has_changed_ = std::erase_if(scripts_, [](const ShelvedScript& one) { return one.is_projects; }) > 0;
        watch();
    }
    watcher_.poll();
    return std::exchange(has_changed_, false);
}

void ScriptShelf::trust(const Script& script) {
    write_file(trusted_copy(trusted_folder_, script), script.source);
    watch();
}

} // namespace ledge::editor
