#include <fourcorner/world/detail/trapezoidal_map.hpp>

#include <fourcorner/geometry/detail/clearance.hpp>
#include <fourcorner/world/detail/cell_sweep.hpp>
#include <fourcorner/world/detail/free_space.hpp>
#include <fourcorner/world/detail/solid_inside.hpp>

namespace fourcorner::detail {
namespace {

/// How far out from the true one a wall's outline is drawn. Above offset 0 every wall shrinks, and
/// at offset 0 it grows. But a circle always shrinks, so that the cusp beside a point where it
/// touches something keeps its full length.
double margin_for(const Piece& piece, const Body& body) {
    const bool is_circle = piece.radius > 0 && piece.a == piece.b;
    if (body.is_point() && !is_circle) {
        return TrapezoidalMap::outline_shift / 2;
    }
    return -TrapezoidalMap::outline_shift / (piece.radius + body.radius > 0 ? 1 : 2);
}

/// Halves the window, as a k-d tree does, until each cell has few walls in it.
class Subdivision {
public:
    Subdivision(const ShapeSpace& space, const Progress& progress)
        : space_(space), body_(space.body()), progress_(progress) {}

    [[nodiscard]] TrapezoidalMap map(const Box& window) && {
        std::vector<Piece> pieces = space_.pieces_near(window);
        // Sorting makes the map independent of earlier edits. Duplicates are dropped, since no
        // subdivision could separate them.
        const auto geometry = [](const Piece& piece) {
            return std::tuple(std::minmax(piece.a, piece.b), piece.radius,
                              piece.kind == Piece::Kind::box);
        };
        std::ranges::sort(pieces, {}, geometry);
        pieces.erase(std::ranges::unique(pieces, {}, geometry).begin(), pieces.end());
        std::ignore = visit(
            {to_real(Vec{window.left, window.top}), to_real(Vec{window.right, window.bottom})},
            pieces, 0, 1);
        TrapezoidalMap found = std::move(sweep_).finish();
        found.has_hairlines = has_hairlines_;
        return found;
    }

private:
    static constexpr std::size_t few_walls = 12;
    /// Where many long walls run together, halving a cell does not part them.
    static constexpr int most_idle_halvings = 6;

    /// Drops the pieces whose walls miss `cell`. False if one of them covers it.
    bool keep_those_in(const Cell& cell, std::span<const Piece> pieces,
                       std::vector<Piece>& kept) const {
        const Box box = box_round(cell.low, cell.high);
        const Real middle = midway(cell.low, cell.high);
        const double reach = norm(cell.high - middle) + 1;
        for (const Piece& piece : pieces) {
            const Box extent = space_.boxes().wall_of(piece.extent());
            if (!touches(extent, box)) {
                continue;
            }
            // Only a wall that is larger than the cell can cover it, or miss it by much.
            const bool is_large =
                std::max(extent.right - extent.left, extent.bottom - extent.top) > reach;
            const double distance = is_large ? Wall(piece, body_).distance(middle) : 0;
            if (distance < -reach) {
                return false;
            }
            if (distance <= reach) {
                kept.push_back(piece);
            }
        }
        return true;
    }

    [[nodiscard]] bool is_in_a_polygon(const Cell& cell, std::span<const Piece> parents) const {
        SolidInside inside(space_.boxes().data(), grown(box_round(cell.low, cell.high), 1),
                           parents.size());
        return std::ranges::any_of(
            parents, [&](const Piece& piece) { return inside.is_in_owner_of(piece); });
    }

    /// `share` is the part of the whole work that this cell stands for.
    Portals visit(const Cell& cell, std::span<const Piece> candidates, int idle_halvings,
                  double share) {
        space_.boxes().throw_if_stopped();
        std::vector<Piece> pieces;
        const bool is_covered = !keep_those_in(cell, candidates, pieces) ||
                                (pieces.size() > few_walls && is_in_a_polygon(cell, candidates));
        const Real size = cell.high - cell.low;
        const auto is_small = [&](const Piece& piece) {
            const Box extent = space_.boxes().wall_of(piece.extent());
            return extent.right - extent.left < size.x && extent.bottom - extent.top < size.y;
        };
        const bool is_idle = pieces.size() == candidates.size() &&
                             std::ranges::count_if(pieces, is_small) <= std::ptrdiff_t{few_walls};
        idle_halvings = is_idle ? idle_halvings + 1 : 0;
        if (is_covered || pieces.size() <= few_walls || idle_halvings > most_idle_halvings ||
            std::max(size.x, size.y) < 2) {
            report(share);
            return is_covered ? Portals{} : sweep(cell, pieces);
        }

        // Whole thousandths are where walls line up, so the cut keeps away from them.
        const std::size_t axis = size.x >= size.y ? 0 : 1;
        const auto along = axis == 0 ? &Real::x : &Real::y;
        Cell first = cell;
        Cell second = cell;
        first.high.*along = second.low.*along =
                                std::floor(cell.low.*along + size.*along / 2) + 0.37;
        Portals low = visit(first, pieces, idle_halvings, share / 2);
        Portals high = visit(second, pieces, idle_halvings, share / 2);
        sweep_.join(low.high.at(axis), high.low.at(axis));
        low.high.at(axis) = std::move(high.high.at(axis));
        for (const auto sides : {&Portals::low, &Portals::high}) {
            auto& side = (low.*sides).at(1 - axis);
            side.insert(side.end(), (high.*sides).at(1 - axis).begin(),
                        (high.*sides).at(1 - axis).end());
        }
        return low;
    }

