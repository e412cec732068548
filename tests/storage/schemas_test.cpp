#include "storage/schema_writer.hpp"

namespace ledge::editor {

TEST(Schemas, AreWhatTheDescribedFieldsGive) {
    expect_schema_is_current("project", SchemaWriter::of_file<Project>("Ledge project (ledge.json)"));
    expect_schema_is_current("tileset", SchemaWriter::of_file<Tileset>("Ledge tileset"));
    expect_schema_is_current("level", SchemaWriter::of_file<Level>("Ledge level"));
}

} // namespace ledge::editor
