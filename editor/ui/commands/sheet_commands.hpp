// Bringing images into the open project, and keeping them in step with their files.
#pragma once

#include "storage/image_watcher.hpp"
#include "ui/commands/errands.hpp"

namespace ledge::editor {

class SheetCommands {
public:
    using Path = std::filesystem::path;

    /// `wake` makes the window draw a frame. It is called from another thread.
    SheetCommands(Editor& editor, Errands& errands, std::function<void()> wake)
        : editor_(editor), errands_(errands), watcher_(std::move(wake)) {}

    /// Decodes a sheet and guesses its grid in the background.
    void read_sheet(const Path& file, std::function<void(const Shared<Image>&, Slicing)> use);

    void add_sheet(const Path& file);
    void slice_again();
    /// Each image, or each image in a folder, becomes a tile type: of the tileset that is shown, or of a new one.
    void add_separate_images(const std::vector<Path>& paths, bool as_new_tileset);

    /// Asks for an image, and makes one undo step of adding it and of `use`, which is given its key.
    void choose_image(const std::string& title, std::function<void(Project&, const std::string&)> use);
    /// Asks for the image that is to stand in for the one with that key.
    void locate(const std::string& key);
    void choose_collision_sheet();
    void write_collision_sheet();

    /// Takes in the images that have changed on disk. Call it every frame.
    void reload_changed_images();

private:
    /// An image inside the project's folder is used where it is. Any other is copied, and its file is followed.
    std::string bring_in(Project& project, const Path& file, const Image& image);
    void watch_images();
    void reload(const std::string& key, const Image& image);
    void follow_source(const std::string& key, const Image& image);

    Editor& editor_;
    Errands& errands_;
    ImageWatcher watcher_;
    Shared<ImageStore> watched_images_;
    std::optional<Path> watched_folder_;
};

} // namespace ledge::editor
