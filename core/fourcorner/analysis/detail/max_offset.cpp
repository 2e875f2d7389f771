#include <fourcorner/analysis/detail/max_offset.hpp>

#include <fourcorner/geometry/detail/checked.hpp>
#include <fourcorner/route/pathfinder.hpp>

namespace fourcorner::detail {
namespace {

/// The search for one trip's largest offset, which lies from `made.largest` to `limit`.
///
/// A trip to a point takes one try, at the room that its ends have. For a trip that has only to
/// come near, the places where it can end depend on the offset, so it may take a bisection.
struct OffsetSearch {
    std::optional<Target> target;
    Bottleneck made{-1};
    std::int32_t limit = 0;
    std::int32_t next_try = 0;

    [[nodiscard]] bool needs_a_try() const { return limit > std::max(made.largest, 0); }

    /// The places where `trip` could end in `space`, whose offset is `next_try`.
    [[nodiscard]] std::vector<Real> ends_in(const Space& space, const Requirement& trip) const {
        return target ? target->footholds(space) : std::vector{to_real(to_vec(trip.goal))};
    }

    /// `ways` are the answers for the places where the trip could end at `next_try`.
    void learn(std::span<const Bottleneck> ways) {
        const auto best = std::ranges::max_element(ways, {}, &Bottleneck::largest);
        const bool was_bisecting = next_try > std::max(made.largest + 1, 1);
        if (best != ways.end() && best->largest >= made.largest) {
            made = *best;
        }
        if (made.largest < next_try) {
            limit = target ? next_try - 1 : made.largest;
        }
        // A gap that stopped the agent is usually the answer, and one try just above it shows that.
        const std::int32_t low = std::max(made.largest, 0);
        const bool was_stopped = made.largest < next_try && best != ways.end();
        next_try = was_stopped && was_bisecting ? low + 1 : low + (limit - low + 1) / 2;
    }
};

/// A large agent has a large part of the world to map round its target, so a start with much room
/// is not tried at once.
std::int32_t first_try(const Requirement& trip, std::int32_t room) {
    return std::min(room, 16 * std::max(narrow(trip.offset), 1000));
}

/// Whether `point` is so near a round outline that it may be in the tip of a cusp beside it.
bool may_be_in_a_cusp(const Space& space, Point point) {
    return std::ranges::any_of(ShapeSpace(space).pieces_near(box_at(to_vec(point))),
                               [&](const Piece& piece) {
                                   return piece.radius > 0 && piece.holds(to_real(to_vec(point)));
                               });
}

} // namespace

std::optional<Target> target_of(const Space& space, const Requirement& trip) {
    if (trip.touch) {
        return Target(space, *trip.touch, trip.within);
    }
    return trip.within == 0 ? std::nullopt : std::optional(Target(checked(trip.goal), trip.within));
}

bool gets_to_goal(const Regions& regions, const Requirement& trip) {
    const auto starts = regions.at(trip.start);
    return !trip.touch && std::ranges::find_first_of(starts, regions.at(trip.goal)) != starts.end();
}

std::int32_t OffsetFinder::room_at(Vec point, std::int32_t most) const {
    if (most < 0 || !fits_at(space_, point)) {
        return -1;
    }
    // The search widens by steps, since a far piece met early would prune little.
    for (std::int64_t radius = 4096;; radius *= 4) {
        auto room = static_cast<std::int32_t>(std::min<std::int64_t>(radius, most));
        Box reach = grown(box_at(point), gauge_.body(room).half);
        std::ignore = ShapeSpace(space_).any_piece(
            [&](const BoxNode& node) { return node.lanes_touching(reach); },
            [&](const Piece& piece) {
                room = gauge_.largest_at(piece, point, room);
                reach = grown(box_at(point), gauge_.body(room).half);
                return room == 0;
            });
        if (room < radius) {
            return room;
        }
    }
}

bool OffsetFinder::is_made_at_offset_0(const Requirement& trip,
                                       const std::optional<Target>& target) {
    if (!regions_at_0_) {
        regions_at_0_ = regions_of(space_);
    }
    const auto starts = regions_at_0_->at(trip.start);
    if (gets_to_goal(*regions_at_0_, trip) ||
        (target && target->approach(*regions_at_0_, starts).is_near_enough)) {
        return true;
    }
    if (!RegionsData::of(*regions_at_0_).has_hairlines && !may_be_in_a_cusp(space_, trip.start) &&
        (trip.touch || !may_be_in_a_cusp(space_, trip.goal))) {
        return false;
    }
    // The router finds openings that are too fine for the regions to show.
    std::vector<Real> ends = target ? target->footholds(space_) : std::vector<Real>{};
    if (!trip.touch) {
        ends.push_back(to_real(to_vec(trip.goal)));
    }
    Pathfinder pathfinder(space_.world());
    return std::ranges::any_of(ends, [&](Real end) {
        const Route route =
            pathfinder.route(trip.start, to_point(rounded(end)),
                             {.router = Router::shortest, .offset = 0}, {.stop = space_.stop()});
        space_.throw_if_stopped();
        return route.status == Status::reached;
    });
}

std::vector<Bottleneck> OffsetFinder::bottlenecks(std::span<const BottleneckQuery> queries) {
    if (queries.empty()) {
        return {};
    }
    if (const std::int32_t most = std::ranges::max(queries, {}, &BottleneckQuery::offset).offset;
        most > barriers_most_) {
        // A bisection that has begun to rise asks about a little more in each round.
        barriers_most_ = barriers_ ? std::max(most, std::min(2 * most, gauge_.limit())) : most;
        barriers_.emplace(ShapeSpace(space_), gauge_, barriers_most_);
    }
    return barriers_->bottlenecks(queries);
}

std::vector<Bottleneck> OffsetFinder::max_offsets(std::span<const Requirement* const> trips,
                                                  const Progress& progress) {
    std::vector<OffsetSearch> searches;
    std::vector<std::size_t> open;
    for (const Requirement* trip : trips) {
        OffsetSearch& search = searches.emplace_back(OffsetSearch{target_of(space_, *trip)});
        const Leg leg{checked(trip->start), checked(trip->goal)};
        search.limit = room_at(leg.from, gauge_.limit());
        search.limit = search.target ? search.limit : room_at(leg.to, search.limit);
        search.next_try = search.target ? first_try(*trip, search.limit) : search.limit;
        if (search.limit >= 0 && !trip->touch &&
            (std::sqrt(static_cast<double>(squared(leg.to - leg.from))) + 1 <
                 static_cast<double>(trip->within.thousandths()) ||
             can_walk(space_.with_body(gauge_.body(search.limit)), leg))) {
            search.made.largest = search.limit;
        } else if (search.needs_a_try()) {
            open.push_back(searches.size() - 1);
        }
    }

    // Each round asks about every open trip at once.
    while (!open.empty()) {
        progress.reach(1 - static_cast<double>(open.size()) / static_cast<double>(trips.size()));
        std::vector<BottleneckQuery> queries;
        std::vector<std::size_t> ends;
        for (const std::size_t i : open) {
            const OffsetSearch& search = searches[i];
            const Space space = space_.with_body(gauge_.body(search.next_try));
            for (const Real end : search.ends_in(space, *trips[i])) {
                queries.push_back({to_real(to_vec(trips[i]->start)), end, search.next_try});
            }
            ends.push_back(queries.size());
        }
        const std::vector<Bottleneck> ways = bottlenecks(queries);
        for (std::size_t i = 0; i < open.size(); ++i) {
            searches[open[i]].learn(
                std::span(ways).first(ends[i]).subspan(i == 0 ? 0 : ends[i - 1]));
        }
        std::erase_if(open, [&](std::size_t i) { return !searches[i].needs_a_try(); });
    }

    std::vector<Bottleneck> answers;
    for (OffsetSearch& search : searches) {
        if (search.made.largest < search.limit &&
            is_made_at_offset_0(*trips[answers.size()], search.target)) {
            search.made.largest = 0;
        }
        answers.push_back(search.made);
    }
    return answers;
}

} // namespace fourcorner::detail
