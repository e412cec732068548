// Tells a repository of the driver: which files it is for, how to start it, and the hooks that look across files.
#include "platform/files.hpp"
#include "storage/project_files.hpp"
#include "storage/run_files.hpp"
#include "team/git/git_driver.hpp"
#include "team/git/repository.hpp"

#include <fmt/format.h>

namespace ledge::editor {
namespace merging {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view hook_signature = "# Written by ledge merge --install, which replaces it.";

struct Hook {
    std::string_view name;
    std::string_view script; ///< It calls the function `finish`.
};

// While it merges, git names each of the other commits in a variable GITHEAD_<commit>.
constexpr std::array<Hook, 5> merge_hooks{{
    {"pre-merge-commit", R"(for theirs in $(env | sed -n 's/^GITHEAD_\([0-9a-f]*\)=.*/\1/p'); do
    finish --theirs "$theirs" || exit
done
)"},
    {"post-index-change", R"(# No other hook runs when a merge stops at a conflict.
[ "$1" = 1 ] || exit 0
for theirs in $(env | sed -n 's/^GITHEAD_\([0-9a-f]*\)=.*/\1/p'); do
    finish --theirs "$theirs" 2>/dev/null
done
exit 0
)"},
    {"pre-commit", R"(for theirs in MERGE_HEAD HEAD; do
    if git rev-parse --quiet --verify $theirs >/dev/null; then
        finish --theirs $theirs
        exit
    fi
done
)"},
    {"prepare-commit-msg", R"hook(# A rebase and a cherry-pick commit without pre-commit.
if [ -d "$(git rev-parse --git-path rebase-merge)" ]; then
    finish --theirs HEAD
elif git rev-parse --quiet --verify CHERRY_PICK_HEAD >/dev/null; then
    finish --theirs CHERRY_PICK_HEAD
fi
)hook"},
    {"post-rewrite", R"([ "$1" = rebase ] && read -r _ first _ || exit 0
ours=$(git rev-parse --quiet --verify "$first^") || exit 0
state=$(git rev-parse --git-path rebase-merge)
theirs=$(cat "$state/orig-head" 2>/dev/null || echo ORIG_HEAD)
finish --ours "$ours" --theirs "$theirs"
)"},
}};

std::string replaced_letters(std::string_view text, std::string_view letters, std::string_view before,
                             std::string_view after = "") {
    std::string result;
    for (const char letter : text) {
        const bool is_special = letters.find(letter) != std::string_view::npos;
        result.append(is_special ? before : "").append(1, letter).append(is_special ? after : "");
    }
    return result;
}

std::string shell_quoted(const fs::path& path) {
    return "'" + replaced_letters(path_text(path), "'", "'\\", "'") + "'";
}

/// A pattern for just this file, in the quotes that .gitattributes takes.
std::string attribute_pattern(const std::string& file) {
    return "\"/" + replaced_letters(replaced_letters(file, "*?[\\", "\\"), "\"\\", "\\") + "\"";
}

std::vector<std::string> attribute_lines(const Project& project) {
    std::vector<std::string> lines{"/ledge.json", "/levels/*.json", "/tilesets/*.json", "/runs/*.inputs"};
    const auto add_files = [&](const auto& things, std::string_view usual_folder) {
        for (const auto& thing : things) {
            const bool fits_a_line = thing.file.find_first_of("\r\n") == std::string::npos;
            if (fits_a_line && path_text(path_from_text(thing.file).parent_path()) != usual_folder) {
                lines.push_back(attribute_pattern(thing.file));
            }
        }
    };
    add_files(project.levels, "levels");
    add_files(project.tilesets, "tilesets");
    for (std::string& line : lines) {
        line += " merge=ledge";
    }
    // An export numbers its tiles, so even lines that merge cleanly could give a wrong level.
    lines.emplace_back("/export/** merge=binary");
    return lines;
}

/// It stands in the project's own folder, so its patterns reach nothing else and survive a move of the folder.
void write_attributes(const fs::path& folder, const Project& project) {
    const fs::path file = path_inside(folder, ".gitattributes");
    const std::string before = is_there(file) ? read_file(file) : "";
    const std::vector<std::string_view> present = run_lines(before);
    const std::string_view line_end = before.find("\r\n") != std::string::npos ? "\r\n" : "\n";
    std::string text = before;
    for (const std::string& line : attribute_lines(project)) {
        if (std::find(present.begin(), present.end(), line) == present.end()) {
            text.append(text.empty() || text.ends_with('\n') ? "" : line_end).append(line).append(line_end);
        }
    }
    if (text != before) {
        write_file(file, text);
    }
}

void write_hook(const fs::path& file, const Hook& hook, const fs::path& program) {
    write_file(file, fmt::format(R"(#!/bin/sh
{}
finish() {{
    ledge={}
    if [ -x "$ledge" ]; then
        "$ledge" merge --finish "$@"
    else
        echo "Ledge has moved, so this merge was not checked. Run ledge merge --install again." >&2
    fi
}}
{})",
                                 hook_signature, shell_quoted(program), hook.script));
    make_runnable(file);
}

/// Returns what to tell the user of the hooks that are someone else's, and are left alone.
std::string write_hooks(const Repository& repository, const fs::path& program) {
    const auto git_path = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), "rev-parse");
        return repository.top() / path_from_text(repository.ask_line(std::move(arguments)).value_or(""));
    };
    const fs::path hooks = git_path({"--git-path", "hooks"});
    const fs::path own_folder = git_path({"--git-common-dir"});
    std::vector<std::string_view> left;
    for (const Hook& hook : merge_hooks) {
        // A folder of hooks outside the repository's own may be committed, or serve other repositories.
        const fs::path file = hooks / hook.name;
        const bool is_free = leads_inside(own_folder, file) &&
                             (!is_there(file) || read_file(file).find(hook_signature) != std::string::npos);
        write_hook(is_free ? file : own_folder / "ledge-hooks" / hook.name, hook, program);
        if (!is_free) {
            left.push_back(hook.name);
        }
    }
    return left.empty() ? ""
                        : fmt::format("\nThese hooks in {} are not Ledge's to change: {}. Make each call the script of "
                                      "its name in {}, so that deleting what the other side uses stops a merge.",
                                      path_text(hooks), fmt::join(left, ", "), path_text(own_folder / "ledge-hooks"));
}

} // namespace
} // namespace merging

std::string install_merge_driver(const std::filesystem::path& project, const std::filesystem::path& program) {
    const Project loaded = load_project(project);
    const std::filesystem::path folder = project_folder(project);
    const merging::Repository repository(folder);
    // Git runs the command with a shell, after it has replaced what follows each percent sign.
    const std::string command =
        merging::replaced_letters(merging::shell_quoted(program), "%", "%") + " merge %O %A %B --path ./%P";
    repository.run({"config", "--local", "--replace-all", "merge.ledge.name", "Ledge project files"});
    repository.run({"config", "--local", "--replace-all", "merge.ledge.driver", command});
    merging::write_attributes(folder, loaded);
    return fmt::format("Git now merges this project's files with Ledge, in the repository {}. Commit the project's "
                       ".gitattributes, and set the driver up once in every other clone.{}",
                       path_text(repository.top()), merging::write_hooks(repository, program));
}

} // namespace ledge::editor
