// What a learned rule may ask about a cell, and the answers for every example.
#pragma once

#include "edit/rules/learning/examples.hpp"

namespace ledge::editor {

struct Question {
    std::optional<Ask> ask; ///< Without one, it is about the row or the column.
    Size every{1, 1};
    CellPoint phase;
    double bits = 0; ///< How unlikely it is that a designer had it in mind.
    static constexpr int last_tier = 2;
    int tier = last_tier; ///< 0 about the middle and its sides, and 1 about its corners.
    /// For each example of all the lessons, a bit for each orientation in which it holds.
    std::vector<std::uint8_t> answers;

    void add_to(Rule& rule) const;
};

std::vector<Question> questions_about(const Project& project, const TerrainRules& terrains,
                                      const std::vector<Lesson>& lessons, Beyond beyond);

} // namespace ledge::editor
