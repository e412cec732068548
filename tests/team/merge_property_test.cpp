// Random edits that touch different things, on the samples with their terrains.
#include "base/lists.hpp"
#include "edit/level_edits.hpp"
#include "edit/project_edits.hpp"
#include "edit/templates/blocks.hpp"
#include "model/on_grid.hpp"
#include "storage/project_files.hpp"
#include "team/merge_fixture.hpp"

namespace ledge::editor {
namespace {

/// Makes the edits of one side. Each side has its own half of the cells, as the squares of a chessboard, and its own
/// fields of the things that both have.
class RandomSide {
public:
    RandomSide(const Project& base, Dice& dice, int half) : base_(base), dice_(dice), half_(half) {
        constexpr int most_edits = 8;
        for (int count = dice.between(1, most_edits); count > 0; --count) {
            edits_.push_back(dice.between(0, 1) == 0 ? stroke() : other_edit());
        }
    }

    void operator()(Project& project) const {
        for (const Document::Edit& edit : edits_) {
            edit(project);
        }
    }

private:
    template <class Item>
    const Item& any_of(const IdList<Item>& items) {
        return items[dice_.between(0, static_cast<int>(items.size()) - 1)];
    }

    const Layer& any_layer(const std::function<bool(const Layer&)>& suits) {
        const IdList<Layer>& layers = base_.levels[0].content.value().layers;
        const Layer* layer = &any_of(layers);
        while (!suits(*layer)) {
            layer = &any_of(layers);
        }
        return *layer;
    }

    /// Both sides paint in one small area, so that their strokes meet.
    Document::Edit stroke() {
        const Layer& layer = any_layer([](const Layer& one) { return one.has_cells() && !one.follows.layer; });
        const TerrainRules rules(base_);
        const std::array cells{Cell(), Cell(block_id(Block::solid)), Cell(block_id(Block::coin)),
                               layer.kind == LayerKind::visual ? rules.plain_cell(1) : Cell(block_id(Block::solid))};
        const Cell cell = cells[dice_.between(0, cells.size() - 1)];
        const CellSet area(dice_.rect_in({4, 8, 8, 8}));
        return [=, half = half_, level = base_.levels[0].id, id = layer.id](Project& project) {
            area.for_each([&](CellPoint place) {
                if ((place.x / 2 + place.y / 2) % 2 == half) {
                    project.edit_layer(level, id).cells.set(place, cell);
                }
            });
        };
    }

    Document::Edit other_edit() {
        const Id fresh = derived_id({}, std::to_string(dice_.between(0, INT32_MAX - 1)));
        const Id level = base_.levels[0].id;
        const Layer& actors = any_layer([](const Layer& one) { return !one.entities.empty(); });
        const Id entity = any_of(actors.entities).id;
        const Id tileset = any_of(base_.tilesets).id;
        const Id tile = any_of(base_.tilesets.at(tileset).types).id;
        const int number = dice_.between(1, 3);
        const bool first = half_ == 0;
        const std::vector<Document::Edit> edits{
            [=](Project& project) { add_level(project, to_string(fresh), fresh, Size{2, 2}); },
            [=](Project& project) { project.entity_types.add({.id = fresh, .name = "Added"}); },
            [=](Project& project) { project.tilesets.edit(tileset).types.insert(number, {.id = fresh}); },
            [=](Project& project) { project.edit_tile(tile).tags.push_back(to_string(fresh)); },
            [=](Project& project) {
                Level& content = project.edit_level(level);
                content.layers.insert(number, make_layer(content, LayerKind::visual, "Added", fresh));
            },
            [=, layer = actors.id](Project& project) {
                project.edit_layer(level, layer)
                    .entities.add(
                        {.id = fresh, .type = first_with(project.entity_types, &EntityType::role, Role::npc)->id});
            },
            [=](Project& project) {
                Entity& edited = project.edit_entity(level, entity);
                edited.position.x += first ? number : 0;
                edited.name += first ? "" : "!";
            },
            [=](Project& project) { (first ? project.movement.run_speed : project.movement.jump_height) = number; }};
        return edits[dice_.between(0, static_cast<int>(edits.size()) - 1)];
    }

