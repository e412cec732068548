// Where a project was last exported to.
#pragma once

#include "exchange/export/export.hpp"

namespace ledge::editor {

/// Kept per user and never in a project, so that a project from someone else cannot choose where files are written.
struct ExportTarget {
    std::filesystem::path folder;
    std::string format{default_export_format};
    bool on_save = false;

    bool operator==(const ExportTarget&) const = default;
};

} // namespace ledge::editor
