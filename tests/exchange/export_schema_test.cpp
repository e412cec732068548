#include "storage/schema_writer.hpp"

#include <ledge/behaviours.hpp>

namespace ledge::editor {
namespace {

/// The rest of the file is written by hand. So are the lists of required keys, as an older export lacks the newer rows.
TEST(ExportSchema, FollowsTheTablesOfMovementAndBehaviours) {
    Schema schema = Schema::parse(read_file(LEDGE_SOURCE "/assets/schemas/export.schema.json"));

    Schema& movement = schema["properties"]["movement"]["properties"] = Schema::object();
    for (const Setting& setting : movement_settings()) {
        movement[std::string(setting.key)] = SchemaWriter::of_setting(setting);
    }

    Schema& behaviour = schema["$defs"]["behaviour"]["properties"] = Schema::object();
    behaviour["flags"] = {{"type", "array"}, {"items", SchemaWriter::one_of(flag_names)}, {"uniqueItems", true}};
    for (const BehaviourParameter& parameter : behaviour_parameters()) {
        behaviour[std::string(parameter.key)] =
            parameter.number != nullptr ? Schema{{"type", "number"}, {"minimum", 0}} : Schema{{"type", "string"}};
    }
    behaviour["logic"] = {{"$ref", "#/$defs/logic"}};

    const Schema logic = SchemaWriter::of_file<Logic>("");
    schema["$defs"]["logic"] = {{"type", "object"}, {"properties", logic["properties"]}};
    for (const char* part : {"reaction", "effect"}) {
        schema["$defs"][part] = logic["$defs"][part];
    }
    expect_schema_is_current("export", schema);
}

} // namespace
} // namespace ledge::editor
