// What changed in a thing's conditions and reactions.
#include "model/logic/logic_words.hpp"
#include "team/diff/comparison.hpp"

#include <fmt/core.h>

#include <cctype>

namespace ledge::editor::diff {
namespace {

/// So that a variable's name cannot pass for part of the report.
std::string on_one_line(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return std::iscntrl(letter) != 0; }, ' ');
    return text;
}

std::vector<Reaction> reactions_only_in(std::vector<Reaction> reactions, const std::vector<Reaction>& others) {
    for (const Reaction& other : others) {
        if (const auto twin = std::ranges::find(reactions, other); twin != reactions.end()) {
            reactions.erase(twin);
        }
    }
    return reactions;
}

void compare_reactions(const std::vector<Reaction>& before, const std::vector<Reaction>& after, const Report& report) {
    const auto say = [](const Reaction& reaction) { return on_one_line(reaction_words(reaction)); };
    const std::vector<std::string> removed = mapped(reactions_only_in(before, after), say);
    const std::vector<std::string> added = mapped(reactions_only_in(after, before), say);
    if (removed.empty() && added.empty()) {
        report.changes.push_back({"reaction order changed"});
    }
    // The words leave out the end of a long text.
    for (const std::string& words : removed) {
        const bool is_edited = std::ranges::count(added, words) > 0;
        report.changes.push_back({fmt::format("{} reaction: {}", is_edited ? "changed" : "removed", words)});
    }
    for (const std::string& words : added) {
        if (std::ranges::count(removed, words) == 0) {
            report.changes.push_back({"added reaction: " + words});
        }
    }
}

} // namespace

void compare(const Logic& before, const Logic& after, const Report& report) {
    const auto presence = [](const Logic& logic) {
        return on_one_line((logic.present_while.empty() ? "" : "while ") + conditions_words(logic.present_while));
    };
    if (before.present_while != after.present_while) {
        report.add("present", presence(before), presence(after));
    }
    if (before.reactions != after.reactions) {
        compare_reactions(before.reactions, after.reactions, report);
    }
}

} // namespace ledge::editor::diff
