#include <fourcorner/world/detail/space.hpp>

namespace fourcorner::detail {
namespace {

/// Sets of quadrants round a point, a bit for each.
using QuadrantSet = std::uint32_t;
constexpr QuadrantSet right_half = 0b0101;
constexpr QuadrantSet left_half = 0b1010;
constexpr QuadrantSet lower_half = 0b0011;
constexpr QuadrantSet upper_half = 0b1100;
constexpr QuadrantSet all_round = 0b1111;

/// The quadrants that `wall` fills round a point that it touches.
QuadrantSet cover_of(const Box& wall, Vec point) {
    const QuadrantSet across =
        (point.x < wall.right ? right_half : 0) | (point.x > wall.left ? left_half : 0);
    const QuadrantSet down =
        (point.y < wall.bottom ? lower_half : 0) | (point.y > wall.top ? upper_half : 0);
    return across & down;
}

/// Marks as closed the directions that are blocked when the quadrants in `cover` are solid.
void close_off(Surroundings& around, QuadrantSet cover) {
    const auto fills = [&](QuadrantSet part) { return (cover & part) == part; };
    around.is_free = around.is_free && !fills(all_round);
    around.open_x = {around.open_x[0] && !fills(right_half), around.open_x[1] && !fills(left_half)};
    around.open_y = {around.open_y[0] && !fills(lower_half),
                     around.open_y[1] && !fills(upper_half)};
}

/// How far along `direction`, a unit step along an axis, `wall` begins and ends.
std::pair<std::int32_t, std::int32_t> interval_along(const Box& wall, Vec from, Vec direction) {
    const auto along = [&](Vec corner) {
        return (corner.x - from.x) * direction.x + (corner.y - from.y) * direction.y;
    };
    const Quadrant ahead = quadrant_of(direction);
    return {along(corner_of(wall, ahead)), along(corner_of(wall, opposite(ahead)))};
}

/// `any_wall(test)` calls `test` on the walls that touch `point`, until it returns true.
template <class AnyWall>
Surroundings surroundings_of(Vec point, const Body& agent, const AnyWall& any_wall) {
    Surroundings around{.open_x = {true, true}, .open_y = {true, true}};
    QuadrantSet covered = 0;
    QuadrantSet corners = 0;
    std::ignore = any_wall([&](const Box& wall) {
        const QuadrantSet cover = cover_of(wall, point);
        covered |= cover;
        corners |= std::has_single_bit(cover) ? cover : 0;
        close_off(around, agent.is_point() ? covered : cover);
        return !around.is_free;
    });
    around.is_pinch = agent.is_point() && (covered == 0b1001 || covered == 0b0110);

    // A route bends round a corner only if it can run along both of the edges that meet there.
    while (corners != 0 && !around.is_pinch) {
        const auto body = static_cast<Quadrant>(take_lane(corners));
        if (around.is_open({sign_x(body), 0}) && around.is_open({0, sign_y(body)})) {
            around.corners |= static_cast<std::uint8_t>(1U << body);
        }
    }
    return around;
}

} // namespace

Surroundings Space::surroundings(Vec point) const {
    return surroundings_of(point, body_,
                           [&](const auto& test) { return any_touching(box_at(point), test); });
}

Surroundings Space::surroundings(Vec point, std::span<const Box> walls) const {
    return surroundings_of(point, body_,
                           [&](const auto& test) { return std::ranges::any_of(walls, test); });
}

std::optional<Box> Space::blocker(const Leg& leg) const {
    if (leg.from == leg.to) {
        return is_free(leg.from) ? std::nullopt : std::optional(box_at(leg.from));
    }
    Box found;
    const bool blocked = any_touching(
        spanning(leg.from, leg.to), [&](const Box& wall) { return meets_line(leg, wall); },
        [&](const Box& wall) {
            found = wall;
            return leg.enters(wall) || (body_.is_point() && is_sealed_against(wall, leg));
        });
    return blocked ? std::optional(found) : std::nullopt;
}

/// Whether `wall` touches the leg on one side and meets a wall on the other side, between its ends.
bool Space::is_sealed_against(const Box& wall, const Leg& leg) const {
    if (leg.sides_of(wall).first != 0) {
        return false;
    }
    const Box beside = intersection(wall, spanning(leg.from, leg.to));
    return any_touching(beside, [&](const Box& other) {
        const Box meeting = intersection(beside, other);
        return leg.sides_of(other).second == 0 && meeting != box_at(leg.from) &&
               meeting != box_at(leg.to);
    });
}

std::pair<Vec, std::uint8_t> Space::cast_along_axis(Vec from, Vec direction) const {
    const Vec end{direction.x == 0 ? from.x : direction.x * horizon,
                  direction.y == 0 ? from.y : direction.y * horizon};
    while (true) {
        // Find the next point where a wall on the line begins or ends.
        Vec stop = end;
        bool is_grazed = false;
        const auto distance = [&](const Box& box) {
            return interval_along(box, from, direction).first;
        };
        nearest_first(spanning(from + direction, stop), distance, [&](const Box& wall) {
            const auto [begins, ends] = interval_along(wall, from, direction);
            const std::int32_t far = begins > 0 ? begins : ends;
            const Vec there{from.x + direction.x * far, from.y + direction.y * far};
            if (touches(box_at(there), spanning(from + direction, stop))) {
                is_grazed = (there == stop && is_grazed) || !overlaps(wall, spanning(from, end));
                stop = there;
            }
            return spanning(from + direction, stop);
        });
        if (!is_grazed) {
            return {stop, 0};
        }
        const Surroundings around = surroundings(stop);
        if (around.corners != 0 || around.is_pinch || !around.is_open(direction) || stop == end) {
            return {stop, around.corners};
        }
        from = stop;
    }
}

} // namespace fourcorner::detail
