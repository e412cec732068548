#include "storage/native/logic_text.hpp"

#include "storage/native/common_fields.hpp"

namespace ledge::editor::native {

std::string print_logic(const Logic& logic) {
    return record_text(logic, std::nullopt);
}

Logic parse_logic(std::string_view text, const std::filesystem::path& file) {
    const JsonDocument document(text, file);
    Logic logic;
    read_record(document.root(), logic);
    return logic;
}

} // namespace ledge::editor::native
