#include <fourcorner/route/detail/tangent/tangent_scan.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

namespace fourcorner::detail {
namespace {

/// Headings that differ by no more than this are the same but for rounding.
constexpr double same_heading = 1e-14;
/// The rays begin and end this much beyond the headings asked for. Across the whole world that
/// takes a ray less than a thousandth out of its quadrant.
constexpr double overscan = 5e-11;

/// 1 if the headings round `eye` turn clockwise, and otherwise -1.
double turning_of(const Pivot& eye) {
    return eye.side == Side::left ? -1 : 1;
}

/// Whether a route along `candidate` can go straight on past its corner.
bool can_pass(const ArcTable& arcs, const TangentCandidate& candidate) {
    const FreeArc& span = arcs.span(candidate.target / 2);
    const Pivot corner = arcs.pivot(candidate.target);
    const double slack = corner.radius == 0 || span.has_room ? same_heading / 4 : -bend_slack;
    return candidate.tangent.length > 1 &&
           span.angle_off(span.progress(corner.side, candidate.tangent.heading)) <= slack;
}

} // namespace

/// The part of a scan whose headings are in one quadrant. It works in a frame where the eye's
/// centre is the origin, and the headings turn from the x axis to the y axis. Since every ray
/// goes the same way along each axis, one order of the cells is front to back for all.
class TangentScan::Quarter {
public:
    Quarter(TangentScan& scan, const ShapeSpace& space, ArcTable& arcs, const Rays& rays,
            int quadrant)
        : scan_(scan), tree_(scan.tree_), beams_(scan.beams_), space_(space), arcs_(arcs),
          rays_(rays), eye_(rays.eye), first_angle_(quadrant) {
        constexpr std::array<Real, 4> axes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        const Real axis = axes[static_cast<std::size_t>(quadrant & 3)];
        x_axis_ = {axis.x, axis.y * turning_of(eye_)};
        y_axis_ = right_of(x_axis_) * turning_of(eye_);
        forwards_ = x_axis_ + y_axis_;
    }

    void visit_all() {
        const Box box = tree_[WallTree::root].box;
        const Real a = in_frame(to_real(Vec{box.left, box.top}) - eye_.centre);
        const Real b = in_frame(to_real(Vec{box.right, box.bottom}) - eye_.centre);
        visit(WallTree::root, Real{std::min(a.x, b.x), std::min(a.y, b.y)} - low_margin(),
              Real{std::max(a.x, b.x), std::max(a.y, b.y)} + high_margin());
    }

private:
    /// Each ray is one from the origin, moved by up to the radius along x and back along y. So
    /// those from the origin can stand for them, if a cell is grown by these.
    [[nodiscard]] Real low_margin() const { return {eye_.radius + 1, 1}; }
    [[nodiscard]] Real high_margin() const { return {1, eye_.radius + 1}; }

    /// `low` and `high` are the corners of the cell, in the frame and with its margins.
    void visit(WallTree::CellId id, Real low, Real high) {
        while (high.x > 0 && high.y > 0) {
            const auto [begin, end] = angles_of(low, high);
            if (begin > end || !beams_.any_between(begin, end) ||
                scan_.leaves_ >= scan_.last_leaf_) {
                return;
            }
            const WallTree::Cell& cell = tree_.open(id, space_, arcs_);
            if (cell.state == WallTree::Cell::State::leaf) {
                note_beams(id, begin, end);
                look_into(cell, low.x <= 0 && low.y <= eye_.radius);
                return;
            }
            const bool is_split_in_x = cell.state == WallTree::Cell::State::split_in_x;
            const bool is_lower_first = (is_split_in_x ? forwards_.x : forwards_.y) > 0;
            const WallTree::CellId front = cell.lower + (is_lower_first ? 0 : 1);
            id = cell.lower + (is_lower_first ? 1 : 0);
            const Real middle = in_frame(to_real(middle_of(cell.box)) - eye_.centre);
            const bool is_along_x = is_split_in_x == (x_axis_.x != 0);
            const Real front_end = middle + high_margin();
            const Real back_begin = middle - low_margin();
            visit(front, low, is_along_x ? Real{front_end.x, high.y} : Real{high.x, front_end.y});
            low = is_along_x ? Real{back_begin.x, low.y} : Real{low.x, back_begin.y};
        }
    }

