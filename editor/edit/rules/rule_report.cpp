#include "edit/rules/rule_report.hpp"

#include "base/lists.hpp"
#include "edit/rules/deriving.hpp"
#include "edit/terrain/terrain_edits.hpp"

#include <fmt/format.h>

namespace ledge::editor {
namespace {

constexpr int survey_side = 256;

std::string place_words(CellPoint at) {
    std::vector<std::string> parts;
    if (at.y != 0) {
        parts.push_back(fmt::format("{} {}", std::abs(at.y), at.y < 0 ? "up" : "down"));
    }
    if (at.x != 0) {
        parts.push_back(fmt::format("{} {}", std::abs(at.x), at.x < 0 ? "left" : "right"));
    }
    return parts.empty() ? "this cell" : fmt::format("the cell {}", fmt::join(parts, " and "));
}

std::string miss_words(const CompiledRules& rules, RuleMatcher& matcher, std::size_t entry, CellPoint place) {
    if (!matcher.is_at_work(entry)) {
        return "it is switched off here, or gives nothing";
    }
    const std::optional<Miss> miss = matcher.miss(entry, place);
    if (!miss) {
        return "an earlier rule stops here";
    }
    constexpr std::array limit_words{"", "this is not one of its rows and columns", "its chance did not come up",
                                     "this is outside its patches"};
    if (miss->ask == nullptr) {
        return limit_words[static_cast<std::size_t>(miss->limit)];
    }
    return fmt::format("{}{} must be {}", place_words(miss->at),
                       matcher.bounds().contains(place + miss->at) ? "" : ", beyond the edge,",
                       ask_words(rules.project, *miss->ask));
}

/// The entries whose middle is there, or that put a tile there.
std::set<std::size_t> entries_at(const CompiledRules& rules, RuleMatcher& matcher, CellPoint place) {
    const GridGeometry grid = matcher.grid().at_origin();
    std::set<std::size_t> entries;
    for (const Firing& firing : matcher.firings(spanning(place, place).grown(rules.reach(grid.cell_size)))) {
        const auto lands = [&](const Piece& piece) {
            return grid.cell_at(grid.cell_box(firing.middle).center() + oriented_step(piece.offset, firing.way)) ==
                   place;
        };
        if (firing.middle == place || std::ranges::any_of(firing.output->pieces, lands)) {
            entries.insert(firing.entry);
        }
    }
    return entries;
}

std::optional<std::size_t> nearest_miss(RuleMatcher& matcher, std::size_t end, CellPoint place) {
    std::optional<std::size_t> nearest;
    std::ptrdiff_t fewest = 0;
    for (std::size_t entry = 0; entry < end; ++entry) {
        const std::optional<Miss> miss = matcher.is_at_work(entry) ? matcher.miss(entry, place) : std::nullopt;
        if (miss && (!nearest || miss->failures <= fewest)) {
            nearest = entry;
            fewest = miss->failures;
        }
    }
    return nearest;
}

CellSet uncovered_among(const CompiledRules& rules, const Level& level, const Layer* source, CellRect area,
                        const std::vector<Firing>& firings) {
    if (source == nullptr || !dresses_filled_cells(rules.set)) {
        return {};
    }
    std::vector<bool> fired(static_cast<std::size_t>(area.width) * area.height);
    const auto index_of = [area](CellPoint place) {
        return static_cast<std::size_t>(place.y - area.y) * area.width + (place.x - area.x);
    };
    std::ranges::for_each(firings, [&](const Firing& firing) { fired[index_of(firing.middle)] = true; });
    std::vector<CellSet::Run> runs;
    source->cells.for_each_in(area, [&](CellPoint place, Cell) {
        const auto dresses = [&](const Layer& other) {
            return other.has_cells() && other.followed() == source->id && !other.cells.at(place).empty();
        };
        if (!fired[index_of(place)] && first_where(level.layers, dresses) == nullptr) {
            add_cell(runs, place);
        }
    });
    return CellSet(std::move(runs));
}

void survey_layer(const CompiledRules& rules, Id level, const Layer& layer, bool is_open, RuleSurvey& survey,
                  Progress& progress) {
    constexpr std::size_t most_tiles = 16;
    RuleMatcher matcher(rules, level, layer);
    const Layer* source = source_of(rules.project.level(level), layer, 0);
    std::vector<std::size_t> counts(rules.entries.size());
    for_each_block(matcher.bounds(), survey_side, [&](CellRect area) {
        progress.report(0);
        const std::vector<Firing>& firings = matcher.firings(area);
        std::ranges::for_each(firings, [&](const Firing& firing) { ++counts[firing.entry]; });
        if (is_open && source != nullptr) {
            uncovered_among(rules, rules.project.level(level), source, area, firings).for_each([&](CellPoint) {
                ++survey.uncovered;
            });
            source->cells.for_each_in(area, [&tiles = survey.source_tiles](CellPoint, Cell cell) {
                tiles.insert(tiles.end(),
                             tiles.size() < most_tiles && std::ranges::count(tiles, cell.tile()) == 0 ? 1 : 0,
                             cell.tile());
            });
        }
    });
    for (std::size_t entry = 0; entry < counts.size(); ++entry) {
        const Id rule = rules.entries[entry].rule->id;
        survey.firings[rule] += is_open ? counts[entry] : 0;
        survey.idle.erase(counts[entry] > 0 ? rule : Id{});
    }
}

} // namespace

std::string term_words(const Project& project, const Term& term) {
    switch (term.kind) {
    case TermKind::anything:
        return "anything";
    case TermKind::nothing:
        return "empty";
    case TermKind::block:
        return "a whole block";
    case TermKind::tag:
        return "tagged " + term.word;
    case TermKind::behaviour: {
        std::string words = term.word;
        std::ranges::replace(words, '_', ' ');
        return words;
    }
    case TermKind::terrain: {
        const FoundTerrain found = find_terrain(project, term.id);
        return found ? found.terrain->name : "a missing terrain";
    }
    case TermKind::tile:
        break;
    }
    const FoundTile found = project.find_tile(term.id);
    return found ? tile_name(*found.tileset, *found.type) : "a missing tile";
}

std::string ask_words(const Project& project, const Ask& ask) {
    if (ask.any_of.empty()) {
        return "within the level";
    }
    if (const TermKind kind = ask.any_of.front().kind; ask.any_of.size() == 1 && kind <= TermKind::nothing) {
        return ask.forbids == (kind == TermKind::anything) ? "empty" : "filled";
    }
    return fmt::format(
        "{}{}", ask.forbids ? "other than " : "",
        fmt::join(mapped(ask.any_of, [&](const Term& term) { return term_words(project, term); }), " or "));
}

std::string rule_title(const RuleSet& set, Id rule) {
    std::size_t number = 1;
    for (const RuleGroup& group : set.groups) {
        if (const std::optional<std::size_t> position = group.rules.position_of(rule)) {
            const std::string& name = group.rules[*position].name;
            return name.empty() ? fmt::format("Rule {}", number + *position) : name;
        }
        number += group.rules.size();
    }
    return {};
}

CellSet fired_cells(const CompiledRules& rules, Id level, const Layer& layer, CellRect area, Id rule_or_group) {
    RuleMatcher matcher(rules, level, layer);
    std::vector<CellSet::Run> runs;
    for (const Firing& firing : matcher.firings(area)) {
        const CompiledRules::Entry& entry = rules.entries[firing.entry];
        if (entry.rule->id == rule_or_group || entry.group->id == rule_or_group) {
            add_cell(runs, firing.middle);
        }
    }
    return CellSet(std::move(runs));
}

CellSet uncovered_cells(const CompiledRules& rules, Id level, const Layer& layer, CellRect area) {
    RuleMatcher matcher(rules, level, layer);
    area = area.clipped(matcher.bounds());
    return uncovered_among(rules, rules.project.level(level), source_of(rules.project.level(level), layer, 0), area,
                           matcher.firings(area));
}

std::string explain_cell(const CompiledRules& rules, Id level, const Layer& layer, CellPoint place, Id chosen) {
    RuleMatcher matcher(rules, level, layer);
    if (!matcher.bounds().contains(place)) {
        return {};
    }
    if (const Cell cell = layer.has_cells() ? layer.cells.at(place) : Cell{};
        (!cell.empty() && !cell.derived()) || layer.erased->contains(place)) {
        return cell.empty() ? "Erased or placed by hand, so the rules keep out."
                            : "Painted by hand, so the rules keep out.";
    }
    const auto title = [&](std::size_t entry) { return rule_title(rules.set, rules.entries[entry].rule->id); };
    const std::set<std::size_t> fired = entries_at(rules, matcher, place);
    std::string text =
        fired.empty() ? "No rule fires here." : fmt::format("Drawn by {}.", fmt::join(mapped(fired, title), ", "));
    const auto asked = static_cast<std::size_t>(
        std::ranges::find(rules.entries, chosen, [](const CompiledRules::Entry& entry) { return entry.rule->id; }) -
        rules.entries.begin());
    const std::optional<std::size_t> other =
        asked < rules.entries.size() && !fired.contains(asked)
            ? std::optional(asked)
            : nearest_miss(matcher, fired.empty() ? rules.entries.size() : *fired.begin(), place);
    if (other) {
        text += fmt::format("\nNot {}: {}.", title(*other), miss_words(rules, matcher, *other, place));
    }
    return text;
}

RuleSurvey survey_rules(const CompiledRules& rules, Id open_level, Progress& progress) {
    RuleSurvey survey{rules.set.id};
    for (const CompiledRules::Entry& entry : rules.entries) {
        survey.idle.insert(entry.rule->id);
    }
    std::vector<Id> levels = mapped(rules.project.levels, &LevelEntry::id);
    std::ranges::stable_partition(levels, [&](Id level) { return level == open_level; });
    for (const Id id : levels) {
        const Level* level = id == open_level || !survey.idle.empty() ? rules.project.find_level(id) : nullptr;
        for (const Layer& layer : level != nullptr ? level->layers : IdList<Layer>()) {
            if (layer.rules.set == rules.set.id) {
                survey_layer(rules, id, layer, id == open_level, survey, progress);
            }
        }
    }
    return survey;
}

} // namespace ledge::editor
