// The JSON export that games load: one self-contained file for each level, with its images beside it.
#pragma once

#include "exchange/export/folder.hpp"

namespace ledge::editor {

void add_json_levels(const ExportPlan& plan, ExportFolder& folder);

} // namespace ledge::editor
