#include <fourcorner/world/detail/seal_finder.hpp>

#include <fourcorner/geometry/detail/clearance.hpp>

#include <utility>

namespace fourcorner::detail {
namespace {

template <class Number>
Side side_at(Number across, Number slack) {
    if (across > slack) {
        return Side::right;
    }
    return across < -slack ? Side::left : Side::none;
}

} // namespace

void SealFinder::Stretch::take_in(double place) {
    begin = std::min(begin, place);
    end = std::max(end, place);
}

void SealFinder::Stretch::take_in(Side side) {
    is_solid_left = is_solid_left || side == Side::left;
    is_solid_right = is_solid_right || side == Side::right;
}

SealFinder::SealFinder(const RealSegment& segment, const Body& body)
    : segment_(segment), body_(body), step_(segment.to.place - segment.from.place),
      length_(norm(step_)), from_(rounded(segment.from.place)), to_(rounded(segment.to.place)),
      side_at_start_(segment.from.corner) {}

Side SealFinder::side_of(Vec point) const {
    if (segment_.is_exact()) {
        return side_at<std::int64_t>(cross(to_ - from_, point - from_), 0);
    }
    return side_at(cross(step_, to_real(point) - segment_.from.place), tolerance * length_);
}

double SealFinder::place_of(Real point) const {
    return dot(point - segment_.from.place, step_) / squared(step_);
}

/// It is exactly 0 or 1 if the line passes through an exact end.
double SealFinder::place_of_crossing(Vec corner, Vec side) const {
    const auto beyond = [&](const RealSegment::End& end, Vec whole) {
        return end.is_exact ? static_cast<double>(cross(whole - corner, side))
                            : cross(end.place - to_real(corner), to_real(side));
    };
    const double before = beyond(segment_.from, from_);
    const double after = beyond(segment_.to, to_);
    const double place = before / (before - after);
    return before * after < 0 ? std::min(place, std::nextafter(1.0, 0.0)) : place;
}

bool SealFinder::counts(const Stretch& stretch, bool is_exact) const {
    const auto reaches_past = [&](const RealSegment::End& end, double share) {
        if (end.corner != Side::none) {
            return share * length_ >= (is_exact && segment_.is_exact() ? 0 : -tolerance);
        }
        return share * length_ > (is_exact && end.is_exact ? 0 : 10 * tolerance);
    };
    return reaches_past(segment_.from, stretch.end) && reaches_past(segment_.to, 1 - stretch.begin);
}

/// A short segment with rounded ends says little about which side a far corner is on.
std::optional<SealFinder::Stretch> SealFinder::stretch_along_a_side(const Wall& wall) const {
    for (std::size_t i = 0; i < wall.size() && !segment_.is_exact(); ++i) {
        const Real corner = to_real(wall.corner(i));
        const auto is_in_line = [&](Real end) {
            return std::abs(cross(wall.unit_side(i), end - corner)) <= tolerance;
        };
        if (wall.corner(i) != wall.corner(i + 1) && is_in_line(segment_.from.place) &&
            is_in_line(segment_.to.place)) {
            Stretch stretch;
            stretch.take_in(place_of(corner));
            stretch.take_in(place_of(to_real(wall.corner(i + 1))));
            stretch.take_in(wall.is_flat() ? Side::none
                                           : side_at(dot(wall.unit_side(i), step_), 0.0));
            return stretch;
        }
    }
    return std::nullopt;
}

SealFinder::Stretch SealFinder::stretch_of(const Wall& wall) const {
    if (const auto along = stretch_along_a_side(wall)) {
        return *along;
    }
    Stretch stretch;
    Side next = side_of(wall.corner(0));
    for (std::size_t i = 0; i < wall.size(); ++i) {
        const Side side = std::exchange(next, side_of(wall.corner(i + 1)));
        stretch.take_in(side);
        if (side == Side::none) {
            stretch.take_in(place_of(to_real(wall.corner(i))));
        } else if (next != Side::none && next != side) {
            stretch.take_in(place_of_crossing(wall.corner(i), wall.side(i)));
        }
    }
    return stretch;
}

bool SealFinder::add_sharp(const Piece& piece, const Wall& wall) {
    const Stretch stretch = stretch_of(wall);
    if (!counts(stretch, true)) {
        return true;
    }
    stretches_.push_back(stretch);
    sharp_.push_back(piece);
    return !stretch.is_sealed();
}

Side SealFinder::side_of_core(const Piece& piece) const {
    const Real middle = midway(to_real(piece.a), to_real(piece.b));
    return side_at(cross(step_, middle - segment_.from.place), 0.0);
}

void SealFinder::add_if_shut(const Piece& grazed, const Piece& other) {
    // A sharp wall at offset 0 has a stretch of its own, which tells its side.
    const Side other_side =
        body_.is_point() && other.radius == 0 ? Side::none : side_of_core(other);
    if (side_of_core(grazed) == other_side ||
        !touches(grown(grazed.extent(), body_.half), grown(other.extent(), body_.half)) ||
        !is_shut(grazed, other, body_)) {
        return;
    }
    const Real contact = squeeze_between(grazed, other, body_).at;
    Stretch stretch;
    stretch.take_in(place_of(contact));
    stretch.take_in(side_of_core(grazed));
    stretch.take_in(other_side);
    if (std::abs(cross(step_, contact - segment_.from.place)) <= 4 * tolerance * length_ &&
        counts(stretch, false)) {
        stretches_.push_back(stretch);
    }
}

bool SealFinder::is_sealed() {
    // Between whole points, above offset 0, a segment that enters no wall is clear.
    if (!body_.is_point() && segment_.is_exact()) {
        return false;
    }
    // Only walls on opposite sides can seal it. A long wall of tiles is all on one.
    const auto on_right = std::ranges::partition(
        grazed_, [&](const Piece& piece) { return side_of_core(piece) == Side::left; });
    const auto on_the_line = std::ranges::partition(
        on_right, [&](const Piece& piece) { return side_of_core(piece) == Side::right; });
    for (auto grazed = grazed_.begin(); grazed != grazed_.end(); ++grazed) {
        const auto past_its_side =
            grazed < on_right.begin() ? on_right.begin() : on_the_line.begin();
        for (auto other = std::max(past_its_side, grazed + 1); other != grazed_.end(); ++other) {
            add_if_shut(*other, *grazed);
        }
        for (const Piece& other : sharp_) {
            add_if_shut(*grazed, other);
        }
    }
    if (body_.is_point()) {
        for (const auto& [place, side] :
             {std::pair{0.0, side_at_start_}, {1.0, segment_.to.corner}}) {
            stretches_.push_back({place, place});
            stretches_.back().take_in(side);
        }
    }

    // Different whole points on a segment are at least a thousandth apart.
    const double slack = tolerance / length_;
    std::ranges::sort(stretches_, {}, &Stretch::begin);
    Stretch joined;
    for (const Stretch& stretch : stretches_) {
        if (stretch.begin > joined.end + slack) {
            joined = {};
        }
        joined.take_in(stretch.end);
        joined.take_in(stretch.is_solid_left ? Side::left : Side::none);
        joined.take_in(stretch.is_solid_right ? Side::right : Side::none);
        if (joined.is_sealed()) {
            return true;
        }
    }
    return false;
}

} // namespace fourcorner::detail
