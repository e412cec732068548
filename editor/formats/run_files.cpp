#include "formats/run_files.hpp"

#include "formats/files.hpp"
#include "formats/text.hpp"

namespace ledge::editor {
namespace {

SavedRun run_in_file(const std::string& file) {
    return {derived_id({}, file), path_text(path_from_text(file).stem()), file};
}

} // namespace

SavedRun parse_run(std::string_view text, const std::string& file, const Project& project) {
    SavedRun run = run_in_file(file);
    try {
        refuse_conflict_markers(text, path_from_text(file));
        run.replay = parse_replay(text, file);
    } catch (const std::runtime_error& failure) {
        run.read_error = failure.what();
        return run;
    }
    for (const LevelEntry& entry : project.levels) {
        const bool is_named = entry.name == run.replay.level || (run.replay.level.empty() && !run.level);
        run.level = is_named ? entry.id : run.level;
    }
    return run;
}

std::string print_run(const SavedRun& run, const Project& project) {
    Replay replay = run.replay;
    if (const LevelEntry* entry = project.levels.find(run.level)) {
        replay.level = entry->name;
    }
    return format_replay(replay);
}

SavedRun& add_run(Project& project, std::string_view name, Id level, Replay replay) {
    FileNames names;
    for (const SavedRun& run : project.runs) {
        names.reserve(run.name + std::string(run_extension));
    }
    SavedRun run = run_in_file(std::string(runs_folder) + "/" + names.claim(name, run_extension));
    run.level = level;
    run.replay = std::move(replay);
    run.replay.level = project.levels.at(level).name;
    return project.runs.add(std::move(run));
}

} // namespace ledge::editor
