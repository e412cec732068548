#include "edit/rules/learning/questions.hpp"

#include "base/lists.hpp"
#include "base/work_meter.hpp"
#include "edit/rules/rule_matcher.hpp"

#include <set>

namespace ledge::editor {
namespace {

constexpr int question_reach = 2;
constexpr unsigned orientation_count = 8;

/// One of each kind that lies near the examples in that source, the most common first.
std::vector<Cell> common_cells(const Project& project, const TerrainRules& terrains, const std::vector<Lesson>& lessons,
                               std::size_t source) {
    constexpr std::size_t most_kinds = 12;
    std::map<Id, std::pair<int, Cell>> tallies;
    for (const Lesson& lesson : lessons) {
        const Layer* layer = source_of(project.level(lesson.level), lesson.layer, source);
        for (const Example& example : layer != nullptr ? std::span(lesson.examples) : std::span<const Example>()) {
            layer->cells.for_each_in(spanning(example.place, example.place).grown(1), [&](CellPoint, Cell cell) {
                --tallies.try_emplace(kind_of_cell(terrains, cell).id, 0, cell).first->second.first;
            });
        }
    }
    auto ranked = mapped(tallies, [](const auto& tally) { return tally.second; });
    std::ranges::stable_sort(ranked, {}, &std::pair<int, Cell>::first);
    ranked.resize(std::min(ranked.size(), most_kinds));
    return mapped(ranked, &std::pair<int, Cell>::second);
}

/// Of those that tell the same cells apart, only the most general.
std::vector<Term> terms_for(const Project& project, const TerrainRules& terrains, const std::vector<Cell>& cells) {
    std::vector<Term> terms{{.kind = TermKind::behaviour, .word = "solid"}, {TermKind::anything}};
    for (const Cell cell : cells) {
        if (const TileType* type = project.find_tile(cell.tile()).type) {
            std::ranges::transform(type->tags, std::back_inserter(terms),
                                   [](const std::string& tag) { return Term{.kind = TermKind::tag, .word = tag}; });
        }
    }
    std::ranges::transform(cells, std::back_inserter(terms), [&](Cell cell) { return kind_of_cell(terrains, cell); });
    terms.push_back({TermKind::block});
    std::set<std::vector<bool>> seen{std::vector<bool>(cells.size())};
    std::erase_if(terms, [&](const Term& term) {
        return !seen.insert(mapped(cells, [&](Cell cell) { return is_of_kind(project, terrains, cell, term); })).second;
    });
    return terms;
}

double bits_of_place(CellPoint at) {
    constexpr std::array by_squared_distance{1.0, 2.0, 3.5, 0.0, 5.0, 7.0, 0.0, 0.0, 8.0};
    return by_squared_distance[at.x * at.x + at.y * at.y];
}

void add_asks(std::vector<Question>& questions, int source, const std::vector<Term>& terms) {
    constexpr double bits_per_rank = 0.1;
    double bits = std::log2(std::max<std::size_t>(terms.size(), 1)) / 2;
    for (const Term& term : terms) {
        CellSet(CellRect{0, 0, 1, 1}.grown(question_reach)).for_each([&](CellPoint at) {
            questions.push_back({.ask = Ask{at, source, {term}},
                                 .bits = bits + bits_of_place(at),
                                 .tier = std::clamp(at.x * at.x + at.y * at.y - 1, 0, Question::last_tier)});
        });
        bits += bits_per_rank;
    }
}

void add_rhythms(std::vector<Question>& questions) {
    constexpr int longest = 4;
    constexpr double bits = 6;
    for (int every = 2; every <= longest; ++every) {
        for (int phase = 0; phase < every; ++phase) {
            questions.push_back({std::nullopt, {every, 1}, {phase, 0}, bits + every});
            questions.push_back({std::nullopt, {1, every}, {0, phase}, bits + every});
        }
    }
}

/// Each question is put as a rule, so that it means just what it will mean in one.
void answer(const Project& project, const TerrainRules& terrains, const std::vector<Lesson>& lessons, Beyond beyond,
            std::vector<Question>& questions) {
    RuleSet set{.sources = std::vector<std::string>(lessons.front().layer.rules.sources.size())};
    RuleGroup& group = set.groups.add({});
    for (const Question& question : questions) {
        question.add_to(
            group.rules.add({.id = {group.rules.size()}, .outputs = {Output{}}, .stops = false, .beyond = beyond}));
    }
    const CompiledRules rules(project, terrains, set);
    std::size_t count = 0;
    for (const Lesson& lesson : lessons) {
        std::map<std::pair<int, int>, std::size_t> numbers;
        std::vector<CellSet::Run> runs;
        for (const Example& example : lesson.examples) {
            numbers[{example.place.y, example.place.x}] = count++;
            add_cell(runs, example.place);
        }
        std::ranges::for_each(questions, [&](Question& question) { question.answers.resize(count); });
        RuleMatcher matcher(rules, lesson.level, lesson.layer);
        for (const CellRect& area : CellSet(std::move(runs)).rectangles()) {
            count_work(0);
            for (const Firing& firing : matcher.firings(area)) {
                questions[firing.entry].answers[numbers.at({firing.middle.y, firing.middle.x})] = 1;
            }
        }
    }
}

/// A question that is turned is another of them, asked plainly.
void answer_in_all_ways(std::vector<Question>& questions) {
    const std::vector<Question> plain = questions;
    for (Question& question : questions) {
        for (unsigned way = 1; way < orientation_count; ++way) {
            std::optional<Ask> turned = question.ask;
            if (turned) {
                turned->at = oriented_step(turned->at, Orientation::from_bits(way));
            }
            const Question& twin = turned ? *first_with(plain, &Question::ask, turned) : question;
            for (std::size_t example = 0; example < twin.answers.size(); ++example) {
                question.answers[example] |= (twin.answers[example] & 1U) << way;
            }
        }
    }
}

void add_opposites(std::vector<Question>& questions) {
    for (Question question : std::vector(questions)) {
        if (question.ask) {
            Term& term = question.ask->any_of.front();
            question.ask->forbids = term.kind != TermKind::anything;
            term.kind = question.ask->forbids ? term.kind : TermKind::nothing;
            std::ranges::for_each(question.answers, [](std::uint8_t& ways) { ways = ~ways; });
            questions.push_back(std::move(question));
        }
    }
}

} // namespace

void Question::add_to(Rule& rule) const {
    rule.asks.insert(rule.asks.end(), ask ? 1 : 0, ask.value_or(Ask{}));
    rule.every = {std::max(rule.every.width, every.width), std::max(rule.every.height, every.height)};
    rule.phase = rule.phase + phase;
}

std::vector<Question> questions_about(const Project& project, const TerrainRules& terrains,
                                      const std::vector<Lesson>& lessons, Beyond beyond) {
    std::vector<Question> questions;
    for (int source = 0; source < std::ssize(lessons.front().layer.rules.sources); ++source) {
        add_asks(questions, source, terms_for(project, terrains, common_cells(project, terrains, lessons, source)));
    }
    add_rhythms(questions);
    answer(project, terrains, lessons, beyond, questions);
    answer_in_all_ways(questions);
    add_opposites(questions);
    return questions;
}

} // namespace ledge::editor