    [[nodiscard]] Real in_frame(Real step) const {
        return {dot(step, x_axis_), dot(step, y_axis_)};
    }

    /// `pseudo_angle`, for a direction in the frame that is not far from the quadrant.
    [[nodiscard]] static double angle_at(Real direction) {
        return direction.y / (direction.x + direction.y);
    }

    /// The angles of the rays from the origin that matter to the box between two corners.
    [[nodiscard]] std::pair<double, double> angles_of(Real low, Real high) const {
        const Real nearest{std::max(low.x, 0.0), std::max(low.y, 0.0)};
        const double begin = angle_at({high.x, nearest.y}) - 4 * overscan;
        const bool is_far = squared(nearest) > scan_.shadow_.length * scan_.shadow_.length;
        return {is_far ? std::max(begin, scan_.shadow_.angle - first_angle_) : begin,
                angle_at({nearest.x, high.y}) + 4 * overscan};
    }

    void note_beams(WallTree::CellId leaf, double begin, double end) {
        if (eye_.side != Side::none) {
            beams_.for_each_between(begin, end, [&](double from, double to) {
                scan_.cell_beams_.push_back({leaf, static_cast<float>(first_angle_ + from),
                                             static_cast<float>(first_angle_ + to)});
            });
        }
    }

    void look_into(const WallTree::Cell& leaf, bool is_near_eye) {
        ++scan_.leaves_;
        scan_.extent_ = enclosing(scan_.extent_, leaf.box);
        const std::size_t known = scan_.candidates_.size();
        look_at_arcs(leaf);
        const Occluders& occluders = tree_.occluders();
        const auto stop_at = [&](IdRange hull) { return stop_at_hull(occluders.corners_of(hull)); };
        if (is_near_eye || !std::ranges::all_of(occluders.hulls(leaf.occluders), stop_at)) {
            for (const Occluders::Segment& segment : occluders.segments(leaf.occluders)) {
                stop_at_segment(in_frame(segment.from - eye_.centre),
                                in_frame(segment.to - eye_.centre));
            }
        }
        drop_hidden(leaf, known);
    }

    void look_at_arcs(const WallTree::Cell& leaf) {
        // Most arcs face the wrong way, and which do is unpredictable. So they are picked out with
        // no branch, as many at a time as a mask holds.
        constexpr std::size_t batch = 16;
        const auto arcs = tree_.arcs(leaf);
        for (std::size_t first = 0; first < arcs.size(); first += batch) {
            Lanes facing = 0;
            for (std::size_t i = 0; i < std::min(batch, arcs.size() - first); ++i) {
                facing |= sides_facing(arcs[first + i]) << (2 * i);
            }
            while (facing != 0) {
                const std::size_t lane = take_lane(facing);
                look_at(leaf, arcs[first + lane / 2], both_sides[lane % 2]);
            }
        }
    }

    /// A bit for each of `both_sides`, if a tangent in this quadrant may have `arc` on that side.
    [[nodiscard]] Lanes sides_facing(const WallTree::ArcInCell& arc) const {
        const Real step = to_real(arc.corner.centre) - eye_.centre;
        const double squared_step = squared(step);
        if (arc.corner.radius == 0 && eye_.radius == 0) {
            const double length = std::sqrt(squared_step);
            const double least = arc.least_dot * length - tolerance;
            const double facing = cross(arc.middle, step);
            return (all_hold(-facing >= least) | all_hold(facing >= least) << 1) *
                   all_hold(dot(step, forwards_) >= 0.99 * length);
        }
        const auto faces = [&](double sign) {
            // As in `tangent_between`, with a heading that is `squared_step` long.
            const double across = arc.corner.radius * sign - eye_.lean();
            const double length = std::sqrt(std::max(squared_step - across * across, 0.0));
            const Real way = step * length - right_of(step) * across;
            return all_hold(length <= 1) |
                   all_hold(cross(arc.middle, way) * sign >=
                                arc.least_dot * squared_step - tolerance * length,
                            dot(way, forwards_) >= 0.99 * squared_step);
        };
        return faces(-1) | faces(1) << 1;
    }

