#pragma once

#include <fourcorner/world/detail/outlook.hpp>

namespace fourcorner::detail {

/// A corner that routes can bend round.
using CornerId = std::uint32_t;

/// A taut route comes to a corner through one of the two quadrants beside its obstacle, and leaves
/// through the other. A *fan* is a corner with the quadrant of leaving: twice its id, plus 0 or 1.
using FanId = std::uint32_t;

constexpr CornerId corner_of_fan(FanId fan) {
    return fan / 2;
}

/// A clear leg to a corner, and the fan through which a taut route goes on from there.
struct Link {
    Vec step;
    FanId fan = 0;
};

/// Which corners see each other, for one offset. Nothing is worked out until it is asked for, and
/// an edit makes it forget only the fans that had the edited obstacle in sight.
class CornerGraph {
public:
    explicit CornerGraph(const Space& space);

    [[nodiscard]] const Space& space() const { return space_; }

    /// Catches up with edits to the world, which may renumber the corners. True if there were any.
    bool refresh();

    /// Every corner's id is below this. It grows as links are asked for.
    [[nodiscard]] std::size_t corner_count() const { return corners_.size(); }
    [[nodiscard]] Vec place(CornerId corner) const { return corners_[corner].place; }
    /// The quadrant that the corner's obstacle lies in.
    [[nodiscard]] Quadrant body(CornerId corner) const { return corners_[corner].body; }

    [[nodiscard]] Quadrant exit(FanId fan) const {
        return body(corner_of_fan(fan)) ^ (fan % 2 == 0 ? flip_x : flip_y);
    }

    /// A route that reaches the fan's corner by step `in` and leaves by step `out` is taut when
    /// `cross(in, out) * turn(fan) >= 0`.
    [[nodiscard]] std::int64_t turn(FanId fan) const {
        const Quadrant quadrant = body(corner_of_fan(fan));
        return sign_x(quadrant) * sign_y(quadrant) * (fan % 2 == 0 ? -1 : 1);
    }

    /// The fan's links, the sharpest turn first. They last until links are next asked for.
    [[nodiscard]] std::span<const Link> links(FanId fan) {
        if (fans_[fan].sector_count == 0) {
            scan(fan);
        }
        return std::span(links_).subspan(fans_[fan].first_link, fans_[fan].link_count);
    }

    /// The links in every direction from a free point. They last until this is next called.
    [[nodiscard]] std::span<const Link> links_from(Vec point);

    /// These three are for a fan whose links were just asked for.
    [[nodiscard]] Outlook outlook(FanId fan) const;
    /// Encloses what the fan has in sight.
    [[nodiscard]] const Box& reach(FanId fan) const { return fans_[fan].reach; }
    /// Whether the leg to `point`, which is within the fan's reach, is clear. It may deny a leg
    /// that runs over another corner.
    [[nodiscard]] bool sees(FanId fan, Vec point) const;

    /// The corner at `place` with its obstacle in quadrant `body`, if routes can bend round it.
    [[nodiscard]] std::optional<CornerId> find(Vec place, Quadrant body);

    [[nodiscard]] std::size_t bytes() const;

private:
    enum class Use : std::uint8_t { unknown, usable, covered };

    struct KnownCorner {
        Vec place;
        std::uint8_t body = 0;
        Use use = Use::unknown;
    };

    struct Fan {
        Box reach;
        std::uint32_t first_link = 0;
        std::uint32_t link_count = 0;
        std::uint32_t first_sector = 0;
        /// 0 until the fan is scanned.
        std::uint32_t sector_count = 0;
    };

    void scan(FanId fan);
    Outlook link_quadrant(Vec eye, Quadrant quadrant, std::vector<Link>& links);
    Vec link_axis(Vec eye, Vec direction, std::vector<Link>& links);
    [[nodiscard]] CornerId& slot_for(Vec place, Quadrant body);
    void forget_near(const Box& wall);
    void forget_fans();
    void forget_all();

    Space space_;
    Changes::Mark mark_;
    Scanner scanner_;
    std::vector<KnownCorner> corners_;
    /// A hash table of the corners, with open addressing.
    std::vector<CornerId> slots_;
    std::vector<Fan> fans_;
    std::vector<Link> links_;
    std::vector<Sector> sectors_;
    /// How many of the sectors belong to fans that were forgotten.
    std::size_t stale_sectors_ = 0;
    std::vector<Link> point_links_;
};

} // namespace fourcorner::detail
