// What a check suspects, in words, and a designer's accepting it.
#pragma once

#include "play/check/game_check.hpp"

namespace ledge::editor {

struct Finding {
    FindingKind kind = FindingKind::soft_lock;
    Id level;
    CellPoint cell;   ///< 0, 0 for one about the whole level.
    std::string text; ///< A sentence.
    /// A soft-lock's place in `GameSolution::soft_locks`, or an item's in `LevelReport::unreached`.
    std::size_t index = 0;

    [[nodiscard]] bool has_place() const {
        return kind == FindingKind::soft_lock || kind == FindingKind::unreached_item;
    }
};

Finding shut_out_finding(Id level);

/// Accepted ones too, but none of a level that is not to be checked. `shut_out` is that of ProjectGames.
std::vector<Finding> findings_of(const Project& project, const GameCheck& check, const std::set<Id>& shut_out);

/// Null unless the project accepts the finding.
const AcceptedFinding* find_acceptance(const Project& project, const Finding& finding);

/// Its id follows from the finding, so two branches that accept the same one agree.
void accept_finding(Project& project, const Finding& finding);

/// With a capital and a full stop.
std::string as_sentence(std::string words);

/// "the hardest move is the jump at 12, 9 in Well, with a window of 150 ms". The level is named if it is not `home`.
std::string margin_words(const Project& project, const Margin& margin, Id home);

/// "the game can be finished without the dash"
std::string skip_words(const Skip& skip);

} // namespace ledge::editor
