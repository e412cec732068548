// Bringing images into the open project, and keeping them in step with their files.
#pragma once

#include "session/commands/command.hpp"
#include "session/project_folder.hpp"
#include "storage/image_watcher.hpp"

namespace ledge::editor {

class ProjectImages {
public:
    using Path = std::filesystem::path;
    using ImageFiles = std::vector<std::pair<Path, Shared<Image>>>;

    ProjectImages(Document& document, JobQueue& jobs, const ProjectFolder& folder, const Listener& listener,
                  std::function<void()> wake)
        : document_(document), jobs_(jobs), folder_(folder.path()), listener_(listener), watcher_(std::move(wake)) {}

    /// Decodes a sheet and guesses its grid.
    void read_sheet(const Path& file, const Reply<Shared<Image>, Slicing>& reply);
    /// Decodes each image, and each image in a folder.
    void read_images(const std::vector<Path>& paths, const Reply<ImageFiles>& reply);

    /// The argument with which a command adds those images. One inside the project's folder is used where it is. Any
    /// other is copied, and its file is followed.
    NewImages argument_for(const ImageFiles& files);

    /// A change to the original of a copied image is followed until the project is closed.
    void follow_original(const std::string& key, const Path& file);
    void forget_originals() { originals_.clear(); }

    /// Watches the files, and takes in those that have changed unless the document `must_stay` as it is.
    void follow(bool must_stay);

private:
    std::string bring_in(Project& project, const Path& file, const Image& image);
    void watch();
    void take(const Path& file, const Image& image);
    void reload(const std::string& key, const Image& image);

    Document& document_;
    JobQueue& jobs_;
    const std::optional<Path>& folder_;
    const Listener& listener_;
    std::map<std::string, Path> originals_; ///< By key.
    Shared<ImageStore> watched_images_;
    std::optional<Path> watched_folder_;
    ImageWatcher watcher_;
};

} // namespace ledge::editor
