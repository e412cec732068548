#include "exchange/tiled/rule_map.hpp"

#include "base/limits.hpp"
#include "base/wording.hpp"

#include <fmt/core.h>

namespace ledge::editor::tiled_import {
namespace {

MatchType match_type_named(std::string_view name) {
    static const std::map<std::string_view, MatchType> types{{"Empty", MatchType::empty},
                                                             {"NonEmpty", MatchType::non_empty},
                                                             {"Other", MatchType::other},
                                                             {"Negate", MatchType::negate},
                                                             {"Ignore", MatchType::ignore}};
    return types.contains(name) ? types.at(name) : MatchType::tile;
}

class RuleMapReader {
public:
    RuleMapReader(Importing& importing, const Element& source)
        : importing_(importing),
          map_{source, {size_of("tilewidth", "tileheight", source, limits::cell_side)}},
          art_tilesets_(without_special_tilesets()),
          tiles_(importing, art_tilesets_, map_.grid.cell_size) {}

    RuleMap read() {
        read_layers(map_.source);
        if (map_.inputs.empty() || map_.outputs.empty()) {
            map_.source.fail("a rule map needs a layer called input_NAME and one called output_NAME");
        }
        map_.is_legacy = marked_input_.has_value();
        map_.input_region = marked_input_.value_or(region_of(map_.inputs));
        map_.output_region = marked_output_.value_or(region_of(map_.outputs));
        return std::move(map_);
    }

private:
    static Size size_of(std::string_view width, std::string_view height, const Element& source, int most) {
        return {static_cast<int>(source.integer(width, 1, most)), static_cast<int>(source.integer(height, 1, most))};
    }

    /// Notes the special tiles. A tileset of nothing else has no art that a level needs.
    Element without_special_tilesets() {
        constexpr std::array built_in{MatchType::negate, MatchType::ignore, MatchType::non_empty, MatchType::empty,
                                      MatchType::other};
        Element rest{.tag = "map", .file = map_.source.file};
        for (const Element* use : map_.source.all("tileset")) {
            const auto first = static_cast<Gid>(use->integer("firstgid", 1, INT32_MAX, 1));
            if (use->text("source") == ":/automap-tiles.tsx") {
                for (Gid index = 0; index < built_in.size(); ++index) {
                    special_[first + index] = built_in[index];
                }
                continue;
            }
            const Element& tileset =
                use->text("source").empty() ? *use : importing_.referenced(*use, "source", "tileset");
            const std::size_t known = special_.size();
            for (const Element* tile : tileset.all("tile")) {
                if (const MatchType type = match_type_named(option_of(*tile, "MatchType").value_or(""));
                    type != MatchType::tile) {
                    special_[first + static_cast<Gid>(tile->integer("id", 0, INT32_MAX))] = type;
                }
            }
            if (special_.size() == known ||
                static_cast<double>(special_.size() - known) < tileset.number("tilecount")) {
                rest.children.push_back(*use);
            }
        }
        return rest;
    }

    void read_cells(const Element& source, RuleLayer& layer, bool needs_art) {
        constexpr std::int64_t bytes_per_cell = 256;
        for (const CellBlock& block : blocks_of(source, size_of("width", "height", map_.source, limits::level_side))) {
            importing_.allowance.spend(std::int64_t{block.area.width} * block.area.height, source);
            decode_rows(source, block, [&](CellPoint first, std::span<const Gid> gids) {
                for (int x = 0; x < std::ssize(gids); ++x) {
                    if (gids[x] != 0) {
                        importing_.allowance.spend(bytes_per_cell, source);
                        layer.cells[{first.y, first.x + x}] =
                            needs_art ? cell_of(gids[x]) : RuleCell{MatchType::ignore};
                    }
                }
            });
        }
    }

    RuleCell cell_of(Gid gid) {
        const auto special = special_.find(gid & ~(flip_x_bit | flip_y_bit | swap_bit));
        return special != special_.end() ? RuleCell{special->second} : RuleCell{MatchType::tile, tiles_.laid(gid).cell};
    }

