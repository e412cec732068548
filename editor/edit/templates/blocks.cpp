#include "edit/templates/blocks.hpp"

#include "edit/project_edits.hpp"
#include "edit/templates/block_art.hpp"

#include <ledge/behaviours.hpp>

namespace ledge::editor {
namespace {

struct BlockDefinition {
    std::string_view name; ///< Its id is derived from this, so it must not change.
    Flag flag = Flag::solid;
    ShapeKind shape = ShapeKind::box;
    double friction = 1;
};

constexpr std::array<BlockDefinition, block_count> block_definitions{{
    {"Solid"},
    {"One-way", Flag::one_way},
    {"Hazard", Flag::hazard},
    {"Ladder", Flag::ladder},
    {"Slope up", Flag::solid, ShapeKind::slope_up},
    {"Slope down", Flag::solid, ShapeKind::slope_down},
    {"Shallow up, low", Flag::solid, ShapeKind::slope_up_low},
    {"Shallow up, high", Flag::solid, ShapeKind::slope_up_high},
    {"Shallow down, high", Flag::solid, ShapeKind::slope_down_high},
    {"Shallow down, low", Flag::solid, ShapeKind::slope_down_low},
    {"Half block", Flag::solid, ShapeKind::half_bottom},
    {.name = "Ice", .friction = 0.1},
    {"Spring", Flag::spring, ShapeKind::half_bottom},
    {"Coin", Flag::collectible},
    {"Goal", Flag::goal},
}};

const BlockDefinition& definition_of(Block block) {
    return block_definitions[static_cast<std::size_t>(block)];
}

} // namespace

Id blocks_tileset_id() {
    return derived_id({}, "Blocks");
}

Id block_id(Block block) {
    return derived_id(blocks_tileset_id(), definition_of(block).name);
}

std::optional<Block> block_for(Flags flags) {
    const auto prominence = [flags](const BlockDefinition& block) {
        return flags.has(block.flag) ? behaviour_kind(block.flag).prominence : 0;
    };
    const auto* const best = std::ranges::max_element(block_definitions, {}, prominence);
    return flags.has(best->flag) ? std::optional(static_cast<Block>(best - block_definitions.data())) : std::nullopt;
}

void add_blocks(Project& project) {
    const Tileset* const present = project.tilesets.find(blocks_tileset_id());
    std::vector<Block> missing;
    for (int index = 0; index < block_count; ++index) {
        if (!project.find_tile(block_id(static_cast<Block>(index)))) {
            missing.push_back(static_cast<Block>(index));
        }
    }
    if (missing.empty()) {
        return;
    }
    const std::string image = add_image(project, "blocks.png", draw_block_sheet(project.tile_size, project.grid));
    Tileset& tileset = present != nullptr ? project.tilesets.edit(blocks_tileset_id())
                                          : add_tileset(project, "Blocks", image, blocks_tileset_id());
    for (const Block block : missing) {
        const BlockDefinition& definition = definition_of(block);
        tileset.types.add(
            {.id = block_id(block),
             .name = std::string(definition.name),
             .region = {.rect = block_rect(block, project.tile_size), .image = image == tileset.image ? "" : image},
             .behaviour = {.flags = {definition.flag}, .friction = definition.friction},
             .shape = {.kind = definition.shape}});
    }
}

} // namespace ledge::editor
