#include "ui/level_thumbnails.hpp"

#include "render/level_renderer.hpp"
#include "render/picture.hpp"

#include <bit>
#include <chrono>
#include <set>

namespace ledge::editor {
namespace {

/// Powers of two, so that zooming does not make a new picture at every step.
int thumbnail_side(float on_screen) {
    constexpr float smallest = 32;
    constexpr float largest = 1024;
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(on_screen, smallest, largest))));
}

} // namespace

LevelThumbnails::Made LevelThumbnails::make(const Project& project, TileArt& art, Id level, int side) {
    const Lazy<Level>& content = project.levels.at(level).content;
    Made made{{}, content.shared(), side};
    if (content.get() == nullptr) {
        return made;
    }
    const WorldRect bounds = to_world(made.level->bounds());
    const double zoom = std::min(1.0, side / std::max(bounds.width, bounds.height));
    Image picture = Image::blank(
        {std::max(1, static_cast<int>(bounds.width * zoom)), std::max(1, static_cast<int>(bounds.height * zoom))});
    const View view{
        {0, 0, static_cast<float>(picture.size.width), static_cast<float>(picture.size.height)}, bounds.center(), zoom};
    rasterize(LevelRenderer(art).draw(project, *made.level, view, {.shapes = ShapesShown::collision_layers}), picture);
    made.picture = {Shared(std::move(picture))};
    return made;
}

const Texture* LevelThumbnails::find(Id level) const {
    const auto found = made_.find(level);
    return found == made_.end() ? nullptr : &found->second.picture;
}

void LevelThumbnails::drop_stale(const Project& project, const std::vector<Wish>& wishes) {
    constexpr std::int64_t most_pixels_out_of_view = 1 << 24;
    if (pixels_made_ > most_pixels_out_of_view) {
        pixels_made_ = 0;
        std::set<Id> in_view;
        for (const Wish& wish : wishes) {
            in_view.insert(wish.level);
        }
        std::erase_if(made_, [&](const auto& made) { return !in_view.contains(made.first); });
    }
    if (!project.tilesets.shared().same_as(art_.tilesets.shared()) || !project.images.same_as(art_.images) ||
        project.entity_types != art_.entity_types) {
        art_ = project;
        art_.levels = {};
        for (auto& [level, made] : made_) {
            made.side = 0;
        }
    }
}

void LevelThumbnails::start(const Project& project, const std::vector<Wish>& wishes) {
    std::vector<std::pair<Id, int>> sides;
    for (const Wish& wish : wishes) {
        const auto made = made_.find(wish.level);
        const Lazy<Level>& content = project.levels.at(wish.level).content;
        const int side = thumbnail_side(wish.side);
        const bool serves = made != made_.end() && made->second.side >= side && content.ready() &&
                            made->second.level.same_as(content.shared());
        if (!serves) {
            sides.emplace_back(wish.level, side);
        }
    }
    if (sides.empty()) {
        return;
    }
    job_.start([this, project, sides](Progress& progress) -> Job::Completion {
        // After this long the window shows what there is, and asks anew for what is then in view.
        constexpr std::chrono::milliseconds turn(60);
        const auto deadline = std::chrono::steady_clock::now() + turn;
        TileArt art;
        std::map<Id, Made> fresh;
        for (const auto& [level, side] : sides) {
            progress.report(0);
            fresh[level] = make(project, art, level, side);
            if (std::chrono::steady_clock::now() > deadline) {
                break;
            }
        }
        return [this, fresh] {
            for (const auto& [level, made] : fresh) {
                made_[level] = made;
                pixels_made_ += std::ssize(made.picture.image->pixels);
            }
        };
    });
}

void LevelThumbnails::follow(const Project& project, const std::vector<Wish>& wishes) {
    job_.poll();
    if (!job_.busy()) {
        drop_stale(project, wishes);
        start(project, wishes);
    }
}

} // namespace ledge::editor
