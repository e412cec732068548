// Turns the rules of LDtk's auto-layers into rule sets.
#include "base/limits.hpp"
#include "base/wording.hpp"
#include "edit/rules/deriving.hpp"
#include "edit/rules/rule_edits.hpp"
#include "exchange/ldtk/parts.hpp"

#include <fmt/core.h>

namespace ledge::editor::ldtk {
namespace {

// In a pattern, a negative number forbids what the positive one asks for.
constexpr std::int64_t any_value = 1'000'001;
constexpr std::int64_t per_group = 1000;

bool flag_at(JsonNode node, std::string_view key, bool fallback = false) {
    return node.find(key) ? node.at(key).boolean() : fallback;
}

int count_at(JsonNode node, std::string_view key, int most) {
    return static_cast<int>(std::clamp<double>(number_at(node, key, 1), 1, most));
}

std::uint32_t seed_at(JsonNode node, std::string_view key) {
    return node.find(key) ? static_cast<std::uint32_t>(node.at(key).integer(INT32_MIN, UINT32_MAX)) : 0;
}

class RulesReader {
public:
    RulesReader(Context& context, JsonNode layer, JsonNode source, JsonNode sheet, Id tileset)
        : context_(context),
          layer_(layer),
          source_(source),
          tileset_(tileset),
          side_(pixels_at(layer, "gridSize")),
          slicing_(context.project.tilesets.at(tileset).slicing),
          columns_(std::max(1, ceil_divide(pixels_at(sheet, "pxWid") - 2 * slicing_.margin,
                                           slicing_.tile.width + slicing_.spacing))) {}

    LayerRules read() {
        LayerRules result{derived_id(tileset_, "rules " + layer_.dump()), {uid_at(source_)}};
        RuleSet set{.id = result.set,
                    .sources = {text_at(source_, "identifier")},
                    .sees_neighbours = false,
                    .dice = RuleDice::ldtk};
        if (layer_.find("autoTilesKilledByOtherLayerUid")) {
            const JsonNode killer = referred_to(context_.layer_definitions, layer_, "autoTilesKilledByOtherLayerUid");
            result.sources.push_back(uid_at(killer));
            set.sources.push_back(text_at(killer, "identifier"));
        }
        std::vector<Uid> rules;
        for (const JsonNode source : items_at(layer_, "autoRuleGroups")) {
            RuleGroup group = read_group(source, derived_id(set.id, std::to_string(set.groups.size())));
            for (const JsonNode rule : items_at(source, "rules")) {
                group.rules.add(
                    read_rule(rule, derived_id(group.id, std::to_string(group.rules.size())), set.sources.size()));
                rules.push_back(uid_at(rule));
            }
            result.groups[uid_at(source)] = group.id;
            set.groups.add(std::move(group));
        }
        for (std::size_t index = 0; index < rules.size(); ++index) {
            result.depths[rules[index]] = depth_of(index, rules.size());
        }
        if (!context_.project.rule_sets.contains(set.id)) {
            RuleSet& added = add_rule_set(context_.project, set.id, text_at(layer_, "identifier"), {});
            set.name = added.name;
            added = std::move(set);
        }
        context_.note(fmt::format(R"(The rule set "{}" has {} that read "{}".)", text_at(layer_, "identifier"),
                                  counted(rules.size(), "rule"), text_at(source_, "identifier")));
        return result;
    }

private:
    RuleGroup read_group(JsonNode source, Id id) {
        RuleGroup group{id, text_at(source, "name"), flag_at(source, "active", true), flag_at(source, "isOptional")};
        group.values = mapped(items_at(source, "requiredBiomeValues"), [](JsonNode value) { return value.text(); });
        group.needs_all_values = number_at(source, "biomeRequirementMode") == 1;
        if (!group.values.empty() && layer_.find("biomeFieldUid") &&
            context_.level_field_definitions.contains(uid_at(layer_, "biomeFieldUid"))) {
            group.field =
                level_field(context_, context_.level_field_definitions.at(uid_at(layer_, "biomeFieldUid"))).id;
        }
        // LDtk goes by a level's own choice even where the group is switched off.
        group.enabled = group.enabled || (group.optional && !group.field);
        return group;
    }

    [[nodiscard]] Id tile_of_value(std::int64_t value) const {
        const std::map<std::int64_t, Id>& tiles = referred_to(context_.grid_values, source_, "uid");
        return tiles.contains(value) ? tiles.at(value) : Id{};
    }

