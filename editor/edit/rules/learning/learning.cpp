#include "edit/rules/learning/learning.hpp"

#include "base/lists.hpp"
#include "edit/rules/deriving.hpp"
#include "edit/rules/learning/rule_search.hpp"
#include "edit/rules/rule_edits.hpp"
#include "edit/upset_cells.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

Id learned_group(Id set) {
    return derived_id(set, "learned");
}

/// The layers that it reads already, or else the likeliest and the other collision layers.
std::vector<Id> sources_to_learn_from(const Level& level, const Layer& layer) {
    const Layer* first = likely_source(level, layer);
    if (first == nullptr) {
        throw Error(fmt::format(
            R"(Rules need another layer to read. Block the level out on a collision layer, and dress it on "{}".)",
            layer.name));
    }
    std::vector<Id> sources{first->id};
    for (const Layer& other : level.layers) {
        if (&other != first && other.cell_size == layer.cell_size &&
            (layer.rules.set ? std::ranges::count(layer.rules.sources, other.id) > 0
                             : other.kind == LayerKind::collision && !other.cells.blank())) {
            sources.push_back(other.id);
        }
    }
    return sources;
}

Lesson first_lesson(const Project& project, const Footprints& footprints, Id level, Layer layer,
                    const CellSet& selected) {
    layer.rules.sources = sources_to_learn_from(project.level(level), layer);
    std::vector<Example> examples = examples_of(project.level(level), layer, footprints, selected, selected);
    return {level, std::move(layer), std::move(examples)};
}

std::vector<Lesson> lessons_again(const Project& project, const Footprints& footprints, Id open_level,
                                  const Layer& active, const CellSet& selected) {
    std::vector<Lesson> lessons;
    for (const LevelEntry& entry : project.levels) {
        const Level& level = *entry.content.shared();
        for (const Layer& layer : level.layers) {
            if (layer.rules.set == active.rules.set && layer.has_cells()) {
                const bool is_active = entry.id == open_level && layer.id == active.id;
                lessons.insert(is_active ? lessons.begin() : lessons.end(),
                               {entry.id, layer,
                                examples_of(level, layer, footprints, is_active ? selected : CellSet(),
                                            CellSet(layer.cells.bounds()))});
            }
        }
    }
    return lessons;
}

FoundRules best_rules(const Project& project, const TerrainRules& terrains, const std::vector<Lesson>& lessons) {
    std::vector<Example> examples;
    std::vector<Term> middles;
    bool nears_an_edge = false;
    for (const Lesson& lesson : lessons) {
        const Layer* source = source_of(project.level(lesson.level), lesson.layer, 0);
        for (const Example& example : lesson.examples) {
            const auto covering =
                source != nullptr ? terrains.footprints().covering(source->cells, example.place) : std::nullopt;
            examples.push_back(example);
            middles.push_back(kind_of_cell(terrains, covering.value_or(LaidTile{}).cell));
            nears_an_edge = nears_an_edge || !lesson.layer.cells.bounds().grown(-1).contains(example.place);
        }
    }
    std::optional<FoundRules> best;
    for (const Beyond beyond :
         nears_an_edge ? std::vector{Beyond::nearest, Beyond::nothing} : std::vector{Beyond::nearest}) {
        FoundRules found = search_rules(examples, middles, questions_about(project, terrains, lessons, beyond));
        std::ranges::for_each(found.rules, [&](Rule& rule) { rule.beyond = beyond; });
        best = !best || found.bits < best->bits - 1 ? std::move(found) : *best;
    }
    return *best;
}

/// A rule whose pattern is as before keeps its name and its seed, so that its variants stay put. The others are seeded
/// by their places, so that the same examples dress a level in the same way.
IdList<Rule> as_group(std::vector<Rule> rules, const IdList<Rule>& former) {
    IdList<Rule> listed;
    for (Rule& rule : rules) {
        const Rule* twin =
            first_where(former, [&](const Rule& one) { return one.asks == rule.asks && !listed.contains(one.id); });
        const Rule model =
            twin != nullptr ? *twin : Rule{.id = random_id(), .seed = static_cast<std::uint32_t>(listed.size() + 1)};
        std::tie(rule.id, rule.name, rule.seed) = std::tie(model.id, model.name, model.seed);
        listed.add(std::move(rule));
    }
    return listed;
}

/// Bare examples in which the rules would now give something are closed to them.
void keep_bare(Project& project, const TerrainRules& terrains, const Lesson& lesson) {
    const Layer layer = project.level(lesson.level).layers.at(lesson.layer.id);
    UpsetCells upset(layer.cells.bounds(), 0);
    std::vector<CellSet::Run> bare;
    for (const Example& example : lesson.examples) {
        if (example.stack.empty()) {
            upset.add(spanning(example.place, example.place));
            add_cell(bare, example.place);
        }
    }
    const Layer dressed = derived_layer(CompiledRules(project, terrains, project.rule_sets.at(layer.rules.set)),
                                        lesson.level, layer, upset.areas());
    erase_from_rules(project.edit_layer(lesson.level, layer.id), dressed, CellSet(std::move(bare)));
}

std::size_t dressed_count(const std::vector<Lesson>& lessons) {
    std::size_t count = 0;
    for (const Lesson& lesson : lessons) {
        count += std::ranges::count_if(lesson.examples, [](const Example& example) { return !example.stack.empty(); });
    }
    return count;
}

} // namespace

bool follows_learned_rules(const Project& project, const Layer& layer) {
    const RuleSet* set = rules_of(project, layer);
    return set != nullptr && set->groups.contains(learned_group(set->id));
}

Learned learn_rules(Project& project, const TerrainRules& terrains, Id level, Id layer_id, const CellSet& selected) {
    const Project before = project;
    const Layer& layer = before.level(level).layers.at(layer_id);
    const bool is_again = follows_learned_rules(before, layer);
    const Id set_id = is_again ? layer.rules.set : random_id();
    const IdList<Rule> former =
        is_again ? before.rule_sets.at(set_id).groups.at(learned_group(set_id)).rules : IdList<Rule>();
    const std::vector<Lesson> lessons =
        is_again ? lessons_again(before, terrains.footprints(), level, layer, selected)
                 : std::vector{first_lesson(before, terrains.footprints(), level, layer, selected)};
    const std::size_t cells = dressed_count(lessons);
    if (cells == 0 || cells < former.size()) {
        throw Error(
            fmt::format(R"(There is too little to learn from on "{}". Select a piece that is dressed as you want it.)",
                        layer.name));
    }
    const IdList<Rule> rules = as_group(best_rules(before, terrains, lessons).rules, former);
    pin_examples(project.edit_layer(level, layer_id), lessons.front().examples);
    if (!is_again) {
        const std::vector<Id>& sources = lessons.front().layer.rules.sources;
        RuleSet& set = add_rule_set(project, set_id, layer.name, {});
        set.sources = mapped(sources, [&](Id source) { return before.level(level).layers.at(source).name; });
        set.groups = {};
        set.groups.add({learned_group(set_id), "Learned"});
        follow_rules(project, level, layer_id, set_id);
        project.edit_layer(level, layer_id).rules.sources = sources;
    }
    project.rule_sets.edit(set_id).groups.edit(learned_group(set_id)).rules = rules;
    keep_bare(project, terrains, lessons.front());
    return {rules.size(), cells};
}

} // namespace ledge::editor