    const Project& base_;
    Dice& dice_;
    int half_;
    std::vector<Document::Edit> edits_;
};

/// Which of two things that were added at one place comes first is the merge's choice.
std::multiset<std::string> lines_in_any_order(const Project& project) {
    std::multiset<std::string> lines;
    const std::string text = all_file_texts(project);
    for (const std::string_view line : run_lines(text)) {
        if (line.find("\"tags\"") == std::string_view::npos && line.find("\"file\"") == std::string_view::npos) {
            lines.emplace(line.substr(0, line.find_last_not_of(',') + 1));
        }
    }
    return lines;
}

Project sample_with_one_level(const std::string& name) {
    Project project = load_project(std::filesystem::path(LEDGE_SOURCE "/assets/samples") / name);
    const Id first = project.levels[0].id;
    project.levels.remove_if([first](const LevelEntry& entry) { return entry.id != first; });
    return project;
}

TEST(MergeProperty, DisjointEditsMergeAlikeInEitherOrderAndAsIfMadeInTurn) {
    const Project base = sample_with_one_level("platformer");
    Dice dice;
    for (int round = 0; round < merge_rounds() && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const RandomSide first(base, dice, 0);
        const RandomSide second(base, dice, 1);
        const Project merged = merge_cleanly(base, first, second);
        const Project both = after_edit(after_edit(base, first), second);
        EXPECT_EQ(lines_in_any_order(merged), lines_in_any_order(both));
        for (const Layer& layer : both.levels[0].content.value().layers) {
            EXPECT_TRUE(merged.levels[0].content.value().layers.at(layer.id).cells == layer.cells) << layer.name;
        }
    }
}

void expect_a_shift_to_merge_as_if_made_last(const Project& base, const RandomSide& working, Dice& dice) {
    const CellPoint corner = dice.place_in({-3, -3, 4, 4});
    const auto shifting = [&, level = base.levels[0].id](Project& project) {
        const Size size = project.level(level).size;
        resize_level(project.edit_level(level), {corner.x, corner.y, size.width + 4, size.height + 4});
    };
    EXPECT_EQ(all_file_texts(merge_cleanly(base, working, shifting)),
              all_file_texts(after_edit(after_edit(base, working), shifting)));
}

TEST(MergeProperty, EditsMergeWithAShiftAsIfMadeBeforeIt) {
    const Project base = sample_with_one_level("platformer");
    Dice dice;
    for (int round = 0; round < merge_rounds() && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const RandomSide working(base, dice, 0);
        expect_a_shift_to_merge_as_if_made_last(base, working, dice);
    }
}

TEST(MergeProperty, OnEveryGridEditsMergeInEitherOrderAndWithAShiftAsIfMadeBeforeIt) {
    Dice dice;
    for (const GridShape& grid : test::slanted_grids()) {
        SCOPED_TRACE(test::name_of(grid));
        const Project base = after_edit(on_grid(sample_with_one_level("village"), {}),
                                        [&](Project& project) { project = on_grid(project, grid); });
        for (int round = 0; round < merge_rounds() / 8 + 1 && !HasFailure(); ++round) {
            SCOPED_TRACE(round);
            const RandomSide working(base, dice, 0);
            merge_cleanly(base, working, RandomSide(base, dice, 1));
            expect_a_shift_to_merge_as_if_made_last(base, working, dice);
        }
    }
}

TEST(MergeProperty, TerrainsThatMeetMergeAlikeInEitherOrder) {
    const Project base = sample_with_one_level("village");
    Dice dice;
    for (int round = 0; round < merge_rounds() && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const RandomSide first(base, dice, 0);
        const RandomSide second(base, dice, 1);
        merge_cleanly(base, first, second);
    }
}

TEST(MergeProperty, ASpliceMergesAsIfMadeLastOrElseConflicts) {
    const Project base = sample_with_one_level("platformer");
    Dice dice;
    int merged_rounds = 0;
    for (int round = 0; round < merge_rounds() && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const RandomSide working(base, dice, 0);
        const Axis axis = dice.between(0, 1) == 0 ? Axis::x : Axis::y;
        const int at = dice.between(0, 16);
        const int count = dice.between(1, 2) * (dice.between(0, 1) == 0 ? 1 : -1);
        const auto splicing = [&](Project& project) {
            splice_level(project.edit_level(base.levels[0].id), project, axis, at, count);
        };
        const MergedProject merged = merge_edits(base, working, splicing);
        if (merged.conflicts == 0) {
            ++merged_rounds;
            EXPECT_EQ(all_file_texts(merged.project), all_file_texts(after_edit(after_edit(base, working), splicing)));
        }
    }
    EXPECT_GT(merged_rounds * 2, merge_rounds());
}

TEST(MergeProperty, EditsInsideAMovedSelectionMergeAsIfMadeBeforeTheMove) {
    const Project base = sample_with_one_level("platformer");
    const Id level = base.levels[0].id;
    Dice dice;
    for (int round = 0; round < merge_rounds() && !HasFailure(); ++round) {
        SCOPED_TRACE(round);
        const Id layer = first_with(base.level(level).layers, &Layer::kind, LayerKind::collision)->id;
        const CellRect painted = dice.rect_in({5, 2, 6, 4});
        const CellPoint to = dice.place_in({2, 0, 12, 3});
        const auto working = [&](Project& project) {
            project.edit_layer(level, layer).cells.fill(painted, Cell(block_id(Block::solid)));
        };
        const auto moving_it = [&](Project& project) {
            move_cells(project.edit_level(level), layer, {4, 1, 8, 6}, to);
        };
        EXPECT_EQ(all_file_texts(merge_cleanly(base, working, moving_it)),
                  all_file_texts(after_edit(after_edit(base, working), moving_it)));
    }
}

} // namespace
} // namespace ledge::editor
