#include <ledge/journey.hpp>

namespace ledge {
namespace {

/// The levels in one folder. Each level that is loaded tells of the files behind its doors and joins.
class ExportFolder {
public:
    ExportFolder(std::filesystem::path folder, const World& first) : folder_(std::move(folder)) { keep(first); }

    std::optional<World> operator()(std::uint64_t level) {
        if (const auto loaded = worlds_.find(level); loaded != worlds_.end()) {
            return loaded->second;
        }
        const auto file = files_.find(level);
        if (file == files_.end()) {
            return std::nullopt;
        }
        const std::string& name = file->second;
        World world = load_world(folder_ / std::u8string(name.begin(), name.end()));
        if (world.parts().id != level) {
            throw InputError(name + ": is not the level that a door or a join leads to; export all levels again");
        }
        if (const auto area = areas_.find(level);
            area != areas_.end() && area->second != world.bounds().moved(world.parts().place)) {
            throw InputError(
                name + ": was moved or resized, and its neighbour was not exported since; export all levels again");
        }
        keep(world);
        return world;
    }

private:
    void keep(const World& world) {
        worlds_.emplace(world.parts().id, world);
        files_.insert(world.parts().door_files.begin(), world.parts().door_files.end());
        for (const Join& join : world.parts().joins) {
            areas_.emplace(join.level, join.area.moved(world.parts().place));
        }
    }

    std::filesystem::path folder_;
    std::map<std::uint64_t, World> worlds_;
    std::map<std::uint64_t, std::string> files_;
    std::map<std::uint64_t, Area> areas_; ///< Where in the world the joins have each level.
};

} // namespace

ExportedGame load_game(const std::filesystem::path& first_level) {
    const World first = load_world(first_level);
    return {first, ExportFolder(std::filesystem::absolute(first_level).parent_path(), first)};
}

} // namespace ledge