    Portals sweep(const Cell& cell, std::span<const Piece> pieces) {
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            sweep_.add_wall({pieces[i], body_}, margin_for(pieces[i], body_));
            for (const Piece& other : pieces.first(i)) {
                preserve_tight_gap(pieces[i], other);
            }
        }
        return sweep_.sweep(cell);
    }

    /// The sweep shrinks or grows walls by a margin, which could change a very tight gap. If that
    /// would open a shut gap, this plugs it with a tiny wall. If it might shut an open one, this
    /// sets `has_hairlines_`.
    void preserve_tight_gap(const Piece& a, const Piece& b) {
        const Space& boxes = space_.boxes();
        if (!touches(boxes.wall_of(a.extent()), boxes.wall_of(b.extent()))) {
            return;
        }
        if (std::min(margin_for(a, body_), margin_for(b, body_)) < 0 &&
            is_barely_shut(a, b, body_)) {
            sweep_.add_wall(thin_wall({}, {}), tolerance / 2, squeeze_between(a, b, body_).at);
        } else if (body_.is_point() && !has_hairlines_ && a.a != b.b && a.b != b.a) {
            has_hairlines_ = Gauge({}).estimate(a, b) < tolerance && !is_shut(a, b, body_);
        }
    }

    void report(double share) {
        done_ += share;
        if (++cells_ % 1024 == 0) {
            progress_.reach(std::min(done_, 1.0));
        }
    }

    const ShapeSpace& space_;
    Body body_;
    const Progress& progress_;
    CellSweep sweep_;
    std::size_t cells_ = 0;
    double done_ = 0;
    bool has_hairlines_ = false;
};

/// Drops the regions that are inside polygons, since only their edges are walls. At offset 0 it
/// also drops the specks that shrinking leaves where circles close in on one point.
void drop_solid_regions(const ShapeSpace& space, TrapezoidalMap& map) {
    std::vector<const Slab*> largest;
    for (std::size_t i = 0; i < map.slabs.size(); ++i) {
        if (map.region_of[i] == largest.size()) {
            largest.push_back(&map.slabs[i]);
        } else if (map.slabs[i].room() > largest[map.region_of[i]]->room()) {
            largest[map.region_of[i]] = &map.slabs[i];
        }
    }
    constexpr std::uint32_t dropped = ~std::uint32_t{0};
    std::vector<std::uint32_t> renumbered;
    std::uint32_t regions = 0;
    for (const Slab* slab : largest) {
        space.boxes().throw_if_stopped();
        const bool is_solid = (space.body().is_point() && slab->room() < 10 * tolerance) ||
                              !space.polygons_holding(slab->middle()).empty();
        renumbered.push_back(is_solid ? dropped : regions++);
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < map.slabs.size(); ++i) {
        map.slabs[kept] = map.slabs[i];
        map.region_of[kept] = renumbered[map.region_of[i]];
        kept += map.region_of[kept] == dropped ? 0U : 1U;
    }
    map.slabs.resize(kept);
    map.region_of.resize(kept);
}

} // namespace

Slab Slab::of(const Box& box) {
    const auto side_at = [&](std::int32_t y) {
        return Curve{to_real(Vec{box.left, y}), to_real(Vec{box.right, y})};
    };
    return {side_at(box.top), side_at(box.bottom)};
}

Box Slab::extent() const {
    const auto inwards = [](double low, double high) {
        return std::pair{rounded({std::floor(low + tolerance), 0}).x,
                         rounded({std::ceil(high - tolerance), 0}).x};
    };
    const auto [left, right] = inwards(top.from.x, top.to.x);
    const auto [upper, lower] =
        inwards(std::min(top.from.y, top.to.y), std::max(bottom.from.y, bottom.to.y));
    return spanning({left, upper}, {right, lower});
}

double Slab::area() const {
    return bottom.area_from(top.from.y) - top.area_from(top.from.y);
}

Real Slab::middle() const {
    const double x = midway(top.from, top.to).x;
    return {x, (top.y_at(x) + bottom.y_at(x)) / 2};
}

double Slab::room() const {
    const double x = midway(top.from, top.to).x;
    return std::min(top.to.x - top.from.x, bottom.y_at(x) - top.y_at(x));
}

Real Slab::nearest(Real target, Real tie_break) const {
    if (top.from.x <= target.x && target.x <= top.to.x && top.y_at(target.x) <= target.y &&
        target.y <= bottom.y_at(target.x)) {
        return target;
    }
    // The curves come first, since they have heeded `tie_break`.
    Real best = top.nearest(target, tie_break);
    for (const Curve& side : {bottom, Curve{top.from, bottom.from}, Curve{top.to, bottom.to}}) {
        const Real place = side.nearest(target, tie_break);
        best = norm(place - target) < norm(best - target) - tolerance / 100 ? place : best;
    }
    return best;
}

TrapezoidalMap trapezoidal_map(const ShapeSpace& space, const Box& window,
                               const Progress& progress) {
    TrapezoidalMap map = Subdivision(space, progress).map(window);
    drop_solid_regions(space, map);
    return map;
}

TrapezoidalMap local_map(const Space& space, const Box& window) {
    if (!is_rectilinear(space)) {
        return trapezoidal_map(ShapeSpace(space), window);
    }
    FreeSpace found = free_space(space, window);
    TrapezoidalMap map{.slabs = {}, .region_of = std::move(found.region_of)};
    std::ranges::transform(found.patches, std::back_inserter(map.slabs), Slab::of);
    return map;
}

} // namespace fourcorner::detail
