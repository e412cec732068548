#include "edit/project_edits.hpp"
#include "session/branches.hpp"
#include "storage/image_file.hpp"
#include "team/merge/conflicts.hpp"

namespace ledge::editor {
namespace {

struct RoundTrip : SessionOnBranches {
    static constexpr CellPoint spot{3, 3};
    const Commit home = files_in(folder);

    void erase(CellPoint place) {
        document().apply("Erase", [&](Project& edited) {
            edited.edit_layer(edited.levels[0].id, ground_of(edited).id).cells.set(place, Cell());
        });
        session->poll();
    }

    std::vector<ConflictNote> conflicts() {
        std::vector<ConflictNote> notes = conflicts_outside_levels(project());
        for (const LevelEntry& entry : project().levels) {
            std::ranges::copy(conflicts_in_level(project(), entry.id), std::back_inserter(notes));
        }
        return notes;
    }

    void resolve(MergeSide side) {
        const ConflictHandle handle = conflicts().at(0).handle;
        document().apply("Resolve", [&](Project& edited) { resolve_conflict(edited, handle, side); });
    }

    /// Saves a ledge and then erases it. Returns what `git stash pop` brings back.
    Commit erase_a_saved_ledge() {
        paint(spot);
        save();
        erase(spot);
        return files_in(folder);
    }

