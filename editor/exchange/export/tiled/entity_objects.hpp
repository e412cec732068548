// The objects of a map: entities, their paths and their art.
#pragma once

#include "exchange/export/folder.hpp"
#include "exchange/export/tiled/map_tiles.hpp"

namespace ledge::editor::exported {

/// Its functions throw Error.
class EntityObjects {
public:
    EntityObjects(const ExportPlan& plan, const Level& level, MapTiles& tiles);

    /// Each entity, followed by its path if it has one.
    std::vector<TiledObject> entities_of(const Layer& layer);
    /// Tile objects that show the layer's entities as they stand: those that are absent when a game begins, or the
    /// others.
    std::vector<TiledObject> art_of(const Layer& layer, bool absent);

    [[nodiscard]] int next_number() const { return next_number_; }

private:
    TiledObject shape_of(const Entity& entity, const EntityType& type);
    [[nodiscard]] TiledProperties properties_of(const Entity& entity, const EntityType& type) const;
    TiledObject path_of(const Entity& entity);
    std::map<std::string, Gid> clips_of(const EntityType& type);
    void add_art(std::vector<TiledObject>& objects, const Entity& entity, const EntityType& type);

    const ExportPlan& plan_;
    Size grid_;
    MapTiles& tiles_;
    ObjectNumbers numbers_;
    int next_number_ = 1;
};

} // namespace ledge::editor::exported
