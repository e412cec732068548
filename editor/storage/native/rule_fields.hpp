// The fields of rule sets, and of what a layer keeps about the rules that it follows.
#pragma once

#include "model/level.hpp"
#include "storage/native/entity_fields.hpp"

namespace ledge::editor::native {

template <>
inline constexpr auto enum_names<TermKind> = term_kind_names;
template <>
inline constexpr auto enum_names<Beyond> = beyond_names;
template <>
inline constexpr auto enum_names<Stagger> = stagger_names;
template <>
inline constexpr auto enum_names<RuleDice> = rule_dice_names;

inline constexpr Range layer_positions{0, limits::layers - 1};
inline constexpr Range cell_places{0, limits::level_side - 1};
inline constexpr Range rule_pixels{-limits::rule_reach * limits::cell_side, limits::rule_reach* limits::cell_side};

void describe(FieldsOf<Term> auto& fields) {
    fields.required("kind", &Term::kind);
    fields.optional("id", &Term::id, {.help = "Of a tile type or a terrain"});
    fields.optional("word", &Term::word, {.help = "A tag, or the name of a flag"});
    fields.optional("orientation", &Term::way);
    fields.optional("strict", &Term::strict, {.help = "The letters of the orientation that count"});
}

void describe(FieldsOf<Ask> auto& fields) {
    fields.optional("at", &Ask::at, {.range = {-limits::rule_reach, limits::rule_reach}});
    fields.optional("source", &Ask::source, {.range = layer_positions});
    fields.optional("forbids", &Ask::forbids);
    fields.required("any_of", &Ask::any_of);
}

void describe(FieldsOf<Piece> auto& fields) {
    fields.optional("tile", &Piece::tile);
    fields.optional("offset", &Piece::offset, {.range = rule_pixels, .help = "Pixels"});
    fields.optional("entity", &Piece::entity);
    fields.optional("target", &Piece::target, {.range = layer_positions});
    fields.optional("erases", &Piece::erases);
    fields.optional("opacity", &Piece::opacity, {.range = fraction});
}

void describe(FieldsOf<Output> auto& fields) {
    fields.optional("weight", &Output::weight, {.range = not_negative});
    fields.optional("stops", &Output::stops);
    fields.optional("pieces", &Output::pieces);
}

void describe(FieldsOf<Rule> auto& fields) {
    constexpr int most_octaves = 8;
    fields.required("id", &Rule::id);
    fields.optional("name", &Rule::name);
    fields.optional("enabled", &Rule::enabled);
    fields.optional("mirrors_across", &Rule::mirrors_across);
    fields.optional("mirrors_down", &Rule::mirrors_down);
    fields.optional("turns", &Rule::turns);
    fields.optional("stops", &Rule::stops);
    fields.optional("beyond", &Rule::beyond, {.label = "beyond the edge"});
    fields.optional("beyond_tile", &Rule::beyond_tile);
    fields.optional("seed", &Rule::seed);
    fields.optional("chance", &Rule::chance, {.range = fraction});
    fields.optional("patches", &Rule::patches, {.range = not_negative, .help = "Cells; 0 for no noise"});
    fields.optional("octaves", &Rule::octaves, {.range = {1, most_octaves}});
    fields.optional("noise_seed", &Rule::noise_seed);
    fields.optional("every", &Rule::every, {.range = {1, limits::level_side}});
    fields.optional("phase", &Rule::phase);
    fields.optional("stagger", &Rule::stagger);
    fields.optional("opacity", &Rule::opacity, {.range = fraction});
    fields.optional("least_shift", &Rule::least_shift, {.range = rule_pixels, .help = "Pixels"});
    fields.optional("most_shift", &Rule::most_shift, {.range = rule_pixels, .help = "Pixels"});
    fields.optional("keeps_apart", &Rule::keeps_apart);
    fields.optional("ignores_locks", &Rule::ignores_locks);
    fields.optional("asks", &Rule::asks, {.label = "pattern"});
    fields.optional("outputs", &Rule::outputs, {.label = "what it gives"});
}

void describe(FieldsOf<RuleGroup> auto& fields) {
    fields.line_per_field();
    fields.required("id", &RuleGroup::id);
    fields.required("name", &RuleGroup::name);
    fields.optional("enabled", &RuleGroup::enabled);
    fields.optional("optional", &RuleGroup::optional);
    fields.optional("field", &RuleGroup::field, {.hides_values = true});
    fields.optional("values", &RuleGroup::values);
    fields.optional("needs_all_values", &RuleGroup::needs_all_values);
    fields.optional("in_order", &RuleGroup::in_order);
    fields.optional("clears", &RuleGroup::clears);
    fields.optional("levels", &RuleGroup::levels, {.help = "Their names, with * for any text"});
    fields.optional("rules", &RuleGroup::rules, {.label = "rule"});
}

void describe(FieldsOf<RuleSet> auto& fields) {
    fields.line_per_field();
    fields.required("id", &RuleSet::id);
    fields.required("name", &RuleSet::name);
    fields.optional("sources", &RuleSet::sources, {.help = "Names of layers"});
    fields.optional("targets", &RuleSet::targets, {.help = "Names of layers. A set with any is only applied once."});
    fields.optional("sees_neighbours", &RuleSet::sees_neighbours);
    fields.optional("dice", &RuleSet::dice);
    fields.optional("groups", &RuleSet::groups, {.label = "group"});
}

void describe(FieldsOf<RuleUse> auto& fields) {
    fields.optional("set", &RuleUse::set);
    fields.optional("sources", &RuleUse::sources, {.help = "Layers"});
    fields.optional("groups", &RuleUse::groups, {.help = "The optional groups that are on"});
}

void describe(FieldsOf<PlacedTile> auto& fields) {
    fields.required("tile", &PlacedTile::cell);
    fields.required("position", &PlacedTile::position);
    fields.optional("opacity", &PlacedTile::opacity, {.range = fraction});
}

void describe(FieldsOf<DerivedTile> auto& fields) {
    fields.flattened(&DerivedTile::tile);
    fields.required("cell", &DerivedTile::home, {.range = cell_places});
    fields.optional("depth", &DerivedTile::depth);
}

void read_dressing(JsonNode node, Layer& layer);
std::string dressing_text(const Layer& layer);
void read_erased(JsonNode node, Layer& layer);
std::string erased_text(const Layer& layer);

void describe_rule_use(FieldsOf<Layer> auto& fields) {
    const Layer& layer = fields.record();
    fields.optional("rules", &Layer::rules, {.label = "the rules that it follows", .hides_values = true});
    fields.custom(
        "erased", &Layer::erased, read_erased, [&] { return erased_text(layer); },
        {.label = "what is erased from its rules",
         .help = "Runs of x, y and length",
         .schema =
             R"({"type": "array", "items": {"type": "array", "items": {"type": "integer", "minimum": 0}, "minItems": 3, "maxItems": 3}})",
         .hides_values = true});
    fields.custom(
        "dressing", &Layer::dressing, read_dressing, [&] { return dressing_text(layer); },
        {.label = "the tiles that its rules stack",
         .help = "Placed tiles that rules derived, each with its cell and depth",
         .schema =
             R"({"type": "array", "items": {"type": "object", "required": ["tile", "position", "cell"], "properties": {)"
             R"("tile": {"$ref": "#/$defs/placed_tile/properties/tile"}, )"
             R"("position": {"$ref": "#/$defs/placed_tile/properties/position"}, )"
             R"("opacity": {"$ref": "#/$defs/placed_tile/properties/opacity"}, )"
             R"("cell": {"type": "array", "items": {"type": "integer", "minimum": 0}, "minItems": 2, "maxItems": 2}, )"
             R"("depth": {"type": "integer", "default": 0}}}})",
         .hides_values = true});
}

} // namespace ledge::editor::native
