#include "model/structures.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// Of one value, with those of its members. It also keeps a few lines from unfolding into gigabytes.
constexpr int most_members = 10'000;
constexpr std::size_t deepest_structure = 8;

void complete(const Project& project, Property& property) {
    for (Value& value : property.values) {
        if (auto* compound = std::get_if<Compound>(&value)) {
            std::vector<FieldOverride> members;
            for (const FieldDefinition& field : members_of(project, compound->structure)) {
                members.push_back({field.id, own_value(compound->members, field).value_or(default_value(field))});
                complete(project, members.back().value);
            }
            compound->members = std::move(members);
        }
    }
}

struct NestingWalk {
    const IdList<Structure>& structures;
    std::vector<Id> way;
    std::int64_t members = 0;

    std::optional<std::string> fault_in(const Structure& structure, std::int64_t copies) {
        if (std::ranges::count(way, structure.id) > 0) {
            return fmt::format(R"(The structure "{}" would contain itself.)", structure.name);
        }
        way.push_back(structure.id);
        members += copies * std::ssize(structure.fields);
        if (way.size() > deepest_structure || members > most_members) {
            return fmt::format(R"(The structure "{}" would nest more than {} deep, or have more than {} members.)",
                               structures.at(way.front()).name, deepest_structure, most_members);
        }
        for (const FieldDefinition& field : structure.fields) {
            const Structure* inner = structures.find(field.structure);
            const std::int64_t items = std::max<std::int64_t>(1, std::ssize(field.standard.values));
            if (auto fault = inner != nullptr ? fault_in(*inner, copies * items) : std::nullopt) {
                return fault;
            }
        }
        way.pop_back();
        return std::nullopt;
    }
};

} // namespace

std::span<const FieldDefinition> members_of(const Project& project, Id structure) {
    const Structure* found = project.structures.find(structure);
    return found != nullptr ? std::span(found->fields) : std::span<const FieldDefinition>();
}

std::vector<Property> with_all_members(const Project& project, std::vector<Property> values) {
    for (Property& property : values) {
        complete(project, property);
    }
    return values;
}

std::optional<std::string> nesting_fault(const IdList<Structure>& structures) {
    for (const Structure& structure : structures) {
        if (auto fault = NestingWalk{structures}.fault_in(structure, 1)) {
            return fault;
        }
    }
    return std::nullopt;
}

} // namespace ledge::editor
