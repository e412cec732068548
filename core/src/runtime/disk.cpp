// Opens a Runtime from a path. WebAssembly is built without it.
#include <ledge/runtime.hpp>

namespace ledge {

Runtime Runtime::open(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        return Runtime(files_in(path));
    }
    const fs::path folder = path.has_parent_path() ? path.parent_path() : fs::path(".");
    const std::u8string name = path.filename().u8string();
    const std::string file(name.begin(), name.end());
    const bool has_index = fs::exists(folder / index_file_name, ignored);
    return Runtime(files_in(folder), file, has_index ? index_file_name : std::string_view());
}

} // namespace ledge