    /// Leaves the session on a project with that level, which it has not loaded.
    Id add_saved_level() {
        Project larger = opened.project;
        const Id level{77};
        add_level(larger, "Cave", level, Size{20, 12});
        put_on_disk(commit_of(larger));
        session->open(folder);
        session->wait_until_idle();
        EXPECT_FALSE(project().levels.at(level).content.ready());
        return level;
    }
};

TEST_F(RoundTrip, AnErasureOutlastsAStashAndItsPop) {
    const Commit with_ledge = erase_a_saved_ledge();
    paint({6, 3});
    check_out(home);
    check_out(with_ledge);
    EXPECT_EQ(project(), painted(opened.project, {6, 3}));
}

TEST_F(RoundTrip, AnEditThatTheDiskHoldsForNowIsUnsavedUntilItIsSavedOrUndone) {
    const Commit with_ledge = erase_a_saved_ledge();
    check_out(home);
    EXPECT_TRUE(document().modified());
    document().undo();
    EXPECT_FALSE(document().modified());
    document().redo();
    save();
    EXPECT_FALSE(document().modified());
    check_out(with_ledge);
    EXPECT_TRUE(has(project(), spot));
}

TEST_F(RoundTrip, AnEditThatTheDiskHoldsForNowOutlastsCrashes) {
    const Commit with_ledge = erase_a_saved_ledge();
    check_out(home);
    crash_and_recover();
    paint({6, 3});
    crash_and_recover();
    check_out(with_ledge);
    EXPECT_EQ(project(), painted(opened.project, {6, 3}));
}

TEST_F(RoundTrip, ALevelThatWasNeverLoadedStaysDeleted) {
    const Id level = add_saved_level();
    const Commit with_level = files_in(folder);
    document().apply("Delete", [&](Project& edited) { edited.levels.remove(level); });
    check_out(home);
    check_out(with_level);
    EXPECT_FALSE(project().levels.contains(level));
    EXPECT_THAT(conflicts(), testing::IsEmpty());
}

TEST_F(RoundTrip, AConflictGoesWithItsCauseAndIsAnnouncedOnce) {
    paint(spot, Block::ladder);
    check_out(commit_of(painted(opened.project, spot)));
    check_out(commit_of(painted(painted(opened.project, spot), {9, 3})));
    EXPECT_EQ(conflicts().size(), 1);
    EXPECT_EQ(reported<event::Reloaded>().at(0).conflicts, 1);
    EXPECT_EQ(reported<event::Reloaded>().at(1).conflicts, 0);
    paint({6, 3});
    check_out(home);
    EXPECT_EQ(project(), painted(painted(opened.project, spot, Block::ladder), {6, 3}));
}

TEST_F(RoundTrip, TheSideThatWasChosenStaysChosen) {
    const Commit clashing = commit_of(painted(opened.project, spot));
    const Commit later = commit_of(painted(painted(opened.project, spot), {9, 3}));
    paint(spot, Block::ladder);
    for (const MergeSide side : {MergeSide::ours, MergeSide::theirs}) {
        check_out(clashing);
        resolve(side);
        for (const Commit& commit : {later, home, clashing, home}) {
            check_out(commit);
            EXPECT_TRUE(has(project(), spot, side == MergeSide::ours ? Block::ladder : Block::solid));
            EXPECT_THAT(conflicts(), testing::IsEmpty());
        }
        document().undo();
    }
}

TEST_F(RoundTrip, ChoosingToKeepADeletedLevelKeepsIt) {
    const Id level = add_saved_level();
    const Commit with_level = files_in(folder);
    Project changed = project();
    changed.edit_level(level).background = white;
    document().apply("Delete", [&](Project& edited) { edited.levels.remove(level); });
    check_out(commit_of(changed));
    resolve(MergeSide::theirs);
    check_out(with_level);
    EXPECT_TRUE(project().levels.contains(level));
}

TEST_F(RoundTrip, AnEditedFileMayVanishAndReturn) {
    paint(spot);
    Commit lacking = home;
    lacking.erase(project().levels[0].file);
    check_out(lacking);
    paint({6, 3});
    check_out(home);
    EXPECT_EQ(project(), painted(painted(opened.project, spot), {6, 3}));
}

TEST_F(RoundTrip, RedoAndStepsFromBeforeASaveGetEveryChangeOnDisk) {
    paint({1, 1});
    paint_on_disk({8, 1});
    save();
    paint({2, 1});
    document().undo();
    check_out(commit_of(painted(on_disk(), {9, 1})));
    const Project theirs = painted(painted(opened.project, {8, 1}), {9, 1});
    EXPECT_FALSE(document().modified());
    document().redo();
    EXPECT_EQ(project(), painted(painted(theirs, {1, 1}), {2, 1}));
    document().go_to(0);
    EXPECT_EQ(project(), theirs);
}

TEST_F(RoundTrip, AnImageThatIsPaintedOnMeanwhileIsNoEdit) {
    const std::string key = project().tilesets[0].image;
    paint({1, 1});
    for (const int width : {20, 30, 40}) {
        check_out(commit_of(painted(opened.project, {width / 10 + 4, 1})));
        paint({width / 10, 2});
        document().repaint(key, Lazy(Image::blank({width, 16})));
    }
    check_out(home);
    EXPECT_THAT(conflicts(), testing::IsEmpty());
    for (; document().can_undo(); document().undo()) {
        EXPECT_EQ(project().find_image(key)->size.width, 40);
    }
}

struct RandomRoundTrip : RoundTrip, testing::WithParamInterface<unsigned> {
    std::mt19937 random{GetParam()};
};

TEST_P(RandomRoundTrip, LeavesEveryStepAsItWas) {
    constexpr int steps = 5;
    constexpr int edits_in_a_step = 4;
    const Project older = opened.project;
    check_out(commit_of(randomly_edited(older, random(), 3 * edits_in_a_step)));
    const Commit start = files_in(folder);
    std::vector<Project> history{project()};
    while (history.size() <= steps) {
        const Project next = randomly_edited(project(), random(), edits_in_a_step);
        document().apply("Edit", [&](Project& edited) { edited = next; });
        history.resize(document().position());
        history.push_back(project());
    }
    const bool crashes = GetParam() % 3 == 0;
    for (int stop = 0; stop < 3; ++stop) {
        // An earlier commit, or one with some of the very same edits, and perhaps more.
        const Project& from = random() % 3 == 0 ? older : history[random() % history.size()];
        check_out(commit_of(randomly_edited(from, random(), random() % 2 == 0 ? 0 : 2 * edits_in_a_step)));
        if (crashes) {
            crash_and_recover();
        } else {
            document().go_to(random() % history.size());
        }
    }
    check_out(start);
    if (crashes) {
        history = {history.front(), history.back()};
    }
    ASSERT_EQ(document().steps().size(), history.size());
    for (std::size_t step = 0; step < history.size(); ++step) {
        document().go_to(step);
        EXPECT_EQ(files_of(project()), files_of(history[step])) << "step " << step;
    }
}

TEST_P(RandomRoundTrip, KeepsTheLastEditOfEachCellWhereverItWasMade) {
    constexpr int cells = 6;
    const auto any_block = [&] { return std::array{Block::solid, Block::ladder, Block::hazard}[random() % 3]; };
    std::map<int, Block> wanted;
    for (int stop = 0; stop < cells; ++stop) {
        Project branch = opened.project;
        for (int x = 0; x < cells; ++x) {
            branch = random() % 2 == 0 ? painted(branch, {2 * x, 2}, any_block()) : branch;
        }
        check_out(commit_of(branch));
        const int x = static_cast<int>(random() % cells) * 2;
        if (const Block block = any_block(); !has(project(), {x, 2}, block)) {
            paint({x, 2}, block);
            wanted[x] = block;
        }
        if (!wanted.empty() && random() % 4 == 0) {
            crash_and_recover();
        }
    }
    check_out(home);
    for (int x = 0; x < 2 * cells; ++x) {
        EXPECT_EQ(ground_of(project()).cells.at({x, 2}), wanted.contains(x) ? Cell(block_id(wanted[x])) : Cell()) << x;
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomRoundTrip, testing::Range(0U, 12U));

} // namespace
} // namespace ledge::editor
