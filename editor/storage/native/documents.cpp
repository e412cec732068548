#include "storage/native/documents.hpp"

#include "storage/native/project_fields.hpp"

namespace ledge::editor::native {

Project parse_project(std::string_view text, const std::filesystem::path& file) {
    return parse_document<Project>(text, file, project_kind);
}

std::string print_project(const Project& project, const std::filesystem::path& file) {
    return print_document(project, file);
}

Tileset parse_tileset(std::string_view text, const std::filesystem::path& file) {
    return parse_document<Tileset>(text, file, tileset_kind);
}

std::string print_tileset(const Tileset& tileset, const std::filesystem::path& file) {
    return print_document(tileset, file);
}

Level parse_level(std::string_view text, const std::filesystem::path& file) {
    return parse_document<Level>(text, file, level_kind);
}

std::string print_level(const Level& level, const std::filesystem::path& file) {
    return print_document(level, file);
}

} // namespace ledge::editor::native
