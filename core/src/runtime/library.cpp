#include "runtime/library.hpp"

#include "io/text.hpp"

namespace ledge::detail {

Library::Library(FileReader read, std::string file, std::string index)
    : read_(std::move(read)), file_(std::move(file)), index_file_(std::move(index)) {
    const auto watch = [this](const std::string& name) {
        watched_file_ = name;
        watched_bytes_ = read_(name);
        const std::string_view text = watched_bytes_;
        read_export(text, name, [this](JsonNode root) {
            const std::optional<JsonNode> kind = root.find("kind");
            if (watched_file_ == index_file_name || (kind && kind->text() == index_kind)) {
                read_index(root);
            } else {
                read_lone_level(root);
            }
        });
    };
    if (!index_file_.empty() && index_file_ != file_) {
        watch(index_file_);
        if (const std::optional<std::uint64_t> listed = find_listed(file_)) {
            first_level_ = *listed;
            return;
        }
        // It is another project's level.
        index_ = {};
        files_ = {};
        images_ = {};
    }
    watch(file_);
}

void Library::read_index(JsonNode root) {
    index_ = GameIndex(root, images_);
    first_level_ = index_.first_level;
    for (const auto& [id, file] : index_.files) {
        files_.add(id, file);
    }
    if (files_.file_of(first_level_) == nullptr) {
        root.at("first_level").fail("is not one of the levels");
    }
}

void Library::read_lone_level(JsonNode root) {
    const auto level = std::make_shared<const ExportedLevel>(root, images_);
    first_level_ = level->world.parts().id;
    files_.add(first_level_, file_);
    keep(first_level_, level);
}

std::shared_ptr<Library> Library::changed(FileReader read) const {
    if (read(watched_file_) == watched_bytes_) {
        return nullptr;
    }
    return std::make_shared<Library>(std::move(read), file_, index_file_);
}

const LiveLevel& Library::keep(std::uint64_t id, const std::shared_ptr<const ExportedLevel>& level) {
    files_.note_loaded(id, level->world);
    return levels_.try_emplace(id, level, index_).first->second;
}

const LiveLevel* Library::find_level(std::uint64_t id) {
    if (const auto loaded = levels_.find(id); loaded != levels_.end()) {
        return &loaded->second;
    }
    const std::string* const file = files_.file_of(id);
    if (file == nullptr) {
        return nullptr;
    }
    const std::string bytes = read_(*file);
    const std::string_view text = bytes;
    return &keep(id, read_export(text, *file, [this](JsonNode root) {
                     return std::make_shared<const ExportedLevel>(root, images_);
                 }));
}

std::optional<std::uint64_t> Library::find_listed(std::string_view called) const {
    for (std::size_t place = 0; place < index_.files.size(); ++place) {
        if (is_called(index_.data["levels"][place], "id", called) || index_.files[place].second == called) {
            return index_.files[place].first;
        }
    }
    return std::nullopt;
}

std::uint64_t Library::level_called(std::string_view called) const {
    if (const std::optional<std::uint64_t> listed = find_listed(called)) {
        return *listed;
    }
    for (const auto& [id, level] : levels_) {
        if (level.exported().world.parts().name == called || *files_.file_of(id) == called) {
            return id;
        }
    }
    const std::optional<std::uint64_t> id = read_hexadecimal(called);
    if (!id || files_.file_of(*id) == nullptr) {
        throw InputError("the export has no level called " + in_quotes(called));
    }
    return *id;
}

} // namespace ledge::detail
