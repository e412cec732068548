// Finds the shortest list of rules that tells the examples. Tiles that no question tells apart become variants.
//
// It starts with one rule for dressed blocks and one for open air. It then splits off an exception, which goes before
// its rule, for as long as the bits that this saves in naming the tiles are more than those of its questions.
#pragma once

#include "edit/rules/learning/questions.hpp"

namespace ledge::editor {

struct FoundRules {
    std::vector<Rule> rules; ///< Without ids.
    double bits = 0;
};

/// `middles` has the kind of each example's cell in the first source.
FoundRules search_rules(const std::vector<Example>& examples, const std::vector<Term>& middles,
                        const std::vector<Question>& questions);

} // namespace ledge::editor
