// Keeps the counts of the chosen rule set up to date in the background.
#pragma once

#include "base/job.hpp"
#include "edit/rules/rule_report.hpp"
#include "tools/workspace.hpp"

namespace ledge::editor {

class SurveyWatcher {
public:
    explicit SurveyWatcher(std::function<void()> wake) : job_(std::move(wake)) {}

    /// Call it every frame while the counts are shown.
    void follow(const Workspace& workspace, const RuleSet& set);

    /// The last one made, which may be of an earlier state of the project, or of another set.
    [[nodiscard]] const RuleSurvey& survey() const { return survey_; }

private:
    RuleSurvey survey_;
    std::tuple<std::uint64_t, Id, Id> surveyed_; ///< The revision, the level and the set.
    Job job_;
};

} // namespace ledge::editor
