#include <fourcorner/world/detail/cell_sweep.hpp>

#include <fourcorner/world/detail/free_space.hpp>

namespace fourcorner::detail {
namespace {

bool overlap(const CellPortal& a, const CellPortal& b) {
    return std::max(a.begin, b.begin) < std::min(a.end, b.end);
}

/// From 0 where `curve` is level at `point`, to 1 where it is vertical.
double steepness(const Curve& curve, Real point) {
    return std::abs(curve.radius > 0 ? unit(point - curve.centre).x
                                     : unit(curve.to - curve.from).y);
}

/// The top and the bottom corner of a slab at `x`. On a curve that is nearly vertical, the last
/// digit of `x` can move a corner far past the other curve and into its wall, so the steeper gives
/// way.
std::pair<Real, Real> corners_at(double x, const Curve& top, const Curve& bottom) {
    const Real upper{x, top.y_at(x)};
    const Real lower{x, bottom.y_at(x)};
    if (upper.y <= lower.y) {
        return {upper, lower};
    }
    const Real tip = steepness(top, upper) < steepness(bottom, lower) ? upper : lower;
    return {tip, tip};
}

} // namespace

void CellSweep::add_wall(const Wall& wall, double margin, Real shift) {
    const std::size_t first = curves_.size();
    add_outline(wall, margin, curves_);
    for (Curve& curve : std::span(curves_).subspan(first)) {
        curve = {curve.from + shift, curve.to + shift, curve.centre + shift, curve.radius};
    }
    ends_.push_back(curves_.size());
}

void CellSweep::find_strip_edges(const Cell& cell) {
    crossings_.clear();
    const auto is_outside = [&](const Curve& curve) {
        return std::max(curve.from.x, curve.to.x) < cell.low.x ||
               std::min(curve.from.x, curve.to.x) > cell.high.x ||
               std::max(curve.from.y, curve.to.y) < cell.low.y ||
               std::min(curve.from.y, curve.to.y) > cell.high.y;
    };
    near_curves_.assign({&ceiling_, &floor_});
    std::size_t first = 0;
    for (const std::size_t end : ends_) {
        const std::size_t of_other_walls = near_curves_.size();
        for (const Curve& curve : std::span(curves_).subspan(first, end - first)) {
            if (is_outside(curve)) {
                continue;
            }
            crossings_.insert(crossings_.end(), {curve.from, curve.to});
            for (std::size_t i = 0; i < of_other_walls; ++i) {
                add_crossings(curve, *near_curves_[i], crossings_);
            }
            near_curves_.push_back(&curve);
        }
        first = end;
    }
    strip_edges_.assign({cell.low.x, cell.high.x});
    for (const Real point : crossings_) {
        if (cell.low.x < point.x && point.x < cell.high.x) {
            strip_edges_.push_back(point.x);
        }
    }
    std::ranges::sort(strip_edges_);
    strip_edges_.erase(std::unique(strip_edges_.begin(), strip_edges_.end()), strip_edges_.end());
}

/// Finds the walls that reach into the cell at `x`, from the top down.
void CellSweep::find_covers(double x) {
    covers_.clear();
    std::size_t first = 0;
    for (const std::size_t end : ends_) {
        Cover cover;
        for (const Curve& curve : std::span(curves_).subspan(first, end - first)) {
            cover.top = curve.from.x <= x && x < curve.to.x ? &curve : cover.top;
            cover.bottom = curve.to.x <= x && x < curve.from.x ? &curve : cover.bottom;
        }
        first = end;
        if (cover.top && cover.bottom) {
            cover.top_y = cover.top->y_at(x);
            cover.bottom_y = cover.bottom->y_at(x);
            if (cover.bottom_y > ceiling_.from.y && cover.top_y < floor_.from.y) {
                covers_.push_back(cover);
            }
        }
    }
    std::ranges::stable_sort(covers_, {}, &Cover::top_y);
    covers_.push_back({floor_.from.y, floor_.from.y, &floor_, &floor_});
}

/// Each portal is clear of every wall above and below it, not only of the nearest. So however a
/// crossing was rounded, no portal leads through a wall.
void CellSweep::find_openings(double left, double right) {
    openings_.clear();
    Opening next{&ceiling_, nullptr, {ceiling_.from.y}, {ceiling_.from.y}};
    double covered_to = ceiling_.from.y;
    for (auto cover = covers_.begin(); cover != covers_.end(); ++cover) {
        if (cover->top_y > covered_to) {
            next.bottom = cover->top;
            next.left.end = next.right.end = infinity;
            for (const Cover& below : std::span(cover, covers_.end())) {
                next.left.end = std::min(next.left.end, below.top->y_at(left));
                next.right.end = std::min(next.right.end, below.top->y_at(right));
            }
            openings_.push_back(next);
        }
        if (cover->bottom_y > covered_to) {
            covered_to = cover->bottom_y;
            next.top = cover->bottom;
        }
        next.left.begin = std::max(next.left.begin, cover->bottom->y_at(left));
        next.right.begin = std::max(next.right.begin, cover->bottom->y_at(right));
    }
}

/// An opening between the same two curves as in the last strip goes on with the same slab.
void CellSweep::extend_slabs(double left, double right) {
    for (Opening& opening : openings_) {
        const auto same = std::ranges::find_if(last_openings_, [&](const Opening& last) {
            return last.top == opening.top && last.bottom == opening.bottom &&
                   overlap(last.right, opening.left);
        });
        if (same == last_openings_.end()) {
            require_room_for_patch(slabs_.size());
            Slab& added = slabs_.emplace_back(Slab{*opening.top, *opening.bottom});
            std::tie(added.top.from, added.bottom.from) =
                corners_at(left, *opening.top, *opening.bottom);
        }
        const std::uint32_t slab = same == last_openings_.end() ? joined_.add() : same->right.slab;
        std::tie(slabs_[slab].top.to, slabs_[slab].bottom.to) =
            corners_at(right, *opening.top, *opening.bottom);
        opening.left.slab = opening.right.slab = slab;
        for (const Opening& last : last_openings_) {
            if (overlap(last.right, opening.left)) {
                joined_.join(last.right.slab, slab);
            }
        }
    }
}

Portals CellSweep::sweep(const Cell& cell) {
    ceiling_ = {cell.low, {cell.high.x, cell.low.y}};
    floor_ = {{cell.low.x, cell.high.y}, cell.high};
    find_strip_edges(cell);

    Portals portals;
    const auto note_along = [](std::vector<CellPortal>& side, const CellPortal& portal) {
        if (!side.empty() && side.back().slab == portal.slab) {
            side.back().end = portal.end;
        } else {
            side.push_back(portal);
        }
    };
    openings_.clear();
    for (std::size_t i = 0; i + 1 < strip_edges_.size(); ++i) {
        const double left = strip_edges_[i];
        const double right = strip_edges_[i + 1];
        std::swap(openings_, last_openings_);
        find_covers(std::min((left + right) / 2, std::nextafter(right, left)));
        find_openings(left, right);
        extend_slabs(left, right);
        for (const Opening& opening : openings_) {
            if (i == 0) {
                portals.low[0].push_back(opening.left);
            }
            if (opening.top == &ceiling_) {
                note_along(portals.low[1], {left, right, opening.left.slab});
            }
            if (opening.bottom == &floor_) {
                note_along(portals.high[1], {left, right, opening.left.slab});
            }
        }
    }
    for (const Opening& opening : openings_) {
        portals.high[0].push_back(opening.right);
    }
    curves_.clear();
    ends_.clear();
    return portals;
}

void CellSweep::join(std::span<const CellPortal> one_side, std::span<const CellPortal> other_side) {
    auto a = one_side.begin();
    auto b = other_side.begin();
    while (a != one_side.end() && b != other_side.end()) {
        if (overlap(*a, *b)) {
            joined_.join(a->slab, b->slab);
        }
        ++(a->end < b->end ? a : b);
    }
}

TrapezoidalMap CellSweep::finish() && {
    return {std::move(slabs_), joined_.numbered()};
}

} // namespace fourcorner::detail
