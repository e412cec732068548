#include "exchange/common_layers.hpp"

#include "base/lists.hpp"
#include "edit/shared_layers.hpp"

#include <fmt/format.h>

namespace ledge::editor {
namespace {

/// Null unless the level has exactly one of that name and kind.
const Layer* namesake_in(const Level& level, const Layer& model) {
    const auto is_alike = [&](const Layer& layer) { return layer.name == model.name && layer.kind == model.kind; };
    const Layer* first = first_where(level.layers, is_alike);
    const auto is_second = [&](const Layer& layer) { return is_alike(layer) && &layer != first; };
    return first_where(level.layers, is_second) == nullptr ? first : nullptr;
}

/// For each of the model's layers in turn, whether every level that has it has it alike and after the earlier ones.
std::vector<bool> agreed_layers(const Project& project, std::span<const Id> levels, const Level& model,
                                bool must_be_everywhere) {
    std::vector<bool> agreed;
    std::vector<std::size_t> reached(levels.size());
    for (const Layer& layer : model.layers) {
        std::vector<std::size_t> positions = reached;
        bool agrees = namesake_in(model, layer) != nullptr;
        for (std::size_t index = 0; index < levels.size() && agrees; ++index) {
            const Level& level = project.level(levels[index]);
            const Layer* own = namesake_in(level, layer);
            const auto translate = [&](Id source) {
                const Layer* theirs = model.layers.find(source);
                const Layer* ours = theirs != nullptr ? namesake_in(level, *theirs) : nullptr;
                return ours != nullptr ? ours->id : Id{};
            };
            positions[index] = own != nullptr ? *level.layers.position_of(own->id) : reached[index];
            agrees = own != nullptr ? positions[index] >= reached[index] && styled_like(*own, layer, translate) == *own
                                    : !must_be_everywhere;
        }
        reached = agrees ? positions : reached;
        agreed.push_back(agrees);
    }
    return agreed;
}

std::vector<Id> sources_of(const Layer& layer) {
    std::vector<Id> sources = layer.rules.sources;
    sources.push_back(layer.follows.layer);
    return sources;
}

/// A layer that is derived from one that is not shared cannot be shared.
void drop_dependents(const Level& model, std::vector<bool>& agreed) {
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (std::size_t index = 0; index < agreed.size(); ++index) {
            const auto is_dropped = [&](Id source) {
                return model.layers.contains(source) && !agreed[*model.layers.position_of(source)];
            };
            if (agreed[index] && std::ranges::any_of(sources_of(model.layers[index]), is_dropped)) {
                agreed[index] = false;
                has_changed = true;
            }
        }
    }
}

} // namespace

std::vector<std::string> share_common_layers(Project& project, std::span<const Id> imported, bool are_all_new) {
    const bool shares = are_all_new && imported.size() > 1 && project.shared_layers.layers.empty();
    const Level model = shares ? project.level(imported.front()) : project.shared_layers;
    std::vector<bool> agreed = agreed_layers(project, imported, model, shares);
    drop_dependents(model, agreed);
    std::vector<Id> changed;
    for (std::size_t index = 0; index < agreed.size(); ++index) {
        changed.insert(changed.end(), agreed[index] == shares ? 1 : 0, model.layers[index].id);
    }
    if (shares) {
        define_shared_layers(project, imported.front(), changed);
    } else {
        forget_shared_layers(project, changed);
    }
    for (const Id level : project.shared_layers.layers.empty() ? imported.first(0) : imported) {
        conform_to_shared_layers(project, level);
    }
    if (changed.empty()) {
        return {};
    }
    const auto names = mapped(changed, [&](Id layer) { return model.layers.at(layer).name; });
    return {fmt::format("{}: {}.",
                        shares ? "Every level has these layers, so they are shared"
                               : "These layers are no longer shared, as the imported levels have them otherwise",
                        fmt::join(names, ", "))};
}

} // namespace ledge::editor
