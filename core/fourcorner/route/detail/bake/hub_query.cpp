#include <fourcorner/route/detail/bake/hub_query.hpp>

namespace fourcorner::detail {

bool HubQuery::extend(const Space& space, Path& path, Vec target) {
    const Leg trip{path.back(), target};
    if (bake_->pivots) {
        link_ends(space, trip);
        return search_.extend(bake_->corners, *bake_->pivots, {trip.from, start_links_},
                              {trip.to, goal_links_}, space.stop(), path);
    }
    const HubJoin join = join_cells_or_corners(space, trip);
    if (join.length == infinity) {
        return false;
    }
    const auto waypoints = bake_->labels->follow(bake_->corners, join, trip, followed_);
    path.insert(path.end(), waypoints.begin() + 1, waypoints.end());
    return true;
}

void HubQuery::link_ends(const Space& space, const Leg& trip) {
    start_links_.clear();
    goal_links_.clear();
    linker_for(space, bake_->corners, scanner_, start_links_).link_point(trip.from);
    linker_for(space, bake_->corners, scanner_, goal_links_).link_point(trip.to);
}

/// If an end is in no cell, this joins the labels of the corners that the two ends see.
HubJoin HubQuery::join_cells_or_corners(const Space& space, const Leg& trip) {
    const CellLabels* const start = bake_->cells.at(trip.from);
    const CellLabels* const goal = bake_->cells.at(trip.to);
    if (start && goal) {
        return start->join(*goal, trip, bake_->corners, shared_);
    }
    link_ends(space, trip);
    to_hub_.resize(bake_->labels->hub_id_limit());
    const auto for_each_path = [&](std::span<const Link> links, const auto& visit) {
        for (const Link& link : links) {
            const double to_corner = norm(link.step);
            bake_->labels->for_each_taut(
                bake_->corners, link.fan, link.step, [&](const HubLabel& label) {
                    visit(static_cast<HubId>(label.hub),
                          PathToHub{to_corner + label.length,
                                    static_cast<std::uint32_t>(label.node)});
                });
        }
    };
    HubJoin best;
    for_each_path(start_links_, [&](HubId hub, const PathToHub& there) {
        to_hub_[hub] = there.length < to_hub_[hub].length ? there : to_hub_[hub];
    });
    for_each_path(goal_links_, [&](HubId hub, const PathToHub& back) {
        if (const double length = to_hub_[hub].length + back.length; length < best.length) {
            best = {length, hub, to_hub_[hub].node, back.node};
        }
    });
    for_each_path(start_links_, [&](HubId hub, const PathToHub& /*there*/) { to_hub_[hub] = {}; });
    return best;
}

} // namespace fourcorner::detail
