#pragma once

#include <fourcorner/route/detail/corners.hpp>
#include <fourcorner/world/detail/space.hpp>

#include <span>
#include <unordered_map>

namespace fourcorner::detail {

using StripId = std::uint32_t;
inline constexpr StripId no_strip = 0;

/// A corner's id and the quadrant that its obstacle lies in, or nothing, in one word.
class PackedCorner {
public:
    PackedCorner() = default;
    PackedCorner(CornerId id, Quadrant body) : bits_(id * quadrant_count + body) {}

    [[nodiscard]] bool exists() const { return bits_ != nothing; }
    [[nodiscard]] CornerId id() const { return bits_ / quadrant_count; }
    [[nodiscard]] Quadrant body() const { return bits_ % quadrant_count; }

private:
    static constexpr std::uint32_t nothing = ~std::uint32_t{0};
    std::uint32_t bits_ = nothing;
};

/// A part of a strip's edge that leads into another strip, with the corners at its left and right
/// ends. A corner that ends no such part has a portal of its own, with no width.
struct Portal {
    std::array<std::int32_t, 2> x{};
    std::array<PackedCorner, 2> corner{};
    StripId beyond = no_strip;
};

/// The free space, cut by a horizontal line through every corner: the trapezoidal map (de Berg and
/// others, Computational Geometry, chapter 6), whose cells are rectangles here. A *strip* has a
/// wall to its left and one to its right, and every corner lies on the top or bottom edge of one.
///
/// A strip depends only on the walls that touch it. So each is found when it is first needed, and
/// an edit drops only those that it touches. A corridor of no width has no strip.
class StripMap {
public:
    /// The top or bottom of a strip. Its portals are numbered from left to right.
    struct Edge {
        std::int32_t y = 0;
        std::uint32_t first = 0;
        std::uint32_t end = 0;
    };

    /// The corners found so far. A corner keeps its id, even once an edit has covered it.
    [[nodiscard]] const Corners& corners() const { return corners_; }
    [[nodiscard]] CornerId identify(Vec place, Quadrant body);

    /// The strip that lies in `quadrant` of `point`, or `no_strip` if a wall does.
    [[nodiscard]] StripId at(const Space& space, Vec point, Quadrant quadrant);
    /// The same, for the quadrant that `fan` opens into.
    [[nodiscard]] StripId of_fan(const Space& space, FanId fan);

    [[nodiscard]] const Box& box(StripId strip) const { return boxes_[strip]; }
    /// The edge that a ray heading into `quadrant` meets.
    [[nodiscard]] const Edge& edge(StripId strip, Quadrant quadrant) const {
        return edges_[2 * std::size_t{strip} + quadrant / flip_y];
    }
    [[nodiscard]] const Portal& portal(std::uint32_t index) const { return portals_[index]; }
    [[nodiscard]] std::span<const Portal> portals(const Edge& edge) const {
        return {portals_.data() + edge.first, edge.end - edge.first};
    }

    /// Finds and notes the strip beyond a portal that has a width, on the line `y`, for a ray
    /// heading into `quadrant`.
    [[nodiscard]] StripId find_beyond(const Space& space, std::uint32_t portal, std::int32_t y,
                                      Quadrant quadrant);

    void forget_near(const Box& wall);
    /// False for `no_strip`, and for a strip that an edit has dropped.
    [[nodiscard]] bool is_current(StripId strip) const { return edge(strip, 0).y != dropped; }
    /// Whether much of the memory is held by strips that edits have dropped.
    [[nodiscard]] bool is_mostly_dropped() const;

    [[nodiscard]] std::size_t bytes() const;

private:
    static constexpr std::int32_t dropped = std::numeric_limits<std::int32_t>::min();

    StripId add_strip(const Space& space, const Box& box);
    Edge add_edge(const Space& space, const Box& strip, Quadrant quadrant);
    void add_openings(const Box& edge, std::int32_t row_beyond);
    void find_stops(const Box& edge);
    void add_corners(const Space& space, const Box& edge, std::size_t first_portal);

    Corners corners_;
    /// These begin with `no_strip`, as one that is dropped.
    std::vector<Box> boxes_{nowhere};
    std::vector<Edge> edges_{{dropped}, {dropped}};
    std::vector<Portal> portals_;
    /// The strip that each fan opens into, if that has been found. It saves asking the R-tree.
    std::vector<StripId> by_fan_;
    /// The current strips, by their top left corners.
    std::unordered_map<std::uint64_t, StripId> by_place_;
    std::size_t dropped_bytes_ = 0;

    /// Scratch memory: the walls that touch a strip from left to right, the places on an edge where
    /// one of them has a corner, and the walls that touch one such place.
    std::vector<Box> walls_;
    std::vector<std::int32_t> stops_;
    std::vector<Box> walls_here_;
};

} // namespace fourcorner::detail
