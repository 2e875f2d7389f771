#pragma once

#include <fourcorner/route/detail/findings.hpp>

namespace fourcorner::detail {

/// The visibility graph of the corners (Lozano-Pérez and Wesley, 1979) for one offset. It is built
/// lazily. A fan is scanned only from its sharpest turn to the straightest that any route has
/// needed there, and only as far as the nearest few corners. So a long row of corners that see each
/// other costs little. An edit drops only the fans that could see the edited obstacle.
class VisibilityGraph {
public:
    /// A scan from a fan stops after about `scan_limit` corners. That changes only the speed.
    explicit VisibilityGraph(Space space, std::size_t scan_limit = 32)
        : space_(std::move(space)), scan_limit_(scan_limit) {}

    [[nodiscard]] const Space& space() const { return space_; }
    [[nodiscard]] const StripMap& strips() const { return strips_; }
    /// The corners found so far. Asking for links may add more.
    [[nodiscard]] const Corners& corners() const { return strips_.corners(); }
    [[nodiscard]] CornerId identify(Vec place, Quadrant body);

    /// Takes the `space` of the next query, which has the same world and offset.
    void use(const Space& space);
    /// To be called with each wall that is added or removed.
    void forget_near(const Box& wall);
    /// Whether edits have left so much behind that a new graph would be better.
    [[nodiscard]] bool is_mostly_dropped() const { return strips_.is_mostly_dropped(); }

    /// What a fan sees: all that is taut after arriving by `step`, and perhaps more. Like the
    /// others, the result lasts until the graph is next asked.
    [[nodiscard]] Sighted seen_from(FanId fan, Vec step) {
        if (!is_scanned(fan, step)) {
            widen(fan, step);
        }
        const Fan& scanned = fans_[fan];
        return {scanned.links.in(links_), scanned.head_on.in(head_on_),
                scanned.unfinished.in(unfinished_)};
    }
    /// What `eye` sees next in a cone that heads into `quadrant`. This is not cached.
    [[nodiscard]] Sighted seen_along(Vec eye, Quadrant quadrant, const Cone& cone);
    /// The cone that covers all that is below `point` or, mirrored, all above it. There is none for
    /// a point on the edge of a strip.
    [[nodiscard]] std::optional<Cone> half_plane_at(Vec point);
    /// What a free point sees in every direction, however far.
    [[nodiscard]] Sighted seen_from(Vec point);

    /// False only if no link is taut after `link`. Along a ragged wall, most are such dead ends.
    [[nodiscard]] bool may_continue(const Link& link) const {
        return cross(link.step, sharpest_[link.fan]) >= 0;
    }

    [[nodiscard]] bool sees_head_on(FanId fan) const { return fans_[fan].head_on.count > 0; }

    void prefetch(FanId fan) const { prefetch_memory(&fans_[fan]); }

    [[nodiscard]] std::size_t bytes() const;

private:
    /// A fan's part of a list that all fans share.
    struct Slice {
        std::uint32_t first = 0;
        std::uint32_t count = 0;

        template <class Item>
        [[nodiscard]] std::span<const Item> in(const std::vector<Item>& all) const {
            return {all.data() + first, count};
        }
        /// Copies the slice to the end of `all`, and appends `more` to it.
        template <class Item>
        void extend(std::vector<Item>& all, std::span<const Item> more);
    };

    struct Fan {
        /// The straightest direction that is scanned, or zero if none is.
        Vec scanned_to;
        Slice links;
        Slice head_on;
        Slice unfinished;
    };

    [[nodiscard]] bool is_scanned(FanId fan, Vec step) const {
        const Vec scanned_to = fans_[fan].scanned_to;
        return scanned_to != Vec{} && cross(corners().facing(fan, scanned_to), step) >= 0;
    }
    void widen(FanId fan, Vec step);
    Box scan_fan(FanId fan, StripId strip, Vec step);
    Box scan_slits(FanId fan);
    Vec scan_axis(Vec eye, Vec direction);
    void scan_edge(Vec eye, Quadrant quadrant, StripId strip);
    void scan_cone(Vec eye, Quadrant quadrant, const Cone& cone, std::size_t limit);
    void forget(std::size_t fan);
    void make_room_for_corners();

    Space space_;
    std::size_t scan_limit_;
    StripMap strips_;
    ConeWalker walker_;
    std::vector<Fan> fans_;
    /// For each fan, `Corners::facing` of its sharpest link, or of `scanned_to` if it has none.
    std::vector<Vec> sharpest_;
    /// For each fan, a box round all that its scans looked at.
    std::vector<Box> extents_;
    std::vector<Link> links_;
    std::vector<Link> head_on_;
    std::vector<Cone> unfinished_;
    Findings found_;
};

} // namespace fourcorner::detail
