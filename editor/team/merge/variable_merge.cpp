#include "team/merge/variable_merge.hpp"

#include "model/logic/logic_walking.hpp"
#include "model/logic/variable_uses.hpp"
#include "team/merge/documents.hpp"

namespace ledge::editor::merging {
namespace {

Renames renames_between(const IdList<NamedVariable>& before, const IdList<NamedVariable>& after) {
    Renames renames;
    for (const NamedVariable& old : before) {
        if (const NamedVariable* now = after.find(old.id); now != nullptr && now->variable.name != old.variable.name) {
            renames[old.variable.name] = now->variable.name;
        }
    }
    return renames;
}

std::map<LogicOwner, Logic> all_logic_of(Project project) {
    std::map<LogicOwner, Logic> found;
    change_all_logic(project, [&](LogicOwner owner, const Logic& logic) { return found[owner] = logic; });
    return found;
}

/// A use that the deleter left behind is no objection.
bool has_new_use(const Project& merged, const Project& deleter, const std::string& name) {
    const auto count = [&](const Project& project) {
        return std::ranges::count_if(variable_uses(project), [&](const VariableUse& use) {
            return use.name == name && use.kind != UseKind::ability;
        });
    };
    return count(merged) > count(deleter);
}

} // namespace

void rename_variable_uses(Project& project, const IdList<NamedVariable>& names) {
    if (const Renames renames = renames_between(project.variables, names); !renames.empty()) {
        change_all_logic(project,
                         [&](LogicOwner /*owner*/, const Logic& logic) { return with_renames(logic, renames); });
    }
}

void follow_renamed_variables(Project& merged, const Sides<const Project*>& sides) {
    const auto renames =
        sides.each([&](const Project* side) { return renames_between(side->variables, merged.variables); });
    if (renames.ours.empty() && renames.theirs.empty()) {
        return;
    }
    std::map<LogicOwner, Logic> ours = all_logic_of(*sides.ours);
    std::map<LogicOwner, Logic> theirs = all_logic_of(*sides.theirs);
    change_all_logic(merged, [&](LogicOwner owner, const Logic& logic) {
        const bool is_ours = ours[owner] == logic;
        const bool is_theirs = theirs[owner] == logic;
        return is_ours == is_theirs ? logic : with_renames(logic, is_ours ? renames.ours : renames.theirs);
    });
}

std::size_t restore_needed_variables(Project& merged, const Sides<const Project*>& sides) {
    std::size_t restored = 0;
    for (const NamedVariable& old : sides.base->variables) {
        const bool is_theirs = !sides.ours->variables.contains(old.id);
        const NamedVariable* kept = (is_theirs ? sides.theirs : sides.ours)->variables.find(old.id);
        if (kept != nullptr && !merged.variables.contains(old.id) &&
            find_variable(merged, kept->variable.name) == nullptr &&
            has_new_use(merged, is_theirs ? *sides.ours : *sides.theirs, kept->variable.name)) {
            merged.variables.insert(
                std::min(sides.base->variables.position_of(old.id).value_or(0), merged.variables.size()), *kept);
            record_conflict(merged.conflicts, presence_conflict({"variables", to_string(old.id)}, kept->variable.name,
                                                                is_theirs, newly_used_cause));
            ++restored;
        }
    }
    return restored;
}

} // namespace ledge::editor::merging
