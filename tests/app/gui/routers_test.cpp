#include "harness/scenes.hpp"
#include "harness/user.hpp"

namespace fourcorner::test {

namespace {

constexpr std::string_view thin_wall = R"({
  "version": 1,
  "settings": {"router": "classic", "dots": 4},
  "obstacles": [{"x": 140, "y": 0, "width": 4, "height": 200, "name": "fence"}],
  "trips": [{"start": [0, 100], "goal": [400, 100]}]
})";

const Route& shown_route(const User& user) {
    return user.editor().results().route(0)->route;
}

/// How many vertices the picture and the panels take.
int ink() {
    return ImGui::GetDrawData()->TotalVtxCount;
}

TEST(Sliders, ActWhileTheyMoveAndMakeOneStep) {
    User user(yard);
    user.begin_slide("Dots", 1);
    EXPECT_EQ(shown_route(user).dots.size(), 200);
    user.let_go();
    user.begin_slide("Offset", 0);
    EXPECT_EQ(shown_route(user).waypoints.at(1), (Position{100, 100}));
    user.let_go();
    user.slide("Speed", 1);
    EXPECT_EQ(user.scene().settings.speed, 20);

    for (int step = 0; step < 3; ++step) {
        user.press(ctrl('Z'));
    }
    EXPECT_EQ(user.scene().settings, Settings{});
}

TEST(Sliders, TakeTypedValuesPastTheirEnds) {
    User user(yard);
    user.fill("Dots value", "1000");
    user.fill("Offset value", "2.125");
    user.fill("Speed value", "45");
    EXPECT_EQ(user.scene().settings, (Settings{.dots = 1000, .offset = 2.125, .speed = 45}));
    user.fill("Dots value", "10001");
    EXPECT_EQ(user.scene().settings.dots, 1000);
}

TEST(Sliders, EscTakesBackASlide) {
    User user(yard);
    user.begin_slide("Offset", 1);
    user.press(Key::escape);
    user.let_go();
    EXPECT_FALSE(user.editor().document.modified());
}

TEST(Routers, ShortestDisablesTheDotsAndSaysWhy) {
    User user(yard);
    user.click("Shortest");
    EXPECT_EQ(user.scene().settings.router, Router::shortest);
    EXPECT_FALSE(user.control("Dots value").enabled);
    user.hover("Dots value");
    EXPECT_TRUE(user.sees("Shortest uses no dots"));
}

TEST(Routers, ThePanelShowsLengthExcessAndTime) {
    User user(open_field);
    EXPECT_TRUE(user.sees("Reached"));
    EXPECT_TRUE(user.sees("400 long"));
    EXPECT_TRUE(user.sees("0% over shortest"));
    EXPECT_TRUE(user.sees("routed in"));
}

TEST(Routers, ALegThroughAnObstacleIsNamed) {
    User user(thin_wall);
    EXPECT_TRUE(user.sees("Collides"));
    EXPECT_TRUE(user.sees("Leg 1 goes through fence"));
    user.click("Refined");
    EXPECT_FALSE(user.sees("goes through"));
}

TEST(Routers, AFailedTripSaysWhereItStopsAndWhy) {
    User user(yard);
    user.drag({540, 150}, {330, 200});
    EXPECT_TRUE(user.sees("Goal blocked"));
    EXPECT_TRUE(user.sees("Stops 35 short"));
    EXPECT_TRUE(user.sees("The agent does not fit at the goal"));
}

TEST(Routers, HoveringADotSaysWhatItHitAndWhichCornerItTook) {
    User user(yard);
    user.move_to(shown_route(user).dots.at(8).raw);
    EXPECT_TRUE(user.sees("hit crate and took its top left corner"));
}

TEST(Layers, EachCanBeHiddenOrShown) {
    User user(yard);
    user.click("Classic");
    for (const char* layer : {"Raw dots", "Adjusted dots", "Ties", "Dot numbers", "Corner markers",
                              "Hit obstacles", "Routes", "Margins", "Other routers"}) {
        user.move_to_spot({1, 1});
        const int before = ink();
        user.choose({"Layers", layer});
        user.press(Key::escape);
        user.move_to_spot({1, 1});
        EXPECT_NE(ink(), before) << layer;
        user.choose({"Layers", layer});
        user.press(Key::escape);
        user.move_to_spot({1, 1});
        EXPECT_EQ(ink(), before) << layer;
    }
}

TEST(Stepper, BuildsTheRouteOneCaptionedEventAtATime) {
    User user(yard);
    const Route finished = shown_route(user);
    user.click("Event forward");
    EXPECT_TRUE(user.sees("50 dots go on the straight line"));
    user.press(plain(']'));
    EXPECT_TRUE(user.sees("hits crate and moves to its top left corner"));
    user.click("Event back");
    EXPECT_TRUE(user.sees("50 dots go on the straight line"));
    user.click("Repair stage");
    EXPECT_TRUE(user.sees("The leg to"));
    user.press(Key::escape);
    EXPECT_FALSE(user.sees("The leg to"));
    EXPECT_EQ(shown_route(user), finished);
}

TEST(Stepper, TakesOverTheTimelineWhileItIsInUse) {
    User user(yard);
    user.click("Dots stage");
    EXPECT_TRUE(user.sees("step 1 / "));
    user.slide("Timeline", 1);
    EXPECT_TRUE(user.sees("The route is"));
    user.press(Key::escape);
    EXPECT_TRUE(user.sees("tick 0 / "));
}

TEST(Stepper, HasTheStagesOfEachRouter) {
    User user(yard);
    EXPECT_TRUE(user.has_control("Tighten stage"));
    user.press(plain('1'));
    user.click("Collapse stage");
    EXPECT_TRUE(user.sees("to the goal: nothing more is hit"));
    user.press(plain('3'));
    user.click("Search stage");
    EXPECT_TRUE(user.sees("is settled"));
}

} // namespace

} // namespace fourcorner::test
