#pragma once

#include <fourcorner/route/detail/corners.hpp>
#include <fourcorner/world/detail/scanner.hpp>

namespace fourcorner::detail {

/// Finds links: the visible corners that a route could bend round next. `identify(place, body)`
/// returns a corner's id, or none if another wall covers it.
template <class Identify>
class Linker {
public:
    /// What it finds is appended to `links`.
    Linker(const Space& space, Scanner& scanner, std::vector<Link>& links, Identify identify)
        : space_(space), scanner_(scanner), links_(links), identify_(identify) {}

    /// Finds the links in every direction from a free point.
    void link_point(Vec eye) {
        const Surroundings around = space_.surroundings(eye);
        for (const Vec direction : {Vec{1, 0}, Vec{0, 1}, Vec{-1, 0}, Vec{0, -1}}) {
            link_axis(eye, around, direction);
        }
        for (Quadrant quadrant = 0; quadrant < quadrant_count; ++quadrant) {
            link_quadrant(eye, quadrant);
        }
    }

    /// Finds a fan's links, the sharpest turn first. Returns its visibility polygon, and a box
    /// round that and the rays along the two axes.
    std::pair<VisibilityPolygon, Box> link_fan(FanId fan, Vec eye, Quadrant exit) {
        const Surroundings around = space_.surroundings(eye);
        const std::size_t first = links_.size();
        const Vec x_end = link_axis(eye, around, {sign_x(exit), 0});
        const VisibilityPolygon seen = link_quadrant(eye, exit);
        const Vec y_end = link_axis(eye, around, {0, sign_y(exit)});
        if (fan % 2 == 0) {
            std::ranges::reverse(std::span(links_).subspan(first));
        }
        return {seen, enclosing(seen.extent(), spanning(x_end, y_end))};
    }

private:
    void link(Vec eye, Vec place, Quadrant body, Quadrant exit) {
        if (const auto corner = identify_(place, body)) {
            links_.push_back({place - eye, fan_leaving(*corner, body, exit)});
        }
    }

    VisibilityPolygon link_quadrant(Vec eye, Quadrant quadrant) {
        const VisibilityPolygon seen = scanner_.scan(space_, eye, quadrant);
        seen.for_each_outline_corner(
            [&](Vec place, Quadrant body) { link(eye, place, body, quadrant); });
        return seen;
    }

    /// Returns where the ray along `direction` ends.
    Vec link_axis(Vec eye, const Surroundings& around, Vec direction) {
        if (!around.is_open(direction)) {
            return eye;
        }
        const auto [stop, bodies] = space_.cast_along_axis(eye, direction);
        for (Lanes rest = bodies; rest != 0;) {
            const auto body = static_cast<Quadrant>(take_lane(rest));
            link(eye, stop, body, exit_along(direction, body));
        }
        return stop;
    }

    const Space& space_;
    Scanner& scanner_;
    std::vector<Link>& links_;
    Identify identify_;
};

} // namespace fourcorner::detail
