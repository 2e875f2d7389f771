#pragma once

#include <fourcorner/route/detail/strip_map.hpp>

namespace fourcorner::detail {

/// A side of a cone: a direction from the eye, mirrored as the cone is.
struct Ray {
    Vec direction;
    /// A closed side sees along the ray itself, as far as the first corner on it.
    bool is_closed = false;
};

/// The directions between two rays, as they enter a strip. It is mirrored by the quadrant that it
/// heads into, so that it heads down, and `left` is the nearer to straight down. Only a cone that
/// heads into a quadrant on the right may reach to the left of straight down.
struct Cone {
    Ray left;
    Ray right;
    StripId strip = no_strip;
};

/// A corner in sight, and the vector to it from the eye.
struct Sighting {
    Vec step;
    PackedCorner corner;
};

/// Finds the corners that a point sees, by following cones from strip to strip and narrowing them
/// at each portal. This is triangular expansion (Bungiu and others, 2014), on strips.
class ConeWalker {
public:
    static constexpr std::size_t no_limit = ~std::size_t{0};

    /// Follows `cone` outwards from `eye` until it ends, or it has seen `limit` corners or crossed
    /// twice as many strips. Of corners in line with the eye, only the nearest is seen.
    void walk(const Space& space, StripMap& strips, Vec eye, Quadrant quadrant, const Cone& cone,
              std::size_t limit);

    /// The results, which last until the next walk.
    [[nodiscard]] std::span<const Sighting> sightings() const {
        return {seen_.data(), seen_count_};
    }
    /// Every cone that it reached.
    [[nodiscard]] std::span<const Cone> cones() const { return {cones_.data(), cone_count_}; }
    /// Those that it did not follow, because of the limit.
    [[nodiscard]] std::span<const Cone> unfinished() const { return cones().subspan(finished_); }

    [[nodiscard]] std::size_t bytes() const;

private:
    struct Boundary;
    template <Quadrant quadrant>
    class Walk;

    /// These two only grow, so that the walk can write past their counts with no branch.
    std::vector<Cone> cones_ = std::vector<Cone>(64);
    std::vector<Sighting> seen_ = std::vector<Sighting>(64);
    std::size_t cone_count_ = 0;
    std::size_t seen_count_ = 0;
    std::size_t finished_ = 0;
};

} // namespace fourcorner::detail
