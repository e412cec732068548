// The parts of the rule editor. Each takes a snapshot of the project, which stays valid while the part edits.
#pragma once

#include "ui/inspector/form.hpp"
#include "ui/rules/rule_editor.hpp"

namespace ledge::editor {

struct RulePage {
    Workspace& workspace;
    Actions& actions;
    const Performer& perform;
    TileArt& art;
    RuleHand& hand;
    RuleMarks& marks;
    const Project& project;
    const Form<RuleSet>& set;
    const RuleSurvey& survey;
    const Layer* follower = nullptr; ///< In the open level.
    Size cell_size;
    GridShape grid;
};

/// `reveals` scrolls to the chosen row.
void draw_rule_list(const RulePage& page, bool reveals);

void draw_term_choice(const RulePage& page);
/// A square of that side.
void draw_pattern(const RulePage& page, const Form<Rule>& rule, float side);
/// In colours alone, for a row of the list.
void draw_small_pattern(ScreenRect box, const Rule& rule, const GridShape& grid);

/// As large as fits, around the rule's middle cell.
void draw_output_picture(const RulePage& page, ScreenRect box, const Output& output);
/// The chosen output, as a square of that side.
void draw_result(const RulePage& page, const Rule& rule, float side);
void draw_outputs(const RulePage& page, const Form<Rule>& rule);

void draw_rule_options(const RulePage& page, const Form<Rule>& rule);
void draw_group_options(const RulePage& page, const Form<RuleGroup>& group);
void draw_set_options(const RulePage& page);

} // namespace ledge::editor
