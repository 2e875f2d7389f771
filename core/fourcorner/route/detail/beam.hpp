#pragma once

#include <fourcorner/route/detail/visibility_graph.hpp>

namespace fourcorner::detail {

/// The routes that leave the start or a settled corner through a cone that is still to be scanned.
/// A search queues it as one item, as Polyanya does an interval (Cui, Harabor and Grastien, 2017),
/// and so never lists the corners in one that cannot matter.
class Beam {
public:
    /// `length` is that of the path to `eye`, from which `cone` heads into `quadrant`.
    Beam(const StripMap& strips, Vec eye, Quadrant quadrant, const Cone& cone, double length);

    [[nodiscard]] Quadrant quadrant() const { return quadrant_; }
    [[nodiscard]] const Cone& cone() const { return cone_; }

    /// No route through the beam to `goal` is shorter than this.
    [[nodiscard]] double lower_bound(Vec goal) const;
    /// Nor is any to a corner in it shorter than this.
    [[nodiscard]] double nearest() const { return length_to(std::clamp(0.0, left_, right_)); }

    /// Whether a corner beside the beam is a shorter way to all of it, given
    /// `known_length(corner)`. This is the filter of Xin and Wang (2009).
    template <class KnownLength>
    [[nodiscard]] bool is_beaten(const StripMap& strips, const KnownLength& known_length) const {
        for (const Portal& portal : portals_beside(strips)) {
            for (std::size_t end = 0; end < 2; ++end) {
                if (portal.corner[end].exists() &&
                    is_beaten_from(portal.x[end], known_length(portal.corner[end].id()))) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    [[nodiscard]] double length_to(double x) const;
    [[nodiscard]] std::span<const Portal> portals_beside(const StripMap& strips) const;
    [[nodiscard]] bool is_beaten_from(std::int32_t x, double length) const;

    Vec eye_;
    Quadrant quadrant_;
    Cone cone_;
    double length_;
    /// Where the cone crosses the far edge of its strip, from the eye and mirrored as the cone is.
    double depth_;
    double left_;
    double right_;
};

} // namespace fourcorner::detail