    void look_at(const WallTree::Cell& leaf, const WallTree::ArcInCell& arc, Side side) {
        const Pivot corner{to_real(arc.corner.centre), static_cast<double>(arc.corner.radius),
                           side};
        const auto tangent = tangent_between(eye_, corner);
        if (!tangent || dot(tangent->heading, forwards_) < 0.5) {
            return;
        }
        const Real heading = tangent->heading;
        const double angle = angle_at(in_frame(heading));
        const double slack = 1e-9 + tolerance / std::max(tangent->length, 100 * tolerance);
        if (!beams_.any_between(angle - slack, angle + slack)) {
            return;
        }
        // A circle may be in several cells. Only at this one are the beams right for this place.
        const Real place = corner.place(heading);
        if (std::max({leaf.box.left - place.x, place.x - leaf.box.right, leaf.box.top - place.y,
                      place.y - leaf.box.bottom}) <= 1) {
            scan_.candidates_.push_back({*tangent, directed(arc.id, side), angle});
        }
    }

    /// Goes over the candidates of `leaf`, from `first` on, once its occluders have stopped their
    /// rays. Only where a ray was stopped does it matter which came first.
    void drop_hidden(const WallTree::Cell& leaf, std::size_t first) {
        std::vector<TangentCandidate>& candidates = scan_.candidates_;
        std::size_t kept = first;
        for (const TangentCandidate& candidate : std::span(candidates).subspan(first)) {
            const auto [heading, length] = candidate.tangent;
            const double angle = candidate.order;
            const Pivot corner = arcs_.pivot(candidate.target);
            if (!beams_.any_between(angle - same_heading, angle + same_heading) &&
                tree_.occluders().hide(leaf.occluders, leaf.box, corner.place(heading), heading,
                                       length)) {
                continue;
            }
            if (std::abs(cross(heading, rays_.first)) <= same_heading / 2 &&
                corner.side == eye_.side && dot(heading, rays_.first) > 0 &&
                can_pass(arcs_, candidate)) {
                cast_shadow(corner, angle, length);
            }
            candidates[kept++] = candidate;
        }
        candidates.resize(kept);
    }

    /// For a corner on the first ray. Its wall stops the rays that pass less than `depth` inside.
    void cast_shadow(const Pivot& corner, double angle, double length) {
        const Vec half = space_.body().half;
        const double depth = corner.radius > 0 ? corner.radius : std::min(half.x, half.y);
        const double reach = length + 2 * depth + 2;
        // A whole circle's last ray is its first again, and is not in this shadow.
        if (reach < scan_.shadow_.length && rays_.sweep < full_turn - 1) {
            scan_.shadow_ = {first_angle_ + angle + 10 * same_heading +
                                 depth / (reach + eye_.radius) / 4,
                             reach};
        }
    }

    /// The direction of the ray through `place`, which is in the frame and outside the eye.
    [[nodiscard]] Real heading_to(Real place) const {
        if (eye_.radius == 0) {
            return place;
        }
        return place * std::sqrt(squared(place) - eye_.radius * eye_.radius) +
               right_of(place) * eye_.radius;
    }

    /// False if the hull reaches so far behind the quadrant that it has no angles there.
    bool stop_at_hull(std::span<const Real> corners) {
        double begin = infinity;
        double end = -infinity;
        double least_ahead = infinity;
        for (const Real corner : corners) {
            const Real heading = heading_to(in_frame(corner - eye_.centre));
            least_ahead = std::min(least_ahead, heading.x + heading.y);
            begin = std::min(begin, angle_at(heading));
            end = std::max(end, angle_at(heading));
        }
        if (least_ahead > 0) {
            beams_.stop_between(begin, end);
        }
        return least_ahead > 0;
    }

