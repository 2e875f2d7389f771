#include "harness/scenes.hpp"
#include "harness/user.hpp"

namespace fourcorner::test {

namespace {

TEST(Camera, OpensFittedWithTheSelectTool) {
    User user(yard);
    const ImRect canvas = user.interface().canvas();
    const ImRect bounds{user.spot({0, 0}), user.spot({600, 400})};
    EXPECT_TRUE(canvas.Contains(bounds));
    EXPECT_GT(bounds.GetHeight(), 0.75 * canvas.GetHeight());
    EXPECT_EQ(user.editor().tools.tool, &editor::select_tool);
    EXPECT_EQ(window_title(user.editor()), "scene.json - Fourcorner");
}

TEST(Camera, ATrackpadPansAndItsEventsAddUp) {
    User user(yard);
    const ImVec2 before = user.spot({450, 300});
    const double zoom = user.editor().camera.viewport().zoom;
    user.move_to({450, 300});
    user.send(gui::TrackpadEvent{{10, 30}});
    user.send(gui::TrackpadEvent{{5, -10}});
    user.settle();
    EXPECT_EQ(user.editor().camera.viewport().zoom, zoom);
    EXPECT_NEAR(user.spot({450, 300}).x, before.x + 15, 0.01);
    EXPECT_NEAR(user.spot({450, 300}).y, before.y + 20, 0.01);
}

TEST(Camera, TheWheelZoomsAboutThePointer) {
    User user(yard);
    const ImVec2 before = user.spot({450, 300});
    const double zoom = user.editor().camera.viewport().zoom;
    user.move_to({450, 300});
    user.turn_wheel(3);
    EXPECT_GT(user.editor().camera.viewport().zoom, 1.5 * zoom);
    EXPECT_NEAR(user.spot({450, 300}).x, before.x, 1);
    EXPECT_NEAR(user.spot({450, 300}).y, before.y, 1);
}

TEST(Camera, TheMiddleButtonPans) {
    User user(yard);
    const ImVec2 before = user.spot({150, 150});
    user.move_to_spot(before);
    user.hold(Button::middle);
    user.move_to_spot(before + ImVec2(70, -30));
    user.let_go(Button::middle);
    EXPECT_NEAR(user.spot({150, 150}).x, before.x + 70, 0.01);
    EXPECT_NEAR(user.spot({150, 150}).y, before.y - 30, 0.01);
}

TEST(Camera, SpaceWithTheLeftButtonPansAndDoesNothingElse) {
    User user(yard);
    const ImVec2 before = user.spot({150, 150});
    user.move_to_spot(before);
    user.key_down(Key::space);
    user.hold();
    user.move_to_spot(before + ImVec2(50, 0));
    user.let_go();
    user.key_up(Key::space);
    EXPECT_NEAR(user.spot({150, 150}).x, before.x + 50, 0.01);
    EXPECT_FALSE(user.editor().document.modified());
    EXPECT_FALSE(user.editor().playback.playing());
}

TEST(Camera, FitsTheSelectionAndThenTheScene) {
    User user(yard);
    const double whole = user.editor().camera.viewport().zoom;
    user.click_at({330, 250});
    user.press(shift('F'));
    EXPECT_GT(user.editor().camera.viewport().zoom, 2 * whole);
    EXPECT_NEAR(user.spot({330, 200}).x, user.interface().canvas().GetCenter().x, 1);
    user.click("Fit scene");
    EXPECT_EQ(user.editor().camera.viewport().zoom, whole);
}

} // namespace

} // namespace fourcorner::test
