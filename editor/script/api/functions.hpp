// The one table of the functions that scripts can call. Their reference and their annotations follow from it.
#pragma once

#include "script/parts/finding.hpp"

namespace ledge::editor::script {

struct Function {
    std::string_view owner; ///< The name of a PartType, or "ledge".
    std::string_view name;
    std::string_view parameters; ///< As annotations have them: "x: integer, tile?: Tile".
    std::string_view results;
    std::string_view help;
    int (*call)(const Call&) = nullptr; ///< Returns how many values it gave.
};

using Functions = std::vector<Function>;

const Functions& function_table();

void add_list_functions(Functions& table);
void add_project_functions(Functions& table);
void add_field_functions(Functions& table);
void add_cell_functions(Functions& table);
void add_playing_functions(Functions& table);
void add_editor_functions(Functions& table);
void add_declaring_functions(Functions& table);

/// Sets the global variables, but for `arguments`.
void open_api(const Call& call);

/// Pushes the table that the script gave for the declaration at that position.
void push_declared(const Call& call, std::size_t position);

} // namespace ledge::editor::script
