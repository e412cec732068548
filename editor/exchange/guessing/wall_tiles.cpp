// Tells the walls from the floor where a game paints both on one layer, and knows them only by their numbers.
#include "base/lists.hpp"
#include "exchange/guessing/evidence.hpp"

namespace ledge::editor {
namespace {

struct TileCounts {
    double cells = 0;
    double on_rim = 0; ///< Cells that touch an empty one or the level's edge, if only by a corner.
    double things = 0;
    std::map<Id, double> contacts; ///< With the cells of other types.
};

struct LayerCounts {
    std::map<Id, TileCounts> tiles;
    double cells = 0;
    double rim = 0;
    double things = 0;
    Id level;

    void add(const Survey& survey, const Layer& layer) {
        level = level ? level : survey.id;
        const auto tile_at = [&](CellPoint place) {
            return layer.cells.bounds().contains(place) ? layer.cells.at(place).tile() : Id{};
        };
        layer.cells.for_each_in(layer.cells.bounds(), [&](CellPoint place, Cell cell) {
            TileCounts& counts = tiles[cell.tile()];
            bool is_on_rim = false;
            for (const CellPoint step : GridGeometry::neighbours) {
                const Id other = tile_at(place + step);
                is_on_rim = is_on_rim || !other || !tile_at(place + step + CellPoint{-step.y, step.x});
                if (other && other != cell.tile()) {
                    ++counts.contacts[other];
                }
            }
            ++cells;
            ++counts.cells;
            rim += is_on_rim ? 1 : 0;
            counts.on_rim += is_on_rim ? 1 : 0;
        });
        for (const SurveyedThing& thing : survey.things) {
            if (const Id tile = tile_at(survey.middle_of(thing)); tile && thing.is_small) {
                ++tiles[tile].things;
                ++things;
            }
        }
    }

    /// Torches and doors hang on walls, so things count only against a tile that is also found away from the rim.
    [[nodiscard]] bool is_avoided(const TileCounts& tile) const {
        constexpr double rarest = 0.15;
        constexpr double nearly_all = 0.8;
        return tile.on_rim >= nearly_all * tile.cells || tile.things / tile.cells < rarest * things / cells;
    }

    /// Those that things keep off and that gather on the rim, and then those that mostly touch such tiles.
    [[nodiscard]] std::set<Id> walls() const {
        constexpr double gathered = 1.5;
        std::set<Id> found;
        for (std::size_t known = SIZE_MAX; known != found.size();) {
            known = found.size();
            for (const auto& [id, tile] : tiles) {
                double lean = 0;
                for (const auto& [other, count] : tile.contacts) {
                    lean += found.contains(other) ? count : -count;
                }
                if (is_avoided(tile) && (tile.on_rim / tile.cells > gathered * rim / cells || lean > 0)) {
                    found.insert(id);
                }
            }
        }
        return found;
    }
};

/// The name of the visual layer that has the most things on its tiles, with its counts.
std::pair<std::string, LayerCounts> main_layer(const std::vector<Survey>& surveys) {
    std::map<std::string, LayerCounts> layers{{"", {}}};
    for (const Survey& survey : surveys) {
        for (const Layer& layer : survey.level.layers) {
            if (layer.kind == LayerKind::visual && layer.parallax == Parallax{} &&
                layer.cell_size == survey.level.tile_size) {
                layers[layer.name].add(survey, layer);
            }
        }
    }
    return *std::ranges::max_element(layers, {}, [](const auto& named) { return named.second.things; });
}

} // namespace

void mark_wall_tiles(Project& project, std::span<const Id> levels, const Guesses& guesses,
                     std::vector<Subject>& subjects) {
    const std::vector<Survey> surveys = survey_sample(project, levels);
    if (surveys.empty() || has_walls(surveys, {})) {
        return;
    }
    const auto [layer, counts] = main_layer(surveys);
    const std::set<Id> walls = counts.walls();
    double walled_rim = 0;
    for (const Id tile : walls) {
        walled_rim += counts.tiles.at(tile).on_rim;
    }
    const double least_share = project.movement.mode == MovementMode::top_down ? 0.5 : 0.2;
    const Reading* of_layer = guesses.settled(SubjectKind::layer, layer);
    if (walls.empty() || walled_rim < least_share * counts.rim ||
        (of_layer != nullptr && of_layer->basis == Basis::chosen && of_layer->meaning != meanings::by_tiles)) {
        return;
    }
    Subject subject{.kind = SubjectKind::tiles,
                    .name = "wall tiles in " + layer,
                    .reading = {meaning_of_flags({Flag::solid}), Basis::doubtful, "as they lie around the things"},
                    .count = std::ssize(walls),
                    .level = counts.level,
                    .tile = std::ranges::max(walls, {}, [&all = counts.tiles](Id tile) { return all.at(tile).cells; })};
    subject.id = subject_id(subject.kind, subject.name);
    if (const Reading* settled = guesses.settled(subject.kind, subject.name)) {
        subject.reading = *settled;
    }
    for (const Id tile : walls) {
        if (const FoundTile found = project.find_tile(tile); found && !found.type->behaviour.acts()) {
            const Id tileset = found.tileset->id;
            project.tilesets.edit(tileset).types.edit(tile).behaviour.flags = flags_of_meaning(subject.reading.meaning);
        }
    }
    for (const Id level : levels) {
        if (const Layer* holder = first_with(project.level(level).layers, &Layer::name, layer)) {
            const Id id = holder->id;
            project.edit_layer(level, id).collides = true;
        }
    }
    if (Subject* holder = first_with(subjects, &Subject::id, subject_id(SubjectKind::layer, layer));
        holder != nullptr && holder->reading.basis != Basis::chosen) {
        holder->reading = {std::string(meanings::by_tiles), Basis::doubtful, "as it has both walls and floor"};
    }
    subjects.insert(subjects.begin(), subject);
}

} // namespace ledge::editor
