// The tool that links a switch to a gate, by a drag from one to the other.
#include "edit/logic/links.hpp"
#include "model/logic/variable_uses.hpp"
#include "tools/entities/entity_edits.hpp"
#include "tools/entities/entity_gestures.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// The foremost cell whose tile uses a variable or, failing that, the foremost that is not empty.
std::optional<LinkEnd> cell_to_link(const Workspace& workspace, WorldPoint point) {
    std::optional<LinkEnd> with_variable;
    std::optional<LinkEnd> plain;
    for (const Layer& layer : workspace.level()->layers) {
        if (!layer.acts() || !layer.visible || layer.locked) {
            continue;
        }
        const LinkEnd end{layer.id, {}, layer.geometry().cell_at(point)};
        if (!layer.cells.at(end.cell).empty()) {
            (variable_uses(logic_at(workspace.project(), workspace.level_id(), end)).empty() ? plain : with_variable) =
                end;
        }
    }
    return with_variable ? with_variable : plain;
}

LinkEnd entity_to_link(const Workspace& workspace, Id entity) {
    return {workspace.level()->layer_of(entity)->id, entity};
}

std::optional<LinkEnd> thing_to_link(const Workspace& workspace, const Pointer& pointer) {
    const Entity* const entity = entity_at(workspace.project(), *workspace.level(), pointer.position, pointer.reach);
    const std::optional<LinkEnd> cell = cell_to_link(workspace, pointer.position);
    // A zone that lies over a gate's cells does not hide them.
    const bool cell_wins = cell && entity != nullptr && entity->figure &&
                           !logic_at(workspace.project(), workspace.level_id(), *cell).empty();
    return entity != nullptr && !cell_wins ? entity_to_link(workspace, entity->id) : cell;
}

std::string link_notice(const Workspace& workspace, const LinkEnd& from, const LinkEnd& to,
                        const std::string& variable) {
    const auto raised_at = [&](const LinkEnd& end) {
        return variables_raised_by(logic_at(workspace.project(), workspace.level_id(), end));
    };
    const std::vector<VariableUse> raised = raised_at(raised_at(from).empty() ? to : from);
    const auto taken = std::ranges::find(raised, variable, &VariableUse::name);
    if (raised.size() < 2 || taken == raised.end()) {
        return fmt::format(R"(Linked by "{}".)", variable);
    }
    const VariableUse& next = std::next(taken) != raised.end() ? *std::next(taken) : raised.front();
    return fmt::format(R"(Linked by "{}". Drag again to link them by "{}" instead.)", variable, next.name);
}

class LinkTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override {
        const std::optional<EntityHandle> handle = entity_handle_under(workspace, pointer);
        from_ = handle ? entity_to_link(workspace, workspace.selection.entities.front())
                       : thing_to_link(workspace, pointer);
        return {.drags = from_.has_value(), .notice = from_ ? "" : hint(workspace)};
    }

    void drag(Workspace& /*workspace*/, const Pointer& /*pointer*/) override {}

    Feedback release(Workspace& workspace, const Pointer& pointer) override {
        const std::optional<LinkEnd> from = std::exchange(from_, std::nullopt);
        const std::optional<LinkEnd> to = thing_to_link(workspace, pointer);
        if (!from || !to || to == from) {
            return {hint(workspace)};
        }
        try {
            std::string variable;
            workspace.document.apply(
                "Link", [&](Project& project) { variable = link_things(project, workspace.level_id(), *from, *to); });
            return {link_notice(workspace, *from, *to, variable)};
        } catch (const Error& failure) {
            return {failure.what()};
        }
    }

    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override {
        const auto area_of = [&](const LinkEnd& end) {
            return to_world(area_at(workspace.project(), workspace.level_id(), end));
        };
        if (from_ && workspace.level()->layers.contains(from_->layer)) {
            marks.frames.push_back({area_of(*from_), MarkStyle::selection});
            marks.lines.push_back({area_of(*from_).center(), pointer.position, MarkStyle::selection});
        }
        if (const std::optional<LinkEnd> under = thing_to_link(workspace, pointer); under && under != from_) {
            const std::vector<VariableUse> uses =
                variable_uses(logic_at(workspace.project(), workspace.level_id(), *under));
            if (under->entity || !uses.empty()) {
                marks.frames.push_back({area_of(*under), MarkStyle::cursor, uses.empty() ? "" : uses.front().name});
            }
        }
    }

    [[nodiscard]] std::string hint(const Workspace& /*workspace*/) const override {
        return "Drag from a switch to a gate, or from a key to a lock, to link them";
    }

private:
    std::optional<LinkEnd> from_;
};

} // namespace

std::unique_ptr<Tool> make_link_tool() {
    return std::make_unique<LinkTool>();
}

} // namespace ledge::editor
