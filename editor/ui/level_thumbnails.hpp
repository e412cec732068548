// Small pictures of levels. They are made in the background, which is also where a level is loaded.
#pragma once

#include "base/job.hpp"
#include "render/tile_art.hpp"

#include <unordered_map>

namespace ledge::editor {

class LevelThumbnails {
public:
    struct Wish {
        Id level;
        float side = 0; ///< The longer one, in pixels of the screen.
    };

    explicit LevelThumbnails(std::function<void()> wake) : job_(std::move(wake)) {}

    /// Call it every frame with the levels in view. It starts on those whose picture is missing, old or too coarse.
    void follow(const Project& project, const std::vector<Wish>& wishes);

    /// The last one made, which may be of an earlier state of the level. Null if there is none, and not
    /// allocated if the level is unreadable.
    [[nodiscard]] const Texture* find(Id level) const;
    [[nodiscard]] bool busy() const { return job_.busy(); }
    [[nodiscard]] std::size_t size() const { return made_.size(); }

private:
    struct Made {
        Texture picture;
        Shared<Level> level;
        int side = 0; ///< 0 once the project's art has changed.
    };

    static Made make(const Project& project, TileArt& art, Id level, int side);
    void drop_stale(const Project& project, const std::vector<Wish>& wishes);
    void start(const Project& project, const std::vector<Wish>& wishes);

    Project art_; ///< Without its levels.
    std::unordered_map<Id, Made, IdHash> made_;
    std::int64_t pixels_made_ = 0; ///< Since those out of view were last dropped.
    Job job_;
};

} // namespace ledge::editor