    void read_objects(const Element& source, RuleLayer& layer) {
        for (const Element* object : source.all("object")) {
            const std::optional<ObjectArt> art =
                tiles_.object_art(static_cast<Gid>(object->integer("gid", INT32_MIN, UINT32_MAX, 0)));
            Entity& entity = layer.objects.emplace_back(figure_of(*object, {}, {}, art ? &*art : nullptr));
            entity.name = object->text("name");
            entity.properties = properties_of(*object);
            if (!object->class_name().empty() && first_with(entity.properties, &Property::name, "class") == nullptr) {
                entity.properties.push_back({.name = "class", .values = {object->class_name()}});
            }
        }
    }

    [[nodiscard]] CellSet region_of(const std::vector<RuleLayer>& layers) const {
        std::vector<CellSet::Run> runs;
        for (const RuleLayer& layer : layers) {
            for (const auto& [place, cell] : layer.cells) {
                add_cell(runs, {place.second, place.first});
            }
            for (const Entity& object : layer.objects) {
                add_runs(runs, map_.cells_of(object));
            }
        }
        return CellSet(std::move(runs));
    }

    void read_regions(const Element& source, const std::string& name) {
        std::vector<RuleLayer> marks(1);
        read_cells(source, marks.front(), false);
        for (const auto& [region, other] : {std::pair(&marked_input_, "output"), std::pair(&marked_output_, "input")}) {
            if (!name.ends_with(other)) {
                *region = region->value_or(CellSet()).joined(region_of(marks));
            }
        }
    }

    void read_rule_layer(const Element& source, const std::string& name) {
        const std::size_t underscore = name.find('_');
        const bool is_input = name.starts_with("input");
        if (underscore == std::string::npos || (is_input && source.tag != "layer")) {
            source.fail("a rule map's layers are called input_NAME, which holds tiles, or output_NAME");
        }
        RuleLayer layer{.source = &source,
                        .name = source.text("name").substr(underscore + 1),
                        .is_negated = name.starts_with("inputnot")};
        const std::size_t start = std::string_view(layer.is_negated ? "inputnot"
                                                   : is_input       ? "input"
                                                                    : "output")
                                      .size();
        layer.index = source.text("name").substr(start, underscore - start);
        source.tag == "layer" ? read_cells(source, layer, true) : read_objects(source, layer);
        (is_input ? map_.inputs : map_.outputs).push_back(std::move(layer));
    }

    void read_layers(const Element& parent) {
        for (const Element& source : parent.children) {
            const std::string name = lower_text(source.text("name"));
            if (source.tag == "group") {
                read_layers(source);
            } else if ((source.tag != "layer" && source.tag != "objectgroup") || name.starts_with("//")) {
                continue;
            } else if (name == "rule_options") {
                std::ranges::copy(source.all("object"), std::back_inserter(map_.option_areas));
            } else if (name.starts_with("regions")) {
                read_regions(source, name);
            } else if (name.starts_with("input") || name.starts_with("output")) {
                read_rule_layer(source, name);
            } else {
                importing_.note(fmt::format(R"(The layer "{}" of a rule map is no input or output, and was left out.)",
                                            source.text("name")));
            }
        }
    }

    Importing& importing_;
    RuleMap map_;
    std::map<Gid, MatchType> special_;
    Element art_tilesets_;
    TileTable tiles_;
    std::optional<CellSet> marked_input_;
    std::optional<CellSet> marked_output_;
};

} // namespace

CellRect RuleMap::cells_of(const Entity& object) const {
    const Size size = object.figure.has_corners() ? Size{} : object.size.value_or(Size{});
    const CellRect cells =
        grid.cells_in(Rect{object.position.x, object.position.y, std::max(1, size.width), std::max(1, size.height)});
    return cells.clipped({cells.x, cells.y, 2 * limits::rule_reach, 2 * limits::rule_reach});
}

RuleMap read_rule_map(Importing& importing, const Element& source) {
    return RuleMapReader(importing, source).read();
}

std::optional<std::string> option_of(const Element& owner, std::string_view name) {
    for (const Element* property : owner.all("property")) {
        if (lower_text(property->text("name")) == lower_text(name)) {
            return property->text("value");
        }
    }
    return std::nullopt;
}

bool is_option_on(const Element& owner, std::string_view name, bool fallback) {
    const std::optional<std::string> value = option_of(owner, name);
    return value ? !value->empty() && *value != "0" && lower_text(*value) != "false" : fallback;
}

} // namespace ledge::editor::tiled_import
