#include "support/baking.hpp"
#include "support/files.hpp"
#include "support/printers.hpp"
#include "support/random_world.hpp"

#include <fourcorner/route/detail/bake/bake_file.hpp>
#include <fourcorner/route/detail/bake/hub_query.hpp>
#include <fourcorner/route/pathfinder.hpp>
#include <fourcorner/route/shortest.hpp>

#include <gmock/gmock.h>

namespace fourcorner::test {
namespace {

using Bytes = std::vector<std::byte>;

Bytes stored_bake(const std::string& name) {
    const std::string text = contents_of(source_path("tests/fuzz/seeds/bake/" + name));
    const auto bytes = std::as_bytes(std::span(text));
    return {bytes.begin(), bytes.end()};
}

constexpr std::array stored_bake_names{"labels.bake", "pivots.bake"};

/// Empty if the bytes are accepted.
std::string refusal_of(std::span<const std::byte> bytes, World world = stored_bake_world(),
                       Coord offset = 1, const Agent& agent = {}) {
    std::string refusal;
    const auto baked = BakedWorld::load(bytes, std::move(world), offset, agent, &refusal);
    EXPECT_EQ(baked.has_value(), refusal.empty());
    return refusal;
}

TEST(SavedBake, GivesTheSameRoutesAndBytesOnceLoaded) {
    for (const std::uint32_t seed : seeds(8)) {
        RandomWorld random(seed);
        const BakedWorld baked(random.world(), random.offset);
        const auto loaded = BakedWorld::load(baked.save(), random.world(), random.offset);
        ASSERT_TRUE(loaded && loaded->is_prepared()) << seed;
        EXPECT_TRUE(loaded->save() == baked.save()) << seed;
        Pathfinder before(baked);
        Pathfinder after(*loaded);
        const RouteOptions options{Router::shortest, 50, random.offset};
        for (int i = 0; i < 50; ++i) {
            const Point start = random.point();
            const Point goal = random.point();
            ASSERT_EQ(after.route(start, goal, options), before.route(start, goal, options))
                << seed << start << goal;
        }
    }
}

// If this fails, the format has changed: raise its version, and store new bakes.
TEST(SavedBake, StoredOnesStillLoadAndRouteRightly) {
    for (const char* name : stored_bake_names) {
        const Bytes bytes = stored_bake(name);
        const auto loaded = BakedWorld::load(bytes, stored_bake_world(), 1);
        ASSERT_TRUE(loaded && loaded->is_prepared()) << name;
        EXPECT_TRUE(loaded->save() == bytes) << name;
        Pathfinder baked(*loaded);
        for (int i = 0; i < 100; ++i) {
            const Point start{i * 7 % 38 + 1.5, i * 11 % 28 + 1.5};
            const Point goal{i * 13 % 37 + 1.25, i * 5 % 27 + 1.25};
            ASSERT_NEAR(baked.route(start, goal, {Router::shortest, 50, 1}).length,
                        shortest_route(loaded->world(), start, goal, 1).length, 1e-9)
                << name << start << goal;
        }
    }
}

TEST(SavedBake, IsRefusedForAnotherWorldOrAgent) {
    const Bytes bytes = stored_bake("labels.bake");
    const auto after = [&](const auto& edit) {
        World world = stored_bake_world();
        edit(world);
        return refusal_of(bytes, std::move(world));
    };
    const auto obstacles = testing::HasSubstr("other obstacles");
    EXPECT_THAT(after([](World& world) { world.move(2, {30, 4, 34.001, 8}); }), obstacles);
    EXPECT_THAT(after([](World& world) { world.add({2, 2, 3, 3}); }), obstacles);
    EXPECT_THAT(after([](World& world) { world.remove(2); }), obstacles);
    EXPECT_THAT(after([](World& world) { world.set_shape(2, Circle{{32, 6}, 2}); }), obstacles);
    EXPECT_THAT(after([](World& world) { world.set_bounds({}); }), testing::HasSubstr("bounds"));
    EXPECT_EQ(after([](World& world) { world.remove(world.add({2, 2, 3, 3})); }), "");

    const auto agent = testing::HasSubstr("an agent of another");
    EXPECT_THAT(refusal_of(bytes, stored_bake_world(), 1.001), agent);
    EXPECT_THAT(refusal_of(bytes, stored_bake_world(), 1, {AgentShape::round}), agent);
    EXPECT_THAT(refusal_of(bytes, stored_bake_world(), 1, {AgentShape::box, 1, 2}), agent);
}

TEST(SavedBake, IsRefusedInAnotherFormat) {
    Bytes bytes = stored_bake("labels.bake");
    bytes[detail::bake_file_mark.size()] = std::byte{200};
    EXPECT_THAT(refusal_of(bytes), testing::HasSubstr("is in format 200"));
    EXPECT_EQ(refusal_of({}), "this is not a bake");
}

TEST(SavedBake, IsRefusedIfCutShortLengthenedOrChanged) {
    const Bytes bytes = stored_bake("pivots.bake");
    for (std::size_t at = detail::bake_file_mark.size(); at < bytes.size(); at += 3) {
        ASSERT_EQ(refusal_of(std::span(bytes).first(at)), "the bake is cut short") << at;
        Bytes changed = bytes;
        changed[at] ^= std::byte{1} << at % 8;
        ASSERT_NE(refusal_of(changed), "") << at;
    }
    Bytes longer = bytes;
    longer.emplace_back();
    EXPECT_EQ(refusal_of(longer), "the bake is damaged");
}

// The sanitizers judge the queries.
TEST(SavedBake, StaysInBoundsThoughItsChecksumIsForged) {
    for (const char* name : stored_bake_names) {
        const Bytes bytes = stored_bake(name);
        int damaged = 0;
        for (std::size_t at = 100; at < bytes.size(); at += bytes.size() / 150 | 1) {
            Bytes forged = bytes;
            forged[at] ^= std::byte{0x83};
            detail::seal_bake(forged);
            detail::Bake bake(stored_bake_world(), 1, {});
            if (const auto refusal = read_bake(forged, bake)) {
                damaged += *refusal == "the bake is damaged" ? 1 : 0;
            } else if (bake.has_distances()) {
                detail::Path path{{3500, 3500}};
                std::ignore = detail::HubQuery(bake).extend(bake.space, path, {36'500, 26'500});
            }
        }
        EXPECT_GT(damaged, 10) << name;
    }
}

TEST(SavedBake, OfOtherShapesIsPreparedAgainAndKnowsItsShapes) {
    const auto world_with = [](Coord x) {
        return World::of_shapes(std::array<Shape, 1>{Polygon{{{0, 0}, {10, 0}, {x, 10}}}});
    };
    const Bytes bytes = BakedWorld(world_with(4), 1).save();
    const auto loaded = BakedWorld::load(bytes, world_with(4), 1);
    EXPECT_TRUE(loaded && loaded->is_prepared());
    EXPECT_THAT(refusal_of(bytes, world_with(5)), testing::HasSubstr("other obstacles"));
}

TEST(SavedBake, ThatWasStoppedLoadsUnprepared) {
    const std::stop_source source;
    source.request_stop();
    const Bytes bytes = BakedWorld(stored_bake_world(), 1, {source.get_token()}).save();
    const auto loaded = BakedWorld::load(bytes, stored_bake_world(), 1);
    ASSERT_TRUE(loaded);
    EXPECT_FALSE(loaded->is_prepared());
}

} // namespace
} // namespace fourcorner::test
