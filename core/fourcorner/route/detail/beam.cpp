#include <fourcorner/route/detail/beam.hpp>

namespace fourcorner::detail {
namespace {

double length_of(double x, double y) {
    return std::sqrt(x * x + y * y);
}

} // namespace

Beam::Beam(const StripMap& strips, Vec eye, Quadrant quadrant, const Cone& cone, double length)
    : eye_(eye), quadrant_(quadrant), cone_(cone), length_(length) {
    assert(strips.is_current(cone.strip));
    const auto to_corner = [&](Quadrant body) {
        return mirrored(corner_of(strips.box(cone.strip), body) - eye, quadrant);
    };
    const Vec left = to_corner(quadrant ^ flip_y);
    const Vec right = to_corner(opposite(quadrant));
    const auto crossing = [&](Vec ray) -> double {
        if (cross(left, ray) >= 0) {
            return left.x;
        }
        return cross(right, ray) <= 0 ? right.x : depth_ * ray.x / ray.y;
    };
    depth_ = right.y;
    left_ = crossing(cone.left.direction);
    right_ = std::max(left_, crossing(cone.right.direction));
}

double Beam::length_to(double x) const {
    return length_ + length_of(x, depth_);
}

double Beam::lower_bound(Vec goal) const {
    // A goal on this side of the edge is as far from each point of it as its reflection is.
    const Vec to_goal = mirrored(goal - eye_, quadrant_);
    const double beyond = std::abs(to_goal.y - depth_);
    const double x = std::clamp(to_goal.x * depth_ / (depth_ + beyond), left_, right_);
    return length_to(x) + length_of(to_goal.x - x, beyond);
}

/// The two that are nearest to the beam's left side.
std::span<const Portal> Beam::portals_beside(const StripMap& strips) const {
    const auto portals = strips.portals(strips.edge(cone_.strip, quadrant_));
    const double x = eye_.x + left_ * sign_x(quadrant_);
    const auto next =
        std::ranges::partition_point(portals, [&](const Portal& it) { return it.x[0] <= x; });
    return {next - (next == portals.begin() ? 0 : 1), next + (next == portals.end() ? 0 : 1)};
}

/// A route from the corner can run along the edge. It gains least on the beam at one of its ends.
bool Beam::is_beaten_from(std::int32_t x, double length) const {
    constexpr double beyond_rounding = 1 + 1e-9;
    const double from = (x - eye_.x) * sign_x(quadrant_);
    const auto is_shorter = [&](double to) {
        return (length + std::abs(to - from)) * beyond_rounding < length_to(to);
    };
    return is_shorter(left_) && is_shorter(right_);
}

} // namespace fourcorner::detail
