// The way from a project to one of its parts. A script holds places and no pointers, so none can go stale.
#pragma once

#include "model/project.hpp"
#include "script/parts/part_type.hpp"

namespace ledge::editor::script {

/// It needs no destructor, so Lua can keep it.
class Place {
public:
    [[nodiscard]] const PartType& type() const { return *type_; }
    /// That of an item which is found by id.
    [[nodiscard]] Id id() const { return depth_ > 0 ? steps_[depth_ - 1].id : Id{}; }
    /// The level that it is, or is in.
    [[nodiscard]] Id level() const;
    /// The last field on the way. Null for the project.
    [[nodiscard]] const Member* member() const;
    /// The first field on the way in which nothing can change, or null.
    [[nodiscard]] const Member* fixed_member() const;
    /// In a list whose items have no id.
    [[nodiscard]] std::size_t position() const { return steps_[depth_ - 1].position; }

    [[nodiscard]] Place operator/(const Member& member) const;
    /// The key must be one of the record's.
    [[nodiscard]] Place operator/(std::string_view key) const { return *this / *type_->find(key); }
    [[nodiscard]] Place operator/(Id item) const;
    /// `list` is what lies at this place.
    [[nodiscard]] Place item_at(const void* list, std::size_t position) const;
    [[nodiscard]] Place parent() const;

    /// These throw Error if the part has been removed, or its level is unreadable.
    [[nodiscard]] const void* find(const Project& project) const;
    void* edit(Project& project) const;
    template <class Part>
    [[nodiscard]] const Part& in(const Project& project) const {
        return *static_cast<const Part*>(find(project));
    }

    /// Throws Error if a record on the way, in the same file, has fields that do not fit together.
    void check(const Project& project) const;

    /// Such as `project.levels["Cave"].layers["Ground"]`.
    [[nodiscard]] std::string text(const Project& project) const;
    /// Equal only for equal places.
    [[nodiscard]] std::string_view bytes() const;

private:
    struct Step {
        const Member* member = nullptr; ///< Null for an item.
        Id id;
        std::size_t position = 0;
    };
    static constexpr std::size_t most_steps = 12;

    [[nodiscard]] Place with(Step step, const PartType* type) const;
    [[nodiscard]] static std::size_t position_in(const PartType& type, const void* list, const Step& step);

    const PartType* type_ = &project_type();
    std::size_t depth_ = 0;
    std::array<Step, most_steps> steps_{};
};

/// Where a project has the thing with that id. Layers and entities are sought in the level `near` alone.
std::optional<Place> place_of(const Project& project, Id id, Id near);

} // namespace ledge::editor::script
