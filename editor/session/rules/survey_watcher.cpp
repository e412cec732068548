#include "session/rules/survey_watcher.hpp"

namespace ledge::editor {

void SurveyWatcher::follow(const Workspace& workspace, const RuleSet& set) {
    job_.poll();
    const std::tuple now(workspace.document.committed_revision(), workspace.level_id(), set.id);
    if (!job_.busy() && std::exchange(surveyed_, now) != now) {
        job_.start([this, set, level = workspace.level_id(), project = workspace.project(),
                    terrains = workspace.document.terrain_rules()](Progress& progress) {
            return [this, survey = survey_rules(CompiledRules(project, *terrains, set), level, progress)] {
                survey_ = survey;
            };
        });
    }
}

} // namespace ledge::editor
