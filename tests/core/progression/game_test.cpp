#include "corridor.hpp"

#include <thread>

namespace fourcorner::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Two arenas that nothing joins. The second has two levels side by side, with a key in the left
/// one and its door in the right one, which is also an arena by itself.
class TwoArenas : public testing::Test {
protected:
    static constexpr Rect first{0, 0, 200, 40};
    static constexpr Rect left{1000, 0, 1200, 40};
    static constexpr Rect right{1200, 0, 1400, 40};

    TwoArenas() {
        game.arenas = {
            {first, {first}}, {enclosing(left, right), {left, right}}, {right, {right}, 1}};
        game.mechanics.doors = {{{world.add(Corridor::across(100))}, {"blue"}},
                                {{world.add(Corridor::across(1300))}, {"red"}}};
        game.mechanics.triggers = {{.shape = Circle{{150, 20}, 0}, .gives = {"blue"}},
                                   {.shape = Circle{{1100, 20}, 0}, .gives = {"red"}}};
        game.arena_of_trigger = {0, 1};
    }

    GameQuest& add_quest(std::size_t arena, Coord from, Coord to) {
        return game.quests.emplace_back(GameQuest{{{{from, 20}, {to, 20}}}, arena});
    }

    World world;
    Game game;
};

TEST_F(TwoArenas, GiveTheIndicesOfTheWholeGame) {
    add_quest(0, 20, 180);
    add_quest(1, 1020, 1380).expect = Expect::always;
    const GameFindings found = check_game(world, game);
    EXPECT_THAT(found.verdicts[0].missing, ElementsAre(MissingItem{"blue", {}, {{0, {0}}}}));
    EXPECT_TRUE(found.verdicts[1].ok);
    EXPECT_EQ(steps_in(found.verdicts[1]), "use 1");
    ASSERT_EQ(found.pockets.size(), 1U);
    ASSERT_EQ(found.pockets[0].pockets.size(), 1U);
    EXPECT_EQ(found.pockets[0].pockets[0].at, (Point{155, 20}));
}

TEST_F(TwoArenas, CheckALevelAloneWithoutTheKeysOfOthers) {
    add_quest(2, 1220, 1380);
    add_quest(2, 1220, 1380).holds = {"red"};
    const GameFindings found = check_game(world, game);
    EXPECT_THAT(found.verdicts[0].blocked_by, ElementsAre(1));
    EXPECT_THAT(found.verdicts[0].missing, ElementsAre(MissingItem{"red"}));
    EXPECT_TRUE(found.verdicts[1].ok);
}

TEST_F(TwoArenas, KeepADoorShutWhoseOpenerIsInAnotherLevel) {
    game.mechanics.doors[1].needs = {};
    game.mechanics.triggers[1].opens = {1};
    add_quest(2, 1220, 1380);
    add_quest(1, 1220, 1380);
    const GameFindings found = check_game(world, game);
    EXPECT_THAT(found.verdicts[0].missing, ElementsAre(MissingItem{"", 1}));
    EXPECT_TRUE(found.verdicts[1].ok);
}

TEST_F(TwoArenas, NeverTakeAWayOutOfALevelThatIsCheckedAlone) {
    game.mechanics.triggers.push_back(
        {.shape = Circle{{1250, 20}, 0}, .way = Way{Point{1100, 20}}});
    game.arena_of_trigger.push_back(2);
    add_quest(2, 1220, 1280).expect = Expect::always;
    const GameFindings found = check_game(world, game);
    EXPECT_TRUE(found.verdicts[0].ok);
    EXPECT_THAT(found.broken_ways, IsEmpty());
}

TEST_F(TwoArenas, ListTheBrokenWays) {
    game.mechanics.triggers.push_back({.shape = Circle{{1250, 20}, 0}, .way = Way{}});
    game.arena_of_trigger.push_back(2);
    add_quest(1, 1020, 1380).expect = Expect::always;
    const GameFindings found = check_game(world, game);
    EXPECT_EQ(found.verdicts[0].broken_way, 2U);
    EXPECT_THAT(found.broken_ways, ElementsAre(2));
}

