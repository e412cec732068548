// Turns the part of a level that is in view into a draw list, as the designer sees it while editing.
#pragma once

#include "render/entity_finder.hpp"
#include "render/overview.hpp"

#include <functional>

namespace ledge::editor {

enum class ShapesShown : std::uint8_t { none, collision_layers, all, hidden_too };

struct RenderOptions {
    bool background = true;
    bool entities = true;
    ShapesShown shapes = ShapesShown::none;
    Id focus;                      ///< If set, the other layers are dimmed.
    double dimmed = 0.25;          ///< Their opacity then.
    std::int64_t milliseconds = 0; ///< The time that animations show.
    /// Cells smaller than this on the screen are drawn as one colour each.
    double smallest_detailed_cell = 4;
    /// For a window, which can draw again: a huge change seen from afar is spread over a few frames.
    bool may_lag = false;
};

/// Its caches suit one view of one level at a time.
class LevelRenderer {
public:
    explicit LevelRenderer(TileArt& art) : art_(art) {}

    DrawList draw(const Project& project, const Level& level, const View& view, const RenderOptions& options);

    /// Whether the last drawing lags, and should be followed by another.
    [[nodiscard]] bool lags() const { return overview_.behind(); }

    /// Of the level that was last drawn with its entities.
    [[nodiscard]] const EntityFinder& entities() const { return entities_; }

private:
    /// A tile of a sorted layer, or an actor.
    struct Standing {
        double foot = 0; ///< Its lower edge.
        std::function<void(DrawList&)> draw;
    };

    struct Pass {
        const Project& project;
        const Level& level;
        const View& view;
        const RenderOptions& options;
        DrawList list;
        std::vector<Standing> middle;
    };

    void draw_shapes(Pass& pass, const Layer& layer);
    void draw_art_layer(Pass& pass, const Layer& layer);
    void draw_cells(Pass& pass, const Layer& layer, bool shapes, Color tint);
    void draw_placed(Pass& pass, const Layer& layer, Color tint);
    void add_standing(Pass& pass, const TileDraw& tile);
    void draw_entities(Pass& pass);

    TileArt& art_;
    Overview overview_;
    EntityFinder entities_;
};

} // namespace ledge::editor
