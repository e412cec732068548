// The fields of ledge.json. assets/schemas/project.schema.json and docs/project-format.md list them too.
#include "storage/native/common_fields.hpp"
#include "storage/native/entity_records.hpp"
#include "storage/project_files.hpp"

namespace ledge::editor::native {

namespace {

constexpr std::string_view project_kind = "ledge-project";

std::string lines_of_text(const std::vector<std::string>& texts) {
    return texts.empty() ? "" : value_text(texts, {}, std::nullopt, JsonLayout::line_per_part);
}

void read_tileset_files(JsonNode node, Project& project) {
    for (const JsonNode item : node.items()) {
        const Id id = derived_id({}, item.text());
        if (project.tilesets.contains(id)) {
            item.fail("this file is listed twice");
        }
        project.tilesets.add({.id = id, .file = item.text()});
    }
}

std::vector<std::string> tileset_files(const Project& project) {
    std::vector<std::string> files;
    for (const Tileset& tileset : project.tilesets) {
        files.push_back(tileset.file);
    }
    return files;
}

void read_image_files(JsonNode node, Project& project) {
    for (const JsonNode item : node.items()) {
        project.images.edit().try_emplace(item.text());
    }
}

std::vector<std::string> image_files(const Project& project) {
    std::vector<std::string> files;
    for (const auto& [file, image] : *project.images) {
        files.push_back(file);
    }
    return files;
}

/// Saving must never write one thing over another, or over anything but the project's own files.
void check_document_files(const Fields<Project>& fields) {
    std::vector<std::string> files = tileset_files(fields.record());
    for (const LevelEntry& entry : fields.record().levels) {
        files.push_back(entry.file);
    }
    std::set<std::string_view> seen{project_file_name};
    for (const std::string& file : files) {
        fields.check(is_document_path(file),
                     json_quoted(file) + " is not a .json file inside the project, named with forward slashes");
        fields.check(seen.insert(file).second, json_quoted(file) + " is the file of two things");
    }
}

} // namespace

void describe(Fields<LevelEntry>& fields) {
    fields.required("id", &LevelEntry::id);
    fields.required("name", &LevelEntry::name);
    fields.required("file", &LevelEntry::file);
    fields.optional("place", &LevelEntry::place, {INT32_MIN / 2, INT32_MAX / 2});
}

void describe(Fields<NamedStamp>& fields) {
    constexpr int last_key = 9;
    fields.line_per_field();
    fields.required("id", &NamedStamp::id);
    fields.required("name", &NamedStamp::name);
    fields.optional("key", &NamedStamp::key, {0, last_key});
    fields.required("content", &NamedStamp::content);
}

void describe(Fields<Project>& fields) {
    const Project& project = fields.record();
    describe_heading(fields, project_kind);
    fields.required("name", &Project::name);
    fields.required("tile_size", &Project::tile_size, cell_sides);
    fields.optional("movement", &Project::movement);
    fields.custom("images", read_image_files, [&] { return lines_of_text(image_files(project)); });
    fields.custom("tilesets", read_tileset_files, [&] { return lines_of_text(tileset_files(project)); });
    fields.optional("entity_types", &Project::entity_types);
    fields.optional("levels", &Project::levels);
    fields.optional("stamps", &Project::stamps);
    fields.optional("conflicts", &Project::conflicts);
    check_document_files(fields);
}

Project parse_project(std::string_view text, const std::filesystem::path& file) {
    return parse_document<Project>(text, file, project_kind);
}

std::string print_project(const Project& project, const std::filesystem::path& file) {
    return print_document(project, file);
}

} // namespace ledge::editor::native
