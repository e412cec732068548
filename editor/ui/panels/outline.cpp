// The list of the open level's entities. A click selects one and shows it on the canvas.
#include "base/text_search.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/bottom_panel.hpp"
#include "ui/panels/list_controls.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

void choose_from_outline(Workspace& workspace, const Navigator& navigator, Id entity, bool adds) {
    if (!adds || workspace.selection.entities.empty() || workspace.mode != Mode::level) {
        navigator.reveal_entity(workspace.level_id(), entity);
    } else if (std::erase(workspace.selection.entities, entity) == 0) {
        workspace.selection.entities.push_back(entity);
    }
    // This lets go of what lies on a locked layer.
    workspace.repair();
}

} // namespace

void Outline::search(const Project& project, const Level& level) {
    Source source{query, project.entity_types};
    for (const Layer& layer : level.layers) {
        source.layers.emplace_back(layer.name, layer.entities);
    }
    if (source == source_) {
        return;
    }
    source_ = std::move(source);
    rows_.clear();
    const std::vector<std::string> words = split_text(query, ' ');
    for (std::size_t index = 0; index < source_.layers.size(); ++index) {
        const auto& [name, entities] = source_.layers[index];
        for (const Entity& entity : entities) {
            if (words.empty() ||
                contains_words(fmt::format("{} {} {}", entity.name, project.type_of(entity).name, name), words)) {
                rows_.push_back({index, entity.id});
            }
        }
    }
}

void Outline::draw(Workspace& workspace, const Navigator& navigator, Actions& actions) {
    const Project& project = workspace.project();
    search(project, workspace.level() != nullptr ? *workspace.level() : Level{});
    const ScrollArea scroll("outline");
    if (rows_.empty()) {
        paragraph(query.empty() ? "This level has no entities. Pick a type on the palette's Entities tab to place one."
                                : "No entity matches.");
    }
    const TightRows rows;
    const std::vector<Id>& selected = workspace.selection.entities;
    ListControls controls("Outline", actions,
                          {"entity.rename", "edit.delete", {"entity.duplicate", "edit.cut", "edit.copy"}});
    const auto choose = [&](Id entity, bool adds) {
        actions.request(
            [&workspace, navigator, entity, adds] { choose_from_outline(workspace, navigator, entity, adds); });
    };
    visible_rows(rows_.size(), [&](std::size_t index) {
        const auto& [layer_name, entities] = source_.layers[rows_[index].layer];
        const Entity& entity = entities.at(rows_[index].entity);
        const EntityType& type = project.type_of(entity);
        const RowStyle style{.selected = std::find(selected.begin(), selected.end(), entity.id) != selected.end(),
                             .icon = entity.path.waypoints.empty() ? Icon::entities : Icon::path,
                             .detail = fmt::format("{}  ·  {}", type.name, layer_name)};
        const Hit hit = list_row(entity_title(project, entity), style);
        if (controls.chooses(hit, style.selected) && (hit.clicked || !style.selected)) {
            choose(entity.id, ui().modifiers.shift || ui().modifiers.control);
        }
    });
    const auto current = std::ranges::find(rows_, selected.empty() ? Id{} : selected.front(), &Row::entity);
    if (const auto next = controls.stepped_to(
            current != rows_.end() ? std::optional<std::size_t>(current - rows_.begin()) : std::nullopt,
            rows_.size())) {
        choose(rows_[*next].entity, false);
        scroll_to_row(*next);
    }
    controls.finish();
}

} // namespace ledge::editor
