#pragma once

#include <fourcorner/route/detail/links.hpp>

namespace fourcorner::detail {

/// The visibility graph of the corners (Lozano-Pérez and Wesley, 1979) for one offset. It is built
/// lazily, a fan at a time, and an edit drops only the fans from which the edited obstacle is
/// visible.
class VisibilityGraph {
public:
    explicit VisibilityGraph(const Space& space)
        : space_(space), version_(space.data().edits.now()) {}

    [[nodiscard]] const Space& space() const { return space_; }
    /// The corners found so far. Asking for links may add more.
    [[nodiscard]] const Corners& corners() const { return corners_; }

    /// Takes `space`, of the same world and offset, for the next query, and applies any edits to
    /// the world, which may renumber the corners. True if there were any.
    bool refresh(const Space& space);

    /// The fan's links, the sharpest turn first. Valid until the next call of this.
    [[nodiscard]] std::span<const Link> links(FanId fan) {
        if (fans_[fan].visits < warm_visits) {
            visit(fan);
        }
        return std::span(links_).subspan(fans_[fan].first_link, fans_[fan].link_count);
    }

    /// False only if no taut route through `link` ends at `goal`. See `GoalBounds`.
    [[nodiscard]] bool may_lead_to(const Link& link, Vec goal) const {
        return contains(goal_bounds_[link.goal_bound], goal);
    }

    void prefetch(FanId fan) const { prefetch_memory(&fans_[fan]); }

    /// The links in every direction from a free point. Valid until the next call of this.
    [[nodiscard]] std::span<const Link> links_from(Vec point);

    /// Whether the leg from `fan` to `point` is clear, and taut after `facing`. Call `links(fan)`
    /// first. It may return false for a leg that passes exactly over another corner.
    [[nodiscard]] bool sees(FanId fan, Vec facing, Vec point) const {
        return all_hold(contains(extent_of(fan), point),
                        cross(facing, point - corners_.eye(fan)) >= 0) != 0 &&
               sees_within_extent(fan, point);
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    enum class Validity : std::uint8_t { unknown, usable, covered };

    static constexpr std::uint32_t unscanned = ~std::uint32_t{0};
    /// After this many visits to a fan, the goal bounds of its links are computed.
    static constexpr std::uint32_t warm_visits = 3;

    /// The part of a fan that a search reads at every step, kept small for the processor's cache.
    struct Fan {
        /// With its corner, this spans the bounding box of all that is visible from it.
        Vec furthest;
        std::uint32_t first_link = unscanned;
        std::uint32_t link_count = 0;
        std::uint32_t visits = 0;
    };

    struct Sectors {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    [[nodiscard]] Box extent_of(FanId fan) const {
        return spanning(corners_.eye(fan), fans_[fan].furthest);
    }
    [[nodiscard]] std::optional<CornerId> identify(Vec place, Quadrant body);
    [[nodiscard]] auto linker(std::vector<Link>& links);
    void visit(FanId fan);
    void scan(FanId fan);
    [[nodiscard]] bool find_goal_bound(std::size_t index, int& steps_left);
    [[nodiscard]] VisibilityPolygon polygon_of(FanId fan) const;
    [[nodiscard]] bool sees_within_extent(FanId fan, Vec point) const;
    void forget_near(const Box& wall);
    void forget_fans();

    Space space_;
    EditLog::Version version_;
    Scanner scanner_;
    Corners corners_;
    std::vector<Validity> validity_;
    std::vector<Fan> fans_;
    std::vector<Sectors> sectors_of_;
    std::vector<Link> links_;
    std::vector<Sector> sectors_;
    GoalBounds goal_bounds_;
    /// How many of the sectors belong to fans that were forgotten.
    std::size_t stale_sectors_ = 0;
    /// How many of the links come from finished scans. Any more are from one that was stopped.
    std::size_t finished_links_ = 0;
    std::vector<Link> point_links_;
};

} // namespace fourcorner::detail
