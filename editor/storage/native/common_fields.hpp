// What more than one kind of project file holds: paths, behaviours, logic, movement settings and conflicts.
#pragma once

#include "platform/files.hpp"
#include "storage/native/fields.hpp"
#include "storage/native/migration.hpp"

#include <ledge/behaviours.hpp>

namespace ledge::editor::native {

template <>
inline constexpr auto enum_names<Lifetime> = lifetime_names;
template <>
inline constexpr auto enum_names<Trigger> = trigger_names;
template <>
inline constexpr auto enum_names<EffectKind> = effect_kind_names;

inline constexpr std::string_view path_schema = R"({"$ref": "#/$defs/file_path"})";

void describe(FieldsOf<Effect> auto& fields) {
    fields.required("kind", &Effect::kind);
    fields.optional("name", &Effect::name, {.help = "Of a variable, or the key of a movement setting"});
    fields.optional("value", &Effect::value, {.range = any_number});
    fields.optional("text", &Effect::text);
    fields.optional("lasts", &Effect::lasts);
    fields.optional("seconds", &Effect::seconds, {.range = not_negative});
    fields.optional("with_group", &Effect::with_group);
}

void describe(FieldsOf<Reaction> auto& fields) {
    fields.required("on", &Reaction::on);
    fields.optional("delay", &Reaction::delay, {.range = not_negative, .help = "Seconds"});
    fields.optional("if", &Reaction::conditions);
    fields.optional("effects", &Reaction::effects);
}

void describe(FieldsOf<Logic> auto& fields) {
    fields.optional("present_while", &Logic::present_while);
    fields.optional("reactions", &Logic::reactions);
}

void describe(FieldsOf<Behaviour> auto& fields) {
    fields.optional("flags", &Behaviour::flags, {.label = "behaviour"});
    for (const BehaviourParameter& parameter : behaviour_parameters()) {
        const FieldOptions options{not_negative, {}, parameter.help.empty() ? parameter.unit : parameter.help};
        if (parameter.text != nullptr) {
            fields.optional(parameter.key, parameter.text, options);
        } else {
            fields.optional(parameter.key, parameter.number, options);
        }
    }
    fields.flattened(&Behaviour::logic);
}

void describe(FieldsOf<Conflict> auto& fields) {
    fields.line_per_field();
    fields.required("id", &Conflict::id);
    fields.required("at", &Conflict::at, {.help = "Keys and ids from the top of the file"});
    fields.optional("cause", &Conflict::cause);
    const auto side = [&](std::string_view key, std::string Conflict::* member) {
        fields.custom(
            key, member, [&](JsonNode node, Conflict& conflict) { conflict.*member = node.dump(); },
            [&] { return fields.record().*member; },
            {.help = "Missing where that side lacks the thing", .schema = "{}"});
    };
    side("ours", &Conflict::ours);
    side("theirs", &Conflict::theirs);
    fields.optional("holds_theirs", &Conflict::holds_theirs);
}

std::string setting_text(double value, const Setting& setting);

/// The diff and the schemas follow movement_settings() as these do.
void describe(Fields<Movement>& fields);
void describe(Fields<MovementOverrides>& fields);

/// Whether a project may name this file: a relative path with forward slashes, through no hidden or parent folder.
bool is_project_path(std::string_view path);

/// The same, for a file that holds a level or a tileset.
bool is_document_path(std::string_view path);

/// The same, for a saved run.
bool is_run_path(std::string_view path);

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
