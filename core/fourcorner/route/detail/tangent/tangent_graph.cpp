#include <fourcorner/route/detail/tangent/tangent_graph.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/geometry/detail/clearance.hpp>

namespace fourcorner::detail {
namespace {

/// About 100 MB. Past it the graph starts again, which costs time and never changes an answer.
constexpr std::size_t link_budget = 2'000'000;

/// A scan of a whole arc that looks into more cells than this is given up, for one of only the
/// rays that the route in hand can take.
constexpr std::size_t leaves_for_a_whole_arc = 64;

/// Whether an arc of this angle stays within `tolerance` of its tangent.
bool is_flat(double angle, double radius) {
    return angle * angle * radius <= tolerance;
}

/// Whether, at offset 0, something touches a circle between two places beside it. A segment along
/// a line of no thickness cannot tell, since it might be on the line's other side.
bool has_contact_between(const ShapeSpace& space, Vec centre, std::int32_t radius, Real a, Real b) {
    const Piece disc{centre, centre, radius, 0, Piece::Kind::segment};
    const auto is_between = [&](const Piece& piece) {
        if (!is_barely_shut(disc, piece, {})) {
            return false;
        }
        const Real contact = squeeze_between(disc, piece, {}).at;
        return dot(a - contact, b - contact) < -tolerance * norm(b - a);
    };
    return space.body().is_point() &&
           std::ranges::any_of(space.pieces_near(box_round(a, b)), is_between);
}

/// Only the edges of a polygon are walls, so there are arcs inside it too.
bool is_in_a_polygon(const ShapeSpace& space, const Pivot& corner, const FreeArc& arc) {
    return !space.polygons_holding(corner.centre + arc.middle() * (corner.radius + tolerance / 8))
                .empty();
}

} // namespace

bool TangentGraph::refresh(const Space& space) {
    assert(&space.world() == &space_.boxes().world() && space.body() == space_.body());
    space_ = ShapeSpace(space);
    const EditLog& edits = space.data().edits;
    const bool was_edited = edits.now() != version_;
    const Box covered = scan_.tree()[WallTree::root].box;
    bool is_covered = true;
    const bool is_known = edits.since(version_, [&](const EditLog::Edit& edit) {
        is_covered = is_covered && enclosing(covered, space.wall_of(edit.box)) == covered;
        forget_near(space.wall_of(edit.box));
    });
    version_ = edits.now();
    // A long drag would otherwise leave a growing trail of arcs and links that no longer exist.
    constexpr std::size_t allowance = 10'000;
    if (!is_known || !is_covered || links_.size() > link_budget ||
        unused_ > links_.size() * 3 / 4 + arcs_.size() + allowance) {
        *this = TangentGraph(space);
        return true;
    }
    return was_edited;
}

void TangentGraph::forget_near(const Box& wall) {
    index_.unfinish();
    index_credit_ = first_index_credit;
    unindexed_.assign(1, WallTree::root);
    const Box changed = grown(arcs_.forget_near(wall), WallTree::cell_margin);
    unused_ += scan_.tree().forget(changed);
    for (DirectedArcId directed_arc = 0; directed_arc < extents_.size(); ++directed_arc) {
        if (touches(extents_[directed_arc], changed) &&
            adjacency_[directed_arc].least_entry != infinity &&
            (touches(arcs_.corner(directed_arc / 2).reach(), wall) ||
             index_.may_reach(scan_.tree(), directed_arc, pivot(directed_arc), changed))) {
            unused_ += adjacency_[directed_arc].links.size();
            adjacency_[directed_arc] = {};
            index_.forget(directed_arc);
        }
    }
}

std::optional<TangentGraph::Meeting> TangentGraph::meet(DirectedArcId directed_arc,
                                                        Real heading) const {
    const Pivot corner = pivot(directed_arc);
    const double progress = arc(directed_arc).progress(corner.side, heading);
    // A tangent to a sharp corner is tested for obstacles later, so a generous slack is safe there.
    const double slack = corner.radius == 0 ? bend_slack : tolerance / 16 / corner.radius;
    return arc(directed_arc).angle_off(progress) <= slack
               ? std::optional(Meeting(progress, heading))
               : std::nullopt;
}

std::optional<TangentGraph::Meeting> TangentGraph::meet(DirectedArcId directed_arc, Real heading,
                                                        Real place, TripEnd end) const {
    const FreeArc& span = arc(directed_arc);
    const Pivot corner = pivot(directed_arc);
    const Meeting at_first(0, span.first_heading(corner.side));
    const Meeting at_last(span.sweep, span.last_heading(corner.side));

    // Where the circle touches another wall, one free arc ends and the next begins. If both are the
    // same arc, a start there takes its first end and a goal its last, so that all of it is usable.
    const WallCorner& own = arcs_.corner(directed_arc / 2);
    if (own.radius > 0 && !span.is_whole_circle() && RealSegment::End::at(place).is_exact &&
        squared(rounded(place) - own.centre) == std::int64_t{own.radius} * own.radius) {
        const Meeting& far = end == TripEnd::start ? at_first : at_last;
        if (is_flat(norm(far.second - heading), corner.radius) &&
            !is_in_a_polygon(space_, corner, span)) {
            return far;
        }
    }
    if (const auto meeting = meet(directed_arc, heading)) {
        return meeting;
    }
    const double progress = span.progress(corner.side, heading);
    const double off = span.angle_off(progress);
    const Meeting& near = progress < 0 ? at_first : at_last;
    const bool is_near_enough = corner.radius == 0
                                    ? off * norm(place - corner.centre) <= tolerance
                                    : is_flat(off, corner.radius) &&
                                          !is_in_a_polygon(space_, corner, span) &&
                                          !has_contact_between(space_, own.centre, own.radius,
                                                               place, corner.place(near.second));
    return is_near_enough ? std::optional(near) : std::nullopt;
}

bool TangentGraph::is_clear(const Pivot& corner, Real heading, Real met, Real place,
                            TripEnd end) const {
    const auto is_clear_with = [&](const RealSegment::End& on_corner) {
        return space_.is_clear(end == TripEnd::start
                                   ? RealSegment{RealSegment::End::at(place), on_corner}
                                   : RealSegment{on_corner, RealSegment::End::at(place)});
    };
    // A way with no bend at its end is made a little longer, so that a line across that end counts.
    const double overshoot = (end == TripEnd::start ? 20 : -20) * tolerance;
    // A way that meets a circle off its tangent runs along a cusp, and does not bend there.
    if (corner.radius > 0 && met != heading) {
        return is_clear_with(
            {corner.place(met) + met * (space_.body().is_point() ? overshoot : 0)});
    }
    if (is_clear_with(corner.end(met))) {
        return true;
    }
    // Deep in a cusp the other wall is within `tolerance`, and so seems to seal the bend. The way
    // is tried again with no bend.
    const Real beyond = corner.place(met) + heading * overshoot;
    return corner.radius > 0 && norm(place - corner.centre) <= corner.radius + tolerance &&
           !has_contact_between(space_, rounded(corner.centre),
                                static_cast<std::int32_t>(corner.radius), place, beyond) &&
           is_clear_with({beyond});
}

Rays TangentGraph::rays_of(DirectedArcId directed_arc) const {
    const Pivot eye = pivot(directed_arc);
    const FreeArc& span = arc(directed_arc);
    return {eye, span.first_heading(eye.side), span.last_heading(eye.side), span.sweep};
}

IdRange TangentGraph::links_of(DirectedArcId directed_arc) {
    if (directed_arc >= adjacency_.size() || adjacency_[directed_arc].least_entry != -infinity) {
        scan_.scan(space_, arcs_, rays_of(directed_arc));
        adopt_scan(directed_arc, -infinity);
    }
    return adjacency_[directed_arc].links;
}

void TangentGraph::scan_after(TangentLink arrival) {
    if (arrival.entry <= 0 || arc(arrival.target).is_whole_circle()) {
        std::ignore = links_of(arrival.target);
        return;
    }
    Rays rays = rays_of(arrival.target);
    const bool is_new =
        arrival.target >= adjacency_.size() || adjacency_[arrival.target].least_entry == infinity;
    if (is_new && scan_.scan(space_, arcs_, rays, leaves_for_a_whole_arc)) {
        adopt_scan(arrival.target, -infinity);
        return;
    }
    rays.first = arrival.entry < rays.sweep ? arrival.tangent.heading : rays.last;
    rays.sweep -= arrival.entry;
    rays.slack = bend_slack;
    scan_.scan(space_, arcs_, rays);
    adopt_scan(arrival.target, arrival.entry);
}

void TangentGraph::adopt_scan(DirectedArcId directed_arc, double least_entry) {
    const std::size_t first = links_.size();
    for (const auto& [tangent, target, order] : scan_.candidates()) {
        const auto exit = meet(directed_arc, tangent.heading);
        if (const auto entry = exit ? meet(target, tangent.heading) : std::nullopt) {
            links_.push_back({tangent, exit->first, entry->first, target});
        }
    }
    const IdRange links = IdRange::tail(links_, first);
    if (!std::ranges::is_sorted(links.of(links_), {}, &TangentLink::exit)) {
        std::ranges::sort(links.of(links_), {}, &TangentLink::exit);
    }
    adjacency_.resize(2 * arcs_.size());
    extents_.resize(adjacency_.size());
    unused_ += adjacency_[directed_arc].links.size();
    adjacency_[directed_arc] = {links, least_entry};
    extents_[directed_arc] = scan_.extent();
    if (least_entry == -infinity) {
        index_.record(directed_arc, scan_.cell_beams());
    }
}

void TangentGraph::fill_index() {
    while (index_credit_ > 0 && !unindexed_.empty() && !index_.is_overfull() && has_room()) {
        const std::size_t work_before = scan_.work();
        const WallTree::Cell cell = scan_.tree().open(unindexed_.back(), space_, arcs_);
        // A stop may end these scans, so the cell stays on the list until they are done.
        for (std::size_t i = 0; i < cell.arcs.size(); ++i) {
            for (const Side side : both_sides) {
                std::ignore = links_of(directed(scan_.tree().arcs(cell)[i].id, side));
            }
        }
        unindexed_.pop_back();
        if (cell.state != WallTree::Cell::State::leaf) {
            unindexed_.insert(unindexed_.end(), {cell.lower, cell.lower + 1});
        }
        index_credit_ -= 1 + static_cast<std::int64_t>(scan_.work() - work_before);
    }
    if (unindexed_.empty() && !index_.is_overfull() && !index_.is_finished()) {
        index_.finish(scan_.tree());
    }
}

std::span<const TangentCandidate> TangentGraph::tangents_from(Real place) {
    fill_index();
    if (index_.is_finished() && index_.find_tangents(scan_.tree(), arcs_, place, looked_up_)) {
        return looked_up_;
    }
    const std::size_t work_before = scan_.work();
    scan_.scan(space_, arcs_, {{place}});
    index_credit_ += static_cast<std::int64_t>(scan_.work() - work_before);
    return scan_.candidates();
}

void TangentGraph::find_links_from(Real place, std::vector<TangentLink>& links) {
    links.clear();
    for (const auto& [tangent, target, order] : tangents_from(place)) {
        if (const auto entry = meet(target, tangent.heading, place, TripEnd::start)) {
            links.push_back({tangent, 0, entry->first, target});
        }
    }
}

bool TangentGraph::check(const Pivot& from, TangentLink& link) const {
    if (link.state == TangentLink::State::unchecked) {
        const Real heading = link.tangent.heading;
        const Pivot to = pivot(link.target);
        const bool is_open =
            from.side == Side::none
                ? is_clear(to, heading,
                           meet(link.target, heading, from.centre, TripEnd::start)->second,
                           from.centre, TripEnd::start)
                : space_.is_clear({from.end(heading), to.end(heading)});
        link.state = is_open ? TangentLink::State::clear : TangentLink::State::blocked;
    }
    return link.state == TangentLink::State::clear;
}

bool TangentGraph::complete(std::size_t most_links, const Progress& progress) {
    for (const Piece& piece : space_.pieces_near(everywhere)) {
        const Wall wall(piece, space_.body());
        for (const Vec corner :
             piece.owner == Piece::bounds ? std::span<const Vec>() : wall.corners()) {
            std::ignore = arcs_.arcs_of(space_, {corner, wall.radius()});
        }
    }
    for (DirectedArcId directed_arc = 0; directed_arc < 2 * arcs_.size(); ++directed_arc) {
        const auto [first, end] = links_of(directed_arc);
        assert(end == links_.size());
        std::uint32_t kept = first;
        for (std::uint32_t id = first; id < end; ++id) {
            if (check(pivot(directed_arc), links_[id])) {
                links_[kept++] = links_[id];
            }
        }
        links_.resize(kept);
        adjacency_[directed_arc].links.end = kept;
        if (links_.size() > std::min(most_links, link_budget) ||
            !progress.go_on(directed_arc, 2 * arcs_.size())) {
            return false;
        }
    }
    index_credit_ = std::numeric_limits<std::int64_t>::max() / 2;
    fill_index();
    return true;
}

bool TangentGraph::has_room() const {
    return links_.size() < link_budget * 3 / 4;
}

std::size_t TangentGraph::bytes() const {
    return arcs_.bytes() + scan_.bytes() + index_.bytes() +
           bytes_of(adjacency_, extents_, links_, unindexed_, looked_up_);
}

} // namespace fourcorner::detail
