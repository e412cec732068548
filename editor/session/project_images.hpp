// Bringing images into the open project, and keeping them in step with their files.
#pragma once

#include "edit/sheets/slicing_edits.hpp"
#include "session/project_folder.hpp"
#include "storage/image_watcher.hpp"

namespace ledge::editor {

class ProjectImages {
public:
    using Path = std::filesystem::path;
    /// An edit that is given the key of a new image.
    using Use = std::function<void(Project&, const std::string&)>;

    ProjectImages(Document& document, JobQueue& jobs, const ProjectFolder& folder, const Listener& listener,
                  std::function<void()> wake)
        : document_(document), jobs_(jobs), folder_(folder.path()), listener_(listener), watcher_(std::move(wake)) {}

    /// Decodes a sheet and guesses its grid.
    void read_sheet(const Path& file, const Reply<Shared<Image>, Slicing>& reply);

    /// Makes one undo step of adding the image that was read from `file`, and of `use`. An image inside the project's
    /// folder is used where it is. Any other is copied, and its file is followed.
    void add(std::string label, const Path& file, const Image& image, const Use& use);
    /// The same for a sheet. Returns its new tileset.
    Id add_sheet(const Path& file, const Image& sheet, const SliceOptions& options);
    /// Each image, or each image in a folder, becomes a tile type of that tileset, which is added if there is none.
    void add_tiles(const std::vector<Path>& paths, Id tileset, const Reply<>& reply);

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
