// Keeps the winning runs that `ledge check` found.
#include "cli/check_report.hpp"
#include "exchange/export/folder.hpp"
#include "platform/files.hpp"

namespace ledge::editor {

ProofFiles write_proofs(const Project& project, const ProjectCheck& check, const std::filesystem::path& folder,
                        const std::vector<std::string>& settings) {
    // Every level claims a name, so that a file is called the same whichever levels are checked.
    FileNames names;
    std::map<Id, std::string> file_names;
    for (const LevelEntry& entry : project.levels) {
        file_names[entry.id] = names.claim(entry.name, ".inputs");
    }
    constexpr std::string_view mark = "# A proof by ledge check, which replaces it.";
    std::string heading = std::string(mark) + '\n';
    for (std::string setting : settings) {
        std::erase_if(setting, [](char letter) { return letter == '\n' || letter == '\r'; });
        heading += "# Play with --set " + setting + '\n';
    }
    ExportFolder proofs(folder);
    ProofFiles files;
    for (const LevelCheck& level : check.levels) {
        if (level.solution && level.solution->proof) {
            const std::string& name = file_names[level.level];
            proofs.add_marked(name, heading + format_replay(*level.solution->proof), mark);
            files[level.level] = path_text(folder / path_from_text(name));
        }
    }
    proofs.publish();
    return files;
}

} // namespace ledge::editor
