#pragma once

#include <fourcorner/geometry/detail/body.hpp>
#include <fourcorner/world/detail/world_data.hpp>

namespace fourcorner::detail {

/// Whether the agent fits at one point, and which ways it can leave it.
struct Surroundings {
    bool is_free = true;
    /// Two obstacles meet here corner to corner, and the agent, at offset 0, cannot pass between.
    bool is_pinch = false;
    /// Bit q: a route can bend here round a corner whose obstacle lies in quadrant q.
    std::uint8_t corners = 0;
    /// Whether the agent can move along x or along y: forwards, then backwards.
    std::array<bool, 2> open_x{};
    std::array<bool, 2> open_y{};

    [[nodiscard]] bool has_corner(Quadrant body) const { return (corners >> body & 1) != 0; }

    /// `direction` is a unit step along an axis.
    [[nodiscard]] bool is_open(Vec direction) const {
        assert(squared(direction) == 1);
        return (direction.y == 0 ? open_x : open_y)[direction.x + direction.y < 0 ? 1 : 0];
    }
};

/// The configuration space of one agent (Lozano-Pérez and Wesley, 1979): the agent is a point, and
/// each obstacle and each side of the bounds is a *wall*, its box grown by the agent's. It sees
/// only bounding boxes. `ShapeSpace` is its counterpart for true shapes.
///
/// Above offset 0 the agent may go anywhere but inside a wall, even between two that touch. At
/// offset 0, walls that touch along an edge (a *seam*) or at a corner (a *pinch*) close the way
/// between them. `free_space` applies the same rule to whole areas, and tests check that the two
/// agree.
class Space {
public:
    /// Once `stop` is requested, queries throw `Stopped`.
    Space(const World& world, const Body& body, std::stop_token stop = {})
        : world_(&world), body_(body), stop_(std::move(stop)) {}

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const WorldData& data() const { return WorldData::of(*world_); }
    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] Space with_body(const Body& body) const { return {*world_, body, stop_}; }
    [[nodiscard]] Box wall_of(const Box& obstacle) const { return grown(obstacle, body_.half); }

    [[nodiscard]] const std::stop_token& stop() const { return stop_; }
    void throw_if_stopped() const { detail::throw_if_stopped(stop_); }

    [[nodiscard]] Surroundings surroundings(Vec point) const;
    /// The same, for a caller that has all the walls that touch `point`.
    [[nodiscard]] Surroundings surroundings(Vec point, std::span<const Box> walls) const;
    [[nodiscard]] bool is_free(Vec point) const { return surroundings(point).is_free; }

    /// A wall that stops the agent on `leg`, if any does.
    [[nodiscard]] std::optional<Box> blocker(const Leg& leg) const;
    [[nodiscard]] bool is_clear(const Leg& leg) const { return !blocker(leg); }

    /// Casts a ray from `from` along an axis, as far as the first corner or blocking wall. Returns
    /// where it ended, and the `Surroundings::corners` there.
    [[nodiscard]] std::pair<Vec, std::uint8_t> cast_along_axis(Vec from, Vec direction) const;

    /// Calls `test(wall)` on the walls that touch `area` until it returns true.
    template <class Test>
    [[nodiscard]] bool any_touching(const Box& area, const Test& test) const {
        const Box reach = grown(area, body_.half);
        return any([&](const BoxNode& node) { return node.lanes_touching(reach); }, test);
    }

    /// The same, for the walls that also pass `filter`. A box that encloses one that passes the
    /// filter must pass it too.
    template <class Filter, class Test>
    [[nodiscard]] bool any_touching(const Box& area, const Filter& filter, const Test& test) const {
        return any(selector(area, filter), test);
    }

    /// Calls `narrow(wall)` on the walls that touch `area`, and goes on in the smaller area that it
    /// returns. Walls are taken roughly in order of `distance(box)`, so that far ones are skipped.
    template <class Distance, class Narrow>
    void nearest_first(const Box& area, const Distance& distance, const Narrow& narrow) const {
        Box reach = grown(area, body_.half);
        const auto visit = [&](const Box& box) { reach = grown(narrow(wall_of(box)), body_.half); };
        data().obstacles.nearest_first(reach, distance, visit);
        data().border.nearest_first(reach, distance, visit);
    }

    /// Calls `visit(wall, id)` on the walls of the obstacles that touch `leg`. Not on the bounds.
    template <class Visit>
    void for_each_along(const Leg& leg, const Visit& visit) const {
        throw_if_stopped();
        const auto filter = [&](const Box& wall) { return meets_line(leg, wall); };
        data().obstacles.for_each(selector(spanning(leg.from, leg.to), filter),
                                  [&](const Box& box, ObstacleId id) { visit(wall_of(box), id); });
    }

private:
    static bool meets_line(const Leg& leg, const Box& wall) {
        const auto [least, greatest] = leg.sides_of(wall);
        return least <= 0 && greatest >= 0;
    }

    template <class Filter>
    [[nodiscard]] auto selector(const Box& area, const Filter& filter) const {
        return [reach = grown(area, body_.half), half = body_.half, &filter](const BoxNode& node) {
            return node.lanes_where(node.lanes_touching(reach),
                                    [&](const Box& box) { return filter(grown(box, half)); });
        };
    }

    template <class Select, class Test>
    [[nodiscard]] bool any(const Select& select, const Test& test) const {
        throw_if_stopped();
        const auto test_wall = [&](const Box& box, std::uint32_t /*id*/) {
            return test(wall_of(box));
        };
        return data().obstacles.any(select, test_wall) || data().border.any(select, test_wall);
    }

    [[nodiscard]] bool is_sealed_against(const Box& wall, const Leg& leg) const;

    const World* world_;
    Body body_;
    std::stop_token stop_;
};

} // namespace fourcorner::detail
