// What more than one kind of project file holds: the opening lines, behaviours and movement settings.
#pragma once

#include "platform/files.hpp"
#include "storage/native/documents.hpp"
#include "storage/native/fields.hpp"
#include "storage/native/migration.hpp"

namespace ledge::editor::native {

void describe(Fields<Behaviour>& fields);
void describe(Fields<Conflict>& fields);
void describe(Fields<Level>& fields);
void describe(Fields<Movement>& fields);
void describe(Fields<MovementOverrides>& fields);

/// Whether a project may name this file: a relative path with forward slashes, through no hidden or parent folder.
bool is_project_path(std::string_view path);

/// The same, for a file that holds a level or a tileset.
bool is_document_path(std::string_view path);

/// The same, for a saved run.
bool is_run_path(std::string_view path);

/// The opening lines of a file. `kind` is such as "ledge-level".
template <class Record>
void describe_heading(Fields<Record>& fields, std::string_view kind) {
    const auto already_checked = [](JsonNode, Record&) {};
    fields.line_per_field();
    fields.custom("kind", already_checked, [&] { return json_quoted(kind); });
    fields.custom("format", already_checked, [] { return std::to_string(format_version); });
}

template <class Record>
Record parse_document(std::string_view text, const std::filesystem::path& file, std::string_view kind) {
    const std::unique_ptr<JsonDocument> document = open_document(text, file, kind);
    Record record;
    read_record(document->root(), record);
    return record;
}

template <class Record>
std::string print_document(const Record& record, const std::filesystem::path& file) {
    try {
        return record_text(record, std::nullopt) + "\n";
    } catch (const Error& failure) {
        throw file_error(file, std::string("cannot be saved: ") + failure.what());
    }
}

} // namespace ledge::editor::native