TEST_F(TwoArenas, CannotReachAGoalInTheOther) {
    const Goal elsewhere{.at = {50, 20}, .ground = first};
    add_quest(1, 1020, 0).goals = {elsewhere};
    add_quest(1, 1020, 0).goals = {elsewhere, elsewhere, {.at = {1380, 20}, .ground = right}};
    add_quest(1, 1020, 0).goals = {elsewhere};
    game.quests.back().expect = Expect::blocked;
    const GameFindings found = check_game(world, game);
    EXPECT_EQ(found.verdicts[0].status, Status::unreachable);
    EXPECT_TRUE(found.verdicts[1].ok);
    EXPECT_EQ(found.verdicts[1].goal, 2U);
    EXPECT_TRUE(found.verdicts[2].ok);
    EXPECT_EQ(GameRouter(world, game)
                  .route(0, Router::shortest, 50, GameRouter::Play::winning)
                  .route.status,
              Status::unreachable);
}

TEST_F(TwoArenas, LeaveAQuestInDoubtUndecidedUnlessItNeedOnlyBeMadeAndIs) {
    add_quest(1, 1020, 1380);
    add_quest(1, 1020, 1380).expect = Expect::always;
    add_quest(0, 20, 180).expect = Expect::blocked;
    add_quest(0, 20, 180).failure = Status::no_match;
    for (GameQuest& quest : game.quests) {
        quest.is_in_doubt = true;
    }
    std::vector<Status> statuses;
    for (const QuestVerdict& verdict : check_game(world, game).verdicts) {
        statuses.push_back(verdict.status);
        EXPECT_EQ(verdict.ok, verdict.status == Status::reached);
    }
    EXPECT_THAT(statuses, ElementsAre(Status::reached, Status::undecided, Status::undecided,
                                      Status::no_match));
}

TEST_F(TwoArenas, NameTheWallThatNoAgentPasses) {
    const ObstacleId wall = world.add(Corridor::across(1150));
    add_quest(1, 1020, 1380);
    EXPECT_THAT(check_game(world, game).verdicts[0].walled_off_by, ElementsAre(wall));
    game.mechanics = {};
    EXPECT_THAT(check_game(world, game).verdicts[0].walled_off_by, ElementsAre(wall, 1));
}

TEST_F(TwoArenas, FindNarrowGapsBeyondDoorsThatOpen) {
    const ObstacleId wall = world.add({1350, 0, 1360, 34});
    add_quest(1, 1020, 1330);
    const GameFindings found = check_game(world, game, {.finds_narrow_gaps = true});
    ASSERT_EQ(found.narrow_gaps.size(), 1U);
    EXPECT_EQ(found.narrow_gaps[0].first, wall);
}

TEST_F(TwoArenas, AreCheckedAlikeOnThreads) {
    add_quest(0, 20, 180);
    add_quest(1, 1020, 1380).expect = Expect::always;
    add_quest(2, 1220, 1380);
    const ParallelFor on_threads = [](std::size_t count, const auto& task) {
        std::vector<std::jthread> threads;
        threads.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            threads.emplace_back(task, i);
        }
    };
    std::vector<double> shares;
    const GameFindings found =
        check_game(world, game, {.parallel = on_threads},
                   {.report = [&](double share) { shares.push_back(share); }});
    EXPECT_EQ(found.verdicts, check_game(world, game).verdicts);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_EQ(shares.back(), 1);
}

