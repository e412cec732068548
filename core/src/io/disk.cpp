// All that opens a file. WebAssembly is built without it.
#include "game/level_files.hpp"
#include "io/load.hpp"

#include <ledge/runtime.hpp>

#include <cerrno>
#include <fstream>

namespace ledge {
namespace {

namespace fs = std::filesystem;

std::string text_of(const fs::path& path) {
    const std::u8string encoded = path.u8string();
    return {encoded.begin(), encoded.end()};
}

fs::path path_of(const std::string& text) {
    return std::u8string(text.begin(), text.end());
}

/// On Windows, GCC's library would take a network share for a folder of the current drive.
fs::path whole_path(const fs::path& path) {
    return path.has_root_directory() ? path : fs::absolute(path);
}

template <class Read>
auto read_stream(const fs::path& file, Read read) {
    std::ifstream stream(fs::path(file).make_preferred(), std::ios::binary);
    if (!stream) {
        throw InputError(text_of(file) + ": cannot be read: " + std::generic_category().message(errno));
    }
    try {
        return read(stream);
    } catch (const std::ios_base::failure& error) {
        throw InputError(text_of(file) + ": cannot be read: " + error.code().message());
    }
}

class ExportFolder {
public:
    ExportFolder(fs::path folder, const World& first) : folder_(std::move(folder)) { keep(first.parts().id, first); }

    std::optional<World> operator()(std::uint64_t level) {
        if (const auto loaded = worlds_.find(level); loaded != worlds_.end()) {
            return loaded->second;
        }
        const std::string* const file = files_.file_of(level);
        return file != nullptr ? std::optional(keep(level, load_world(folder_ / path_of(*file)))) : std::nullopt;
    }

private:
    World keep(std::uint64_t level, const World& world) {
        files_.note_loaded(level, world);
        return worlds_.emplace(level, world).first->second;
    }

    fs::path folder_;
    detail::LevelFiles files_;
    std::map<std::uint64_t, World> worlds_;
};

} // namespace

World load_world(const fs::path& file) {
    return read_stream(file, [&](std::istream& stream) {
        return detail::read_export(stream, text_of(file),
                                   [](detail::JsonNode root) { return detail::read_world(root); });
    });
}

ExportedGame load_game(const fs::path& first_level) {
    const World first = load_world(first_level);
    return {first, ExportFolder(whole_path(first_level).parent_path(), first)};
}

FileReader files_in(const fs::path& folder) {
    return [whole = whole_path(folder)](const std::string& name) {
        return read_stream(whole / path_of(name), [](std::istream& stream) {
            constexpr std::size_t block = 1 << 16;
            std::string bytes;
            for (std::size_t size = 0; size == bytes.size();) {
                size += block;
                bytes.resize(size);
                bytes.resize(size - block + stream.rdbuf()->sgetn(&bytes[size - block], block));
            }
            return bytes;
        });
    };
}

} // namespace ledge
