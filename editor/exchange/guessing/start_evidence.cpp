// Finds the start of a game whose names do not tell it: a small thing that each level has once.
#include "exchange/guessing/evidence.hpp"
#include "exchange/name_guessing.hpp"

namespace ledge::editor {
namespace {

struct StartCounts {
    double once = 0; ///< Levels.
    double more = 0;
    double leftness = 0;
};

/// By subject. A thing that is large, acts or lies in a wall counts against its subject.
std::map<Id, StartCounts> count_lone_things(const std::vector<Survey>& surveys) {
    std::map<Id, StartCounts> all;
    for (const Survey& survey : surveys) {
        const CellMarks walls = survey.acting({Flag::solid});
        std::map<Id, std::vector<const SurveyedThing*>> groups;
        for (const SurveyedThing& thing : survey.things) {
            groups[subject_id(SubjectKind::object_class, thing.subject)].push_back(&thing);
        }
        for (const auto& [subject, things] : groups) {
            const SurveyedThing& thing = *things.front();
            const bool fits = things.size() == 1 && thing.is_small && thing.flags.empty() &&
                              thing.entity->figure.kind != FigureKind::note && !walls.at(survey.middle_of(thing));
            StartCounts& counts = all[subject];
            ++(fits ? counts.once : counts.more);
            counts.leftness += fits ? 1 - static_cast<double>(thing.box.x) / survey.level.bounds().width : 0;
        }
    }
    return all;
}

/// A game is often called after its hero, who is no member of a family such as "UpRow" and "DownRow".
double weight_of_name(const Subject& subject, const std::vector<Subject>& subjects, const std::string& game) {
    constexpr std::size_t shortest_name = 3;
    const std::vector<std::string> words = words_of(subject.name);
    const auto is_kin = [&](const Subject& other) {
        return other.kind == subject.kind && other.id != subject.id && words.size() > 1 &&
               mentions(other.name, words.back());
    };
    if (subject.name.size() >= shortest_name && mentions(game, plain_word(subject.name))) {
        return 2;
    }
    return std::ranges::any_of(subjects, is_kin) ? 0.5 : 1;
}

} // namespace

void infer_start(const std::vector<Survey>& surveys, const std::vector<Subject>& subjects, Inferences& inferred) {
    const auto is_start = [&](const Subject& subject) {
        const auto has_it = [&](const Survey& survey) { return survey.cells_of(subject).count() > 0; };
        return subject.reading.meaning == meanings::start &&
               (subject.kind != SubjectKind::tiles || std::ranges::any_of(surveys, has_it));
    };
    const auto peopled = static_cast<double>(
        std::ranges::count_if(surveys, [](const Survey& survey) { return !survey.things.empty(); }));
    if (peopled < 2 || std::ranges::any_of(subjects, is_start)) {
        return;
    }
    const std::map<Id, StartCounts> all = count_lone_things(surveys);
    std::pair<double, Id> best;
    for (const Subject& subject : subjects) {
        const auto found = all.find(subject.id);
        if (found == all.end() || subject.reading.basis != Basis::none ||
            mentions(subject.name,
                     "exit end goal flag door key camera music sound light boss enemy monster npc chest sign")) {
            continue;
        }
        const StartCounts& counts = found->second;
        const double score = (counts.once - 2 * counts.more + counts.leftness / 2) *
                             weight_of_name(subject, subjects, surveys.front().project.name);
        if (counts.once - counts.more >= 0.7 * peopled && score > best.first) {
            best = {score, subject.id};
        }
    }
    if (best.second) {
        inferred[best.second] = {std::string(meanings::start), Basis::doubtful,
                                 "as it is small, and once in each level"};
    }
}

} // namespace ledge::editor
