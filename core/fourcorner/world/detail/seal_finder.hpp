#pragma once

#include <fourcorner/world/detail/shape_space.hpp>

namespace fourcorner::detail {

/// Decides whether the walls that a segment touches close it off.
///
/// It notes each stretch of the segment that a wall touches, and on which side the wall lies.
/// Stretches that meet are joined. The segment is *sealed* if a joined stretch has walls on both
/// sides, as at a seam, where two tips meet, or across a line of no thickness.
class SealFinder {
public:
    SealFinder(const RealSegment& segment, const Body& body);

    /// At offset 0: notes a wall with no radius, which may or may not touch the segment. False if
    /// the segment goes through it.
    [[nodiscard]] bool add_sharp(const Piece& piece, const Wall& wall);

    /// Notes a wall that is within `tolerance` of the segment. It seals nothing by itself, but only
    /// where it is shut against another.
    void add_grazed(const Piece& piece) { grazed_.push_back(piece); }

    /// Notes that whatever the segment runs along from its start is solid on `side`.
    void add_at_start(Side side) { side_at_start_ = side; }

    [[nodiscard]] bool is_sealed();

private:
    /// From `begin` to `end` along the segment, where its start is 0 and its end is 1.
    struct Stretch {
        double begin = infinity;
        double end = -infinity;
        bool is_solid_left = false;
        bool is_solid_right = false;

        void take_in(double place);
        void take_in(Side side);
        [[nodiscard]] bool is_sealed() const { return is_solid_left && is_solid_right; }
    };

    [[nodiscard]] Side side_of(Vec point) const;
    [[nodiscard]] Side side_of_core(const Piece& piece) const;
    [[nodiscard]] double place_of(Real point) const;
    [[nodiscard]] double place_of_crossing(Vec corner, Vec side) const;
    [[nodiscard]] std::optional<Stretch> stretch_along_a_side(const Wall& wall) const;
    /// Where the segment's line meets a wall with no radius.
    [[nodiscard]] Stretch stretch_of(const Wall& wall) const;
    /// False if `stretch` is off the segment, or touches only a start or a goal. `is_exact`
    /// says that it was worked out from whole points.
    [[nodiscard]] bool counts(const Stretch& stretch, bool is_exact) const;
    void add_if_shut(const Piece& grazed, const Piece& other);

    RealSegment segment_;
    Body body_;
    Real step_;
    double length_;
    /// The whole points nearest to its ends.
    Vec from_;
    Vec to_;
    Side side_at_start_;
    std::vector<Stretch> stretches_;
    std::vector<Piece> grazed_;
    std::vector<Piece> sharp_;
};

} // namespace fourcorner::detail