TEST_F(TwoArenas, AreRoutedAndExploredInTurn) {
    add_quest(1, 1020, 1380);
    add_quest(0, 20, 180);
    GameRouter router(world, game);
    const Journey made = router.route(0, Router::shortest, 50, GameRouter::Play::winning);
    EXPECT_EQ(made.route.length, 360);
    ASSERT_EQ(made.milestones.size(), 2U);
    EXPECT_EQ(made.milestones[1].step->index, 1U);
    EXPECT_THAT(made.milestones[1].is_open, ElementsAre(false, true));

    const Route unmade = router.route(1, Router::shortest, 50, GameRouter::Play::winning).route;
    EXPECT_EQ(unmade.status, Status::unreachable);
    EXPECT_EQ(unmade.waypoints.back(), (Position{95, 20}));
    EXPECT_THAT(router.explore(0, GameRouter::Play::winning).rounds, ElementsAre(0U, 1U));
}

TEST(GameRouter, FollowsEitherPlayOfASoftLock) {
    Corridor level;
    level.quest.start = {150, 20};
    level.quest.expect = Expect::always;
    level.quest.holds = {"key"};
    level.add_door(Corridor::across(100), {"key"}).spends = true;
    level.add_door(Corridor::across(200), {"key"}).spends = true;
    const Game game{.mechanics = level.mechanics, .quests = {{level.quest}}};
    GameRouter router(level.world, game);
    EXPECT_EQ(router.route(0, Router::shortest, 50, GameRouter::Play::winning).route.status,
              Status::reached);
    const Route lost = router.route(0, Router::shortest, 50, GameRouter::Play::losing).route;
    EXPECT_EQ(lost.status, Status::soft_lock);
    EXPECT_EQ(lost.waypoints.back(), (Position{115, 20}));
    const Exploration after = router.explore(0, GameRouter::Play::losing);
    EXPECT_TRUE(after.rounds[after.regions.at({50, 20}).at(0)]);
    EXPECT_FALSE(after.rounds[after.regions.at({350, 20}).at(0)]);
}

TEST(CheckGame, TellsTheGroundOutsideAnOuterWallFromAPocket) {
    const Shape outer_wall = Line{{{30, 30}, {170, 30}, {170, 170}, {30, 170}, {30, 30}}};
    const Shape cell = Line{{{90, 90}, {130, 90}, {130, 130}, {90, 130}, {90, 90}}};
    const World world = World::of_shapes(std::array{outer_wall, cell}, Rect{0, 0, 200, 200});
    Game game{.quests = {{{{{50, 50}, {150, 50}}}}}};
    const auto outside_flags = [&] {
        const GameFindings found = check_game(world, game);
        std::vector<bool> flags;
        for (const Pocket& pocket : found.pockets.at(0).pockets) {
            flags.push_back(pocket.outside);
        }
        return flags;
    };
    EXPECT_THAT(outside_flags(), ElementsAre(true, false));
    game.mechanics.triggers.push_back({Circle{{15, 15}, 0}});
    EXPECT_THAT(outside_flags(), ElementsAre(false, false));
}

TEST(CheckGame, LeavesOutThePocketsWhenItPassesItsLimit) {
    Corridor level;
    level.add_switches(8);
    level.add_door(Corridor::across(300), {"switch 0", "!switch 0"});
    const Game game{.mechanics = level.mechanics, .quests = {{level.quest}}};
    const GameFindings found = check_game(level.world, game, {.state_limit = 20});
    EXPECT_FALSE(found.has_all_pockets);
    EXPECT_THAT(found.pockets, IsEmpty());
    EXPECT_TRUE(check_game(level.world, game).has_all_pockets);
}

TEST(CheckGame, StopsAtAnyReport) {
    Corridor level;
    level.add_switches(2);
    const Game game{.mechanics = level.mechanics, .quests = {{level.quest}, {level.quest}}};
    for (int reports = 1; reports <= 2; ++reports) {
        std::stop_source source;
        int left = reports;
        const auto count_down = [&](double) { return --left == 0 && source.request_stop(); };
        const GameFindings found = check_game(level.world, game, {.finds_narrow_gaps = true},
                                              {source.get_token(), count_down});
        EXPECT_TRUE(source.stop_requested());
        EXPECT_FALSE(found.verdicts.back().made);
    }
}

} // namespace
} // namespace fourcorner::test
