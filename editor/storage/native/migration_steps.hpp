// What changed from each project format to the next. Each of these is a MigrationStep.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace ledge::editor::native {

/// In format 1 an entity's "behaviour" replaced all of its type's. In format 2 it names each value that it overrides.
void override_each_behaviour_value(nlohmann::json& root, std::string_view kind);

} // namespace ledge::editor::native
