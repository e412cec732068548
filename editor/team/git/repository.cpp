#include "team/git/repository.hpp"

#include "platform/files.hpp"
#include "platform/programs.hpp"
#include "storage/native/documents.hpp"
#include "storage/project_files.hpp"

#include <cstdlib>

namespace ledge::editor::merging {
namespace {

namespace fs = std::filesystem;

ProgramResult run_git(const fs::path& folder, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"git", "-C", path_text(folder)});
    try {
        return run_program(arguments);
    } catch (const std::system_error& failure) {
        throw Error("git cannot be started: " + failure.code().message());
    }
}

std::string without_line_end(std::string text) {
    return text.ends_with('\n') ? text.erase(text.size() - 1) : text;
}

Tileset tileset_in(const std::optional<std::string>& text, Tileset listed) {
    try {
        Tileset tileset = native::parse_tileset(text.value_or(""), path_from_text(listed.file));
        tileset.file = listed.file;
        return tileset;
    } catch (const Error& failure) {
        listed.read_error = failure.what();
        return listed;
    }
}

} // namespace

Repository::Repository(const fs::path& folder) {
    // Git sets GIT_DIR for the driver and the hooks of a linked worktree, and starts them at its top. It would then
    // take any folder that it is asked in for the top.
    const bool is_started_by_git = std::getenv("GIT_DIR") != nullptr;
    const ProgramResult result = run_git(is_started_by_git ? "." : folder, {"rev-parse", "--show-toplevel"});
    if (!result.succeeded) {
        throw file_error(folder, "is not in a git repository that can be used; run git init there, or clone one. " +
                                     ("Git says: " + without_line_end(result.errors)));
    }
    top_ = real_path(path_from_text(without_line_end(result.output)));
}

std::optional<std::string> Repository::ask(std::vector<std::string> arguments) const {
    ProgramResult result = run_git(top_, std::move(arguments));
    return result.succeeded ? std::optional(std::move(result.output)) : std::nullopt;
}

std::optional<std::string> Repository::ask_line(std::vector<std::string> arguments) const {
    const std::optional<std::string> text = ask(std::move(arguments));
    return text && !text->empty() ? std::optional(text->substr(0, text->find('\n'))) : std::nullopt;
}

std::vector<std::string> Repository::ask_list(std::vector<std::string> arguments) const {
    const std::string text = ask(std::move(arguments)).value_or("");
    std::vector<std::string> items;
    for (std::size_t start = 0; start < text.size(); start += items.back().size() + 1) {
        items.emplace_back(&text[start]);
    }
    return items;
}

void Repository::run(std::vector<std::string> arguments) const {
    if (const ProgramResult result = run_git(top_, std::move(arguments)); !result.succeeded) {
        throw file_error(top_, "git failed: " + without_line_end(result.errors));
    }
}

std::string Repository::name_of(const fs::path& file) const {
    return path_text(file.lexically_relative(top_));
}

std::optional<std::string> Repository::file_at(const std::string& commit, const fs::path& file) const {
    return ask({"cat-file", "--filters", commit + ":" + name_of(file)});
}

std::optional<std::string> Repository::checked_out(const fs::path& stored, const fs::path& as) const {
    const auto blob = ask_line({"hash-object", "-w", "--no-filters", "--", path_text(whole_path(stored))});
    return blob ? ask({"cat-file", "--filters", "--path=" + name_of(as), *blob}) : std::nullopt;
}

std::optional<std::string> Repository::checked_in(const fs::path& file, const fs::path& as) const {
    const auto blob = ask_line({"hash-object", "-w", "--path=" + name_of(as), "--", path_text(whole_path(file))});
    return blob ? ask({"cat-file", "blob", *blob}) : std::nullopt;
}

std::optional<Project> Repository::project_at(const std::string& commit, const fs::path& folder) {
    Project project;
    try {
        project = native::parse_project(file_at(commit, folder / project_file_name).value_or(""), {});
    } catch (const Error&) {
        return std::nullopt;
    }
    for (const Tileset& listed : std::exchange(project.tilesets, {})) {
        const Tileset tileset = tileset_in(file_at(commit, folder / path_from_text(listed.file)), listed);
        if (!project.tilesets.contains(tileset.id)) {
            project.tilesets.add(tileset);
        }
    }
    // Each item reads "MODE blob NAME<tab>FILE".
    std::map<std::string, std::string> blobs;
    for (const std::string& item : ask_list({"--literal-pathspecs", "ls-tree", "-rz", commit, "--", name_of(folder)})) {
        const std::size_t tab = item.find('\t');
        const std::size_t name = item.rfind(' ', tab) + 1;
        blobs[item.substr(tab + 1)] = item.substr(name, tab - name);
    }
    for (const LevelEntry& entry : IdList(project.levels)) {
        const std::string name = name_of(folder / path_from_text(entry.file));
        const std::string blob = blobs[name];
        const auto load = [top = top_, name, blob, file = path_from_text(entry.file)] {
            return native::parse_level(run_git(top, {"cat-file", "--filters", "--path=" + name, blob}).output, file);
        };
        project.levels.edit(entry.id).content = levels_.try_emplace(blob, Lazy<Level>::loaded_by(load)).first->second;
    }
    return project;
}

} // namespace ledge::editor::merging
