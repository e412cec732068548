// Merges a saved run by its heading lines. Its inputs are one value, since half of each side's would be nobody's run.
#include "base/wording.hpp"
#include "storage/run_files.hpp"
#include "team/merge/documents.hpp"

namespace ledge::editor::merging {
namespace {

constexpr std::array<std::string_view, 4> run_headings{"level", "start", "tick_rate", "expect"};

/// In the order in which they are written: the opening comments, each heading, the inputs, an earlier conflict.
using RunParts = std::array<std::string, run_headings.size() + 3>;
constexpr std::size_t inputs_part = run_headings.size() + 1;

std::string first_word_of(std::string_view line) {
    line.remove_prefix(line.find_first_not_of(" \t"));
    return lower_text(line.substr(0, line.find_first_of(" \t")));
}

RunParts parts_of_run(const std::string& text) {
    RunParts parts;
    bool is_opening = true;
    for (const std::string_view padded : run_lines(text)) {
        const std::string_view line = padded.substr(0, padded.find_last_not_of(" \t") + 1);
        const std::string word = first_word_of(line);
        is_opening = is_opening && word.starts_with('#');
        const std::size_t heading = std::find(run_headings.begin(), run_headings.end(), word) - run_headings.begin();
        const std::size_t part = is_opening ? 0 : heading + 1;
        parts[word == "#theirs" ? inputs_part + 1 : part].append(line).append("\n");
    }
    return parts;
}

} // namespace

Merged<std::string> merge_run(const Sides<std::string>& texts) {
    const Sides<RunParts> parts = texts.each(parts_of_run);
    std::string ours;
    std::string theirs;
    for (std::size_t index = 0; index <= inputs_part; ++index) {
        const auto part = parts.each([index](const RunParts& side) { return side[index]; });
        const std::string* agreed = part.agreed();
        ours += agreed != nullptr ? *agreed : part.ours;
        theirs += agreed != nullptr ? *agreed : part.theirs;
    }
    const auto earlier = parts.each([](const RunParts& side) { return side.back(); });
    const std::string* agreed = earlier.agreed();
    if (ours == theirs && agreed != nullptr) {
        return {ours + *agreed};
    }
    // An earlier conflict goes inside their side, and comes up again if that is taken. The comment keeps their side
    // from being empty.
    theirs += agreed != nullptr ? *agreed : earlier.theirs;
    const std::string our_earlier = agreed != nullptr ? "" : their_side_as_comments(earlier.ours);
    return {ours + their_side_as_comments("# Their side of a merge conflict:\n" + theirs) + our_earlier, 1};
}

} // namespace ledge::editor::merging
