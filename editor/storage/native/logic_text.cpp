#include "storage/native/logic_text.hpp"

#include "storage/native/project_fields.hpp"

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

std::vector<Variable> parse_variables(std::string_view text, const std::filesystem::path& file) {
    const JsonDocument document(text, file);
    std::vector<Variable> variables;
    read_value(document.root(), variables, {});
    return variables;
}

} // namespace ledge::editor::native
