// The eraser on an entity layer.
#include "model/entities/entity_outline.hpp"
#include "tools/entities/entity_edits.hpp"
#include "tools/tool.hpp"

namespace ledge::editor {
namespace {

/// It looks at the project as it was before the stroke, so that resting on a spot does not dig down to a zone.
const Entity* erased_at(const Workspace& workspace, WorldPoint point, double reach) {
    const Project& project = workspace.document.committed();
    Level alone = project.level(workspace.level_id());
    alone.layers.remove_if([&](const Layer& layer) { return layer.id != workspace.layer_id(); });
    return entity_at(project, alone, point, reach);
}

class EntityEraser final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override {
        if (const auto reason = workspace.why_not_editable()) {
            return {.notice = *reason};
        }
        last_ = pointer.position;
        workspace.document.begin("Erase");
        drag(workspace, pointer);
        return {.drags = true};
    }

    void drag(Workspace& workspace, const Pointer& pointer) override {
        constexpr double most_samples = 256;
        const WorldPoint from = std::exchange(last_, pointer.position);
        const WorldPoint travel = last_ - from;
        const double samples = std::clamp(std::ceil(std::hypot(travel.x, travel.y) / pointer.reach), 1.0, most_samples);
        std::vector<Id> erased;
        for (int sample = 1; sample <= samples; ++sample) {
            const WorldPoint point = from + WorldPoint{travel.x * sample / samples, travel.y * sample / samples};
            if (const Entity* entity = erased_at(workspace, point, pointer.reach)) {
                erased.push_back(entity->id);
            }
        }
        if (!erased.empty()) {
            workspace.document.extend(
                [&](Project& project) { remove_entities(project, workspace.level_id(), erased); });
            workspace.repair();
        }
    }

    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override {
        const Entity* entity = erased_at(workspace, pointer.position, pointer.reach);
        if (entity != nullptr && workspace.find_entity(entity->id) != nullptr) {
            marks.frames.push_back(
                {to_world(covered_area(*entity, workspace.project().type_of(*entity))), MarkStyle::warning});
        }
    }

    [[nodiscard]] std::string hint(const Workspace& /*workspace*/) const override {
        return "Click or drag: erase entities of this layer  ·  B: back to the tiles";
    }

private:
    WorldPoint last_;
};

} // namespace

std::unique_ptr<Tool> make_entity_eraser() {
    return std::make_unique<EntityEraser>();
}

} // namespace ledge::editor
