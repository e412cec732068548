#include "model/project_sharing.hpp"

namespace ledge::editor {

bool same_documents(const Project& one, const Project& other) {
    // Runs are listed in the order of their files after a load, and the message of an unreadable file has its folder.
    const auto is_in_other = [&](const Shared<SavedRun>& run) { return other.runs.contains(run->id); };
    if (one.runs.size() != other.runs.size() || !std::ranges::all_of(*one.runs.shared(), is_in_other)) {
        return false;
    }
    Project aligned = one;
    aligned.runs = other.runs;
    aligned.images = other.images;
    for (const Tileset& tileset : other.tilesets) {
        if (!tileset.read_error.empty() && one.tilesets.contains(tileset.id)) {
            aligned.tilesets.edit(tileset.id).read_error = tileset.read_error;
        }
    }
    for (const LevelEntry& entry : other.levels) {
        const LevelEntry* twin = one.levels.find(entry.id);
        if (twin != nullptr && twin->content.get() == nullptr && entry.content.get() == nullptr) {
            aligned.levels.edit(entry.id).content = entry.content;
        }
    }
    return aligned == other;
}

void share_or_load(Project& project, const Project& known, const std::function<void(double)>& report) {
    const Project loaded = project;
    double done = 0;
    for (const LevelEntry& entry : loaded.levels) {
        report(done++ / static_cast<double>(loaded.levels.size()));
        const LevelEntry* twin = known.levels.find(entry.id);
        if (twin != nullptr && twin->content == entry.content) {
            project.levels.edit(entry.id).content = twin->content;
        } else {
            static_cast<void>(entry.content.get());
        }
    }
    for (const Tileset& tileset : known.tilesets) {
        if (const Tileset* twin = loaded.tilesets.find(tileset.id); twin != nullptr && *twin == tileset) {
            project.tilesets.edit(tileset.id) = tileset;
        }
    }
    for (auto& [key, image] : project.images.edit()) {
        if (known.images->contains(key) && known.images->at(key) == image) {
            image = known.images->at(key);
        } else {
            static_cast<void>(image.get());
        }
    }
}

} // namespace ledge::editor
