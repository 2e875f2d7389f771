#include <fourcorner/route/detail/tangent/free_arcs.hpp>

#include <fourcorner/geometry/detail/outline.hpp>

namespace fourcorner::detail {
namespace {

/// A direction from the centre at which the circle may change from free to covered.
struct Breakpoint {
    Real direction;
    /// A line of no thickness crosses the circle here.
    bool is_cut = false;
};

/// Joins up the breakpoints, and the stretches between them, whose directions pass `is_free`.
template <class IsFree>
std::vector<FreeArc> arcs_between(std::vector<Breakpoint> breakpoints, const IsFree& is_free) {
    // With these, no stretch is more than a quarter turn.
    breakpoints.insert(breakpoints.end(), {{{1, 0}}, {{0, 1}}, {{-1, 0}}, {{0, -1}}});
    std::ranges::sort(breakpoints, {}, [](const Breakpoint& breakpoint) {
        return std::tuple(pseudo_angle(breakpoint.direction), breakpoint.direction,
                          breakpoint.is_cut);
    });
    const std::size_t count = breakpoints.size();
    std::vector<bool> is_free_after(count);
    for (std::size_t i = 0; i < count; ++i) {
        is_free_after[i] =
            is_free(unit(breakpoints[i].direction + breakpoints[(i + 1) % count].direction));
    }
    const auto continues_at = [&](std::size_t i) {
        return is_free_after[(i + count - 1) % count] && is_free_after[i % count] &&
               !breakpoints[i % count].is_cut;
    };

    std::vector<FreeArc> arcs;
    for (std::size_t first = 0; first < count; ++first) {
        const Real begin = breakpoints[first].direction;
        if (is_free_after[first] && !continues_at(first)) {
            FreeArc& arc = arcs.emplace_back(FreeArc{begin, begin});
            for (std::size_t i = first + 1; i == first + 1 || continues_at(i - 1); ++i) {
                const Real turned = relative_to(arc.last, breakpoints[i % count].direction);
                arc.sweep += angle_of({turned.x, std::abs(turned.y)});
                arc.last = breakpoints[i % count].direction;
            }
            arc.sweep = std::min(arc.sweep, std::nextafter(full_turn, 0.0));
        }
    }
    if (arcs.empty() && is_free_after.front()) {
        arcs.push_back({{1, 0}, {1, 0}, full_turn});
    }
    return arcs;
}

/// The narrowest wedge at a corner that holds all that is solid there. Exact.
class SolidWedge {
public:
    /// Widens it to hold the direction `spoke`.
    void take_in(Vec spoke) {
        if (first_ == Vec{}) {
            first_ = last_ = spoke;
        } else if (cross(first_, spoke) > 0 && cross(last_, spoke) > 0) {
            last_ = spoke;
        } else if (cross(spoke, first_) > 0 && cross(spoke, last_) > 0) {
            first_ = spoke;
        } else {
            is_convex_ = is_convex_ && holds(spoke);
        }
    }

    /// Widens it to hold the core of `wall`, which has `centre` on its outline.
    void take_in_core(const Wall& wall, Vec centre) {
        for (const Vec corner : wall.corners()) {
            take_in(corner - centre);
        }
    }

    [[nodiscard]] bool holds(Vec spoke) const {
        return spoke == Vec{} || (cross(first_, spoke) >= 0 && cross(spoke, last_) >= 0 &&
                                  (dot(first_, spoke) > 0 || dot(last_, spoke) > 0));
    }

    /// Whether it is less than half a turn, so that a route can bend round it.
    [[nodiscard]] bool is_convex() const { return is_convex_; }

