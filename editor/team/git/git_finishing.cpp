// What the hooks do. Git calls a driver only for a file that both sides changed, so no driver sees that one side
// deleted what the other uses elsewhere. The two commits and their base still have it.
#include "platform/files.hpp"
#include "storage/native/documents.hpp"
#include "storage/project_files.hpp"
#include "storage/run_files.hpp"
#include "team/git/git_driver.hpp"
#include "team/git/repository.hpp"
#include "team/merge/conflicts.hpp"
#include "team/merge/documents.hpp"
#include "team/merge/variable_merge.hpp"

namespace ledge::editor {
namespace merging {
namespace {

namespace fs = std::filesystem;

class ProjectFinisher {
public:
    ProjectFinisher(Repository& repository, fs::path folder, const Sides<std::string>& commits)
        : repository_(repository), folder_(std::move(folder)), commits_(commits) {}

    void finish(std::vector<std::string>& sentences) {
        auto sides =
            commits_.each([this](const std::string& commit) { return repository_.project_at(commit, folder_); });
        if (!sides.base || !sides.ours || !sides.theirs || !holds_project(folder_)) {
            return;
        }
        bring_back_listed_files(load_project(folder_));
        const Project before = load_project(folder_);
        Project merged = before;
        const Project ours = without_dropped_changes(*sides.ours, *sides.base);
        const Project theirs = without_dropped_changes(*sides.theirs, *sides.base);
        follow_renamed_variables(merged, {&*sides.base, &ours, &theirs});
        mend_across_files(merged, {&*sides.base, &ours, &theirs});
        save(merged, before);
        const auto tell = [&](const std::vector<ConflictNote>& notes, const std::vector<ConflictNote>& earlier) {
            for (const ConflictNote& note : notes) {
                if (std::ranges::count(earlier, note.handle, &ConflictNote::handle) == 0) {
                    sentences.push_back(note.subject);
                }
            }
        };
        tell(conflicts_outside_levels(merged), conflicts_outside_levels(before));
        for (const Id level : mended_levels(merged, before)) {
            tell(conflicts_in_level(merged, level), conflicts_in_level(before, level));
        }
    }

private:
    static std::vector<Id> mended_levels(const Project& merged, const Project& before) {
        std::vector<Id> levels;
        for (const LevelEntry& entry : merged.levels) {
            const LevelEntry* earlier = before.levels.find(entry.id);
            if (earlier != nullptr ? earlier->content != entry.content : entry.content.get() != nullptr) {
                levels.push_back(entry.id);
            }
        }
        return levels;
    }

    [[nodiscard]] fs::path path_of(const std::string& file) const { return path_inside(folder_, file); }

    /// Git leaves a file that one side deleted and the other changed. If it is gone, the user has chosen already.
    [[nodiscard]] Project without_dropped_changes(Project side, const Project& base) const {
        for (const LevelEntry& entry : base.levels) {
            if (side.levels.contains(entry.id) && !is_there(path_of(side.levels.at(entry.id).file))) {
                side.levels.edit(entry.id).content = entry.content;
            }
        }
        for (const Tileset& tileset : base.tilesets) {
            if (side.tilesets.contains(tileset.id) && !is_there(path_of(side.tilesets.at(tileset.id).file))) {
                side.tilesets.edit(tileset.id) = tileset;
            }
        }
        return side;
    }

    /// Staging lets `git merge --abort` undo it, and for that reason must not take in changes of the user's own.
    void write(const std::string& file, const std::string& bytes) const {
        const std::string name = repository_.name_of(path_of(file));
        const bool is_as_staged = repository_.ask({"--literal-pathspecs", "diff", "--quiet", "--", name}).has_value();
        write_file(path_of(file), bytes);
        if (is_as_staged) {
            repository_.run({"--literal-pathspecs", "add", "--force", "--", name});
        }
    }

    /// If one side has the file and the other deleted it.
    void bring_back(const std::string& file) const {
        if (is_there(path_of(file))) {
            return;
        }
        const std::optional<std::string> ours = repository_.file_at(commits_.ours, path_of(file));
        const std::optional<std::string> theirs = repository_.file_at(commits_.theirs, path_of(file));
        if (ours.has_value() != theirs.has_value()) {
            write(file, ours ? *ours : *theirs);
        }
    }

