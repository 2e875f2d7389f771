#include <fourcorner/route/detail/tangent/tangent_graph.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/geometry/detail/clearance.hpp>
#include <fourcorner/route/detail/corners.hpp>

namespace fourcorner::detail {
namespace {

/// About 150 MB. Past it the graph starts again, which costs time and never changes an answer.
constexpr std::size_t link_budget = 2'000'000;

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
    const Real middle =
        arc.first * std::cos(arc.sweep / 2) + right_of(arc.first) * std::sin(arc.sweep / 2);
    return !space.polygons_holding(corner.centre + middle * (corner.radius + tolerance / 8))
                .empty();
}

/// Puts links in order of `exit`, and keeps one of those that several walls share.
void sort_links(std::vector<TangentLink>& links, std::size_t first) {
    const auto target = [](const TangentLink& link) {
        return std::tuple(link.exit, link.to.centre, link.to.radius, link.to.side);
    };
    const auto fresh = std::span(links).subspan(first);
    std::ranges::sort(
        fresh, {}, [&](const TangentLink& link) { return std::pair(target(link), link.to.owner); });
    links.resize(links.size() - std::ranges::unique(fresh, {}, target).size());
}

} // namespace

std::size_t TangentGraph::CornerHash::operator()(const CornerKey& corner) const {
    return static_cast<std::size_t>(hash_of(corner.first) >> 32) +
           static_cast<std::size_t>(corner.second);
}

bool TangentGraph::refresh(const Space& space) {
    assert(&space.world() == &space_.boxes().world() && space.body() == space_.body());
    space_ = ShapeSpace(space);
    const EditLog& edits = space.data().edits;
    const bool was_edited = edits.now() != version_;
    const bool is_known = edits.since(
        version_, [&](const EditLog::Edit& edit) { forget_near(space.wall_of(edit.box)); });
    // A long drag would otherwise leave a growing trail of arcs and links that no longer exist.
    constexpr std::size_t allowance = 10'000;
    if (!is_known || links_.size() > link_budget ||
        stale_links_ > links_.size() * 3 / 4 + allowance) {
        *this = TangentGraph(space);
    }
    version_ = edits.now();
    return was_edited;
}

void TangentGraph::forget_near(const Box& wall) {
    std::erase_if(corners_, [&](const auto& corner) {
        const auto& [centre, radius] = corner.first;
        const bool is_near = touches(wall, grown(box_at(centre), radius + 1));
        for (std::uint32_t i = corner.second.first; is_near && i < corner.second.second; ++i) {
            arcs_[i].is_stale = true;
        }
        return is_near;
    });
    for (DirectedArcId directed_arc = 0; directed_arc < adjacency_.size(); ++directed_arc) {
        AdjacencyList& list = adjacency_[directed_arc];
        if (list.first == AdjacencyList::unscanned) {
            continue;
        }
        if (arcs_[directed_arc / 2].is_stale || touches(list.extent, wall)) {
            stale_links_ += list.end - list.first;
            list = {};
            continue;
        }
        for (TangentLink& link : std::span(links_).subspan(list.first, list.end - list.first)) {
            if (link.is_known_clear() && arcs_[link.target / 2].is_stale) {
                link.target = TangentLink::unchecked;
            }
        }
    }
}

