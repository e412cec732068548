#include "render/level_renderer.hpp"

#include "base/lists.hpp"
#include "edit/rules/compiled_rules.hpp"
#include "model/layer_groups.hpp"
#include "model/logic/first_presence.hpp"
#include "render/actor_art.hpp"
#include "render/game_painter.hpp"

#include <ledge/internal/backdrop.hpp>

#include <limits>

namespace ledge::editor {
namespace {

constexpr double absent_opacity = 0.4;

/// A level with its own entities is seen as a game starts.
bool fades_absent_things(const Project& project, const RenderOptions& options) {
    return options.entities && !project.variables.empty();
}

bool is_absent_tile(TileArt& art, Cell cell) {
    const FoundTile found = cell.empty() ? FoundTile{} : art.find(cell.tile());
    return found && is_absent_at_first(found.type->behaviour.logic.present_while);
}

double opacity_of(const Level& level, const Layer& layer, const RenderOptions& options) {
    return shown_opacity(level, layer) * (options.focus && options.focus != layer.id ? options.dimmed : 1);
}

std::vector<const Layer*> followers_of(const Project& project, const Level& level, const Layer& source) {
    std::vector<const Layer*> followers;
    for (const Layer& layer : level.layers) {
        const RuleSet* set = project.rule_sets.find(layer.rules.set);
        if (layer.visible && layer.has_cells() && layer.followed() == source.id &&
            (set == nullptr || dresses_filled_cells(*set))) {
            followers.push_back(&layer);
        }
    }
    return followers;
}

/// Blocks that a following layer has covered need no overlay.
std::vector<const Layer*> covering_layers(const Project& project, const Level& level, const Layer& layer, bool shapes,
                                          ShapesShown shown) {
    const bool may_hide = layer.acts() && (shapes || layer.kind == LayerKind::collision) && shown < ShapesShown::all;
    return may_hide ? followers_of(project, level, layer) : std::vector<const Layer*>();
}

bool is_covered(const std::vector<const Layer*>& followers, const Layer& blocks, CellPoint place) {
    const auto has_art = [](const Layer* layer, CellPoint there) {
        const Cell cell = layer->cells.at(there);
        return cell.derived() || (layer->rules.set && !cell.empty()) || layer->dressing.has_any_at(there);
    };
    const auto paints_air = [&](Point step) {
        const CellPoint beside = place + CellPoint{step.x, step.y};
        return blocks.cells.at(beside).empty() && has_art(followers.front(), beside);
    };
    const std::size_t backdrops = followers.size() > 1 && detail::runs_behind_block(paints_air) ? 1 : 0;
    return std::ranges::any_of(std::span(followers).subspan(backdrops),
                               [&](const Layer* layer) { return has_art(layer, place); });
}

/// The art over a block that is absent at first is absent with it.
bool is_absent_cell(TileArt& art, Cell cell, const Layer* followed, CellPoint place) {
    return is_absent_tile(art, cell) || (followed != nullptr && is_absent_tile(art, followed->cells.at(place)));
}

/// Calls draw(const Found&, double opacity): for what is absent first, so that it lies under what is present.
template <class Draw>
void for_each_from_back(const EntityFinder& entities, Id layer, WorldRect area, bool fades, Draw draw) {
    if (fades) {
        entities.for_each_near(layer, area, [&](const EntityFinder::Found& found) {
            if (is_absent_at_first(*found.entity, *found.type)) {
                draw(found, absent_opacity);
            }
        });
    }
    entities.for_each_near(layer, area, [&](const EntityFinder::Found& found) {
        if (!fades || !is_absent_at_first(*found.entity, *found.type)) {
            draw(found, 1);
        }
    });
}

bool has_sorted_layer(const Level& level) {
    return first_where(level.layers, [](const Layer& layer) { return layer.visible && layer.sorts(); }) != nullptr;
}

} // namespace

DrawList LevelRenderer::draw(const Project& project, const Level& level, const View& view,
                             const RenderOptions& options) {
    constexpr std::int64_t cells_per_frame = 1 << 19;
    overview_.allow(options.may_lag ? cells_per_frame : std::numeric_limits<std::int64_t>::max());
    art_.use(project);
    Pass pass{project, level, view, options};
    if (options.background) {
        pass.list.fill(view.to_screen(level.bounds()).clipped(view.screen), level.background);
    }
    const auto draw_art_layers = [&](bool in_front) {
        for (const Layer& layer : level.layers) {
            if (layer.visible && (layer.in_front && !layer.sorts()) == in_front) {
                draw_art_layer(pass, layer);
            }
        }
    };
    draw_art_layers(false);
    if (options.entities) {
        draw_entities(pass);
    }
    std::ranges::stable_sort(pass.middle, {}, &Standing::foot);
    for (const Standing& thing : pass.middle) {
        thing.draw(pass.list);
    }
    draw_art_layers(true);
    for (const Layer& layer : level.layers) {
        draw_shapes(pass, layer);
    }
    overview_.sweep();
    return std::move(pass.list);
}

void LevelRenderer::draw_shapes(Pass& pass, const Layer& layer) {
    const RenderOptions& options = pass.options;
    const View& view = pass.view;
    const ShapesShown needed = layer.kind == LayerKind::collision ? ShapesShown::collision_layers : ShapesShown::all;
    if (options.shapes < (layer.visible ? needed : ShapesShown::hidden_too)) {
        return;
    }
    if (layer.acts()) {
        draw_cells(pass, layer, true, white.faded(opacity_of(pass.level, layer, options)));
    }
    if (options.entities) {
        entities_.for_each_near(layer.id, view.visible(), [&](const EntityFinder::Found& found) {
            const WorldRect box = to_world(found.box);
            if (std::max(box.width, box.height) * view.zoom >= options.smallest_detailed_cell) {
                draw_collision_shape(pass.list, view, {found.type, box, Clip::idle, {}, found.entity});
            }
        });
    }
}

void LevelRenderer::draw_art_layer(Pass& pass, const Layer& layer) {
    const Color tint = layer.tint.faded(opacity_of(pass.level, layer, pass.options));
    DrawList under = std::exchange(pass.list, {});
    if (layer.kind == LayerKind::visual) {
        draw_cells(pass, layer, false, tint);
        draw_placed(pass, layer, tint);
    } else if (layer.kind == LayerKind::image) {
        ArtLayer picture = art_layer_of(pass.project, pass.level, layer, art_);
        picture.opacity = opacity_of(pass.level, layer, pass.options);
        const WorldRect shown = pass.view.visible().clipped(to_world(pass.level.bounds()));
        const Rect pixels = spanning(pixel_at(shown.origin()), pixel_at({shown.right(), shown.bottom()}));
        draw_image_layer(picture, pixels.clipped(pass.level.bounds()),
                         [&](const Sprite& sprite) { art_.add(pass.list, pass.view, sprite); });
    }
    pass.list.set_blend(layer.sorts() ? Blend::normal : layer.blend);
    under.append(std::move(pass.list), false);
    pass.list = std::move(under);
}

void LevelRenderer::draw_cells(Pass& pass, const Layer& layer, bool shapes, Color tint) {
    const View& view = pass.view;
    const auto followers = covering_layers(pass.project, pass.level, layer, shapes, pass.options.shapes);
    if (view.zoom * std::min(layer.cell_size.width, layer.cell_size.height) < pass.options.smallest_detailed_cell) {
        if (followers.empty()) {
            overview_.draw(pass.list, view, art_, layer, shapes, tint);
        }
        return;
    }
    const bool fades = fades_absent_things(pass.project, pass.options);
    const Layer* const followed = pass.level.layers.find(layer.followed());
    DrawList tiles;
    bool none_overlap = layer.grid.is_orthogonal();
    const GridGeometry grid = layer.geometry();
    grid.for_each_drawn(layer.cells, view.visible(), art_.reach(layer.cell_size), [&](CellPoint place, Cell cell) {
        if (is_covered(followers, layer, place)) {
            return;
        }
        TileDraw tile{cell,
                      to_world(grid.tile_box(place, art_.area_of(cell, place)).origin()),
                      layer.cell_size,
                      layer.roll_at(place),
                      pass.options.milliseconds,
                      tint,
                      layer.grid};
        if (fades && is_absent_cell(art_, cell, followed, place)) {
            tile.tint = tint.faded(absent_opacity);
        }
        if (layer.sorts() && !shapes) {
            add_standing(pass, tile);
            return;
        }
        const bool contained = shapes ? art_.draw_shape(tiles, view, tile) : art_.draw(tiles, view, tile);
        none_overlap = none_overlap && contained;
    });
    pass.list.append(std::move(tiles), none_overlap || shapes);
}

void LevelRenderer::draw_placed(Pass& pass, const Layer& layer, Color tint) {
    const View& view = pass.view;
    const double margin = (art_.reach(layer.cell_size) + 1.0) * std::max(layer.cell_size.width, layer.cell_size.height);
    const WorldRect near = view.visible().grown(margin);
    const bool is_detailed =
        view.zoom * std::min(layer.cell_size.width, layer.cell_size.height) >= pass.options.smallest_detailed_cell;
    const std::vector<PlacedTile> loose = is_detailed && !layer.dressing.empty()
                                              ? layer.loose_tiles(layer.geometry().cells_in(near).grown(1))
                                              : std::vector<PlacedTile>();
    for (const PlacedTile& tile : loose.empty() ? *layer.placed : loose) {
        const WorldPoint corner = to_world(tile.position + layer.offset);
        if (!near.contains(corner)) {
            continue;
        }
        const TileDraw drawn{
            tile.cell, corner, layer.cell_size, {}, pass.options.milliseconds, tint.faded(tile.opacity), layer.grid};
        if (layer.sorts()) {
            add_standing(pass, drawn);
        } else {
            art_.draw(pass.list, view, drawn);
        }
    }
}

void LevelRenderer::add_standing(Pass& pass, const TileDraw& tile) {
    const double foot = foot_of_tile({tile.grid, tile.cell_size},
                                     tile.corner.y + art_.area_of(tile.cell, {}).height * tile.cell_size.height);
    pass.middle.push_back({foot, [this, &view = pass.view, tile](DrawList& list) { art_.draw(list, view, tile); }});
}

void LevelRenderer::draw_entities(Pass& pass) {
    const Size tile = pass.level.tile_size;
    const WorldRect near = pass.view.visible().grown(art_.reach(tile) * std::max(tile.width, tile.height));
    entities_.use(pass.project, pass.level);
    const bool sorts = has_sorted_layer(pass.level);
    for (const Layer& layer : pass.level.layers) {
        if (!layer.visible && pass.options.shapes != ShapesShown::hidden_too) {
            continue;
        }
        // Specks have one texture, so they go in one batch whatever lies between them.
        DrawList specks;
        const auto draw_one = [&](const EntityFinder::Found& found, double presence) {
            const double opacity = presence * opacity_of(pass.level, layer, pass.options);
            if (!layer.visible && !behaviour_of(*found.entity, *found.type).acts()) {
                return;
            }
            const WorldRect box = to_world(found.box);
            const bool is_speck =
                std::max(box.width, box.height) * pass.view.zoom < pass.options.smallest_detailed_cell;
            if (is_speck && found.entity->figure.kind != FigureKind::point) {
                const ScreenPoint middle = pass.view.to_screen(box.center());
                const auto side = static_cast<float>(std::max(1.0, std::max(box.width, box.height) * pass.view.zoom));
                specks.fill({middle.x - side / 2, middle.y - side / 2, side, side},
                            color_of(*found.entity, *found.type).faded(opacity));
            } else if (found.entity->figure.angle != 0 || box.overlaps(near)) {
                const auto draw = [this, view = pass.view, time = pass.options.milliseconds, opacity,
                                   actor = Actor{found.type, box, Clip::idle, found.entity->facing, found.entity}](
                                      DrawList& list) { draw_actor(list, view, art_, actor, time, opacity); };
                if (sorts) {
                    pass.middle.push_back({box.bottom(), draw});
                } else {
                    draw(pass.list);
                }
            }
        };
        for_each_from_back(entities_, layer.id, near, fades_absent_things(pass.project, pass.options), draw_one);
        pass.list.append(std::move(specks), false);
    }
}

} // namespace ledge::editor