    /// The directions that are at least a quarter turn from all of a convex wedge.
    [[nodiscard]] FreeArc arc() const {
        if (first_ == Vec{}) {
            return {{1, 0}, {1, 0}, full_turn};
        }
        return {right_of(unit(to_real(last_))), right_of(unit(to_real(first_))) * -1,
                angle_of({-static_cast<double>(dot(first_, last_)),
                          static_cast<double>(cross(first_, last_))})};
    }

private:
    /// Its two sides, clockwise on the screen. They are zero while it is empty.
    Vec first_;
    Vec last_;
    bool is_convex_ = true;
};

/// How `point` meets the core of `wall`. Exact.
Contact contact_with_core(const Wall& wall, Vec point) {
    std::int64_t beyond = cross(point - wall.corner(0), wall.side(0));
    for (std::size_t i = 1; i < wall.size(); ++i) {
        beyond = std::max(beyond, cross(point - wall.corner(i), wall.side(i)));
    }
    if (beyond == 0) {
        return Contact::touch;
    }
    return beyond < 0 ? Contact::overlap : Contact::apart;
}

bool has_corner(const Wall& wall, Vec centre, std::int32_t radius) {
    return wall.radius() == radius && std::ranges::count(wall.corners(), centre) > 0;
}

/// The direction into a round wall from `point`, which is on its outline.
Vec inwards_from(const Wall& wall, Vec point) {
    for (std::size_t i = 0; i < wall.size(); ++i) {
        if (cross(point - wall.corner(i), wall.side(i)) > 0 &&
            dot(point - wall.corner(i), wall.side(i)) > 0 &&
            dot(point - wall.corner(i + 1), wall.side(i)) < 0) {
            return right_of(wall.side(i));
        }
    }
    return std::ranges::min(wall.corners(), {},
                            [&](Vec corner) { return squared(corner - point); }) -
           point;
}

/// At offset 0 a route must go round all that touches the corner. Above it, a route may also pass
/// between walls that only touch, so each wall with a corner here has arcs of its own.
void add_arcs_of_sharp_corner(const Body& body, std::span<const Piece> near, Vec centre,
                              std::vector<FreeArc>& arcs) {
    std::vector<Wall> touching;
    touching.reserve(near.size());
    for (const Piece& piece : near) {
        const Wall wall(piece, body);
        const Contact contact = wall.is_sharp() ? contact_with_core(wall, centre)
                                                : contact_of(wall, thin_wall(centre, centre));
        if (contact == Contact::overlap) {
            return;
        }
        if (contact == Contact::touch) {
            touching.push_back(wall);
        }
    }
    const auto known = std::ssize(arcs);
    for (const Wall& own : touching) {
        if (!has_corner(own, centre, 0)) {
            continue;
        }
        SolidWedge wedge;
        for (const Wall& wall : touching) {
            if (body.is_point() || &wall == &own || contact_of(wall, own) == Contact::overlap) {
                wall.is_sharp() ? wedge.take_in_core(wall, centre)
                                : wedge.take_in(inwards_from(wall, centre));
            }
        }
        if (wedge.is_convex()) {
            arcs.push_back(wedge.arc());
        }
        if (body.is_point()) {
            return;
        }
    }
    const auto ends = [](const FreeArc& arc) { return std::pair(arc.first, arc.last); };
    std::ranges::sort(arcs.begin() + known, arcs.end(), {}, ends);
    arcs.erase(std::ranges::unique(arcs.begin() + known, arcs.end(), {}, ends).begin(), arcs.end());
}

/// The step from `centre` to where `line` crosses the circle of `radius`, at the end of the chord
/// that is nearer to `place`.
Real end_of_chord(const Piece& line, Vec centre, double radius, Real place) {
    const Real heading = unit(to_real(line.b - line.a));
    const double across =
        static_cast<double>(cross(line.b - line.a, line.a - centre)) / norm(line.b - line.a);
    const double half_chord = std::sqrt(std::max((radius - across) * (radius + across), 0.0));
    return right_of(heading) * across +
           heading * std::copysign(half_chord, dot(place - to_real(centre), heading));
}

/// It follows a circle a little larger than the corner's. That leaves free the places where the
/// corner's own wall, or one flush with it, meets the circle. And it covers a place where another
/// wall shuts the way by only a hair.
std::vector<FreeArc> arcs_of_crowded_corner(const Body& body, std::span<const Piece> near,
                                            Vec centre, std::int32_t radius) {
    const Piece disc{centre, centre, radius, 0, Piece::Kind::segment};
    const Wall circle(disc, {});
    constexpr double margin = tolerance / 8;
    std::vector<Curve> quarters;
    add_outline(circle, margin, quarters);

    std::vector<Wall> walls;
    // The larger circle reaches through a line that touches the true one.
    std::vector<Wall> touching_lines;
    std::vector<Breakpoint> breakpoints;
    for (const Piece& piece : near) {
        const Wall wall(piece, body);
        const Contact contact = contact_of(wall, circle);
        if (contact == Contact::apart || (contact == Contact::touch && !body.is_point())) {
            continue;
        }
        walls.push_back(wall);
        const bool is_line = wall.is_sharp() && wall.is_flat();
        if (is_line && contact == Contact::touch) {
            touching_lines.push_back(wall);
        }
        std::vector<Curve> outline;
        add_outline(wall, 0, outline);
        std::vector<Real> crossings;
        for (const Curve& curve : outline) {
            for (const Curve& quarter : quarters) {
                add_crossings(curve, quarter, crossings);
            }
        }
        // A line cuts the true circle, or else one arc would reach a little way through it.
        const bool is_secant = is_line && contact == Contact::overlap;
        for (const Real crossing : crossings) {
            const Real step = is_secant ? end_of_chord(piece, centre, radius, crossing)
                                        : crossing - to_real(centre);
            breakpoints.push_back({unit(step), wall.is_sharp()});
        }
    }
    return arcs_between(breakpoints, [&](Real direction) {
        const Real place = to_real(centre) + direction * (radius + margin);
        return std::ranges::none_of(walls,
                                    [&](const Wall& wall) { return wall.distance(place) < 0; }) &&
               std::ranges::none_of(touching_lines, [&](const Wall& line) {
                   return line.distance(to_real(centre), place, 0) <= 0;
               });
    });
}

/// Most round corners need no circles crossed: all the walls near them lie in the wedge of those
/// that meet at the centre.
void add_arcs_of_round_corner(const Body& body, std::span<const Piece> near, Vec centre,
                              std::int32_t radius, std::vector<FreeArc>& arcs) {
    SolidWedge wedge;
    for (const Piece& piece : near) {
        const Wall wall(piece, body);
        const Contact contact =
            wall.radius() < radius ? Contact::apart : contact_with_core(wall, centre);
        if (contact == Contact::overlap || (contact == Contact::touch && wall.radius() > radius)) {
            return;
        }
        if (contact == Contact::touch) {
            wedge.take_in_core(wall, centre);
        }
    }
    if (!wedge.is_convex()) {
        return;
    }
    const auto keeps_away = [&](const Piece& piece) {
        const Wall wall(piece, body);
        const auto is_in_wedge = [&](Vec corner) { return wedge.holds(corner - centre); };
        return (wall.radius() <= radius && std::ranges::all_of(wall.corners(), is_in_wedge)) ||
               wall.distance(to_real(centre)) > reach_of_corner(radius);
    };
    if (std::ranges::all_of(near, keeps_away)) {
        arcs.emplace_back(wedge.arc()).has_room = true;
    } else {
        std::ranges::copy(arcs_of_crowded_corner(body, near, centre, radius),
                          std::back_inserter(arcs));
    }
}

} // namespace

void add_free_arcs(const Body& body, std::span<const Piece> near, Vec centre, std::int32_t radius,
                   std::vector<FreeArc>& arcs) {
    const std::size_t known = arcs.size();
    if (radius == 0) {
        add_arcs_of_sharp_corner(body, near, centre, arcs);
    } else {
        add_arcs_of_round_corner(body, near, centre, radius, arcs);
    }
    for (FreeArc& arc : std::span(arcs).subspan(known)) {
        arc.owner = Piece::bounds;
        for (const Piece& piece : near) {
            if (piece.owner < arc.owner && has_corner({piece, body}, centre, radius)) {
                arc.owner = piece.owner;
            }
        }
    }
}

} // namespace fourcorner::detail
