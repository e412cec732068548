#include "model/joins.hpp"

namespace ledge::editor {

bool share_a_side(const Rect& one, const Rect& other) {
    const int across = std::min(one.right(), other.right()) - std::max(one.x, other.x);
    const int down = std::min(one.bottom(), other.bottom()) - std::max(one.y, other.y);
    return (across == 0 && down > 0) || (down == 0 && across > 0);
}

std::vector<Neighbour> neighbours_of(const Project& project, Id level) {
    const Level* own = project.world.joined ? project.find_level(level) : nullptr;
    // Only rectangles fit together along a straight line.
    if (own == nullptr || !own->grid.is_orthogonal()) {
        return {};
    }
    const LevelEntry& home = project.levels.at(level);
    const Rect area = own->bounds().moved(home.place);
    std::vector<Neighbour> neighbours;
    for (const LevelEntry& entry : project.levels) {
        const bool could_reach =
            entry.depth == home.depth && entry.place.x <= area.right() && entry.place.y <= area.bottom();
        const Level* other = could_reach && entry.id != level ? entry.content.get() : nullptr;
        if (other != nullptr && other->grid.is_orthogonal() && share_a_side(area, other->bounds().moved(entry.place))) {
            neighbours.push_back({entry.id, other->bounds().moved(entry.place - home.place)});
        }
    }
    return neighbours;
}

} // namespace ledge::editor
