// Lets the core draw a project's levels as a game shows them, and turns what it draws into a draw list.
#pragma once

#include "render/overview.hpp"

#include <ledge/drawing.hpp>

namespace ledge::editor {

/// Without its tiles.
ArtLayer art_layer_of(const Project& project, const Level& level, const Layer& layer, TileArt& art);

/// For one frame. All that it is given must outlive it.
class GamePainter : public Painter {
public:
    /// With `overviews`, which it keeps by level, layers that are seen from very far are drawn from those.
    GamePainter(const Project& project, TileArt& art, const View& view, std::map<Id, Overview>* overviews = nullptr);

    ShownRoom room(Id level, Rect area);
    /// At rest, in the level's own pixels.
    ShownActor actor(Id level, const Layer& layer, const Entity& entity);
    ActorLook player(const EntityType& type);

    DrawList take_list() { return std::move(list_); }

    void shape(const ShownTile& tile) override;
    void stand_in(const ShownActor& actor) override;
    bool whole_layer(const ShownRoom& room, const ArtLayer& layer, const Area& cells, Box::Corner shift,
                     bool shapes) override;

private:
    const Project& project_;
    TileArt& art_;
    const View& view_;
    std::map<Id, Overview>* overviews_;
    std::vector<std::unique_ptr<TileGrid>> grids_;
    const EntityType* player_type_ = nullptr;
    std::map<std::pair<std::uint64_t, std::uint64_t>, const Entity*> entities_; ///< By level and id.
    GridShape grid_; ///< Of the rooms. Only orthogonal ones are joined, so they all have the same.
    DrawList list_;
};

} // namespace ledge::editor