    [[nodiscard]] Term term_of(std::int64_t value) const {
        if (value == any_value) {
            return {TermKind::anything};
        }
        return value >= per_group ? Term{.kind = TermKind::tag, .word = group_tag(source_, value / per_group - 1)}
                                  : Term{TermKind::tile, tile_of_value(value)};
    }

    [[nodiscard]] std::vector<Ask> asks_of(JsonNode source) const {
        constexpr int widest = 15;
        const auto size = static_cast<int>(source.at("size").integer(1, widest));
        std::vector<Ask> asks;
        int index = 0;
        for (const JsonNode item : source.at("pattern").items(static_cast<std::size_t>(size) * size)) {
            if (const std::int64_t value = item.integer(INT32_MIN, INT32_MAX); value != 0) {
                asks.push_back(
                    {{index % size - size / 2, index / size - size / 2}, 0, {term_of(std::abs(value))}, value < 0});
            }
            ++index;
        }
        return asks;
    }

    [[nodiscard]] bool is_opaque(Rect rect) const {
        const Image& image = *context_.project.find_image(context_.project.tilesets.at(tileset_).image);
        for (int y = rect.y; y < rect.bottom(); ++y) {
            for (int x = rect.x; x < rect.right(); ++x) {
                if (image.at({x, y}).alpha != white.alpha) {
                    return false;
                }
            }
        }
        return true;
    }

    /// `hides` is whether an opaque tile of it would hide what later rules give.
    Output read_output(JsonNode source, const std::vector<JsonNode>& numbers, bool hides) {
        const auto slots = mapped(numbers, [this](JsonNode number) {
            const auto slot = static_cast<int>(
                number.integer(0, std::int64_t{std::min(columns_, limits::image_side)} * limits::image_side));
            return CellPoint{slot % columns_, slot / columns_};
        });
        CellRect stamp;
        for (const CellPoint slot : slots) {
            stamp = stamp.joined(spanning(slot, slot));
        }
        const auto share = [](JsonNode node, std::string_view key) {
            return std::clamp(number_at(node, key), 0.0, 1.0);
        };
        const WorldPoint pivot{share(source, "pivotX") * (stamp.width - 1) - share(layer_, "tilePivotX"),
                               share(source, "pivotY") * (stamp.height - 1) - share(layer_, "tilePivotY")};
        if (std::max(stamp.width, stamp.height) > limits::rule_reach) {
            source.fail(fmt::format("its stamp is more than {} tiles wide or high", limits::rule_reach));
        }
        Output output;
        for (const CellPoint slot : slots) {
            const Point offset{static_cast<int>((slot.x - stamp.x - pivot.x) * side_),
                               static_cast<int>((slot.y - stamp.y - pivot.y) * side_)};
            output.pieces.push_back({Cell(tile_in_cells_of(context_, tileset_, slicing_.rect_of(slot).origin(), side_)),
                                     text_at(source, "tileMode") == "Stamp" ? offset : Point{}});
            output.stops = output.stops || (hides && is_opaque(slicing_.rect_of(slot)));
        }
        context_.allowance.spend_on<Piece>(std::ssize(slots), source);
        return output;
    }

    /// Before 1.5 a rule had one list of tiles: a stamp, or else variants.
    static std::vector<std::vector<JsonNode>> tile_lists(JsonNode source) {
        const std::vector<JsonNode> old = items_at(source, "tileIds");
        if (old.empty()) {
            return mapped(items_at(source, "tileRectsIds"), [](JsonNode list) { return list.items(); });
        }
        return text_at(source, "tileMode") == "Stamp" ? std::vector<std::vector<JsonNode>>{old}
                                                      : mapped(old, [](JsonNode tile) { return std::vector{tile}; });
    }

    void read_limits(JsonNode source, Rule& rule) {
        constexpr int most_octaves = 8;
        constexpr double usual_noise_scale = 0.2;
        const std::string checker = text_at(source, "checker");
        rule.seed = seed_at(source, "uid");
        rule.chance = std::clamp(number_at(source, "chance", 1), 0.0, 1.0);
        rule.every = {count_at(source, "xModulo", limits::level_side), count_at(source, "yModulo", limits::level_side)};
        rule.phase = {checker == "Horizontal" ? 0 : pixels_at(source, "xOffset"),
                      checker == "Vertical" ? 0 : pixels_at(source, "yOffset")};
        rule.stagger = checker == "Horizontal" ? Stagger::rows : rule.stagger;
        rule.stagger = checker == "Vertical" ? Stagger::columns : rule.stagger;
        if (flag_at(source, "perlinActive")) {
            rule.patches =
                1 / std::clamp(number_at(source, "perlinScale", usual_noise_scale), 1.0 / limits::level_side, 1.0);
            rule.octaves = count_at(source, "perlinOctaves", most_octaves);
            rule.noise_seed = seed_at(source, "perlinSeed");
            context_.note(fmt::format(
                R"(Some rules of "{}" use noise, whose patches lie elsewhere in Ledge. The saved tiles stay until you paint near them or change the rules.)",
                text_at(layer_, "identifier")));
        }
    }

