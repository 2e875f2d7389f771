#include <fourcorner/route/detail/tangent/arc_path.hpp>

namespace fourcorner::detail {
namespace {

/// Walks arcs along their tangents, halving each until its legs are short and clear.
class ArcFlattener {
public:
    ArcFlattener(const ShapeSpace& space, double widest_angle, std::vector<Real>& places)
        : space_(space), widest_angle_(widest_angle), places_(places) {}

    /// Adds the places where the tangents meet, for the part of an arc between two headings.
    void add(const Turn& turn, Real in, Real out, double angle) {
        const Pivot& pivot = turn.pivot;
        if (angle <= widest_angle_) {
            const Real meeting =
                pivot.centre - right_of(in + out) * (pivot.lean() / (1 + dot(in, out)));
            if (turn.has_room || norm(meeting - pivot.centre) - pivot.radius <= 0.5 ||
                (is_clear(pivot.place(in), meeting) && is_clear(meeting, pivot.place(out)))) {
                places_.push_back(meeting);
                return;
            }
        }
        const Real halfway = halfway_round(in, out, angle, pivot.side);
        add(turn, in, halfway, angle / 2);
        add(turn, halfway, out, angle / 2);
    }

private:
    [[nodiscard]] bool is_clear(Real from, Real to) const {
        return space_.is_clear({{from}, {to}});
    }

    const ShapeSpace& space_;
    double widest_angle_;
    std::vector<Real>& places_;
};

/// Whether a path from `before` to `after` runs straight past `place`.
bool is_passed(Real before, Real place, Real after) {
    return squared(nearest_on_segment(before, after, place) - place) < tolerance * tolerance / 100;
}

} // namespace

double length_of(std::span<const Turn> path) {
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        length += norm(path[i].first_place() - path[i - 1].last_place()) +
                  path[i].pivot.radius * std::abs(path[i].angle);
    }
    return length;
}

std::vector<Position> waypoints_of(const ShapeSpace& space, std::span<const Turn> path) {
    double along_arcs = 0;
    for (const Turn& turn : path) {
        along_arcs += turn.pivot.radius * std::abs(turn.angle);
    }
    // The two tangents of an arc of angle a are longer than it by a share of about a squared
    // over 12.
    constexpr double excess = 0.00045;
    const double widest =
        along_arcs > 0 ? std::sqrt(12 * excess * length_of(path) / along_arcs) : 0;
    std::vector<Real> places;
    places.reserve(along_arcs > 0 ? 4 * path.size() : path.size());
    ArcFlattener flattener(space, std::min(widest, 0.4), places);
    for (const Turn& turn : path) {
        if (turn.pivot.radius == 0 || turn.angle == 0) {
            places.push_back(turn.first_place());
        } else {
            flattener.add(turn, turn.in, turn.out, turn.angle);
        }
    }

    std::vector<Position> waypoints;
    waypoints.reserve(places.size());
    waypoints.push_back(to_position(places.front()));
    Real last = places.front();
    for (std::size_t i = 1; i < places.size(); ++i) {
        if (i + 1 < places.size() ? !is_passed(last, places[i], places[i + 1])
                                  : places[i] != last) {
            waypoints.push_back(to_position(last = places[i]));
        }
    }
    return waypoints;
}

} // namespace fourcorner::detail
