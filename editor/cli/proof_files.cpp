// Keeps the proofs and the witnesses that `ledge check` found.
#include "cli/check_report.hpp"
#include "exchange/export/folder.hpp"
#include "platform/files.hpp"

namespace ledge::editor {
namespace {

std::vector<std::pair<const Replay*, std::string>> labelled_runs(const CheckedGame& game) {
    std::vector<std::pair<const Replay*, std::string>> runs;
    if (!game.result) {
        return runs;
    }
    for (const Finding& finding : game.findings) {
        if (finding.kind == FindingKind::soft_lock) {
            runs.emplace_back(&game.result->solution.soft_locks[finding.index].run,
                              "stuck-" + std::to_string(runs.size() + 1));
        }
    }
    for (const Skip& skip : game.result->solution.skips) {
        runs.emplace_back(&skip.run, "without-" + skip.name);
    }
    if (const Replay* proof = game.result->proof()) {
        runs.emplace_back(proof, "game");
    }
    return runs;
}

} // namespace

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
    const auto keep = [&](const Replay& run, const std::string& name) {
        proofs.add_marked(name, heading + format_replay(run), mark);
        files[&run] = path_text(folder / path_from_text(name));
    };
    for (const LevelCheck& level : check.levels) {
        if (level.proof) {
            keep(level.proof->run, file_names[level.level]);
        }
    }
    for (const CheckedGame& game : check.games) {
        for (const auto& [run, label] : labelled_runs(game)) {
            const std::string& start = file_names[{game.game.start}];
            keep(*run, names.claim(start.substr(0, start.rfind('.')) + '.' + label, ".inputs"));
        }
    }
    proofs.publish();
    return files;
}

} // namespace ledge::editor
