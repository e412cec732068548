#include "edit/terrain/surroundings.hpp"

#include "base/lists.hpp"
#include "edit/terrain/terrain_settling.hpp"

namespace ledge::editor {

// Rooms that were cut or copied from one level share their layers' ids, and others their names.
const Layer* layer_like(const Level& level, const Layer& layer) {
    const auto suits = [&](const Layer& other) {
        return other.kind == layer.kind && other.cell_size == layer.cell_size;
    };
    if (const Layer* twin = level.layers.find(layer.id); twin != nullptr && suits(*twin)) {
        return twin;
    }
    return first_where(level.layers, [&](const Layer& other) { return other.name == layer.name && suits(other); });
}

std::vector<Id> levels_over(const Project& project, Rect area, int depth) {
    std::vector<const LevelEntry*> candidates;
    for (const LevelEntry& entry : project.levels) {
        if (entry.depth == depth && entry.place.x < area.right() && entry.place.y < area.bottom()) {
            candidates.push_back(&entry);
        }
    }
    // Whatever can lie between a level and the area comes before that level.
    std::ranges::stable_sort(candidates, std::greater(),
                             [](const LevelEntry* entry) { return std::int64_t{entry->place.x} + entry->place.y; });
    std::vector<Point> corners;
    std::vector<Id> found;
    for (const LevelEntry* entry : candidates) {
        const Point own = entry->place;
        const auto is_between = [&](Point corner) {
            return corner != own && corner.x >= own.x && corner.y >= own.y && corner.x <= std::max(own.x, area.x) &&
                   corner.y <= std::max(own.y, area.y);
        };
        if (std::ranges::any_of(corners, is_between)) {
            continue;
        }
        corners.push_back(own);
        if (const Level* level = entry->content.get();
            level != nullptr && level->grid.is_orthogonal() && level->bounds().moved(own).overlaps(area)) {
            found.push_back(entry->id);
        }
    }
    return found;
}

std::vector<NearRoom> rooms_near(const Project& project, Id level, int pixels) {
    const LevelEntry& home = project.levels.at(level);
    if (!home.content.value().grid.is_orthogonal()) {
        return {};
    }
    const Rect own = home.content.value().bounds().moved(home.place);
    std::vector<NearRoom> found;
    for (const Id id : levels_over(project, own.grown(pixels), home.depth)) {
        const LevelEntry& entry = project.levels.at(id);
        if (const Rect area = entry.content.value().bounds().moved(entry.place); !area.overlaps(own)) {
            found.push_back({entry.content.shared(), area.moved(Point{} - home.place)});
        }
    }
    return found;
}

const std::vector<NearRoom>& Surroundings::rooms() {
    return rooms_ ? *rooms_ : rooms_.emplace(rooms_near(project_, level_, 1));
}

std::optional<Surroundings::Seen> Surroundings::in_a_room(const Layer& layer, CellPoint place) {
    const Point pixel = GridGeometry{layer.cell_size}.cell_box(place).center();
    const NearRoom* room = first_where(rooms(), [&](const NearRoom& each) { return each.area.contains(pixel); });
    const Layer* twin = room != nullptr ? layer_like(*room->level, layer) : nullptr;
    if (twin == nullptr) {
        return std::nullopt;
    }
    const CellPoint there = twin->geometry().cell_at(pixel + layer.offset - room->area.origin());
    const auto covering = [&](const Layer& holder) {
        return rules_.footprints().covering(holder.cells, there).value_or(LaidTile{}).cell;
    };
    const Layer* source = followed_layer(*room->level, *twin, rules_);
    // A cell that is taken as the designer's stands for its own terrain, whatever is below it.
    return source != nullptr && twin->follows.terrain == layer.follows.terrain
               ? Seen{covering(*twin), covering(*source)}
               : Seen{covering(*twin).by_hand()};
}

/// Beyond a corner, as beyond a side, the nearest cell goes on where there is no room.
std::optional<Surroundings::Seen> Surroundings::seen_at(const Layer& layer, CellPoint place) {
    const Size size = layer.cells.size();
    const CellPoint nearest{std::clamp(place.x, 0, size.width - 1), std::clamp(place.y, 0, size.height - 1)};
    const std::optional<Seen> there = in_a_room(layer, place);
    if (place.x == nearest.x || place.y == nearest.y) {
        return there;
    }
    const std::optional<Seen> across = in_a_room(layer, {place.x, nearest.y});
    const std::optional<Seen> beside = across ? across : in_a_room(layer, {nearest.x, place.y});
    return beside && there ? there : beside;
}

void Surroundings::look_across(const Layer& layer, CellRect window, std::span<Cell> cells, std::span<Cell> below) {
    const CellRect inside = window.clipped(layer.cells.bounds());
    if (!project_.world.joined || inside == window || rooms().empty()) {
        return;
    }
    CellSet(window).without(CellSet(inside)).for_each([&](CellPoint place) {
        const std::size_t index = static_cast<std::size_t>(place.y - window.y) * window.width + (place.x - window.x);
        if (const std::optional<Seen> seen = seen_at(layer, place)) {
            cells[index] = seen->cell;
            if (!below.empty()) {
                below[index] = seen->below;
            }
        }
    });
}

} // namespace ledge::editor