    /// Its ends are in the frame.
    void stop_at_segment(Real from, Real to) {
        // One that is out of the rays' way stops none. An eye that is on a wall of no thickness
        // sees to both sides of it.
        const double reach = eye_.radius + occluder_depth;
        if (all_hold(std::max(from.x, to.x) > -1, std::max(from.y, to.y) > -1 - reach) == 0 ||
            squared(nearest_on_segment(from, to, {})) <= reach * reach) {
            return;
        }
        const Real a = heading_to(from);
        const Real b = heading_to(to);
        const bool is_a_ahead = a.x + a.y > 0;
        const bool is_b_ahead = b.x + b.y > 0;
        if (is_a_ahead && is_b_ahead) [[likely]] {
            beams_.stop_between(std::min(angle_at(a), angle_at(b)),
                                std::max(angle_at(a), angle_at(b)));
        } else if (is_a_ahead || is_b_ahead) {
            const double angle = angle_at(is_a_ahead ? a : b);
            if ((cross(a, b) > 0) == is_a_ahead) {
                beams_.stop_between(angle, infinity);
            } else {
                beams_.stop_between(-infinity, angle);
            }
        }
    }

    TangentScan& scan_;
    WallTree& tree_;
    Beams& beams_;
    const ShapeSpace& space_;
    ArcTable& arcs_;
    const Rays& rays_;
    Pivot eye_;
    /// The scan's angle at the x axis.
    double first_angle_;
    Real x_axis_;
    Real y_axis_;
    /// The sum of the two.
    Real forwards_;
};

bool TangentScan::scan(const ShapeSpace& space, ArcTable& arcs, const Rays& rays,
                       std::size_t most_leaves) {
    space.boxes().throw_if_stopped();
    candidates_.clear();
    cell_beams_.clear();
    extent_ = grown(box_round(rays.eye.centre, rays.eye.centre),
                    static_cast<std::int32_t>(rays.eye.radius));
    last_leaf_ = leaves_ + std::min(most_leaves, ~leaves_);
    shadow_ = {};

    const auto angle_at = [&](Real heading) {
        return pseudo_angle({heading.x, heading.y * turning_of(rays.eye)});
    };
    const double begin = angle_at(rays.first) - rays.slack - overscan;
    double end = angle_at(rays.last) + overscan;
    end += 4 * std::round((begin + rays.sweep * 4 / full_turn - end) / 4);
    const auto first = static_cast<int>(std::floor(begin + 2 * overscan));
    const int last = std::max(first, static_cast<int>(std::floor(end - 2 * overscan)));
    for (int quadrant = first; quadrant <= last; ++quadrant) {
        beams_.reset(quadrant == first ? begin - quadrant : 0,
                     quadrant == last ? end - quadrant : 1);
        Quarter(*this, space, arcs, rays, quadrant).visit_all();
        if (leaves_ >= last_leaf_) {
            return false;
        }
    }
    drop_those_in_line(candidates_, arcs, rays);
    return true;
}

void drop_those_in_line(std::vector<TangentCandidate>& tangents, const ArcTable& arcs,
                        const Rays& rays) {
    // The order begins at a heading that walls are unlikely to line up along.
    const Real base = rays.first - right_of(rays.first) * (0.0123456789 * turning_of(rays.eye));
    for (TangentCandidate& candidate : tangents) {
        const Real turned = relative_to(base, candidate.tangent.heading);
        candidate.order = pseudo_angle({turned.x, turned.y * turning_of(rays.eye)});
    }
    std::ranges::sort(tangents, [](const TangentCandidate& a, const TangentCandidate& b) {
        return a.order != b.order ? a.order < b.order : a.target < b.target;
    });
    tangents.erase(std::ranges::unique(tangents, {}, &TangentCandidate::target).begin(),
                   tangents.end());
    std::size_t kept = 0;
    for (std::size_t first = 0, end = 0; first < tangents.size(); first = end) {
        while (end < tangents.size() &&
               tangents[end].order - tangents[first].order <= same_heading) {
            ++end;
        }
        double nearest = infinity;
        for (std::size_t i = first; i < end && end - first > 1; ++i) {
            if (tangents[i].tangent.length < nearest && can_pass(arcs, tangents[i])) {
                nearest = tangents[i].tangent.length;
            }
        }
        for (std::size_t i = first; i < end; ++i) {
            if (tangents[i].tangent.length <= nearest + 1) {
                tangents[kept++] = tangents[i];
            }
        }
    }
    tangents.resize(kept);
}

std::size_t TangentScan::bytes() const {
    return tree_.bytes() + bytes_of(candidates_, cell_beams_);
}

} // namespace fourcorner::detail
