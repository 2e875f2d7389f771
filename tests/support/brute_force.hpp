#pragma once

#include <fourcorner/route/route.hpp>

#include <string>

namespace fourcorner::test {

/// The routers' slow twin. It has no index, tries every pair of corners, and shares no geometry
/// with the library.
class BruteForce {
public:
    struct Answer {
        Status status = Status::start_blocked;
        double miss = 0;
        bool stepped_out = false;
        /// The least length to the goal, or to the nearest reachable point.
        double length = 0;
        /// The rules leave a choice between equally near points, which `length` depends on.
        bool is_tied = false;
    };

    BruteForce(std::vector<Rect> obstacles, std::optional<Rect> bounds, Coord offset);

    [[nodiscard]] bool is_free(Point point) const;
    [[nodiscard]] bool is_clear(Point from, Point to) const;
    [[nodiscard]] Answer route(Point start, Point goal) const;

    /// What is wrong with `route` as an answer from `router`; empty if nothing is.
    [[nodiscard]] std::string fault_in(const Route& route, Router router, Point start,
                                       Point goal) const;

private:
    [[nodiscard]] std::vector<Point> free_points_by_distance(Point target) const;
    [[nodiscard]] std::vector<std::pair<Point, double>> reachable_corners(Point start) const;
    [[nodiscard]] Answer route_from(Point start, Point goal) const;

    std::vector<Rect> obstacles_;
    std::optional<Rect> bounds_;
    Coord offset_;
    std::vector<Rect> walls_;
};

} // namespace fourcorner::test