    Rule read_rule(JsonNode source, Id id, std::size_t source_count) {
        Rule rule{.id = id,
                  .enabled = flag_at(source, "active", true),
                  .asks = asks_of(source),
                  .mirrors_across = flag_at(source, "flipX"),
                  .mirrors_down = flag_at(source, "flipY"),
                  .stops = flag_at(source, "breakOnMatch"),
                  .beyond = Beyond::no_match};
        if (source_count > 1) {
            rule.asks.push_back({{}, 1, {{TermKind::nothing}}});
        }
        if (source.find("outOfBoundsValue")) {
            rule.beyond_tile = tile_of_value(uid_at(source, "outOfBoundsValue"));
            rule.beyond = rule.beyond_tile ? Beyond::tile : Beyond::nothing;
        }
        read_limits(source, rule);
        const auto shift = [&](std::string_view fixed, std::string_view random) {
            return std::clamp(pixels_at(source, fixed) + pixels_at(source, random), -limits::cell_side,
                              limits::cell_side);
        };
        rule.least_shift = {shift("tileXOffset", "tileRandomXMin"), shift("tileYOffset", "tileRandomYMin")};
        rule.most_shift = {shift("tileXOffset", "tileRandomXMax"), shift("tileYOffset", "tileRandomYMax")};
        rule.opacity = std::clamp(number_at(source, "alpha", 1), 0.0, 1.0);
        const bool hides =
            !rule.stops && rule.opacity == 1 && rule.least_shift == Point{} && rule.most_shift == Point{};
        for (const std::vector<JsonNode>& numbers : tile_lists(source)) {
            rule.outputs.push_back(read_output(source, numbers, hides));
        }
        return rule;
    }

    Context& context_;
    JsonNode layer_;
    JsonNode source_; ///< The IntGrid layer that it reads.
    Id tileset_;
    int side_;
    Slicing slicing_;
    int columns_;
};

} // namespace

std::string group_tag(JsonNode layer, Uid group) {
    for (const JsonNode listed : items_at(layer, "intGridValuesGroups")) {
        if (uid_at(listed) == group && !text_at(listed, "identifier").empty()) {
            return text_at(listed, "identifier");
        }
    }
    return fmt::format("group {}", group);
}

const LayerRules& rules_of_layer(Context& context, JsonNode instance) {
    static const LayerRules none;
    const JsonNode layer = referred_to(context.layer_definitions, instance, "layerDefUid");
    const bool reads_itself = text_at(layer, "__type") == "IntGrid";
    if (items_at(layer, "autoRuleGroups").empty() || !instance.find("__tilesetDefUid") ||
        (!reads_itself && !layer.find("autoSourceLayerDefUid"))) {
        return none;
    }
    const JsonNode source =
        reads_itself ? layer : referred_to(context.layer_definitions, layer, "autoSourceLayerDefUid");
    const Sheet& sheet = referred_to(context.sheets, instance, "__tilesetDefUid");
    const auto [known, is_new] = context.rules.try_emplace({uid_at(layer), sheet.tileset});
    if (!is_new || !sheet.tileset) {
        return known->second;
    }
    const int side = pixels_at(layer, "gridSize");
    const bool hangs_on_a_pivot = side != context.project.tilesets.at(sheet.tileset).slicing.tile.width &&
                                  (number_at(layer, "tilePivotX") != 0 || number_at(layer, "tilePivotY") != 0);
    if (hangs_on_a_pivot || side != pixels_at(source, "gridSize")) {
        context.note(fmt::format(
            R"(Left out the rules of "{}", as its source has another grid, or its tiles have another size and a pivot. The tiles that they drew are kept.)",
            text_at(layer, "identifier")));
    } else {
        known->second = RulesReader(context, layer, source, *sheet.definition, sheet.tileset).read();
    }
    return known->second;
}

} // namespace ledge::editor::ldtk
