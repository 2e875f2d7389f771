#include "support/brute_force.hpp"

#include <limits>
#include <set>

namespace fourcorner::test {
namespace {

__extension__ using Wide = __int128;

constexpr double no_way = std::numeric_limits<double>::infinity();

/// The point (x / scale, y / scale), in thousandths.
struct Fraction {
    Wide x;
    Wide y;
    Wide scale = 1;
};

constexpr std::array<std::array<int, 2>, 4> diagonals{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// Whether `wall` holds the points just beside `point` in a diagonal direction.
bool fills(const Rect& wall, const Fraction& point, std::array<int, 2> diagonal) {
    const auto within = [&](Coord low, Wide value, Coord high, int side) {
        const Wide nudged = 2 * value + side;
        return 2 * point.scale * low.thousandths() < nudged &&
               nudged < 2 * point.scale * high.thousandths();
    };
    return within(wall.left, point.x, wall.right, diagonal[0]) &&
           within(wall.top, point.y, wall.bottom, diagonal[1]);
}

std::array<bool, 4> filled_round(std::span<const Rect> walls, const Fraction& point) {
    std::array<bool, 4> filled{};
    for (std::size_t i = 0; i < 4; ++i) {
        filled.at(i) = std::ranges::any_of(
            walls, [&](const Rect& wall) { return fills(wall, point, diagonals.at(i)); });
    }
    return filled;
}

Fraction whole(Point point) {
    return {point.x.thousandths(), point.y.thousandths()};
}

Wide squared_apart(Point a, Point b) {
    const Fraction step = whole({b.x - a.x, b.y - a.y});
    return step.x * step.x + step.y * step.y;
}

double apart(Point a, Point b) {
    return distance(to_position(a), to_position(b));
}

/// Whether the leg has a point inside `wall`, by clipping its share to each pair of edges.
bool goes_inside(const Rect& wall, Point from, Point to) {
    std::pair<Wide, Wide> low{0, 1};
    std::pair<Wide, Wide> high{1, 1};
    const auto less = [](auto a, auto b) { return a.first * b.second < b.first * a.second; };
    const auto clip = [&](Coord start, Coord end, Coord first, Coord last) {
        const Wide run = (end - start).thousandths();
        if (run == 0) {
            return first < start && start < last;
        }
        const auto share = [&](Coord edge) {
            return std::pair<Wide, Wide>{(run > 0 ? edge - start : start - edge).thousandths(),
                                         run > 0 ? run : -run};
        };
        low = std::max(low, share(run > 0 ? first : last), less);
        high = std::min(high, share(run > 0 ? last : first), less);
        return less(low, high);
    };
    return clip(from.x, to.x, wall.left, wall.right) && clip(from.y, to.y, wall.top, wall.bottom);
}

/// Whether a point that moves in direction `step` finds something solid on both its sides.
bool is_hemmed_in(std::span<const Rect> walls, const Fraction& point, const Fraction& step) {
    const auto filled = filled_round(walls, point);
    bool left = false;
    bool right = false;
    for (std::size_t i = 0; i < 4; ++i) {
        for (const Wide side : {step.x * diagonals.at(i)[1], -step.y * diagonals.at(i)[0]}) {
            left = left || (filled.at(i) && side < 0);
            right = right || (filled.at(i) && side > 0);
        }
    }
    return left && right;
}

/// A seam or a pinch on a leg is at a corner, or right beside one of the leg's ends.
bool goes_through_a_seam(std::span<const Rect> walls, Point from, Point to) {
    const Fraction a = whole(from);
    const Fraction b = whole(to);
    const Fraction step{b.x - a.x, b.y - a.y};
    for (const Rect& wall : walls) {
        for (const Corner corner : all_corners) {
            const Point point = corner_of(wall, corner);
            const Fraction c = whole(point);
            const bool is_between = squared_apart(from, point) < squared_apart(from, to) &&
                                    squared_apart(to, point) < squared_apart(from, to);
            if (is_between && (c.x - a.x) * step.y == (c.y - a.y) * step.x &&
                is_hemmed_in(walls, c, step)) {
                return true;
            }
        }
    }
    constexpr Wide fine = Wide{1} << 40;
    return is_hemmed_in(walls, {a.x * fine + step.x, a.y * fine + step.y, fine}, step);
}

} // namespace

BruteForce::BruteForce(std::vector<Rect> obstacles, std::optional<Rect> bounds, Coord offset)
    : obstacles_(std::move(obstacles)), bounds_(bounds), offset_(offset), walls_(obstacles_) {
    if (bounds) {
        const Rect far = grown({}, 1e7);
        walls_.insert(walls_.end(), {{far.left, far.top, bounds->left, far.bottom},
                                     {far.left, far.top, far.right, bounds->top},
                                     {bounds->right, far.top, far.right, far.bottom},
                                     {far.left, bounds->bottom, far.right, far.bottom}});
    }
    for (Rect& wall : walls_) {
        wall = grown(wall, offset);
    }
}

bool BruteForce::is_free(Point point) const {
    if (offset_ == 0) {
        return std::ranges::count(filled_round(walls_, whole(point)), true) < 4;
    }
    return std::ranges::none_of(walls_,
                                [&](const Rect& wall) { return goes_inside(wall, point, point); });
}

bool BruteForce::is_clear(Point from, Point to) const {
    if (from == to) {
        return is_free(from);
    }
    return std::ranges::none_of(walls_,
                                [&](const Rect& wall) { return goes_inside(wall, from, to); }) &&
           (offset_ > 0 || !goes_through_a_seam(walls_, from, to));
}

/// The nearest point of any free area has each coordinate from the target or from a wall.
std::vector<Point> BruteForce::free_points_by_distance(Point target) const {
    std::set<Coord> xs{target.x};
    std::set<Coord> ys{target.y};
    for (const Rect& wall : walls_) {
        xs.insert({wall.left, wall.right});
        ys.insert({wall.top, wall.bottom});
    }
    std::vector<Point> points;
    for (const Coord x : xs) {
        for (const Coord y : ys) {
            if (contains(grown({}, 2e6), {x, y}) && is_free({x, y})) {
                points.push_back({x, y});
            }
        }
    }
    std::ranges::stable_sort(points, {}, [&](Point point) { return squared_apart(point, target); });
    return points;
}

/// Dijkstra's algorithm over the start and every corner where the agent can turn.
std::vector<std::pair<Point, double>> BruteForce::reachable_corners(Point start) const {
    std::vector<std::pair<Point, double>> waiting{{start, 0}};
    for (const Rect& wall : std::span(walls_).first(obstacles_.size())) {
        for (const Corner corner : all_corners) {
            const Point point = corner_of(wall, corner);
            if (offset_ > 0 ? is_free(point)
                            : std::ranges::count(filled_round(walls_, whole(point)), true) == 1) {
                waiting.emplace_back(point, no_way);
            }
        }
    }
    std::vector<std::pair<Point, double>> settled;
    while (!waiting.empty()) {
        const auto next = std::ranges::min_element(waiting, {}, &std::pair<Point, double>::second);
        const auto [point, length] = *next;
        if (length == no_way) {
            break;
        }
        settled.push_back(*next);
        waiting.erase(next);
        for (auto& [other, best] : waiting) {
            if (length + apart(point, other) < best && is_clear(point, other)) {
                best = length + apart(point, other);
            }
        }
    }
    return settled;
}

BruteForce::Answer BruteForce::route_from(Point start, Point goal) const {
    const auto corners = reachable_corners(start);
    const auto length_to = [&](Point end) {
        double best = no_way;
        for (const auto& [corner, length] : corners) {
            if (length + apart(corner, end) < best && is_clear(corner, end)) {
                best = length + apart(corner, end);
            }
        }
        return best;
    };
    if (const double length = length_to(goal); length < no_way) {
        return {.status = Status::reached, .length = length};
    }
    const auto ends = free_points_by_distance(goal);
    const auto end =
        std::ranges::find_if(ends, [&](Point point) { return length_to(point) < no_way; });
    return {.status = is_free(goal) ? Status::unreachable : Status::goal_blocked,
            .miss = apart(*end, goal),
            .length = length_to(*end),
            .is_tied =
                end + 1 != ends.end() && squared_apart(end[1], goal) == squared_apart(*end, goal)};
}

BruteForce::Answer BruteForce::route(Point start, Point goal) const {
    if (is_free(start)) {
        return route_from(start, goal);
    }
    const BruteForce bare(obstacles_, bounds_, 0);
    const auto places = free_points_by_distance(start);
    std::vector<Point> steps;
    for (const Point place : places) {
        if (squared_apart(start, place) == squared_apart(start, places.front()) &&
            bare.is_clear(start, place)) {
            steps.push_back(place);
        }
    }
    if (steps.empty()) {
        return {};
    }
    const Point step =
        std::ranges::min(steps, {}, [&](Point place) { return squared_apart(place, goal); });
    Answer answer = route_from(step, goal);
    answer.length += apart(start, step);
    answer.stepped_out = true;
    return answer;
}

std::string BruteForce::fault_in(const Route& route, Router router, Point start, Point goal) const {
    constexpr double tolerance = 1e-6;
    const Answer right = this->route(start, goal);
    if (route.status != right.status || route.stepped_out != right.stepped_out) {
        return std::string(name_of(route.status)) + " or its step out is wrong: should be " +
               std::string(name_of(right.status));
    }
    if (route.status == Status::start_blocked) {
        return route.waypoints.empty() ? "" : "a blocked start has waypoints";
    }
    if (to_point(route.waypoints.front()) != start ||
        std::abs(route.miss - right.miss) > tolerance ||
        std::abs(distance(route.waypoints.back(), to_position(goal)) - right.miss) > tolerance) {
        return "the ends are wrong: the miss should be " + std::to_string(right.miss);
    }
    for (std::size_t i = route.stepped_out ? 2 : 1; i < route.waypoints.size(); ++i) {
        const Point from = to_point(route.waypoints[i - 1]);
        const Point to = to_point(route.waypoints[i]);
        const auto filled = filled_round(walls_, whole(to));
        const bool turns_in_a_pinch = offset_ == 0 && i + 1 < route.waypoints.size() &&
                                      filled[0] == filled[2] && filled[1] == filled[3] &&
                                      filled[0] != filled[1];
        if (from == to || !is_clear(from, to) || turns_in_a_pinch) {
            return "leg " + std::to_string(i - 1) + " is not legal";
        }
    }
    const double excess = route.length - right.length;
    if (!right.is_tied &&
        (excess < -tolerance || (router == Router::shortest && excess > tolerance))) {
        return "the length is " + std::to_string(route.length) + " and the least is " +
               std::to_string(right.length);
    }
    return "";
}

} // namespace fourcorner::test
