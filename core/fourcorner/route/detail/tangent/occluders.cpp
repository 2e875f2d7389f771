#include <fourcorner/route/detail/tangent/occluders.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/world/detail/lanes.hpp>

namespace fourcorner::detail {
namespace {

/// An occluder reaches this far out of its cell, so that it overlaps its next part. An arc is in
/// every cell that it comes within a thousandth of, so a scan still meets it before what is behind.
constexpr double overhang = 0.25;

/// The agent whose wall round the core of `piece` is sharp, and lies inside the true wall.
Body inscribed_body(const Piece& piece, const Body& body) {
    const auto side = static_cast<std::int32_t>(0.7071 * (piece.radius + body.radius));
    return {{std::max(body.core().x + side - 1, 0), std::max(body.core().y + side - 1, 0)}};
}

/// Whether two segments cross or touch. A gap that this takes for a touch is far too narrow for a
/// ray to pass without grazing the corner at it.
bool are_joined(const Occluders::Segment& a, const Occluders::Segment& b) {
    const auto straddles = [](const Occluders::Segment& one, const Occluders::Segment& line) {
        const Real step = line.to - line.from;
        const double from = cross(step, one.from - line.from);
        const double to = cross(step, one.to - line.from);
        const double error = 1e-8 * (std::abs(step.x) + std::abs(step.y));
        return all_hold(std::min(from, to) <= error, std::max(from, to) >= -error);
    };
    const auto meet_along = [&](double Real::*axis) {
        return all_hold(std::min(a.from.*axis, a.to.*axis) <= std::max(b.from.*axis, b.to.*axis),
                        std::min(b.from.*axis, b.to.*axis) <= std::max(a.from.*axis, a.to.*axis));
    };
    return (meet_along(&Real::x) & meet_along(&Real::y)) != 0 &&
           (straddles(a, b) & straddles(b, a)) != 0;
}

/// Whether segments touch a ray from both sides, between its ends. The ray ends at `place`.
bool is_pinched(std::span<const Occluders::Segment> segments, Real place, Real heading,
                double length) {
    constexpr double rounding_error = 1e-9;
    bool is_touched_left = false;
    bool is_touched_right = false;
    for (const auto& [from, to] : segments) {
        for (const auto& [end, other] : {std::pair{from, to}, std::pair{to, from}}) {
            const auto [along, across] = relative_to(heading, end - place);
            if (std::abs(across) <= rounding_error && along < -occluder_depth &&
                along > occluder_depth - length) {
                const double side = cross(heading, other - place);
                is_touched_left = is_touched_left || side < -occluder_depth;
                is_touched_right = is_touched_right || side > occluder_depth;
            }
        }
    }
    return is_touched_left && is_touched_right;
}

} // namespace

bool Occluders::bury(const Piece& piece, const Body& body, const Box& area) {
    if (const Box most = grown(piece.extent(), body.half); enclosing(most, area) != most) {
        return false;
    }
    const Wall wall(piece.core(), inscribed_body(piece, body));
    for (std::size_t i = 0; i < wall.size(); ++i) {
        const Vec furthest = corner_of(area, quadrant_of(right_of(wall.side(i))));
        if (cross(furthest - wall.corner(i), wall.side(i)) >= 0) {
            return false;
        }
    }
    return true;
}

Occluders::InCell Occluders::add(const Box& cell, std::span<const Piece> pieces, const Body& body) {
    const std::size_t first = segments_.size();
    for (const Piece& piece : pieces) {
        const Body inscribed = inscribed_body(piece, body);
        if (inscribed.half == Vec{} && piece.kind != Piece::Kind::box) {
            add_segment(piece.a, piece.b, cell);
            continue;
        }
        const Wall wall(piece.core(), inscribed);
        for (std::size_t i = 0; i < wall.size(); ++i) {
            add_segment(wall.corner(i), wall.corner(i + 1), cell);
        }
    }
    return finish(cell, first);
}

Occluders::InCell Occluders::add_buried(const Box& cell) {
    const std::size_t first = segments_.size();
    add_segment({cell.left, cell.top}, {cell.right, cell.bottom}, cell);
    add_segment({cell.right, cell.top}, {cell.left, cell.bottom}, cell);
    return finish(cell, first);
}

/// This is Liang and Barsky's clipping (1984).
void Occluders::add_segment(Vec from, Vec to, const Box& cell) {
    if (from == to || !touches(spanning(from, to), cell)) {
        return;
    }
    const Real step = to_real(to - from);
    double begin = 0;
    double end = 1;
    const auto clip = [&](double low, double high, double rate) {
        if (rate != 0) {
            const double first = (low - overhang) / rate;
            const double last = (high + overhang) / rate;
            begin = std::max(begin, std::min(first, last));
            end = std::min(end, std::max(first, last));
        }
    };
    clip(cell.left - from.x, cell.right - from.x, step.x);
    clip(cell.top - from.y, cell.bottom - from.y, step.y);
    if (begin < end) {
        segments_.push_back({to_real(from) + step * begin, to_real(from) + step * end});
    }
}

Occluders::InCell Occluders::finish(const Box& cell, std::size_t first) {
    const IdRange segments = IdRange::tail(segments_, first);
    const std::size_t first_hull = hulls_.size();
    add_hulls(segments.of(segments_));

    const auto first_batch = static_cast<std::uint32_t>(batches_.size());
    batches_.resize(first_batch + (segments.size() + 3) / 4);
    const Real middle = to_real(middle_of(cell));
    for (std::uint32_t i = 0; i < segments.size(); ++i) {
        const auto [from, to] = segments_[first + i];
        Batch& batch = batches_[first_batch + i / 4];
        batch.x[i % 4] = static_cast<float>(from.x - middle.x);
        batch.y[i % 4] = static_cast<float>(from.y - middle.y);
        batch.step_x[i % 4] = static_cast<float>(to.x - from.x);
        batch.step_y[i % 4] = static_cast<float>(to.y - from.y);
    }
    return {segments, IdRange::tail(hulls_, first_hull), first_batch};
}

void Occluders::add_hulls(std::span<Segment> segments) {
    // Where walls are too crowded to part, comparing every pair would take too long.
    constexpr std::size_t most_compared = 128;
    while (!segments.empty()) {
        // A flood fill, which moves those that are joined to the first one up behind it.
        std::size_t joined = 1;
        const std::size_t end = std::min(segments.size(), most_compared);
        for (std::size_t known = 0; known < joined; ++known) {
            for (std::size_t other = joined; other < end; ++other) {
                if (are_joined(segments[known], segments[other])) {
                    std::swap(segments[joined++], segments[other]);
                }
            }
        }
        add_hull(segments.first(joined));
        segments = segments.subspan(joined);
    }
}

/// This is Andrew's monotone chain (1979).
void Occluders::add_hull(std::span<const Segment> joined) {
    ends_.clear();
    for (const auto& [from, to] : joined) {
        ends_.push_back(from);
        ends_.push_back(to);
    }
    std::ranges::sort(ends_, [](Real a, Real b) { return a.x != b.x ? a.x < b.x : a.y < b.y; });
    const std::size_t first = hull_corners_.size();
    for (int half = 0; half < 2; ++half) {
        const std::size_t first_of_half = hull_corners_.size();
        for (const Real end : ends_) {
            while (hull_corners_.size() >= first_of_half + 2 &&
                   cross(hull_corners_.back() - hull_corners_.end()[-2],
                         end - hull_corners_.back()) <= 0) {
                hull_corners_.pop_back();
            }
            hull_corners_.push_back(end);
        }
        hull_corners_.pop_back();
        std::ranges::reverse(ends_);
    }
    hulls_.push_back(IdRange::tail(hull_corners_, first));
}

bool Occluders::hide(const InCell& in, const Box& cell, Real place, Real heading,
                     double length) const {
    const auto single = [](double value) { return static_cast<float>(value); };
    // A float is good to about a ten-millionth of the distances here.
    const double size = static_cast<double>(cell.right - cell.left) + (cell.bottom - cell.top);
    const float margin = single(occluder_depth + 2e-6 * (size + length));
    const Real end = place - to_real(middle_of(cell));
    const std::array<float, 2> way{single(heading.x), single(heading.y)};
    // Each is above 0 once some segment is across the ray, or may touch it, between its ends.
    FourFloats crossing{};
    FourFloats touching{};
    for (const Batch& batch :
         std::span(batches_).subspan(in.first_batch, (in.segments.size() + 3) / 4)) {
        // How far each of two places is to its own side of a line, if they are on opposite sides.
        const auto apart = [](FourFloats a, FourFloats b) {
            return min_of_each(max_of_each(a, b), -min_of_each(a, b));
        };
        const FourFloats x = batch.x - single(end.x);
        const FourFloats y = batch.y - single(end.y);
        const FourFloats rate = way[0] * batch.step_y - way[1] * batch.step_x;
        const FourFloats across_ray = way[0] * y - way[1] * x;
        const FourFloats across_segment = x * batch.step_y - y * batch.step_x;
        const FourFloats scale =
            max_of_each(batch.step_x, -batch.step_x) + max_of_each(batch.step_y, -batch.step_y);
        const FourFloats between_ends =
            apart(across_segment, across_segment + rate * single(length)) - margin * scale;
        const FourFloats straddling = apart(across_ray, across_ray + rate);
        crossing = max_of_each(crossing, min_of_each(between_ends, straddling - margin));
        touching = max_of_each(touching, min_of_each(between_ends, straddling + margin));
    }
    return greatest_of(crossing) > 0 ||
           (greatest_of(touching) > 0 && is_pinched(segments(in), place, heading, length));
}

std::size_t Occluders::bytes() const {
    return bytes_of(segments_, batches_, hulls_, hull_corners_, ends_);
}

} // namespace fourcorner::detail
