#include "model/layer_groups.hpp"

#include "base/lists.hpp"

namespace ledge::editor {

std::vector<std::string> groups_along(const std::string& group) {
    std::vector<std::string> groups;
    for (std::string inner = group; !inner.empty(); inner = parent_group(inner)) {
        groups.insert(groups.begin(), inner);
    }
    return groups;
}

std::string parent_group(const std::string& group) {
    const std::size_t last = group.rfind(group_separator);
    return last == std::string::npos ? "" : group.substr(0, last);
}

std::string group_name(const std::string& group) {
    const std::size_t last = group.rfind(group_separator);
    return last == std::string::npos ? group : group.substr(last + group_separator.size());
}

bool is_in_group(const Layer& layer, const std::string& group) {
    return layer.group == group || layer.group.starts_with(group + std::string(group_separator));
}

std::pair<std::size_t, std::size_t> group_extent(const Level& level, std::size_t position, const std::string& group) {
    std::size_t first = position;
    std::size_t last = position;
    while (first > 0 && is_in_group(level.layers[first - 1], group)) {
        --first;
    }
    while (last + 1 < level.layers.size() && is_in_group(level.layers[last + 1], group)) {
        ++last;
    }
    return {first, last};
}

double group_opacity(const Level& level, const std::string& group) {
    const LayerGroup* found = first_with(level.groups, &LayerGroup::name, group);
    return found != nullptr ? found->opacity : 1;
}

void set_group_opacity(Level& level, const std::string& group, double opacity) {
    if (opacity == group_opacity(level, group)) {
        return;
    }
    level.groups.remove_if([&](const LayerGroup& other) { return other.name == group; });
    if (opacity != 1) {
        const auto later = first_where(level.groups, [&](const LayerGroup& other) { return other.name > group; });
        level.groups.insert(later != nullptr ? *level.groups.position_of(later->id) : level.groups.size(),
                            {derived_id({}, group), group, opacity});
    }
}

double shown_opacity(const Level& level, const Layer& layer) {
    double opacity = layer.opacity;
    for (const LayerGroup& group : level.groups) {
        opacity *= is_in_group(layer, group.name) ? group.opacity : 1;
    }
    return opacity;
}

} // namespace ledge::editor
