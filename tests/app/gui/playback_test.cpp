#include "harness/scenes.hpp"
#include "harness/user.hpp"

#include <set>

namespace fourcorner::test {

namespace {

Tick tick_of(const User& user) {
    return user.editor().playback.tick();
}

TEST(Playback, PlaysAndPauses) {
    User user(open_field);
    user.click("Play");
    user.wait(1, 0.125);
    user.press(Key::space);
    user.wait(1);
    EXPECT_TRUE(user.sees("tick 60 / 200"));
}

TEST(Playback, KeepsItsPaceAtAnyFrameRate) {
    User user(open_field);
    for (const double step : {1.0 / 128, 1.0 / 8, 0.5}) {
        user.press(Key::home);
        user.press(Key::space);
        user.wait(0.5, step);
        EXPECT_EQ(tick_of(user), 30);
    }
}

TEST(Playback, RunsFromAQuarterToEightTimesThePace) {
    User user(open_field);
    for (const auto& [rate, ticks] : {std::pair("0.25×", 3), std::pair("8×", 120)}) {
        user.choose({"Rewind", "Playback rate", rate, "Play"});
        user.wait(0.25, 0.25);
        EXPECT_EQ(tick_of(user), ticks);
    }
}

TEST(Playback, StepsByTickAndByDot) {
    User user(open_field);
    user.choose({"Tick forward", "Tick forward", "Tick back"});
    EXPECT_EQ(tick_of(user), 1);
    user.choose({"Dot forward", "Dot forward"});
    EXPECT_EQ(tick_of(user), 40);
    user.press(shift(','));
    user.press(plain(','));
    EXPECT_EQ(tick_of(user), 19);
}

TEST(Playback, AHeldButtonKeepsStepping) {
    User user(open_field);
    user.hover("Tick forward");
    user.hold();
    user.wait(2);
    user.let_go();
    EXPECT_GT(tick_of(user), 10);
}

TEST(Playback, TheTimelineScrubs) {
    User user(open_field);
    user.begin_slide("Timeline", 1);
    EXPECT_EQ(tick_of(user), 200);
    user.let_go();
    user.slide("Timeline", 0.5F);
    EXPECT_EQ(tick_of(user), 100);
}

TEST(Playback, StopsAtTheEndUnlessItLoops) {
    User user(open_field);
    user.press(Key::space);
    user.wait(5, 1);
    EXPECT_EQ(tick_of(user), 200);
    EXPECT_FALSE(user.editor().playback.playing());
    user.choose({"Loop", "Play"});
    user.wait(5, 1);
    EXPECT_LT(tick_of(user), 100);
    EXPECT_TRUE(user.editor().playback.playing());
}

TEST(Playback, TheAgentSaysOneOfFiveLinesOnArrival) {
    User user(open_field);
    std::set<std::string_view> heard;
    for (int walk = 0; walk < 30; ++walk) {
        user.press(Key::space);
        EXPECT_FALSE(user.sees(user.editor().playback.line()));
        user.wait(4, 4);
        EXPECT_TRUE(user.sees(user.editor().playback.line()));
        heard.insert(user.editor().playback.line());
    }
    EXPECT_EQ(heard.size(), 5);
}

TEST(RightClick, SendsTheAgentOnFromMidWalkAsAnEdit) {
    User user(open_field);
    user.press(Key::space);
    user.wait(1, 0.5);
    user.click_at({220, 50}, Button::right);
    EXPECT_EQ(user.scene().trips[0].start, (Point{220, 200}));
    EXPECT_EQ(user.scene().trips[0].goal, (Point{220, 50}));
    user.wait(0.5, 0.5);
    EXPECT_TRUE(user.sees("tick 30 / 75"));
    user.press(ctrl('Z'));
    EXPECT_FALSE(user.editor().document.modified());
}

TEST(RightClick, PlacesTheAgentWhereThereIsNoTrip) {
    User user(clutter);
    user.click_at({300, 60}, Button::right);
    user.click_at({300, 360}, Button::right);
    ASSERT_EQ(user.scene().trips.size(), 1);
    EXPECT_EQ(user.scene().trips[0].start, (Point{300, 60}));
    EXPECT_EQ(user.scene().trips[0].goal, (Point{300, 360}));
    EXPECT_TRUE(user.editor().playback.playing());
}

} // namespace

} // namespace fourcorner::test
