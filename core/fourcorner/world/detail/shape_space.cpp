#include <fourcorner/world/detail/shape_space.hpp>

#include <fourcorner/geometry/detail/clearance.hpp>
#include <fourcorner/world/detail/neighbourhood.hpp>
#include <fourcorner/world/detail/seal_finder.hpp>

#include <utility>

namespace fourcorner::detail {
namespace {

/// At offset 0, a segment that sets out along a polygon's edge has to keep to the outside of it.
/// False if the segment sets out into a polygon.
bool note_insides_at_start(const ShapeSpace& space, const RealSegment& segment, SealFinder& seals) {
    if (segment.from.corner != Side::none || !segment.from.is_exact) {
        return true;
    }
    const Neighbourhood around(space, rounded(segment.from.place));
    if (!around.is_on_an_edge()) {
        return true;
    }
    const Real step = segment.to.place - segment.from.place;
    // A segment whose end is not whole runs along an outline if that end is on it. Otherwise it is
    // in the sector to one side of the outline that is nearest to its heading.
    const Vec heading = segment.is_exact() ? rounded(segment.to.place) - rounded(segment.from.place)
                                           : around.outline_heading_nearest(step);
    const double across = segment.is_exact() ? 0 : cross(unit(to_real(heading)), step);
    if (std::abs(across) > tolerance) {
        return !around.is_in_polygon(heading, across < 0 ? Side::left : Side::right);
    }
    const bool left = around.is_in_polygon(heading, Side::left);
    const bool right = around.is_in_polygon(heading, Side::right);
    if (left != right) {
        seals.add_at_start(left ? Side::left : Side::right);
    }
    return !left || !right;
}

/// Whether the wall of `piece` is plainly clear of the segment from `from` along `step`: it lies to
/// one side of the segment's line, or the segment lies to one side of its line.
bool is_well_apart(const Piece& piece, const Body& body, Real from, Real step) {
    const Real reach = to_real(body.half + Vec{piece.radius + 1, piece.radius + 1});
    const auto are_to_one_side = [&](Real line, Real a, Real b) {
        const double margin = reach.x * std::abs(line.y) + reach.y * std::abs(line.x);
        const auto [least, most] = std::minmax({cross(line, a), cross(line, b)});
        return least > margin || most < -margin;
    };
    const Real a = to_real(piece.a) - from;
    const Real b = to_real(piece.b) - from;
    return piece.kind != Piece::Kind::box &&
           (are_to_one_side(step, a, b) ||
            are_to_one_side(to_real(piece.b - piece.a), a, a - step));
}

/// By the even-odd rule.
bool is_inside(const Polygon& polygon, Real point) {
    bool is_odd = false;
    Piece edge{{}, to_vec(polygon.points.back()), 0, 0, Piece::Kind::edge};
    for (const Point next : polygon.points) {
        edge.a = std::exchange(edge.b, to_vec(next));
        is_odd = is_odd != edge.is_edge_right_of(point);
    }
    return is_odd;
}

} // namespace

bool fits_at(const Space& space, Vec point) {
    return is_rectilinear(space) ? space.is_free(point) : ShapeSpace(space).is_free(point);
}

bool can_walk(const Space& space, const Leg& leg) {
    if (is_rectilinear(space)) {
        return space.is_clear(leg);
    }
    const ShapeSpace shapes(space);
    return shapes.is_free(leg.from) && shapes.is_clear({RealSegment::End::at(to_real(leg.from)),
                                                        RealSegment::End::at(to_real(leg.to))});
}

std::vector<Piece> ShapeSpace::pieces_near(const Box& area) const {
    std::vector<Piece> pieces;
    const Box reach = space_.wall_of(area);
    std::ignore = any_piece([&](const BoxNode& node) { return node.lanes_touching(reach); },
                            [&](const Piece& piece) {
                                pieces.push_back(piece);
                                return false;
                            });
    return pieces;
}

std::vector<ObstacleId> ShapeSpace::polygons_holding(Real point) const {
    // A polygon with more points than this is left to the index, which finds its edges along a ray
    // to the right. That need only get out of the bounding boxes that hold the point.
    constexpr std::size_t few_points = 32;
    const WorldData& data = space_.data();
    Box ray = box_round(point, point);
    std::vector<ObstacleId> holding;
    std::vector<ObstacleId> round_it;
    data.obstacles.for_each_touching(box_round(point, point), [&](const Box& box, ObstacleId id) {
        const auto* polygon = data.shapes.has(id) && id == only_.value_or(id)
                                  ? std::get_if<Polygon>(&data.shapes.shape(id))
                                  : nullptr;
        if (polygon && polygon->points.size() > few_points) {
            round_it.push_back(id);
            ray.right = std::max(ray.right, box.right);
        } else if (polygon && is_inside(*polygon, point)) {
            holding.push_back(id);
        }
    });
    std::ranges::sort(round_it);
    std::vector<bool> is_odd(round_it.size());
    if (!round_it.empty()) {
        data.shapes.tree().for_each_touching(ray, [&](const Box& /*box*/, std::uint32_t id) {
            const Piece& piece = data.shapes.piece(id);
            const auto owner = std::ranges::lower_bound(round_it, piece.owner);
            if (owner != round_it.end() && *owner == piece.owner && piece.is_edge_right_of(point)) {
                is_odd[static_cast<std::size_t>(owner - round_it.begin())].flip();
            }
        });
    }
    for (std::size_t i = 0; i < round_it.size(); ++i) {
        if (is_odd[i]) {
            holding.push_back(round_it[i]);
        }
    }
    std::ranges::sort(holding);
    return holding;
}

bool ShapeSpace::is_free(Vec point) const {
    const Box reach = space_.wall_of(box_at(point));
    const Wall place = thin_wall(point, point);
    const Contact too_near = body().is_point() ? Contact::touch : Contact::overlap;
    const auto is_too_near = [&](const Piece& piece) {
        return !is_well_apart(piece, body(), to_real(point), {}) &&
               contact_of({piece, body()}, place) <= too_near;
    };
    if (any_piece([&](const BoxNode& node) { return node.lanes_touching(reach); }, is_too_near)) {
        return body().is_point() && Neighbourhood(*this, point).has_free_side();
    }
    return polygons_holding(to_real(point)).empty();
}

bool ShapeSpace::is_clear(const RealSegment& segment) const {
    const Real from = segment.from.place;
    const Real to = segment.to.place;
    if (squared(to - from) < tolerance * tolerance) {
        return true;
    }
    SealFinder seals(segment, body());
    bool may_start_on_an_edge = false;
    const auto is_in_the_way = [&](const Piece& piece) {
        if (is_well_apart(piece, body(), from, to - from)) {
            return false;
        }
        may_start_on_an_edge =
            may_start_on_an_edge || (body().is_point() && !is_well_apart(piece, body(), from, {}));
        const Wall wall(piece, body());
        if (body().is_point() && wall.is_sharp()) {
            return !seals.add_sharp(piece, wall);
        }
        const double distance = wall.distance(from, to, tolerance);
        if (std::abs(distance) > tolerance) {
            return distance < 0;
        }
        seals.add_grazed(piece);
        return segment.is_exact() &&
               contact_of(wall, thin_wall(rounded(from), rounded(to))) == Contact::overlap;
    };
    return !any_piece(lanes_along(from, to, body().half), is_in_the_way) &&
           (!may_start_on_an_edge || note_insides_at_start(*this, segment, seals)) &&
           !seals.is_sealed();
}

} // namespace fourcorner::detail
