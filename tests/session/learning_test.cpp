#include "edit/layer_edits.hpp"
#include "exchange/import.hpp"
#include "session/rules_fixture.hpp"

#include <set>

namespace ledge::editor {
namespace {

using testing::ElementsAre;

/// The whole of `dressed` is selected and learned from. Any letter will do as a tile.
Workspace taught(const Drawing& blocks, const Drawing& dressed) {
    Project project = project_from(blocks);
    Layer& layer = add_layer(project.edit_level(DrawnProject::level), LayerKind::visual, drawn_dressing, {});
    layer.collides = false;
    const Grid example = grid_from(dressed);
    example.for_each_in(example.bounds(), [&](CellPoint place, Cell cell) { layer.cells.set(place, cell); });
    Workspace workspace(project);
    workspace.choose_layer(drawn_dressing);
    workspace.selection.cells = CellSet(example.bounds());
    run_command(workspace, "rules.learn");
    return workspace;
}

TEST(Learning, OnePlatformTeachesItsEdgesAndOneCorrectionAnInnerCorner) {
    Workspace workspace =
        taught({"..................", ".####....###..###.", ".####....###..###.", ".####..#####.####.",
                ".####..#####.####.", ".......#####.####.", ".................."},
               {"......", ".7889.", ".4556.", ".4556.", ".1223.", "......"});
    const auto dressing = [&] { return drawing_of(workspace.layer()->cells); };
    EXPECT_THAT(dressing(),
                ElementsAre("..................", ".7889....789..789.", ".4556....456..456.", ".4556..78556.7556.",
                            ".1223..45556.4556.", ".......12223.1223.", ".................."));
    EXPECT_EQ(workspace.project().rule_sets[0].groups[0].rules.size(), 9);
    workspace.document.apply("Correct", [](Project& project) {
        project.edit_layer(DrawnProject::level, drawn_dressing).cells.set({9, 3}, letter_cell('r'));
    });
    run_command(workspace, "rules.learn");
    EXPECT_EQ(dressing()[3], ".4556..78r56.7r56.");
    EXPECT_EQ(workspace.project().rule_sets.size(), 1);
}

TEST(Learning, TilesThatNothingTellsApartAreVariantsWeightedAsTheyWereUsed) {
    const Workspace workspace = taught({std::string(40, '#')}, {"abaaabbaaaaabaaaabaa"});
    const IdList<Rule>& rules = workspace.project().rule_sets[0].groups[0].rules;
    ASSERT_EQ(rules.size(), 1);
    EXPECT_THAT(mapped(rules[0].outputs, &Output::weight), ElementsAre(15, 5));
    const std::string row = drawing_of(workspace.layer()->cells)[0];
    EXPECT_THAT(row, testing::AllOf(testing::StartsWith("abaaabbaaaaabaaaabaa"), testing::SizeIs(40)));
    EXPECT_EQ(row.find_first_not_of("ab"), std::string::npos);
}

TEST(Learning, ASelectionWithNothingDressedIsRefused) {
    EXPECT_THAT([] { taught({"##"}, {".."}); }, testing::ThrowsMessage<Error>(testing::HasSubstr("too little")));
}

/// Judges learned tiles by the rules that LDtk dressed the level with.
class Judge {
public:
    explicit Judge(const RuleSet& set) {
        std::set<Id> certain;
        for (const RuleGroup& group : set.groups) {
            for (const Rule& rule : group.rules) {
                add(rule, rule.chance < 1 || rule.patches > 0 ? scattered_ : certain);
            }
        }
        std::erase_if(scattered_, [&](Id tile) { return certain.contains(tile); });
    }

    /// None if chance or noise had a part in either.
    [[nodiscard]] std::optional<bool> agrees(const Layer& one, const Layer& other, CellPoint place) const {
        const std::vector<Cell> ours = stack_at(one, place);
        const std::vector<Cell> theirs = stack_at(other, place);
        const auto is_scattered = [this](Cell cell) { return scattered_.contains(cell.tile()); };
        if ((ours.empty() && theirs.empty()) || std::ranges::any_of(ours, is_scattered) ||
            std::ranges::any_of(theirs, is_scattered)) {
            return std::nullopt;
        }
        return std::ranges::equal(ours, theirs, [this](Cell first, Cell second) {
            return first.orientation() == second.orientation() &&
                   (first.tile() == second.tile() || variants_.contains({first.tile(), second.tile()}));
        });
    }

private:
    void add(const Rule& rule, std::set<Id>& tiles) {
        for (const Output& output : rule.outputs) {
            for (std::size_t index = 0; index < output.pieces.size(); ++index) {
                tiles.insert(output.pieces[index].tile.tile());
                for (const Output& other : rule.outputs) {
                    variants_.emplace(output.pieces[index].tile.tile(),
                                      index < other.pieces.size() ? other.pieces[index].tile.tile() : Id{});
                }
            }
        }
    }

    static std::vector<Cell> stack_at(const Layer& layer, CellPoint place) {
        std::vector<Cell> stack = mapped(layer.dressing.drawn_in(spanning(place, place)), &PlacedTile::cell);
        stack.insert(stack.begin(), layer.cells.at(place).empty() ? 0 : 1, layer.cells.at(place));
        return stack;
    }

    std::set<Id> scattered_;
    std::set<std::pair<Id, Id>> variants_;
};

/// The share of the other dressed cells that are right, after learning from each quarter of the first level in turn.
std::vector<double> shares_learned(const std::filesystem::path& file, const std::string& layer_name) {
    Project project;
    Progress progress;
    const Id level = import_files({file}, project, {}, progress).levels.front();
    const Layer truth = *first_with(project.level(level).layers, &Layer::name, layer_name);
    const Judge judge(project.rule_sets.at(truth.rules.set));
    const Size half{truth.cells.size().width / 2, truth.cells.size().height / 2};
    return mapped(
        std::array{CellPoint{0, 0}, CellPoint{1, 0}, CellPoint{0, 1}, CellPoint{1, 1}}, [&](CellPoint corner) {
            const CellSet quarter(CellRect{corner.x * half.width, corner.y * half.height, half.width, half.height});
            Workspace workspace(project);
            workspace.open_level(level);
            workspace.choose_layer(truth.id);
            workspace.selection.cells = quarter;
            run_command(workspace, "rules.learn");
            std::array<double, 2> tally{};
            CellSet(truth.cells.bounds()).without(quarter).for_each([&](CellPoint place) {
                if (const std::optional<bool> agrees = judge.agrees(*workspace.layer(), truth, place)) {
                    ++tally[*agrees ? 1 : 0];
                }
            });
            return tally[1] / (tally[0] + tally[1]);
        });
}

TEST(Learning, AQuarterOfALevelThatLdtkDressedGivesTheRest) {
    const char* const corpus = std::getenv("LEDGE_CORPUS");
    if (corpus == nullptr) {
        GTEST_SKIP() << "LEDGE_CORPUS is not set";
    }
    const std::filesystem::path samples = std::filesystem::path(corpus) / "ldtk/samples";
    const auto most = testing::Each(testing::Ge(0.95));
    EXPECT_THAT(shares_learned(samples / "AutoLayers_1_basic.ldtk", "IntGrid_layer tiles"), most);
    EXPECT_THAT(shares_learned(samples / "Entities.ldtk", "Collisions tiles"), most);
}

} // namespace
} // namespace ledge::editor
