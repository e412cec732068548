#include "storage/json_reader.hpp"

#include "base/limits.hpp"
#include "platform/files.hpp"
#include "storage/text.hpp"

namespace ledge::editor {

JsonDocument::JsonDocument(std::string_view text, const std::filesystem::path& file)
    : JsonTree([file](const std::string& cause) { throw file_error(file, cause); }) {
    try {
        parse(text, {.depth = limits::json_depth});
    } catch (const Error&) {
        // These two explain a syntax error better than the parser can.
        refuse_conflict_markers(text, file);
        decode_text(text, file);
        throw;
    }
}

} // namespace ledge::editor
