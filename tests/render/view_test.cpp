#include "render/view.hpp"

#include "model/drawn_grid.hpp"

namespace ledge::editor {
namespace {

TEST(View, ZoomingKeepsWhatIsUnderThePointerInPlace) {
    Dice dice;
    View view{{200, 40, 801, 600}, {333.3, 120.7}};
    for (int round = 0; round < 100; ++round) {
        const ScreenPoint anchor{static_cast<float>(dice.between(200, 1000)),
                                 static_cast<float>(dice.between(40, 640))};
        const WorldPoint under = view.from_screen(anchor);
        const double old_zoom = view.zoom;
        view.zoom_at(anchor, stepped_zoom(1, dice.between(-4, 6)));
        // The origin is rounded to a screen pixel, both before and after.
        const double rounding = 0.501 / old_zoom + 0.501 / view.zoom;
        ASSERT_NEAR(view.from_screen(anchor).x, under.x, rounding);
        ASSERT_NEAR(view.from_screen(anchor).y, under.y, rounding);
    }
}

TEST(View, FittingTakesTheLargestStepThatShowsEverything) {
    View view{{0, 0, 800, 600}};
    view.fit({10, 10, 200, 100}, 10);
    EXPECT_EQ(view.zoom, 3);
    EXPECT_EQ(view.center, (WorldPoint{110, 60}));
}

TEST(View, ZoomStepsFromBetweenTwoAndStopsAtTheEnds) {
    EXPECT_EQ(stepped_zoom(2.5, 1), 3);
    EXPECT_EQ(stepped_zoom(2.5, -1), 2);
    EXPECT_EQ(stepped_zoom(1, 1000), 64);
    EXPECT_EQ(stepped_zoom(1, -1000), 1.0 / 4096);
}

} // namespace
} // namespace ledge::editor
