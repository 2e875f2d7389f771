#include "variants.hpp"

#include "race.hpp"

#include <fourcorner/geometry/detail/piece.hpp>

#include <fmt/format.h>

namespace fourcorner::bench {
namespace {

/// With its walls as a list of shapes, so that every variant starts from the same thing.
Course upright(Course course) {
    const World world = world_of(course.ground);
    for (ObstacleId id = 0; id < world.size(); ++id) {
        course.ground.shapes.push_back(world.shape(id));
    }
    course.ground.bounds = world.bounds();
    return course;
}

/// By the angle whose cosine is 0.8, which keeps cells' corners and centres on whole thousandths.
Point turned(Point point) {
    const double x = point.x.units();
    const double y = point.y.units();
    return {0.8 * x - 0.6 * y, 0.6 * x + 0.8 * y};
}

Polygon turned(const Rect& rect) {
    Polygon outline = detail::outline_of(rect);
    for (Point& point : outline.points) {
        point = turned(point);
    }
    return outline;
}

void turn(CourseTrip& trip) {
    trip.start = turned(trip.start);
    trip.goal = turned(trip.goal);
}

/// Each rectangle becomes a polygon, and the bounds a closed line. No length changes.
Course slanted(Course course) {
    for (Shape& shape : course.ground.shapes) {
        shape = turned(std::get<Rect>(shape));
    }
    Line fence{turned(course.ground.bounds.value()).points};
    fence.points.push_back(fence.points.front());
    course.ground.shapes.emplace_back(std::move(fence));
    course.ground.bounds.reset();
    std::ranges::for_each(course.trips, turn);
    std::ranges::for_each(course.fresh_trips, turn);
    for (Edit& edit : course.edits) {
        edit.obstacle = turned(std::get<Rect>(edit.obstacle));
        turn(edit.before);
        turn(edit.after);
    }
    return course;
}

/// A round agent holds a point and fits inside a square, so the rectangle engine brackets it.
std::size_t count_out_of_bracket(const Course& point, const Course& round, const Course& square) {
    constexpr double never = std::numeric_limits<double>::infinity();
    std::size_t count = 0;
    for (const auto trips : {&Course::trips, &Course::fresh_trips}) {
        for (std::size_t i = 0; i < (point.*trips).size(); ++i) {
            const auto length = [&](const Course& course) {
                return (course.*trips)[i].optimum.value_or(never);
            };
            const bool is_between =
                length(point) - 1e-6 <= length(round) && length(round) <= length(square) * 1.001;
            count += is_between ? 0U : 1U;
        }
    }
    return count;
}

void compare(const Race& race, const Score& score, const Score& against,
             std::vector<Comparison>& comparisons) {
    for (const auto& [name, measure, unit, per_second] :
         {std::tuple{"cold", &Times::cold, "ms", 1e3},
          std::tuple{"first", &Times::first, "µs", 1e6},
          std::tuple{"query", &Times::query, "µs", 1e6},
          std::tuple{"edit", &Times::edit, "µs", 1e6}}) {
        const auto time = score.times.*measure;
        const auto other = against.times.*measure;
        if (time && other) {
            comparisons.push_back({fmt::format("{}: {} to {}, {}", race.course, score.entrant.name,
                                               against.entrant.name, name),
                                   unit, *time * per_second, *other * per_second});
        }
    }
}

} // namespace

VariantRace race_variants(const Course& course, int rounds) {
    constexpr Coord offset = 0.25;
    const Course point = upright(course);
    const Course slant = slanted(point);
    const Course square = with_agent(point, offset, {AgentShape::box});
    const Course round = with_agent(point, offset, {AgentShape::round});
    const std::array variants{std::pair{"upright", &point}, std::pair{"slanted", &slant},
                              std::pair{"square", &square}, std::pair{"round", &round}};

    std::array<std::vector<Score>, variants.size()> scores;
    for (int turn = 0; turn < rounds; ++turn) {
        for (std::size_t i = 0; i < variants.size(); ++i) {
            const Course& variant = *variants[i].second;
            scores[i].push_back(
                run_round(variant, {.name = variants[i].first, .is_exact = true},
                          [&] { return live_engine(variant.ground, Router::shortest); }));
        }
    }
    Race race{course.name, course.trips.size(), course.fresh_trips.size(), {}};
    std::ranges::transform(scores, std::back_inserter(race.scores), median_of);

    VariantRace result{{}, faults_in(race)};
    compare(race, race.scores[1], race.scores[0], result.comparisons);
    compare(race, race.scores[3], race.scores[2], result.comparisons);
    if (const std::size_t count = count_out_of_bracket(point, round, square); count > 0) {
        result.faults.push_back(fmt::format(
            "{}: the round agent's length was not between a point's and a square's {} times",
            course.name, count));
    }
    return result;
}

} // namespace fourcorner::bench
