// The project in format_1/, which uses every field of format 1. Once that format is released its files never change.
#pragma once

#include "platform/scratch_folder.hpp"
#include "storage/project_files.hpp"

#include <nlohmann/json.hpp>

namespace ledge::editor {

inline const std::array<std::string, 3> frozen_documents{"ledge.json", "tilesets/rock.json", "levels/entrance.json"};

/// A copy that a test may change.
class FrozenProject : public testing::Test {
protected:
    FrozenProject() {
        std::filesystem::copy(LEDGE_SOURCE "/tests/formats/format_1", folder.path,
                              std::filesystem::copy_options::recursive);
    }

    [[nodiscard]] nlohmann::json read_json(const std::string& file) const {
        return nlohmann::json::parse(read_file(folder.path / file));
    }

    ScratchFolder folder;
    Progress progress;
};

} // namespace ledge::editor
