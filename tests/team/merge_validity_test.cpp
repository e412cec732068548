// Sides that are each valid, and would not be together.
#include "base/lists.hpp"
#include "edit/level_edits.hpp"
#include "edit/project_edits.hpp"
#include "model/entities/entity_fields.hpp"
#include "team/merge_fixture.hpp"

#include <gmock/gmock.h>

namespace ledge::editor {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::array<Id, 3> rooms{DrawnProject::level, Id{0x21}, Id{0x22}};
constexpr std::array<Id, 3> floors{DrawnProject::actors, Id{0x31}, Id{0x32}};
constexpr Id door_type{0x40};
constexpr Id gate{0x50};

Id room_of(const Project& project, Id entity) {
    const auto* room =
        std::ranges::find_if(rooms, [&](Id one) { return project.level(one).layer_of(entity) != nullptr; });
    return room != rooms.end() ? *room : Id{};
}

void remove_from_rooms(Project& project, const std::function<bool(Id, const Entity&)>& unwanted) {
    for (const Id room : rooms) {
        for (const Layer& layer : IdList(project.level(room).layers)) {
            if (first_where(layer.entities, [&](const Entity& one) { return unwanted(room, one); }) != nullptr) {
                project.edit_layer(room, layer.id).entities.remove_if([&](const Entity& one) {
                    return unwanted(room, one);
                });
            }
        }
    }
}

void redirect_doors(Project& project, Id entity, Destination to) {
    for (const Target target : {Target::level, Target::entity}) {
        change_references(&project, target, [&](Reference& reference) {
            if (reference.use == Use::door && reference.place.entity->destination.entity == entity) {
                reference.id = target == Target::level ? to.level : to.entity;
            }
        });
    }
}

Document::Edit deleting_entity(Id entity) {
    return [=](Project& project) {
        remove_from_rooms(project, [=](Id, const Entity& one) { return one.id == entity; });
        redirect_doors(project, entity, {});
    };
}

Document::Edit taking_to(Id entity, Id room, Id floor) {
    return [=](Project& project) {
        if (const Id from = room_of(project, entity)) {
            const Entity moved = project.edit_entity(from, entity);
            remove_from_rooms(project, [=](Id, const Entity& one) { return one.id == entity; });
            project.edit_layer(room, floor).entities.add(moved);
            redirect_doors(project, entity, {room, entity});
        }
    };
}

Document::Edit leading_to(Id entity, Id door, Id room) {
    return [=](Project& project) {
        const Id there = room_of(project, entity);
        project.edit_layer(room, floors[0])
            .entities.add(
                {.id = door, .type = door_type, .position = {48, 16}, .destination = {there, there ? entity : Id{}}});
    };
}

Document::Edit starting_at(Id start, Id room, int column) {
    return [=](Project& project) {
        remove_from_rooms(project,
                          [=](Id in, const Entity& one) { return in == room && one.type == DrawnProject::hero; });
        project.edit_layer(room, floors[0])
            .entities.add({.id = start, .type = DrawnProject::hero, .position = {column * 16, 16}});
    };
}

Project three_rooms() {
    Project project = named_project_from({"........", "........", "..###...", "........"});
    project.entity_types.add({.id = door_type, .name = "Door", .behaviour = {{Flag::door}}});
    Level room = project.level(rooms[0]);
    room.layers.add(make_layer(room, LayerKind::entities, "Upper", floors[1]));
    room.layers.add(make_layer(room, LayerKind::entities, "Lower", floors[2]));
    project.edit_level(rooms[0]) = room;
    add_level(project, "Second", rooms[1], room);
    add_level(project, "Third", rooms[2], room);
    project.edit_layer(rooms[0], floors[0])
        .entities.add({.id = gate, .type = door_type, .name = "Gate", .position = {16, 0}});
    return project;
}

std::vector<std::string> faults_of(const Project& project) {
    std::vector<std::string> faults;
    std::set<Id> seen;
    for (const Id room : rooms) {
        int starts = 0;
        for (const Layer& layer : project.level(room).layers) {
            for (const Entity& entity : layer.entities) {
                starts += entity.type == DrawnProject::hero ? 1 : 0;
                if (!seen.insert(entity.id).second) {
                    faults.push_back(to_string(entity.id) + " is there twice");
                }
            }
        }
        if (starts > 1) {
            faults.emplace_back("two starts");
        }
        for (const BrokenReference& broken : broken_references(project, room)) {
            faults.push_back(broken.cause);
        }
    }
    return faults;
}

TEST(MergeValidity, TwoNewStartsConflict) {
    const Project base = after_edit(three_rooms(), starting_at(Id{0x60}, rooms[0], 0));
    EXPECT_THAT(sole_conflict(base, starting_at(Id{0x61}, rooms[0], 1), starting_at(Id{0x62}, rooms[0], 2)),
                HasSubstr(R"(A level has one player start. | at 16, 16 in "First" | at 32, 16 in "First")"));
    const auto nudging = [](Project& project) { project.edit_entity(rooms[0], Id{0x60}).position.x = 3; };
    EXPECT_THAT(sole_conflict(base, nudging, starting_at(Id{0x62}, rooms[0], 2)), HasSubstr("one player start"));
    EXPECT_THAT(sole_conflict(base, starting_at(Id{0x62}, rooms[0], 2), nudging), HasSubstr("one player start"));
}

TEST(MergeValidity, AWallWhereTheOtherSidePutTheStartConflicts) {
    const MergedProject merged = merge_edits(three_rooms(), starting_at(Id{0x61}, rooms[0], 1), painting({1, 1}, '#'));
    ASSERT_EQ(merged.conflicts, 1);
    EXPECT_EQ(all_conflict_notes(merged.project)[0].area, (Rect{16, 16, 16, 16}));
}

TEST(MergeValidity, ADoorThatEachSideTookElsewhereIsThereOnce) {
    const Project base = after_edit(three_rooms(), leading_to(gate, Id{0x51}, rooms[0]));
    EXPECT_THAT(sole_conflict(base, taking_to(gate, rooms[1], floors[0]), taking_to(gate, rooms[2], floors[0])),
                HasSubstr(R"(where the entity "Gate" is. Each side has it in another level. | at 16, 0 in "Second")"));
    for (const Id room : {rooms[0], rooms[1]}) {
        EXPECT_EQ(sole_conflict(base, taking_to(gate, room, floors[1]), taking_to(gate, room, floors[2])),
                  R"(The sides disagree on the layer of the entity "Gate". | "Upper" | "Lower")");
    }
    const auto turning = [](Project& project) { project.edit_entity(rooms[0], gate).facing = Facing::west; };
    EXPECT_THAT(sole_conflict(three_rooms(), taking_to(gate, rooms[1], floors[0]), turning),
                HasSubstr("another level"));
}

TEST(MergeValidity, ANewDoorFollowsItsTargetToAnotherLevel) {
    Project merged =
        merge_cleanly(three_rooms(), taking_to(gate, rooms[1], floors[0]), leading_to(gate, Id{0x51}, rooms[2]));
    EXPECT_EQ(merged.edit_entity(rooms[2], Id{0x51}).destination, (Destination{rooms[1], gate}));
}

TEST(MergeValidity, DeletingAnEntityThatTheOtherSideNamesConflicts) {
    const auto naming = [](Project& project) {
        project.edit_layer(rooms[1], floors[0])
            .entities.add({.id = Id{0x52},
                           .type = DrawnProject::villager,
                           .properties = {{"opens", ValueType::entity, false, {gate}}}});
    };
    const auto growing = [](Project& project) { resize_level(project, rooms[0], {-2, 0, 10, 4}); };
    for (const Document::Edit& theirs :
         {leading_to(gate, Id{0x51}, rooms[0]), leading_to(gate, Id{0x51}, rooms[2]), Document::Edit(naming)}) {
        const MergedProject merged = merge_edits(three_rooms(), in_turn({deleting_entity(gate), growing}), theirs);
        ASSERT_EQ(merged.conflicts, 1);
        EXPECT_THAT(all_conflict_notes(merged.project)[0].subject, HasSubstr(R"(keeping the entity "Gate")"));
        Project kept = with_every_conflict_given(merged.project, MergeSide::theirs);
        const Project deleted = with_every_conflict_given(merged.project, MergeSide::ours);
        EXPECT_EQ(kept.edit_entity(rooms[0], gate).position, (Point{48, 0}));
        EXPECT_FALSE(room_of(deleted, gate));
        EXPECT_THAT(faults_of(kept), IsEmpty());
        EXPECT_THAT(faults_of(deleted), IsEmpty());
    }
    const auto deleting_room = [](Project& project) { project.levels.remove(rooms[0]); };
    EXPECT_EQ(merge_edits(three_rooms(), deleting_room, naming).conflicts, 1);
}

/// Edits of every kind, which may well be to the same things as the other side's.
Document::Edit any_edits(Dice& dice) {
    std::vector<Document::Edit> edits;
    for (int count = dice.between(1, 4); count > 0; --count) {
        const Id fresh = derived_id({}, std::to_string(dice.between(0, INT32_MAX - 1)));
        const Id room = rooms[dice.between(0, 2)];
        const Id entity{gate.value + dice.between(0, 1)};
        const CellPoint place = dice.place_in({0, 0, 4, 3});
        const int lines = dice.between(-1, 2);
        const std::vector<Document::Edit> choices{
            deleting_entity(entity),
            taking_to(entity, room, floors[dice.between(0, 2)]),
            leading_to(entity, fresh, room),
            starting_at(fresh, room, place.x),
            painting(place, '^'),
            moving({2, 2, 3, 1}, place),
            [=](Project& project) { splice_level(project.edit_level(rooms[0]), project, Axis::x, 4, lines); },
            [=](Project& project) {
                const Size size = project.level(room).size;
                resize_level(project, room, {-lines, 0, size.width + lines, size.height});
            }};
        edits.push_back(choices[dice.between(0, static_cast<int>(choices.size()) - 1)]);
    }
    return in_turn(edits);
}

/// Choosing a side can settle other conflicts, and the list has those over columns before the ones that were added
/// across files, which must be resolved first.
Project with_random_choices(Project project, Dice& dice) {
    for (auto notes = all_conflict_notes(project); !notes.empty(); notes = all_conflict_notes(project)) {
        std::ranges::stable_partition(
            notes, [](const ConflictNote& note) { return note.subject.find("column") == std::string::npos; });
        resolve_conflict(project, notes[0].handle, dice.between(0, 1) == 0 ? MergeSide::ours : MergeSide::theirs);
    }
    return project;
}

TEST(MergeProperty, ValidSidesGiveAValidProjectWhicheverWayConflictsAreResolved) {
    constexpr int merges_a_round = 10;
    const Project base =
        after_edit(three_rooms(), in_turn({leading_to(gate, Id{0x51}, rooms[1]), starting_at(Id{0x60}, rooms[0], 0)}));
    Dice dice;
    for (int round = 0; round < merges_a_round * merge_rounds() && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const Project first = after_edit(base, any_edits(dice));
        const Project second = after_edit(base, any_edits(dice));
        if (!faults_of(first).empty() || !faults_of(second).empty()) {
            continue;
        }
        const MergedProject merged = merge_projects(base, first, second);
        const std::string texts = all_file_texts(first) + "\nTHEIRS\n" + all_file_texts(second) + "\nMERGED\n" +
                                  all_file_texts(merged.project);
        EXPECT_EQ(merged.conflicts, all_conflict_notes(merged.project).size()) << texts;
        EXPECT_THAT(faults_of(merged.project), IsEmpty()) << texts;
        EXPECT_THAT(faults_of(with_random_choices(merged.project, dice)), IsEmpty()) << texts;
        if (merged.conflicts == 0) {
            EXPECT_EQ(all_file_texts(merged.project), all_file_texts(merge_projects(base, second, first).project));
        }
    }
}

} // namespace
} // namespace ledge::editor
