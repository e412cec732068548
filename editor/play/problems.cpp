#include "play/problems.hpp"

#include "base/lists.hpp"
#include "base/wording.hpp"
#include "model/references.hpp"

#include <fmt/core.h>

#include <set>

namespace ledge::editor {
namespace {

/// Empty if the image can be read.
std::string image_failure(const Project& project, const std::string& key) {
    const auto found = project.images->find(key);
    return found == project.images->end() ? key + " is not among the project's images" : found->second.error();
}

void check_tileset(const Project& project, const Tileset& tileset, std::vector<Problem>& problems) {
    if (!tileset.read_error.empty()) {
        problems.push_back(
            {.kind = ProblemKind::unreadable_file,
             .message = fmt::format(R"(The tileset "{}" cannot be read: {})", tileset.name, tileset.read_error),
             .tileset = tileset.id});
    }
    for (const std::string& image : images_named_by(&tileset)) {
        if (const std::string failure = image_failure(project, image); !failure.empty()) {
            problems.push_back({.kind = ProblemKind::missing_image,
                                .message = fmt::format(R"(The tileset "{}" lacks an image: {})", tileset.name, failure),
                                .tileset = tileset.id});
        }
    }
}

/// Each tile type, entity type and stamp that names an unknown tile gets one problem.
void check_named_tiles(const Project& project, std::vector<Problem>& problems) {
    Project definitions = project;
    definitions.levels = {};
    std::set<std::string> reported;
    for_each_reference(&definitions, Target::tile, [&](const Reference& reference) {
        if (reference.use != Use::terrain_mark && !project.find_tile(reference.id)) {
            const auto [id, noun, name] = reference.place.definition();
            std::string message = fmt::format(R"(The {} "{}" {} a tile that no tileset has.)", noun, name,
                                              reference.use == Use::field ? "names" : "shows");
            if (reported.insert(message).second) {
                problems.push_back({ProblemKind::unknown_tile, std::move(message)});
            }
        }
    });
}

void check_layer_image(const Project& project, Id level, const Layer& layer, std::vector<Problem>& problems) {
    if (const std::string failure = layer.image.empty() ? "" : image_failure(project, layer.image); !failure.empty()) {
        problems.push_back({ProblemKind::missing_image,
                            fmt::format(R"(The layer "{}" lacks its image: {})", layer.name, failure), level,
                            layer.id});
    }
}

/// Adds the layer's placed tiles to the `count` unknown ones in its cells, of which the first is at `area`.
void check_layer_tiles(const Project& project, Id level, const Layer& layer, std::int64_t count, Rect area,
                       std::vector<Problem>& problems) {
    for (const PlacedTile& placed : *layer.placed) {
        if (!project.find_tile(placed.cell.tile()) && count++ == 0) {
            area = GridGeometry{layer.cell_size, layer.offset}.cell_box({}).moved(placed.position);
        }
    }
    if (count > 0) {
        const std::string message =
            fmt::format(R"(The layer "{}" has {} that no tileset has.)", layer.name, counted(count, "tile"));
        problems.push_back({ProblemKind::unknown_tile, message, level, layer.id, {}, area});
    }
}

/// A level that is only begun has too few tiles to tell.
bool has_art_but_no_ground(const Project& project, const Level& level) {
    constexpr int fewest_tiles = 32;
    const auto carries = [](const Behaviour& behaviour) {
        return behaviour.flags.any_of({Flag::solid, Flag::one_way});
    };
    std::int64_t tiles = 0;
    bool has_ground = false;
    for (const Layer& layer : level.layers) {
        has_ground = has_ground || first_where(layer.entities, [&](const Entity& entity) {
                                       return carries(behaviour_of(entity, project.type_of(entity)));
                                   }) != nullptr;
        Cell last;
        for_each_block(layer.cells.blank() ? CellRect{} : layer.cells.bounds(), Grid::page_cells, [&](CellRect part) {
            layer.cells.for_each_in(has_ground || (!layer.acts() && tiles >= fewest_tiles) ? CellRect{} : part,
                                    [&](CellPoint, Cell cell) {
                                        const TileType* type = layer.acts() && std::exchange(last, cell) != cell
                                                                   ? project.find_tile(cell.tile()).type
                                                                   : nullptr;
                                        has_ground = has_ground || (type != nullptr && carries(type->behaviour));
                                        ++tiles;
                                    });
        });
    }
    return !has_ground && tiles >= fewest_tiles;
}

void add_conflicts(const std::vector<ConflictNote>& notes, std::vector<Problem>& problems) {
    for (const ConflictNote& note : notes) {
        problems.push_back(
            {ProblemKind::merge_conflict,
             fmt::format("Merge conflict: {} Ours: {}. Theirs: {}.", note.subject, note.ours, note.theirs),
             note.handle.level, note.layer, note.entity, note.area, note.tileset, note});
    }
}

} // namespace

ProblemCount count_problems(const std::vector<Problem>& problems) {
    ProblemCount count;
    for (const Problem& problem : problems) {
        ++(problem.is_error() ? count.errors : count.warnings);
    }
    return count;
}

std::string to_string(ProblemCount count) {
    if (count.errors + count.warnings == 0) {
        return "No problems";
    }
    return (count.errors > 0 ? counted(count.errors, "error") : "") +
           (count.errors > 0 && count.warnings > 0 ? ", " : "") +
           (count.warnings > 0 ? counted(count.warnings, "warning") : "");
}

std::optional<CellPoint> problem_tile(const Project& project, const Problem& problem) {
    const Level* level = problem.area ? project.find_level(problem.level) : nullptr;
    if (level == nullptr || !problem.area) {
        return std::nullopt;
    }
    return level->geometry().cell_at(problem.area->center());
}

std::string problem_place(const Project& project, const Problem& problem) {
    const LevelEntry* entry = project.levels.find(problem.level);
    if (entry == nullptr) {
        return "Project";
    }
    const std::optional<CellPoint> tile = problem_tile(project, problem);
    return tile ? fmt::format("{} ({}, {})", entry->name, tile->x, tile->y) : entry->name;
}

ProblemFinder::UnknownCells ProblemFinder::find_unknown_cells(const Project& project, const Grid& cells,
                                                              LayerMemory& memory, Progress& progress) {
    if (memory.cells.size() != cells.size()) {
        memory = {Grid(cells.size())};
    }
    Id last_known;
    for (const CellRect& chunk : cells.chunks_changed_from(memory.cells)) {
        progress.report(progress.fraction());
        UnknownCells found;
        cells.for_each_in(chunk, [&](CellPoint place, Cell cell) {
            if (cell.tile() == last_known || project.find_tile(cell.tile())) {
                last_known = cell.tile();
            } else if (found.count++ == 0) {
                found.first = place;
            }
        });
        memory.unknown.erase({chunk.y, chunk.x});
        if (found.count > 0) {
            memory.unknown[{chunk.y, chunk.x}] = found;
        }
    }
    memory.cells = cells;
    UnknownCells all;
    for (const auto& [corner, found] : memory.unknown) {
        all = {all.count + found.count, all.count == 0 ? found.first : all.first};
    }
    return all;
}

void ProblemFinder::forget_if_definitions_changed(const Project& project) {
    const bool same_tiles = project.tilesets.shared().same_as(definitions_.tilesets.shared());
    const bool same_rest = project.images.same_as(definitions_.images) &&
                           project.entity_types == definitions_.entity_types &&
                           project.movement == definitions_.movement;
    std::erase_if(levels_, [&](const auto& known) { return !same_tiles || !project.levels.contains(known.first); });
    for (auto& [id, memory] : levels_) {
        memory.level = same_rest ? memory.level : Shared<Level>();
    }
    definitions_ = project;
    definitions_.levels = {};
}

std::vector<Problem> ProblemFinder::find_in_level(const Project& project, const LevelEntry& entry, Progress& progress) {
    const Level* level = entry.content.get();
    if (level == nullptr) {
        return {{ProblemKind::unreadable_file, "The level cannot be read: " + entry.content.error(), entry.id}};
    }
    LevelMemory& memory = levels_[entry.id];
    if (!memory.level.same_as(entry.content.shared())) {
        std::vector<Problem> own;
        std::erase_if(memory.layers, [&](const auto& known) { return !level->layers.contains(known.first); });
        for (const Layer& layer : level->layers) {
            const auto [count, first] = find_unknown_cells(project, layer.cells, memory.layers[layer.id], progress);
            check_layer_tiles(project, entry.id, layer, count, layer.geometry().cell_box({first.x, first.y}), own);
            check_layer_image(project, entry.id, layer, own);
        }
        check_entity_places(project, entry.id, compiler_, own);
        if (has_art_but_no_ground(project, *level)) {
            own.push_back({ProblemKind::nothing_collides,
                           "Nothing collides. Make tiles solid, or paint a collision layer.", entry.id});
        }
        memory.problems = std::move(own);
        memory.level = entry.content.shared();
    }
    std::vector<Problem> problems;
    add_conflicts(conflicts_in_level(project, entry.id), problems);
    problems.insert(problems.end(), memory.problems.begin(), memory.problems.end());
    check_entity_links(project, entry.id, problems);
    joins_.check(project, entry, problems);
    std::ranges::stable_partition(problems, [](const Problem& problem) { return problem.is_error(); });
    return problems;
}

std::vector<Problem> ProblemFinder::find(const Project& project, const std::vector<Id>& levels, Progress& progress,
                                         const std::optional<std::filesystem::path>& folder) {
    forget_if_definitions_changed(project);
    joins_.follow(project);
    std::vector<Problem> problems;
    add_conflicts(conflicts_outside_levels(project), problems);
    for (const Tileset& tileset : project.tilesets) {
        check_tileset(project, tileset, problems);
    }
    check_named_tiles(project, problems);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        progress.report(static_cast<double>(index) / static_cast<double>(levels.size()));
        const std::vector<Problem> found = find_in_level(project, project.levels.at(levels[index]), progress);
        problems.insert(problems.end(), found.begin(), found.end());
    }
    logic_.check(project, levels, progress, problems);
    if (folder) {
        check_named_files(project, levels, *folder, problems);
    }
    return problems;
}

} // namespace ledge::editor
