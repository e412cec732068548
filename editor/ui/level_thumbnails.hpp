// Small pictures of levels, with their doors. They are made in the background, which is also where a level is loaded.
#pragma once

#include "base/job.hpp"
#include "model/world_map.hpp"
#include "render/draw_list.hpp"

namespace ledge::editor {

struct Thumbnail {
    Texture picture; ///< Not allocated if the level is unreadable.
    std::vector<Door> doors;
};

class LevelThumbnails {
public:
    struct Wish {
        Id level;
        float side = 0; ///< The longer one, in pixels of the screen.
    };

    explicit LevelThumbnails(std::function<void()> wake) : job_(std::move(wake)) {}

    /// Call it every frame with the levels in view. It starts on those whose picture is missing, old or too coarse.
    void follow(const Project& project, const std::vector<Wish>& wishes);

    /// The last one made, which may be of an earlier state of the level. Null if there is none.
    [[nodiscard]] const Thumbnail* find(Id level) const;
    [[nodiscard]] bool busy() const { return job_.busy(); }
    [[nodiscard]] std::size_t size() const { return made_.size(); }

private:
    struct Made {
        Thumbnail thumbnail;
        Shared<Level> level;
        int side = 0; ///< 0 once the project's art has changed.
    };

    static Made make(const Project& project, Id level, int side);
    void drop_stale(const Project& project, const std::vector<Wish>& wishes);
    void start(const Project& project, const std::vector<Wish>& wishes);

    Project art_; ///< Without its levels.
    std::map<Id, Made> made_;
    Job job_;
};

} // namespace ledge::editor
