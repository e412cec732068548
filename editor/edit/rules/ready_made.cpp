#include "edit/rules/ready_made.hpp"

#include "edit/project_edits.hpp"
#include "edit/rules/rule_edits.hpp"
#include "edit/templates/dressing_art.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

Ask block_at(CellPoint at) {
    return {at, 0, {{TermKind::block}}};
}

Ask air_at(CellPoint at) {
    return {at, 0, {{TermKind::nothing}}};
}

class ReadyMadeRules {
public:
    ReadyMadeRules(Project& project, Size cell)
        : project_(project),
          cell_(cell),
          tileset_(derived_id({}, fmt::format("dressing {} {}", cell.width, cell.height))) {}

    std::vector<Rule> of(ReadyMade kind) {
        switch (kind) {
        case ReadyMade::tufts:
            return {{.name = "Grass",
                     .asks = {air_at({}), block_at({0, 1})},
                     .outputs = {{{piece(DressingArt::low_tuft)}, 4},
                                 {{piece(DressingArt::tall_tuft)}, 3},
                                 {{piece(DressingArt::flower)}, 1}},
                     .chance = 0.6}};
        case ReadyMade::vines:
            return {vine("Long vine", 3, 0.12), vine("Vine", 2, 0.15), vine("Short vine", 1, 0.15)};
        case ReadyMade::shadows:
            return {shadow("Beside a wall", {-1, 0}, DressingArt::shadow_beside, false),
                    shadow("Below a wall", {0, -1}, DressingArt::shadow_below, true),
                    shadow("At a corner", {-1, -1}, DressingArt::shadow_corner, true)};
        case ReadyMade::scatter:
            break;
        }
        return {scatter()};
    }

private:
    void add_sheet() {
        Tileset& tileset = add_tileset(project_, "Dressing",
                                       add_image(project_, "dressing.png", draw_dressing_sheet(cell_)), tileset_);
        tileset.slicing = {cell_};
    }

    Piece piece(DressingArt art, int row = 0) {
        const auto column = static_cast<int>(art);
        const std::string_view name = dressing_art_names[column];
        const Id tile = derived_id(tileset_, name);
        if (!project_.tilesets.contains(tileset_)) {
            add_sheet();
        }
        if (const Tileset& tileset = project_.tilesets.at(tileset_); !tileset.read_error.empty()) {
            throw Error(tileset.read_error);
        }
        if (!project_.find_tile(tile)) {
            Tileset& tileset = project_.tilesets.edit(tileset_);
            tileset.types.add(
                {.id = tile, .name = std::string(name), .region = {tileset.slicing.rect_of({column, 0})}});
        }
        return {Cell(tile), {0, row * cell_.height}};
    }

    /// It leaves a free cell under its tip.
    Rule vine(std::string name, int length, double chance) {
        Rule rule{.name = std::move(name),
                  .asks = {block_at({0, -1}), air_at({0, length})},
                  .outputs = {Output{}},
                  .chance = chance};
        for (int row = 0; row < length; ++row) {
            rule.asks.push_back(air_at({0, row}));
            rule.outputs.front().pieces.push_back(
                piece(row + 1 < length ? DressingArt::vine : DressingArt::vine_tip, row));
        }
        return rule;
    }

    Rule shadow(std::string name, CellPoint wall, DressingArt art, bool stops) {
        return {.name = std::move(name),
                .asks = {{{}, 0, {{.kind = TermKind::behaviour, .word = "solid"}}, true}, block_at(wall)},
                .outputs = {{{piece(art)}}},
                .stops = stops,
                .opacity = 0.3};
    }

    /// On the floor if that is seen from above, and else in the rock.
    Rule scatter() {
        const bool from_above = project_.movement.mode == MovementMode::top_down;
        const Point stray{cell_.width / 4, cell_.height / 4};
        return {.name = "Pebbles",
                .asks = from_above ? std::vector{air_at({})} : std::vector{block_at({}), block_at({0, -1})},
                .outputs = {{{piece(DressingArt::pebble)}}, {{piece(DressingArt::pebbles)}}},
                .chance = 0.25,
                .patches = 6,
                .least_shift = Point{} - stray,
                .most_shift = stray};
    }

    Project& project_;
    Size cell_;
    Id tileset_;
};

} // namespace

Id add_ready_made(Project& project, ReadyMade kind, const Layer& source) {
    const std::string_view name = ready_made_names[static_cast<std::size_t>(kind)];
    const Id id = derived_id({}, fmt::format("{} {} {}", name, source.cell_size.width, source.cell_size.height));
    if (!project.rule_sets.contains(id)) {
        std::vector<Rule> rules = ReadyMadeRules(project, source.cell_size).of(kind);
        RuleSet& set = add_rule_set(project, id, name, source.name);
        for (Rule& rule : rules) {
            rule.id = derived_id(id, rule.name);
            rule.seed = static_cast<std::uint32_t>(rule.id.value);
            set.groups.edit(set.groups[0].id).rules.add(std::move(rule));
        }
    }
    return id;
}

} // namespace ledge::editor
