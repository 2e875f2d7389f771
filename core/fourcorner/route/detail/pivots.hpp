#pragma once

#include <fourcorner/route/detail/corners.hpp>

#include <span>

namespace fourcorner::detail {

/// A lower bound on the length of a route, from the distances between a few *pivots* and every
/// corner: by the triangle inequality, two places are at least as far apart as their distances from
/// a pivot differ. This is ALT (Goldberg and Harrelson, 2005), or the differential heuristic.
///
/// A new wall makes no route shorter, so it only weakens the bound. Removing a wall drops the
/// pivots that knew of it.
class Pivots {
public:
    static constexpr std::size_t most = 16;

    /// A number for each pivot.
    struct alignas(32) Distances : std::array<std::int32_t, most> {};

    /// What the bound needs to know of a goal. For each pivot, a corner is at least `far` minus its
    /// own distance from the goal, and at least its own distance minus `near`.
    struct Goal {
        Distances far;
        Distances near;
    };

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] bool is_full() const { return count_ == most; }

    /// `links` are those of the goal.
    [[nodiscard]] Goal goal_with(std::span<const Link> links) const;

    [[nodiscard]] double lower_bound(CornerId corner, const Goal& goal) const {
        if (corner >= distances_.size()) {
            return 0;
        }
        const Distances& own = distances_[corner];
        std::int32_t bound = 0;
        FOURCORNER_UNROLL(1)
        for (std::size_t i = 0; i < most; ++i) {
            const std::int32_t by_pivot = std::max(goal.far[i] - own[i], own[i] - goal.near[i]);
            bound = std::max(bound, own[i] == unknown ? 0 : by_pivot);
        }
        return bound * unit_;
    }

    /// The corner that is furthest from every pivot, and so the best for the next one.
    [[nodiscard]] std::optional<CornerId> furthest() const;
    /// Adds a pivot, by the length of the shortest route from it to each corner, or infinity.
    void add(std::span<const double> lengths);

    /// To be called with each wall that is added or removed.
    void note_edit(const Box& wall, bool is_added);

    [[nodiscard]] std::size_t bytes() const;

private:
    static constexpr std::int32_t unknown = -1;

    /// A wall that only the pivots from `first_pivot` on know of.
    struct AddedWall {
        Box wall;
        std::size_t first_pivot = 0;
    };

    void keep_only(std::size_t count);
    [[nodiscard]] std::int32_t in_units(double length) const;

    std::size_t count_ = 0;
    /// For each corner that the latest survey knew.
    std::vector<Distances> distances_;
    /// The length, in thousandths, that a stored 1 stands for.
    double unit_ = 1;
    std::vector<AddedWall> added_;
};

} // namespace fourcorner::detail
