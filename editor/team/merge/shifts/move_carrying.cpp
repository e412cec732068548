// Repeats one side's move of a selection on the base and on the other side, whose work goes along.
#include "edit/level_edits.hpp"
#include "edit/placed_tiles.hpp"
#include "model/entities/entity_fields.hpp"
#include "team/merge/footing.hpp"
#include "team/merge/shifts/level_alignment.hpp"

namespace ledge::editor::merging {
namespace {

class MoveCarrier {
public:
    /// It keeps both versions as they are before the move.
    MoveCarrier(const Shift& move, Level base, Level other, const Project& definitions)
        : move_(move),
          frame_(move.frame()),
          base_(std::move(base)),
          other_(std::move(other)),
          definitions_(definitions),
          footing_(definitions),
          footprints_(definitions) {}

    void carry(Level& base, Level& other) const {
        for (const Layer& layer : other_.layers) {
            Grid unknown_to_base = cells_for(base_, layer);
            Grid& before = base.layers.contains(layer.id) ? base.layers.edit(layer.id).cells : unknown_to_base;
            carry_cells(layer, before, other.layers.edit(layer.id).cells);
        }
        for (Level* level : {&base, &other}) {
            for (const Layer& layer : IdList(level->layers)) {
                carry_entities(level->layers.edit(layer.id));
                carry_placed(level->layers.edit(layer.id));
            }
        }
    }

private:
    /// What something rests against.
    struct Support {
        bool moves = false;
        bool stays = false;

        [[nodiscard]] bool carries() const { return moves && !stays; }
    };

    [[nodiscard]] bool takes(Id layer) const { return std::ranges::count(move_.layers, layer) > 0; }

    [[nodiscard]] bool takes(Id layer, Point pixel) const {
        return takes(layer) && std::ranges::any_of(move_.areas, [pixel](Rect area) { return area.contains(pixel); });
    }

    [[nodiscard]] Rect landed(Rect box) const {
        return oriented(box.moved(Point{} - frame_.origin()), frame_.size(), move_.orientation).moved(move_.target);
    }

    [[nodiscard]] Cell turned(Cell cell) const {
        return Cell(cell.tile(), cell.orientation().then(move_.orientation), cell.derived());
    }

    void note_ground(Point pixel, Support& support) const {
        for (const ActingTile& ground : footing_.tiles_at(base_, pixel, ground_flags)) {
            (takes(ground.layer, pixel) ? support.moves : support.stays) = true;
        }
    }

    /// Takes the cells that are joined to `first` out of `laid`, and adds them to `riders` if the move carries them.
    void take_group(const Layer& layer, CellPoint first, Grid& laid, std::vector<CellSet::Run>& riders) const {
        std::vector<CellPoint> group{first};
        laid.set(first, {});
        Support support;
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (const Point pixel : footing_.pixels_beside(layer, group[next])) {
                note_ground(pixel, support);
                if (const CellPoint beside = layer.geometry().cell_at(pixel); !laid.at(beside).empty()) {
                    laid.set(beside, {});
                    group.push_back(beside);
                }
            }
        }
        for (const CellPoint place : support.carries() ? group : std::vector<CellPoint>()) {
            add_runs(riders, spanning(place, place));
        }
    }

    [[nodiscard]] CellSet selected_cells(const Layer& layer) const {
        std::vector<CellSet::Run> runs;
        for (const Rect area : takes(layer.id) ? move_.areas : std::vector<Rect>()) {
            add_runs(runs, layer.geometry().cells_in(area).clipped(layer.cells.bounds()));
        }
        return CellSet(std::move(runs));
    }

    /// The selected cells, and those that the other side laid against the moved ground and against no other.
    [[nodiscard]] CellSet carried_cells(const Layer& layer) const {
        std::vector<CellSet::Run> runs = selected_cells(layer).runs();
        const Grid before = layer.acts() && !layer.followed() ? cells_for(base_, layer) : layer.cells;
        Grid laid(before.size());
        for_each_difference(layer.cells, before, [&](CellPoint place) {
            laid.set(place, before.at(place).empty() ? layer.cells.at(place) : Cell{});
        });
        const CellRect near = layer.geometry().cells_in(frame_).grown(1);
        Grid(laid).for_each_in(near, [&](CellPoint place, Cell) {
            if (!laid.at(place).empty()) {
                take_group(layer, place, laid, runs);
            }
        });
        return CellSet(std::move(runs));
    }

    /// Where the other side has changed the cell that one lands on, both stay as they are, and so come to a conflict.
    void carry_cells(const Layer& layer, Grid& before, Grid& after) const {
        const CellSet own = carried_cells(layer);
        const Layer* followed = other_.layers.find(layer.followed());
        const CellSet cells = followed != nullptr ? own.joined(carried_cells(*followed)) : own;
        const Grid old = before;
        std::vector<std::pair<CellPoint, CellPoint>> steps;
        cells.for_each([&](CellPoint from) {
            const Cell cell = layer.cells.at(from);
            if ((cell.empty() && old.at(from).empty()) || (!cell.derived() && !own.contains(from))) {
                return;
            }
            const CellPoint to = layer.geometry().cell_at(landed(layer.geometry().cell_box(from)).center());
            const bool is_free = old.bounds().contains(to) && (cells.contains(to) || old.at(to) == layer.cells.at(to));
            if (is_free || cell == old.at(from)) {
                before.set(from, {});
                after.set(from, {});
            }
            if (is_free) {
                steps.emplace_back(from, to);
            }
        });
        for (const auto& [from, to] : steps) {
            // Work that could not leave its cell must not be covered.
            if (after.at(to) == before.at(to)) {
                before.set(to, turned(old.at(from)));
                after.set(to, turned(layer.cells.at(from)));
            }
        }
    }

    /// Whether the other side has put it on the moved ground.
    [[nodiscard]] bool rides(const Entity& entity) const {
        const Layer* before = base_.layer_of(entity.id);
        Support support;
        if (before == nullptr || before->entities.at(entity.id).position != entity.position) {
            const Rect box = bounds_of(entity, definitions_.type_of(entity));
            note_ground({box.center().x, box.bottom()}, support);
        }
        return support.carries();
    }

    void carry_entities(Layer& layer) const {
        for (const Entity& entity : IdList(layer.entities)) {
            if (takes(layer.id, middle_of(definitions_, entity)) || rides(entity)) {
                Entity& moved = layer.entities.edit(entity.id);
                if (move_.orientation != Orientation{}) {
                    orient_entity(moved, definitions_.type_of(entity), frame_, move_.orientation);
                }
                shift_entity(moved, move_.target - frame_.origin());
            }
        }
    }

    void carry_placed(Layer& layer) const {
        if (!takes(layer.id) || layer.placed->empty()) {
            return;
        }
        Layer rest = layer;
        erase_placed(rest, footprints_, selected_cells(layer));
        auto staying = rest.placed->begin();
        for (PlacedTile& tile : layer.placed.edit()) {
            if (staying != rest.placed->end() && *staying == tile) {
                ++staying;
                continue;
            }
            const Rect box = layer.geometry().block_box(footprints_.area_of(tile.cell, {}).size()).moved(tile.position);
            tile = {turned(tile.cell), landed(box).origin() - layer.offset, tile.opacity};
        }
    }

    const Shift& move_;
    Rect frame_;
    Level base_;
    Level other_;
    const Project& definitions_;
    Footing footing_;
    Footprints footprints_;
};

} // namespace

void carry_move(const Shift& move, Level& base, Level& other, const Project& definitions) {
    MoveCarrier(move, base, other, definitions).carry(base, other);
}

} // namespace ledge::editor::merging
