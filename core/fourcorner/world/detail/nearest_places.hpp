#pragma once

#include <fourcorner/world/detail/trapezoidal_map.hpp>

namespace fourcorner::detail {

/// Keeps, of the slabs offered, the places nearest to a target. It is `NearestPoints` for true
/// shapes.
class NearestPlaces {
public:
    /// Of places that are equally near, `best` gives the one nearest to `tie_break`.
    NearestPlaces(Real target, Real tie_break) : target_(target), tie_break_(tie_break) {}

    [[nodiscard]] double squared_distance(const Box& box) const {
        return squared(Piece::of_box(box, 0).nearest_in_core(target_) - target_);
    }

    /// Whether `box` could hold a place as near as those kept.
    [[nodiscard]] bool could_take(const Box& box) const {
        return squared_distance(box) <= (distance_ + 1) * (distance_ + 1);
    }

    void offer(const Slab& slab, std::uint32_t region);

    /// Infinite if nothing was offered.
    [[nodiscard]] double distance() const { return distance_; }
    /// In order of distance from `tie_break`. A place within rounding error of a whole point is
    /// snapped to it if the agent can get there in `space`, and otherwise kept off it.
    [[nodiscard]] std::vector<Real> places(const ShapeSpace& space) const;
    /// The regions of those places, in rising order.
    [[nodiscard]] std::vector<std::uint32_t> regions() const;
    /// The region of the very nearest, with no allowance for ties.
    [[nodiscard]] std::optional<std::uint32_t> nearest_region() const;

private:
    struct Candidate {
        Real place;
        double distance = 0;
        std::uint32_t region = 0;
    };

    Real target_;
    Real tie_break_;
    double distance_ = infinity;
    std::vector<Candidate> candidates_;
};

/// The places nearest to `target` where the agent fits, in order of distance from `tie_break`.
[[nodiscard]] std::vector<Real> nearest_free(const ShapeSpace& space, Vec target, Real tie_break);

/// Where a route really begins: `start` if the agent fits there, or else the nearest place where it
/// does, if the step there crosses no obstacle. Ties go to the place nearest `goal`.
[[nodiscard]] std::optional<Real> effective_start(const ShapeSpace& space, Vec start, Vec goal);

} // namespace fourcorner::detail
