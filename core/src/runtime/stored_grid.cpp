#include "runtime/stored_grid.hpp"

namespace ledge::detail {

StoredGrid::StoredGrid(JsonNode node, const ArtLayer& layer, const Catalogue& catalogue)
    : tiles_(catalogue.tiles().data()), size_(layer.size), cell_size_(layer.cell_size) {
    Exported exported{read_cells(node, size_, catalogue.tiles().size())};
    std::vector<bool> used(catalogue.tiles().size() + 1);
    for (const WorldCell cell : exported.cells) {
        used[cell >> world_cell_shift] = true;
    }
    for (const JsonNode item : node.at("placed").items()) {
        const auto last = static_cast<std::int64_t>(used.size() << world_cell_shift) - 1;
        const auto cell = static_cast<WorldCell>(item.at("cell").integer(make_world_cell(0), last));
        used[cell >> world_cell_shift] = true;
        const Held held = held_by(cell);
        const Area::Corner position = read_point(item.at("position"));
        const Area::Corner home = layer.lattice().home_of(position);
        exported.loose_by_place.emplace_back(Place{home.y, home.x}, exported.loose.size());
        exported.loose.push_back({&held.tile->look, held.orientation, position, item.at("opacity").number(0, 1)});
    }
    std::ranges::sort(exported.loose_by_place);
    for (std::size_t tile = 1; tile < used.size(); ++tile) {
        if (used[tile]) {
            make_room_for(tiles_[tile - 1]);
        }
    }
    exported_ = std::make_shared<const Exported>(std::move(exported));
}

void StoredGrid::make_room_for(const ExportedTile& tile) {
    const int side = std::min(cell_size_.width, cell_size_.height);
    reach_ = std::max(reach_, std::min((tile.reach + side - 1) / side, max_world_cells));
}

StoredGrid::Held StoredGrid::held_by(WorldCell cell) const {
    return cell == 0 ? Held{} : Held{&tiles_[(cell >> world_cell_shift) - 1], Orientation::from_bits(cell)};
}

StoredGrid::Held StoredGrid::exported_at(Area::Corner cell) const {
    const bool is_inside = Area{0, 0, size_.width, size_.height}.contains(cell);
    return is_inside ? held_by(exported_->cells[static_cast<std::size_t>(cell.y) * size_.width + cell.x]) : Held{};
}

StoredGrid::Held StoredGrid::at(Area::Corner cell) const {
    const auto changed = changed_.find({cell.y, cell.x});
    return changed != changed_.end() ? changed->second : exported_at(cell);
}

void StoredGrid::set(Area::Corner cell, std::optional<Held> held) {
    if (!held) {
        changed_.erase({cell.y, cell.x});
        return;
    }
    changed_[{cell.y, cell.x}] = *held;
    if (held->tile != nullptr) {
        make_room_for(*held->tile);
    }
}

void StoredGrid::for_each_in(const Area& cells, const CellVisitor& visit) const {
    for (int y = cells.y; y < cells.bottom(); ++y) {
        const WorldCell* const row = &exported_->cells[static_cast<std::size_t>(y) * size_.width];
        auto changed = changed_.lower_bound({y, cells.x});
        for (int x = cells.x; x < cells.right(); ++x) {
            const bool is_changed = changed != changed_.end() && changed->first == Place{y, x};
            if (const Held held = is_changed ? changed++->second : held_by(row[x]); held.tile != nullptr) {
                visit({x, y}, held.tile->look, held.orientation);
            }
        }
    }
}

std::vector<TileGrid::Loose> StoredGrid::loose_in(const Area& cells) const {
    const auto& sorted = exported_->loose_by_place;
    const auto first_from = [&](int row, int column) {
        return std::ranges::lower_bound(sorted, std::pair(Place{row, column}, std::size_t{0}));
    };
    std::vector<std::size_t> found;
    for (auto entry = first_from(cells.y, cells.x); entry != sorted.end() && entry->first.first < cells.bottom();) {
        const auto [row, column] = entry->first;
        if (column < cells.x || column >= cells.right()) {
            entry = first_from(column < cells.x ? row : row + 1, cells.x);
            continue;
        }
        if (!changed_.contains(entry->first)) {
            found.push_back(entry->second);
        }
        ++entry;
    }
    std::ranges::sort(found);
    std::vector<Loose> tiles;
    tiles.reserve(found.size());
    for (const std::size_t tile : found) {
        tiles.push_back(exported_->loose[tile]);
    }
    return tiles;
}

bool StoredGrid::has_loose_tile(Area::Corner cell) const {
    const Place place{cell.y, cell.x};
    return !changed_.contains(place) &&
           std::ranges::binary_search(exported_->loose_by_place, place, {}, &std::pair<Place, std::size_t>::first);
}

} // namespace ledge::detail
