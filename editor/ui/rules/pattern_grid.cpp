// A rule's pattern, and the choice of what a click on it asks for.
#include "base/lists.hpp"
#include "edit/rules/rule_edits.hpp"
#include "edit/terrain/terrain_edits.hpp"
#include "ui/rules/rule_page.hpp"
#include "ui/widget_edits.hpp"

#include <fmt/format.h>

namespace ledge::editor {
namespace {

/// Where a cell of a pattern is shown, in cells from the middle. Hexagons lie as they do in the level.
ScreenPoint place_in_pattern(CellPoint at, const GridShape& grid) {
    const auto across = static_cast<float>(at.x - at.y);
    const auto down = static_cast<float>(at.x + at.y);
    if (grid.kind != GridKind::hexagonal) {
        return {static_cast<float>(at.x), static_cast<float>(at.y)};
    }
    return grid.by_columns ? ScreenPoint{across, down / 2} : ScreenPoint{across / 2, down};
}

int ring_of(CellPoint at, const GridShape& grid) {
    const ScreenPoint place = place_in_pattern(at, grid);
    return std::max({std::abs(at.x), std::abs(at.y), static_cast<int>(std::max(std::abs(place.x), std::abs(place.y)))});
}

int radius_of(const Rule& rule, const GridShape& grid) {
    int radius = 1;
    for (const Ask& ask : rule.asks) {
        radius = std::max(radius, ring_of(ask.at, grid));
    }
    return radius;
}

ScreenRect pattern_cell(ScreenRect box, int radius, ScreenPoint place) {
    const float side = box.width / static_cast<float>(2 * radius + 1);
    const auto edge = [&](float line) { return std::round(side * (line + static_cast<float>(radius))); };
    const float gap = side > 3 ? 1 : 0;
    return {box.x + edge(place.x), box.y + edge(place.y), edge(place.x + 1) - edge(place.x) - gap,
            edge(place.y + 1) - edge(place.y) - gap};
}

bool asks_for_air(const Ask& ask) {
    return ask.forbids != (ask.any_of.size() == 1 && ask.any_of.front().kind == TermKind::nothing);
}

void draw_term(const RulePage& page, ScreenRect box, const Term& term, bool forbidden) {
    if (term.kind == TermKind::tile) {
        draw_tile_picture(box, page.art, term.id);
    } else if (term.kind == TermKind::nothing) {
        outline_rect(box.grown(-box.width / 4), colors().muted, scaled(1), box.width);
    } else {
        const std::string words = term.kind == TermKind::block ? "block" : term_words(page.project, term);
        const std::string shown = term.kind == TermKind::tag ? term.word : words;
        fill_rect(box, colors().good.faded(forbidden ? 0 : 0.35));
        draw_text(box, term.kind == TermKind::anything ? "any" : shown, colors().text, Align::center, Font::small);
    }
}

void draw_ask(const RulePage& page, ScreenRect box, const Ask& ask) {
    if (ask.any_of.empty()) {
        return;
    }
    const ScreenRect inner = box.grown(-std::min(scaled(2), box.width / 8));
    draw_term(page, inner, ask.any_of.front(), ask.forbids);
    if (ask.any_of.size() > 1) {
        draw_disc({inner.right() - scaled(4), inner.bottom() - scaled(4)}, scaled(3), colors().text);
    }
    if (ask.forbids) {
        fill_rect(inner, colors().danger.faded(0.25));
        outline_rect(inner, colors().danger, scaled(2));
        draw_line({inner.x, inner.bottom()}, {inner.right(), inner.y}, colors().danger, scaled(1));
    }
}

/// The same click again takes the term away. With `joins`, it is one more that will do.
void click_on_pattern(Rule& rule, const Ask& clicked, bool joins) {
    const auto is_here = [&](const Ask& ask) { return ask.at == clicked.at && ask.source == clicked.source; };
    Ask* same = first_where(rule.asks, [&](const Ask& ask) { return is_here(ask) && ask.forbids == clicked.forbids; });
    if (same != nullptr && std::erase(same->any_of, clicked.any_of.front()) > 0) {
        std::erase_if(rule.asks, [&](const Ask& ask) { return is_here(ask) && ask.any_of.empty(); });
    } else if (same != nullptr && joins) {
        same->any_of.push_back(clicked.any_of.front());
    } else {
        std::erase_if(rule.asks, [&](const Ask& ask) { return !joins && is_here(ask); });
        rule.asks.push_back(clicked);
    }
}

void draw_pattern_cell(const RulePage& page, const Form<Rule>& rule, ScreenRect box, CellPoint at) {
    ImGui::SetCursorScreenPos(to_imgui(box.origin()));
    const Hit hit = hit_area(fmt::format("Cell {} {}", at.x, at.y), {box.width, box.height});
    fill_rect(box, hit.hovered ? colors().control_hover : colors().control);
    std::vector<std::string> lines;
    for (const Ask& ask : rule.shown.asks) {
        if (ask.at != at) {
            continue;
        }
        const std::vector<std::string>& sources = page.set.shown.sources;
        lines.push_back(
            fmt::format("Must be {}{}", ask_words(page.project, ask),
                        sources.size() > 1 && ask.source < std::ssize(sources) ? " on " + sources[ask.source] : ""));
        ask.source == page.hand.source ? draw_ask(page, box, ask)
                                       : draw_disc({box.x + scaled(4), box.y + scaled(4)}, scaled(2), colors().accent);
    }
    if (at == CellPoint{}) {
        outline_rect(box, colors().accent, scaled(1));
    }
    tooltip(lines.empty() ? "Click to ask for it, and right-click to forbid it"
                          : fmt::format("{}", fmt::join(lines, "\n")),
            lines.empty() ? "" : "Shift+click: or this");
    if (hit.clicked || hit.right_clicked) {
        rule.apply("Change pattern", [&](Rule& edited) {
            click_on_pattern(edited, {at, page.hand.source, {page.hand.term}, hit.right_clicked}, ui().modifiers.shift);
        });
    }
}

std::vector<Term> offered_terms(const RulePage& page) {
    std::vector<Term> terms{{TermKind::anything}, {TermKind::nothing}, {TermKind::block}};
    const auto offer = [&](const Term& term) {
        terms.insert(terms.end(), std::ranges::count(terms, term) == 0 ? 1 : 0, term);
    };
    offer(RuleHand().term);
    for (const std::vector<Id>& tiles : {page.survey.source_tiles, page.workspace.brush().tiles()}) {
        std::ranges::for_each(tiles, [&](Id tile) { offer({TermKind::tile, tile}); });
    }
    for (const FoundTerrain& found : all_terrains(page.project)) {
        offer({TermKind::terrain, found.terrain->id});
    }
    std::set<std::string> tags;
    for (const Tileset& tileset : page.project.tilesets) {
        for (const TileType& type : tileset.types) {
            tags.insert(type.tags.begin(), type.tags.end());
        }
    }
    std::ranges::for_each(tags, [&](const std::string& tag) { offer({.kind = TermKind::tag, .word = tag}); });
    std::ranges::for_each(
        flag_names, [&](std::string_view flag) { offer({.kind = TermKind::behaviour, .word = std::string(flag)}); });
    return terms;
}

std::string term_label(const Project& project, const Term& term) {
    const std::string words = term_words(project, term);
    return term.kind == TermKind::tile || term.kind == TermKind::terrain
               ? fmt::format("{}: {}", readable(term_kind_names[static_cast<std::size_t>(term.kind)]), words)
               : readable(words.substr(0, 1)) + words.substr(1);
}

/// Choosing a layer that the set does not read yet makes it one of its sources.
void draw_source_choice(const RulePage& page) {
    const std::vector<std::string>& sources = page.set.shown.sources;
    const Level* level = page.project.find_level(page.workspace.level_id());
    field_label("On layer");
    if (sources.empty() || !begin_drop_down("On layer", sources[page.hand.source])) {
        return;
    }
    for (int source = 0; source < std::ssize(sources); ++source) {
        const IdScope scope(source);
        page.hand.source = drop_down_row(sources[source], source == page.hand.source) ? source : page.hand.source;
    }
    for (const Layer& layer : page.follower != nullptr ? level->layers : IdList<Layer>()) {
        const IdScope scope(layer.id.value);
        if (layer.has_cells() && layer.cell_size == page.cell_size && layer.id != page.follower->id &&
            std::ranges::count(page.follower->rules.sources, layer.id) == 0 && drop_down_row(layer.name, false)) {
            perform_from_widget(page.actions, page.perform, "Add a source",
                                [open = page.workspace.level_id(), follower = page.follower->id,
                                 id = layer.id](Project& project) { add_rule_source(project, open, follower, id); });
            page.hand.source = static_cast<int>(sources.size());
        }
    }
    ImGui::EndPopup();
}

} // namespace

void draw_term_choice(const RulePage& page) {
    field_label("Ask for", "What a click on the pattern asks for. A right click forbids it.");
    if (begin_drop_down("Ask for", term_label(page.project, page.hand.term))) {
        std::size_t row = 0;
        for (const Term& term : offered_terms(page)) {
            const IdScope scope(row++);
            page.hand.term =
                drop_down_row(term_label(page.project, term), term == page.hand.term) ? term : page.hand.term;
        }
        ImGui::EndPopup();
    }
    draw_source_choice(page);
}

void draw_pattern(const RulePage& page, const Form<Rule>& rule, float side) {
    constexpr std::array<std::string_view, 4> sizes{"3", "5", "7", "9"};
    const int radius = std::max(page.hand.radius, radius_of(rule.shown, page.grid));
    if (auto size = static_cast<std::size_t>(radius - 1); segmented(sizes, size, side)) {
        page.hand.radius = static_cast<int>(size) + 1;
    }
    const ScreenRect box{free_area().x, free_area().y, side, side};
    CellSet(CellRect{0, 0, 1, 1}.grown(radius)).for_each([&](CellPoint at) {
        if (ring_of(at, page.grid) <= radius) {
            draw_pattern_cell(page, rule, pattern_cell(box, radius, place_in_pattern(at, page.grid)), at);
        }
    });
    ImGui::SetCursorScreenPos(to_imgui(box.origin()));
    ImGui::Dummy({side, side});
}

void draw_small_pattern(ScreenRect box, const Rule& rule, const GridShape& grid) {
    fill_rect(box, colors().field);
    for (const Ask& ask : rule.asks) {
        if (!ask.any_of.empty()) {
            fill_rect(pattern_cell(box, radius_of(rule, grid), place_in_pattern(ask.at, grid)),
                      asks_for_air(ask) ? colors().danger : colors().good);
        }
    }
}

} // namespace ledge::editor
