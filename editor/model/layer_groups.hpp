// Groups of layers. A layer names its group by a path, and a group is as many neighbouring layers as have it in theirs.
#pragma once

#include "model/level.hpp"

namespace ledge::editor {

inline constexpr std::string_view group_separator = " / ";

/// The group and those around it, the outermost first: "A / B" gives "A" and "A / B".
std::vector<std::string> groups_along(const std::string& group);
/// Empty for an outermost one.
std::string parent_group(const std::string& group);
std::string group_name(const std::string& group);

bool is_in_group(const Layer& layer, const std::string& group);

/// The first and the last position of `group`, which the layer at `position` is in.
std::pair<std::size_t, std::size_t> group_extent(const Level& level, std::size_t position, const std::string& group);

double group_opacity(const Level& level, const std::string& group);
void set_group_opacity(Level& level, const std::string& group, double opacity);

/// Its own, times that of each group around it.
double shown_opacity(const Level& level, const Layer& layer);

} // namespace ledge::editor