    void bring_back_listed_files(const Project& project) const {
        for (const Tileset& tileset : project.tilesets) {
            bring_back(tileset.file);
        }
        for (const LevelEntry& entry : project.levels) {
            bring_back(entry.file);
        }
    }

    /// ledge.json comes last, so that it never names a file that is not there yet.
    void save(const Project& merged, const Project& before) const {
        bring_back_listed_files(merged);
        for (const auto& [key, image] : *merged.images) {
            if (!before.images->contains(key)) {
                bring_back(key);
            }
        }
        for (const Tileset& tileset : merged.tilesets) {
            if (before.tilesets.contains(tileset.id) && before.tilesets.at(tileset.id) != tileset) {
                write(tileset.file, native::print_tileset(tileset, path_of(tileset.file)));
            }
        }
        for (const Id level : mended_levels(merged, before)) {
            const std::string& name = merged.levels.at(level).file;
            write(name, native::print_level(merged.level(level), path_of(name)));
        }
        for (const SavedRun& run : merged.runs) {
            if (before.runs.at(run.id) != run) {
                write(run.file, run_file_text(run, merged));
            }
        }
        const std::string file(project_file_name);
        if (const std::string text = native::print_project(merged, file); text != native::print_project(before, file)) {
            write(file, text);
        }
    }

    Repository& repository_;
    fs::path folder_;
    const Sides<std::string>& commits_;
};

std::string commit_named(const Repository& repository, const std::string& name) {
    const auto commit = repository.ask_line({"rev-parse", "--verify", "--end-of-options", name + "^{commit}"});
    if (!commit) {
        throw Error(name == "MERGE_HEAD" ? "no merge is under way; name the other commit with --theirs"
                                         : name + " is not a commit");
    }
    return *commit;
}

/// A cherry-pick merges one commit's own changes, so its base is that commit's parent.
std::optional<std::string> base_of(const Repository& repository, const Sides<std::string>& commits,
                                   const std::string& their_name) {
    return their_name == "CHERRY_PICK_HEAD"
               ? repository.ask_line({"rev-parse", "--verify", "--quiet", commits.theirs + "^"})
               : repository.ask_line({"merge-base", commits.ours, commits.theirs});
}

/// Only those that the next commit changes, so that a conflict which was committed on purpose blocks no other work.
std::vector<std::string> staged_with_conflicts(const Repository& repository) {
    const std::vector<std::string> changed =
        repository.ask_list({"diff-index", "--cached", "--name-only", "-z", "HEAD"});
    std::vector<std::string> files =
        repository.ask_list({"ls-files", "-z", "--deduplicate", "--", ":(attr:merge=ledge)"});
    std::erase_if(files, [&](const std::string& file) {
        const bool is_changed = std::ranges::count(changed, file) > 0;
        const std::string text =
            is_changed ? repository.file_at(":0", repository.top() / path_from_text(file)).value_or("") : "";
        return text.find("\n  \"conflicts\": ") == std::string::npos && text.find("\n#theirs ") == std::string::npos;
    });
    return files;
}

} // namespace
} // namespace merging

FinishedMerge finish_merge(const std::filesystem::path& folder, const std::string& ours, const std::string& theirs) {
    merging::Repository repository(folder);
    merging::Sides<std::string> commits{
        {}, merging::commit_named(repository, ours), merging::commit_named(repository, theirs)};
    commits.base = merging::base_of(repository, commits, theirs).value_or(commits.ours);
    FinishedMerge finished;
    if (commits.agreed() == nullptr) {
        for (const std::string& file :
             repository.ask_list({"ls-files", "-z", "--deduplicate", "--", ":(glob,attr:merge=ledge)**/ledge.json"})) {
            const std::filesystem::path project = (repository.top() / path_from_text(file)).parent_path();
            merging::ProjectFinisher(repository, project, commits).finish(finished.restored);
        }
    }
    finished.unresolved = merging::staged_with_conflicts(repository);
    return finished;
}

} // namespace ledge::editor