std::pair<std::uint32_t, std::uint32_t> TangentGraph::arcs_of(Vec centre, std::int32_t radius) {
    if (const auto known = corners_.find({centre, radius}); known != corners_.end()) {
        return known->second;
    }
    const auto first = static_cast<std::uint32_t>(arcs_.size());
    for (const FreeArc& span : free_arcs(space_, centre, radius)) {
        arcs_.push_back({span, centre, radius});
    }
    adjacency_.resize(directed_arc_count());
    return corners_[{centre, radius}] = {first, static_cast<std::uint32_t>(arcs_.size())};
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
    const Arc& own = arcs_[directed_arc / 2];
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

std::pair<std::uint32_t, std::uint32_t> TangentGraph::links_of(DirectedArcId directed_arc) {
    if (adjacency_[directed_arc].first == AdjacencyList::unscanned) {
        const Pivot eye = pivot(directed_arc);
        const FreeArc& span = arc(directed_arc);
        const std::pair headings =
            eye.side == Side::right
                ? std::pair(span.first_heading(eye.side), span.last_heading(eye.side))
                : std::pair(span.last_heading(eye.side), span.first_heading(eye.side));
        const auto candidates = scan_.scan(
            space_, eye,
            span.sweep > full_turn - bend_slack ? std::nullopt : std::optional(headings));
        const std::size_t first = links_.size();
        for (const TangentCandidate& candidate : candidates) {
            if (const auto exit = meet(directed_arc, candidate.tangent.heading)) {
                links_.push_back({candidate, exit->first});
            }
        }
        sort_links(links_, first);
        adjacency_[directed_arc] = {static_cast<std::uint32_t>(first),
                                    static_cast<std::uint32_t>(links_.size()), scan_.extent()};
    }
    return {adjacency_[directed_arc].first, adjacency_[directed_arc].end};
}

void TangentGraph::find_links_from(Real place, std::vector<TangentLink>& links) {
    links.clear();
    for (const TangentCandidate& candidate : scan_.scan(space_, {place}, std::nullopt)) {
        links.push_back({candidate});
    }
    sort_links(links, 0);
}

bool TangentGraph::check(const Pivot& from, TangentLink& link) {
    if (link.target != TangentLink::unchecked) {
        return link.is_known_clear();
    }
    // Of the arcs that the link has a clear way onto, it takes the one with the most still ahead.
    const Real heading = link.to.tangent.heading;
    const Pivot to = link.to.pivot();
    const auto is_clear_to = [&](Real arrival) {
        return from.side == Side::none ? is_clear(to, heading, arrival, from.centre, TripEnd::start)
                                       : space_.is_clear({from.end(heading), to.end(heading)});
    };
    DirectedArcId best = TangentLink::blocked;
    double most_ahead = -infinity;
    const auto [first, end] = arcs_of(link.to.centre, link.to.radius);
    for (std::uint32_t i = first; i < end; ++i) {
        const DirectedArcId directed_arc = 2 * i + (link.to.side == Side::right ? 1 : 0);
        const auto entry = from.side == Side::none
                               ? meet(directed_arc, heading, from.centre, TripEnd::start)
                               : meet(directed_arc, heading);
        if (entry && arc(directed_arc).sweep - entry->first > most_ahead &&
            is_clear_to(entry->second)) {
            most_ahead = arc(directed_arc).sweep - entry->first;
            best = directed_arc;
            link.entry = entry->first;
        }
    }
    link.target = best;
    return link.is_known_clear();
}

bool TangentGraph::complete(std::size_t most_links, const Progress& progress) {
    for (const Piece& piece : space_.pieces_near(everywhere)) {
        const Wall wall(piece, space_.body());
        for (const Vec corner :
             piece.owner == Piece::bounds ? std::span<const Vec>() : wall.corners()) {
            std::ignore = arcs_of(corner, wall.radius());
        }
    }
    for (DirectedArcId directed_arc = 0; directed_arc < directed_arc_count(); ++directed_arc) {
        const auto [first, end] = links_of(directed_arc);
        for (std::uint32_t id = first; id < end; ++id) {
            std::ignore = check(pivot(directed_arc), links_[id]);
        }
        links_.erase(std::remove_if(links_.begin() + first, links_.end(),
                                    std::not_fn(&TangentLink::is_known_clear)),
                     links_.end());
        adjacency_[directed_arc].end = static_cast<std::uint32_t>(links_.size());
        if (links_.size() > std::min(most_links, link_budget) ||
            !progress.go_on(directed_arc, directed_arc_count())) {
            return false;
        }
    }
    return true;
}

std::size_t TangentGraph::bytes() const {
    constexpr std::size_t bytes_a_corner = 48;
    return corners_.size() * bytes_a_corner + bytes_of(arcs_, adjacency_, links_);
}

} // namespace fourcorner::detail
