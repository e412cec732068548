// The fields of ledge.json. docs/project-format.md lists them too.
#pragma once

#include "model/structures.hpp"
#include "storage/native/level_fields.hpp"
#include "storage/native/tileset_fields.hpp"
#include "storage/project_files.hpp"

namespace ledge::editor::native {

template <>
inline constexpr auto enum_names<FindingKind> = finding_kind_names;

template <>
inline constexpr auto enum_names<SubjectKind> = subject_kind_names;

inline constexpr std::string_view project_kind = "ledge-project";

inline std::string lines_of_text(const std::vector<std::string>& texts) {
    return texts.empty() ? "" : value_text(texts, {}, std::nullopt, JsonLayout::line_per_part);
}

inline void read_tileset_files(JsonNode node, Project& project) {
    for (const JsonNode item : node.items()) {
        const Id id = derived_id({}, item.text());
        if (project.tilesets.contains(id)) {
            item.fail("this file is listed twice");
        }
        project.tilesets.add({.id = id, .file = item.text()});
    }
}

inline void read_image_files(JsonNode node, Project& project) {
    for (const JsonNode item : node.items()) {
        project.images.edit().try_emplace(item.text());
    }
}

/// Saving must never write one thing over another, or over anything but the project's own files.
void check_document_files(const FieldsOf<Project> auto& fields) {
    std::vector<std::string> files = mapped(fields.record().tilesets, &Tileset::file);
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

void describe(FieldsOf<AcceptedFinding> auto& fields) {
    fields.required("id", &AcceptedFinding::id);
    fields.required("kind", &AcceptedFinding::kind);
    fields.optional("cell", &AcceptedFinding::cell, {.help = "Tiles"});
}

void describe(FieldsOf<LevelOrigin> auto& fields) {
    fields.optional("file", &LevelOrigin::file, {.help = "From the project's folder"});
    fields.optional(
        "mark", &LevelOrigin::mark,
        {.label = "what was imported", .help = "A digest of the level as it was imported", .hides_values = true});
    fields.optional("world", &LevelOrigin::world,
                    {.help = "The same for the levels that the source lays out together"});
    fields.optional("place", &LevelOrigin::place, {.help = "In that world, in pixels"});
}

void describe(FieldsOf<ImportChoice> auto& fields) {
    fields.required("id", &ImportChoice::id);
    fields.required("kind", &ImportChoice::kind);
    fields.required("name", &ImportChoice::name);
    fields.required("meaning", &ImportChoice::meaning);
}

void describe(FieldsOf<LevelEntry> auto& fields) {
    fields.required("id", &LevelEntry::id);
    fields.required("name", &LevelEntry::name);
    fields.required("file", &LevelEntry::file, {.schema = path_schema});
    fields.optional("place", &LevelEntry::place,
                    {.range = {INT32_MIN / 2, INT32_MAX / 2},
                     .label = "place in the world",
                     .help = "In the world view, in pixels"});
    fields.optional("depth", &LevelEntry::depth, {.label = "floor", .help = "Only levels of one depth are joined"});
    fields.optional("folder", &LevelEntry::folder, {.help = "In the editor's list of levels"});
    fields.optional("checked", &LevelEntry::checked, {.help = "If false, the level gets no verdict and no findings"});
    fields.optional("accepted", &LevelEntry::accepted,
                    {.label = "accepted finding", .help = "Findings of the check that are meant to be so"});
    fields.optional("origin", &LevelEntry::origin, {.label = "source", .help = "Of a level that was imported"});
}

void describe(FieldsOf<WorldSettings> auto& fields) {
    fields.optional("joined", &WorldSettings::joined, {.label = "levels that touch are joined"});
    fields.optional("grid", &WorldSettings::grid, {.range = not_negative, .label = "world grid", .help = "Pixels"});
}

void describe(FieldsOf<Variable> auto& fields) {
    fields.required("name", &Variable::name);
    fields.optional("lasts", &Variable::lasts, {.label = "lasts for the"});
    fields.optional("counts_collectibles", &Variable::counts_collectibles);
}

void describe(FieldsOf<NamedVariable> auto& fields) {
    fields.required("id", &NamedVariable::id);
    fields.flattened(&NamedVariable::variable);
}

void describe(FieldsOf<NamedStamp> auto& fields) {
    constexpr int last_key = 9;
    fields.line_per_field();
    fields.required("id", &NamedStamp::id);
    fields.required("name", &NamedStamp::name);
    fields.optional("key", &NamedStamp::key, {.range = {0, last_key}});
    fields.optional("prefab", &NamedStamp::is_prefab);
    fields.optional("origin", &NamedStamp::origin, {.label = "its top left"});
    fields.required("content", &NamedStamp::content,
                    {.help = "A small level, as level.schema.json describes", .schema = R"({"type": "object"})"});
}

void describe(FieldsOf<OwnerFields> auto& fields) {
    fields.line_per_field();
    for (std::size_t owner = 0; owner < field_owner_names.size(); ++owner) {
        const std::string label = std::string(field_owner_names[owner]) + " fields";
        fields.optional(field_owner_names[owner], [owner](auto& all) -> auto& { return all[owner]; }, {.label = label});
        const std::vector<FieldDefinition>& defined = fields.record()[owner];
        fields.check(ids_differ(defined), "two of the " + label + " have the same id");
        check_not_of_a_level(fields, defined);
    }
}

void describe(FieldsOf<Project> auto& fields) {
    const Project& project = fields.record();
    fields.heading(project_kind);
    fields.required("name", &Project::name, {.label = "project name"});
    fields.required("tile_size", &Project::tile_size,
                    {.range = cell_sides, .label = "tile size of new levels", .help = "Pixels"});
    describe_grid<Project>(fields);
    fields.optional("movement", &Project::movement);
    fields.optional("world", &Project::world);
    fields.optional("variables", &Project::variables, {.label = "variable"});
    fields.optional("enums", &Project::enums, {.label = "enum"});
    fields.optional("structures", &Project::structures, {.label = "structure"});
    const std::optional<std::string> nesting = nesting_fault(project.structures);
    fields.check(!nesting, nesting.value_or(""));
    fields.optional("fields", &Project::fields);
    fields.optional("shared_layers", &Project::shared_layers,
                    {.help = "A level of empty layers, which every level has", .schema = R"({"type": "object"})"});
    fields.custom("images", &Project::images, read_image_files,
                  [&] { return lines_of_text(mapped(*project.images, &ImageStore::value_type::first)); },
                  {.schema = R"({"type": "array", "items": {"$ref": "#/$defs/file_path"}})"});
    fields.custom("tilesets", &Project::tilesets, read_tileset_files,
                  [&] { return lines_of_text(mapped(project.tilesets, &Tileset::file)); },
                  {.schema = R"({"type": "array", "items": {"$ref": "#/$defs/file_path"}, "uniqueItems": true})"});
    fields.optional("entity_types", &Project::entity_types, {.label = "entity type"});
    fields.optional("levels", &Project::levels);
    fields.optional("rule_sets", &Project::rule_sets, {.label = "rule set"});
    fields.optional("stamps", &Project::stamps, {.label = "stamp"});
    fields.optional("import_choices", &Project::import_choices, {.label = "import choice"});
    fields.optional("conflicts", &Project::conflicts);
    check_document_files(fields);
}

} // namespace ledge::editor::native
