#include "script/parts/place.hpp"

#include "edit/terrain/terrain_edits.hpp"

#include <fmt/core.h>

namespace ledge::editor::script {

Id Place::level() const {
    return depth_ > 1 && steps_[0].member->key == "levels" ? steps_[1].id : Id{};
}

const Member* Place::member() const {
    const Member* last = nullptr;
    for (const Step& step : std::span(steps_).first(depth_)) {
        last = step.member != nullptr ? step.member : last;
    }
    return last;
}

const Member* Place::fixed_member() const {
    for (const Step& step : std::span(steps_).first(depth_)) {
        if (step.member != nullptr && step.member->access == Access::fixed) {
            return step.member;
        }
    }
    return nullptr;
}

Place Place::with(Step step, const PartType* type) const {
    Place inner = *this;
    inner.steps_.at(inner.depth_++) = step;
    inner.type_ = type;
    return inner;
}

Place Place::operator/(const Member& member) const {
    return with({&member}, member.type);
}

Place Place::operator/(Id item) const {
    return with({.id = item}, type_->item);
}

Place Place::item_at(const void* list, std::size_t position) const {
    return type_->position_of != nullptr ? *this / type_->item->id_of(type_->read_item(list, position))
                                         : with({.position = position}, type_->item);
}

Place Place::parent() const {
    Place outer;
    for (const Step& step : std::span(steps_).first(depth_ - 1)) {
        outer = outer.with(step, step.member != nullptr ? step.member->type : outer.type_->item);
    }
    return outer;
}

std::size_t Place::position_in(const PartType& type, const void* list, const Step& step) {
    const std::optional<std::size_t> position = step.id ? type.position_of(list, step.id) : step.position;
    if (!position || *position >= type.size(list)) {
        throw Error("that is no longer in the project");
    }
    return *position;
}

const void* Place::find(const Project& project) const {
    const void* part = &project;
    const PartType* type = &project_type();
    for (const Step& step : std::span(steps_).first(depth_)) {
        part = step.member != nullptr ? step.member->read(part) : type->read_item(part, position_in(*type, part, step));
        type = step.member != nullptr ? step.member->type : type->item;
    }
    return part;
}

void* Place::edit(Project& project) const {
    void* part = &project;
    const PartType* type = &project_type();
    for (const Step& step : std::span(steps_).first(depth_)) {
        part = step.member != nullptr ? step.member->edit(part) : type->edit_item(part, position_in(*type, part, step));
        type = step.member != nullptr ? step.member->type : type->item;
    }
    return part;
}

void Place::check(const Project& project) const {
    for (Place place = *this;; place = place.parent()) {
        if (place.type_->kind == PartKind::record) {
            place.type_->check(place.find(project));
        }
        if (place.depth_ == 0 || place.type_->name == "Level" || place.type_->name == "Tileset") {
            return;
        }
    }
}

std::string Place::text(const Project& project) const {
    if (depth_ == 0) {
        return "project";
    }
    const Place outer = parent();
    const Step& step = steps_[depth_ - 1];
    if (step.member != nullptr) {
        return outer.text(project) + "." + step.member->key;
    }
    const std::string name = type_->name_of(find(project));
    return name.empty()
               ? fmt::format("{}[{}]", outer.text(project), position_in(*outer.type_, outer.find(project), step) + 1)
               : fmt::format("{}[{}]", outer.text(project), json_quoted(name));
}

std::string_view Place::bytes() const {
    return {reinterpret_cast<const char*>(steps_.data()), depth_ * sizeof(Step)};
}

std::optional<Place> place_of(const Project& project, Id id, Id near) {
    for (const Member& member : project_type().members) {
        if (member.type->position_of != nullptr && member.type->position_of(member.read(&project), id)) {
            return Place() / member / id;
        }
    }
    if (const FoundTile tile = project.find_tile(id)) {
        return Place() / "tilesets" / tile.tileset->id / "types" / id;
    }
    if (const Level* level = project.find_level(near)) {
        const Place layers = Place() / "levels" / near / "layers";
        if (level->layers.contains(id)) {
            return layers / id;
        }
        if (const Layer* layer = level->layer_of(id)) {
            return layers / layer->id / "entities" / id;
        }
    }
    if (const FoundTerrain found = find_terrain(project, id)) {
        return Place() / "tilesets" / found.tileset->id / "terrain_sets" / found.set->id / "terrains" / id;
    }
    return std::nullopt;
}

} // namespace ledge::editor::script
