#include <fourcorner/world/detail/nearest_places.hpp>

namespace fourcorner::detail {
namespace {

/// Whether a wall of no thickness runs between `place` and `whole`, which is right beside it.
bool is_across_a_line(const ShapeSpace& space, Real place, Vec whole) {
    const auto is_between = [&](const Piece& piece) {
        const Vec way = piece.b - piece.a;
        const auto across = static_cast<double>(cross(way, whole - piece.a));
        return piece.is_slanted() &&
               across * (across + cross(to_real(way), place - to_real(whole))) < 0;
    };
    return space.body().is_point() &&
           std::ranges::any_of(space.pieces_near(box_at(whole)), is_between);
}

/// Answers about whole points are exact, so one that is a hair inside a wall, or beyond it, is cut
/// off from the slab that `place` is in. The result is never such a point, even if `place` is.
Real snapped(const ShapeSpace& space, Real place) {
    const Real whole = to_real(rounded(place));
    const double apart = norm(whole - place);
    if (apart < tolerance / 2 && space.is_free(rounded(place)) &&
        !is_across_a_line(space, place, rounded(place))) {
        return whole;
    }
    // Enough to outlast the conversion to a `Position`, even at the edge of the world.
    constexpr double hair = tolerance / 50;
    return apart < hair ? whole + Real{hair, 0} : place;
}

} // namespace

void NearestPlaces::offer(const Slab& slab, std::uint32_t region) {
    const Real place = slab.nearest(target_, tie_break_);
    candidates_.push_back({place, norm(place - target_), region});
    distance_ = std::min(distance_, candidates_.back().distance);
    if (candidates_.back().distance == distance_) {
        std::erase_if(candidates_,
                      [&](const Candidate& each) { return each.distance > distance_ + tolerance; });
    } else if (candidates_.back().distance > distance_ + tolerance) {
        candidates_.pop_back();
    }
}

std::vector<Real> NearestPlaces::places(const ShapeSpace& space) const {
    std::vector<Real> places;
    places.reserve(candidates_.size());
    for (const Candidate& candidate : candidates_) {
        places.push_back(snapped(space, candidate.place));
    }
    std::ranges::sort(places, {},
                      [&](Real place) { return std::pair(squared(place - tie_break_), place); });
    places.erase(
        std::ranges::unique(places, [](Real a, Real b) { return norm(a - b) < 1; }).begin(),
        places.end());
    return places;
}

std::vector<std::uint32_t> NearestPlaces::regions() const {
    std::vector<std::uint32_t> regions(candidates_.size());
    std::ranges::transform(candidates_, regions.begin(), &Candidate::region);
    std::ranges::sort(regions);
    regions.erase(std::unique(regions.begin(), regions.end()), regions.end());
    return regions;
}

std::optional<std::uint32_t> NearestPlaces::nearest_region() const {
    const auto nearest = std::ranges::min_element(candidates_, {}, &Candidate::distance);
    return nearest == candidates_.end() ? std::nullopt : std::optional(nearest->region);
}

std::vector<Real> nearest_free(const ShapeSpace& space, Vec target, Real tie_break) {
    for (std::int64_t radius = std::max(2 * space.body().half.x, 1000);; radius *= 2) {
        const Box window = to_box(grown(to_rect(box_at(target)), Coord::from_thousandths(radius)));
        NearestPlaces nearest(to_real(target), tie_break);
        for (const Slab& slab : trapezoidal_map(space, window).slabs) {
            nearest.offer(slab, 0);
        }
        if (window == everywhere || nearest.distance() + 1 < static_cast<double>(radius)) {
            return nearest.places(space);
        }
    }
}

std::optional<Real> effective_start(const ShapeSpace& space, Vec start, Vec goal) {
    if (space.is_free(start)) {
        return to_real(start);
    }
    const ShapeSpace obstacles(space.boxes().with_body({}));
    if (!obstacles.is_free(start)) {
        return std::nullopt;
    }
    for (const Real place : nearest_free(space, start, to_real(goal))) {
        if (obstacles.is_clear(
                {RealSegment::End::at(to_real(start)), RealSegment::End::at(place)})) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace fourcorner::detail
