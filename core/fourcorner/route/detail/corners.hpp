#pragma once

#include <fourcorner/geometry/detail/box.hpp>

#include <optional>
#include <vector>

namespace fourcorner::detail {

/// A corner that routes can bend round.
using CornerId = std::uint32_t;

/// A route is *taut* if each of its bends wraps round a corner. It arrives at a corner through one
/// of the two quadrants beside the obstacle, and leaves through the other. A *fan* is a corner
/// together with the quadrant of leaving. Its id is twice that of the corner, plus 0 or 1.
using FanId = std::uint32_t;

constexpr CornerId corner_of_fan(FanId fan) {
    return fan / 2;
}

/// The fan that leaves a corner, whose obstacle lies in quadrant `body`, through quadrant `exit`.
constexpr FanId fan_leaving(CornerId corner, Quadrant body, Quadrant exit) {
    assert(exit == (body ^ flip_x) || exit == (body ^ flip_y));
    return 2 * corner + ((body ^ exit) == flip_x ? 0 : 1);
}

constexpr FanId other_fan(FanId fan) {
    return fan ^ 1;
}

/// The quadrant through which a route leaves a corner that it reached along an axis.
constexpr Quadrant exit_along(Vec direction, Quadrant body) {
    const Vec across = mirrored(direction, body ^ flip_x);
    return body ^ (across.x + across.y > 0 ? flip_x : flip_y);
}

/// An edge of the visibility graph: the vector to a corner, and the fan by which a taut route
/// leaves.
struct Link {
    Vec step;
    FanId fan = 0;
};

/// A multiplicative hash. Use the high bits, which are the best mixed.
constexpr std::uint64_t hash_of(Vec place) {
    constexpr std::uint64_t golden = 0x9E37'79B9'7F4A'7C15;
    const std::uint64_t mixed = (std::uint64_t{static_cast<std::uint32_t>(place.x)} << 32 |
                                 static_cast<std::uint32_t>(place.y)) *
                                golden;
    return (mixed ^ mixed >> 29) * golden;
}

/// A set of corners, numbered in the order that they were added, with lookup by position.
class Corners {
public:
    [[nodiscard]] std::size_t size() const { return corners_.size(); }
    [[nodiscard]] Vec place(CornerId corner) const { return corners_[corner].place; }
    /// The quadrant that the corner's obstacle lies in.
    [[nodiscard]] Quadrant body(CornerId corner) const { return corners_[corner].body; }

    [[nodiscard]] Vec eye(FanId fan) const { return place(corner_of_fan(fan)); }
    [[nodiscard]] Quadrant exit(FanId fan) const {
        return body(corner_of_fan(fan)) ^ (fan % 2 == 0 ? flip_x : flip_y);
    }

    /// A route that reaches the fan's corner by step `in` and leaves by step `out` is taut when
    /// `cross(facing(fan, in), out) >= 0`.
    [[nodiscard]] Vec facing(FanId fan, Vec in) const {
        const Quadrant quadrant = body(corner_of_fan(fan));
        const auto sign = static_cast<std::int32_t>((quadrant ^ quadrant >> 1 ^ fan) & 1) * 2 - 1;
        return {in.x * sign, in.y * sign};
    }

    [[nodiscard]] std::optional<CornerId> find(Vec place, Quadrant body) const {
        const CornerId corner = slots_[slot_for(place, body)];
        return corner == vacant ? std::nullopt : std::optional(corner);
    }

    /// Adds a corner that `find` does not know.
    CornerId add(Vec place, Quadrant body);

    [[nodiscard]] std::size_t bytes() const;

private:
    static constexpr CornerId vacant = ~CornerId{0};

    struct Known {
        Vec place;
        Quadrant body = 0;
    };

    [[nodiscard]] std::size_t slot_for(Vec place, Quadrant body) const;

    std::vector<Known> corners_;
    /// A hash table with open addressing.
    std::vector<CornerId> slots_ = std::vector<CornerId>(256, vacant);
};

} // namespace fourcorner::detail
