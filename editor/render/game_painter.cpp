#include "render/game_painter.hpp"

#include "base/memo.hpp"
#include "model/layer_groups.hpp"
#include "render/actor_art.hpp"

namespace ledge::editor {
namespace {

/// A layer's tiles, read where they are.
class LayerTiles : public TileGrid {
public:
    LayerTiles(const Layer& layer, TileArt& art) : layer_(layer), art_(art) {}

    void for_each_in(const Area& cells, const CellVisitor& visit) const override {
        layer_.cells.for_each_in(as_cells(cells), [&](CellPoint place, Cell cell) {
            const Look* const fixed = fixed_looks_.get(cell.tile(), [&] {
                const FoundTile found = art_.find(cell.tile());
                return found && !found.type->variants.empty() ? nullptr : &art_.look(cell.tile(), layer_.cell_size);
            });
            visit({place.x, place.y},
                  fixed != nullptr ? *fixed : art_.look(cell.tile(), layer_.cell_size, layer_.roll_at(place)),
                  cell.orientation());
        });
    }

    [[nodiscard]] bool has_tile(Area::Corner cell) const override { return !layer_.cells.at({cell.x, cell.y}).empty(); }

    [[nodiscard]] std::vector<Loose> loose_in(const Area& cells) const override {
        const Rect near = layer_.geometry().at_origin().pixels_of(as_cells(cells).grown(1));
        std::vector<Loose> tiles;
        const auto add = [&](const std::vector<PlacedTile>& placed) {
            for (const PlacedTile& tile : placed) {
                if (!tile.cell.empty() && near.contains(tile.position)) {
                    tiles.push_back({&art_.look(tile.cell.tile(), layer_.cell_size), tile.cell.orientation(),
                                     tile.position, tile.opacity});
                }
            }
        };
        add(layer_.dressing.drawn_in(as_cells(cells).grown(1)));
        add(*layer_.placed);
        return tiles;
    }

    [[nodiscard]] bool has_loose_tile(Area::Corner cell) const override {
        return layer_.dressing.has_any_at({cell.x, cell.y});
    }

    [[nodiscard]] bool has_loose_tiles() const override { return !layer_.placed->empty() || !layer_.dressing.empty(); }

private:
    static CellRect as_cells(const Area& area) { return {area.x, area.y, area.width, area.height}; }

    const Layer& layer_;
    TileArt& art_;
    mutable Memo<Id, const Look*> fixed_looks_; ///< Null for a tile whose look depends on its place.
};

} // namespace

ArtLayer art_layer_of(const Project& project, const Level& level, const Layer& layer, TileArt& art) {
    const Image* const image = layer.kind == LayerKind::image ? project.find_image(layer.image) : nullptr;
    return {.id = layer.id.value,
            .is_collision = layer.kind == LayerKind::collision,
            .collides = layer.acts(),
            .visible = layer.visible,
            .opacity = shown_opacity(level, layer),
            .tint = layer.tint,
            .offset = layer.offset,
            .parallax = {layer.parallax.x, layer.parallax.y},
            .in_front = layer.in_front,
            .sorted = layer.sorts(),
            .blend = layer.blend,
            .size = layer.cells.size(),
            .cell_size = layer.cell_size,
            .reach = art.reach(layer.cell_size),
            .follows = layer.followed().value,
            .image = image != nullptr ? art.image_number(layer.image) : no_image,
            .image_size = image != nullptr ? image->size : Size{},
            .repeats_x = layer.repeat_x,
            .repeats_y = layer.repeat_y,
            .grid = layer.grid};
}

GamePainter::GamePainter(const Project& project, TileArt& art, const View& view, std::map<Id, Overview>* overviews)
    : Painter([this](const Sprite& drawn) { art_.add(list_, view_, drawn); }),
      project_(project),
      art_(art),
      view_(view),
      overviews_(overviews) {
    art.use(project);
}

ShownRoom GamePainter::room(Id level, Rect area) {
    const Level& content = project_.level(level);
    grid_ = content.grid;
    ShownRoom shown{level.value, area, content.background};
    for (const Layer& layer : content.layers) {
        if (layer.kind == LayerKind::entities) {
            continue;
        }
        ArtLayer& drawn = shown.layers.emplace_back(art_layer_of(project_, content, layer, art_));
        if (layer.has_cells()) {
            drawn.tiles = grids_.emplace_back(std::make_unique<LayerTiles>(layer, art_)).get();
        }
    }
    return shown;
}

ShownActor GamePainter::actor(Id level, const Layer& layer, const Entity& entity) {
    const EntityType& type = project_.type_of(entity);
    entities_[{level.value, entity.id.value}] = &entity;
    return {look_of_actor(art_, type, &entity),
            to_world(bounds_of(entity, type)),
            Clip::idle,
            entity.facing,
            shown_opacity(project_.level(level), layer),
            Thing::entity(entity.id.value).in_level(level.value)};
}

ActorLook GamePainter::player(const EntityType& type) {
    player_type_ = &type;
    return look_of_actor(art_, type, nullptr);
}

void GamePainter::shape(const ShownTile& tile) {
    art_.draw_shape(list_, view_,
                    {.cell = Cell(Id{tile.look->type}, tile.orientation),
                     .corner = tile.corner,
                     .cell_size = tile.look->cell_size,
                     .tint = tile.tint,
                     .grid = grid_});
}

void GamePainter::stand_in(const ShownActor& actor) {
    const Entity* const entity = actor.thing.id != 0 ? entities_.at({actor.thing.level, actor.thing.id}) : nullptr;
    const EntityType& type = entity != nullptr ? project_.type_of(*entity) : *player_type_;
    draw_without_art(list_, view_, {&type, actor.box, actor.clip, actor.facing, entity}, actor.opacity);
}

bool GamePainter::whole_layer(const ShownRoom& room, const ArtLayer& layer, const Area& cells, Box::Corner shift,
                              bool shapes) {
    constexpr std::int64_t most_detailed_cells = 1 << 17;
    if (overviews_ == nullptr || std::int64_t{cells.width} * cells.height <= most_detailed_cells) {
        return false;
    }
    Overview& overview = (*overviews_)[Id{room.level}];
    overview.allow(std::numeric_limits<std::int64_t>::max());
    overview.draw(list_, {view_.screen, view_.center - shift, view_.zoom}, art_,
                  project_.level(Id{room.level}).layers.at(Id{layer.id}), shapes,
                  (shapes ? white : layer.tint).faded(layer.opacity));
    return true;
}

} // namespace ledge::editor
