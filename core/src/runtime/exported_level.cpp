#include "runtime/exported_level.hpp"

namespace ledge::detail {
namespace {

ArtLayer read_art_layer(JsonNode node) {
    constexpr double most_parallax = 1e6;
    const std::vector<JsonNode> parallax = node.at("parallax").items(2);
    const std::optional<JsonNode> blend = node.find("blend");
    const std::optional<JsonNode> follows = node.find("follows");
    return {.id = read_id(node.at("id")),
            .is_collision = read_layer_kind(node) == "collision",
            .collides = read_flag(node, "collides"),
            .visible = node.at("visible").boolean(),
            .opacity = node.at("opacity").number(0, 1),
            .tint = read_color(node.at("tint")),
            .offset = read_point(node.at("offset")),
            .parallax = {parallax[0].number(-most_parallax, most_parallax),
                         parallax[1].number(-most_parallax, most_parallax)},
            .in_front = node.at("in_front").boolean(),
            .sorted = read_flag(node, "sorted"),
            .blend = blend ? static_cast<Blend>(blend->choice(blend_names)) : Blend::normal,
            .follows = follows ? read_id(*follows) : 0};
}

ExportedLayer read_drawn_layer(JsonNode node, const GridShape& grid, const Catalogue& catalogue) {
    ExportedLayer layer{.art = read_art_layer(node), .name = node.at("name").text()};
    ArtLayer& art = layer.art;
    if (read_layer_kind(node) != "image") {
        art.size = read_extent(node.at("size"), max_world_cells);
        art.cell_size = read_extent(node.at("cell_size"), max_cell_pixels);
        art.grid = grid;
        if (const std::string fault = art.lattice().fault(); !fault.empty()) {
            node.fail(fault);
        }
        layer.grid.emplace(node, art, catalogue);
        return layer;
    }
    art.collides = false;
    art.sorted = false;
    if (const std::optional<JsonNode> number = node.find("image")) {
        const Catalogue::Image& image = catalogue.read_image(*number);
        const std::vector<JsonNode> repeat = node.at("repeat").items(2);
        art.image = image.number;
        art.image_size = image.size;
        art.repeats_x = repeat[0].boolean();
        art.repeats_y = repeat[1].boolean();
    }
    return layer;
}

/// An object's members, but for those that are large and are read in other ways.
Data summary_of(JsonNode node) {
    constexpr std::array<std::string_view, 6> left_out{"cells", "placed", "entities", "tiles", "images", "player"};
    Data::Members members;
    for (const auto& [key, value] : node.members()) {
        if (std::ranges::count(left_out, key) == 0) {
            members.emplace_back(key, key == "layers" ? Data(read_list(value, summary_of)) : value.data());
        }
    }
    return members;
}

Catalogue catalogue_of(JsonNode root, ImageNames& images) {
    check_heading(root, level_kind);
    return {root, images};
}

std::vector<std::shared_ptr<const WorldTile>> bodies_of(const Catalogue& catalogue) {
    std::vector<std::shared_ptr<const WorldTile>> bodies;
    for (const ExportedTile& tile : catalogue.tiles()) {
        bodies.push_back(tile.body);
    }
    return bodies;
}

} // namespace

ExportedLevel::ExportedLevel(JsonNode root, ImageNames& images)
    : catalogue(catalogue_of(root, images)),
      world(read_world(root, bodies_of(catalogue))),
      background(read_color(root.at("background"))),
      data(summary_of(root)) {
    for (const JsonNode layer : root.at("layers").items()) {
        if (read_layer_kind(layer) == "entities") {
            read_entities(layer);
        } else {
            layers.push_back(read_drawn_layer(layer, world.parts().grid, catalogue));
        }
    }
    if (const std::optional<JsonNode> type = root.find("player")) {
        player = catalogue.read_actor(*type).look;
    }
}

void ExportedLevel::read_entities(JsonNode layer) {
    const double opacity = layer.at("visible").boolean() ? layer.at("opacity").number(0, 1) : 0;
    const Data id = layer.at("id").data();
    for (const JsonNode node : layer.at("entities").items()) {
        ExportedActor actor = catalogue.read_actor(node);
        actor.data = actor.data.with({{"layer", id}});
        actor_reach = std::max(actor_reach, actor.reach);
        // An export of release 0.1 has no `player`.
        if (actor.look.role == Role::player_start && !actor.look.is_shape) {
            player = actor.look;
        }
        entities.emplace(read_id(node.at("id")), ExportedEntity{std::move(actor), opacity});
    }
}

} // namespace ledge::detail
