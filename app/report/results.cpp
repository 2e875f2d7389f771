#include <report/results.hpp>

#include <platform/system.hpp>

#include <fourcorner/analysis/slits.hpp>

#include <set>

namespace fourcorner::report {

const Milestone* Routed::milestone_at(Tick tick, double speed) const {
    // A step that is taken at the very start shows from the first tick on.
    const auto next = std::ranges::upper_bound(milestone_distances, tick, {}, [&](double distance) {
        return std::max<Tick>(ticks_to_walk(distance, speed), 1);
    });
    const auto passed = static_cast<std::size_t>(next - milestone_distances.begin());
    return milestones.empty() ? nullptr : &milestones[std::max<std::size_t>(passed, 1) - 1];
}

RouteOptions options_of(const Settings& settings, const Requirement& trip) {
    return {settings.router, settings.dots, trip.offset, trip.agent};
}

Journey TripRouter::journey(std::size_t answer, Router router, int dots, Trace* trace) {
    const GameQuest& trip = game_.quests[answer];
    if (game_.is_plain(answer)) {
        return {pathfinder_.route(trip.start, trip.goal, {router, dots, trip.offset, trip.agent},
                                  {trace, stop_})};
    }
    return router_.route(answer, router, dots, GameRouter::Play::losing, {stop_});
}

Routed routed_from(Point start, Journey journey) {
    Routed routed{std::move(journey), {}, {start.x, start.y, start.x, start.y}};
    const std::vector<Position>& waypoints = routed.route.waypoints;
    routed.walk = Walk(waypoints, routed.jumps);
    for (const auto [x, y] : waypoints) {
        routed.extent = enclosing(routed.extent, {x, y, x, y});
    }
    double walked = 0;
    std::size_t at = 0;
    for (const Milestone& milestone : routed.milestones) {
        for (; at < milestone.waypoint; ++at) {
            walked += std::ranges::binary_search(routed.jumps, at + 1)
                          ? 0
                          : distance(waypoints[at], waypoints[at + 1]);
        }
        routed.milestone_distances.push_back(walked);
    }
    return routed;
}

Routed TripRouter::route(std::size_t answer, const Settings& settings, bool detailed) {
    const double began = platform::now();
    Journey found = journey(answer, settings.router, settings.dots, nullptr);
    const double seconds = platform::now() - began;
    Routed routed = routed_from(game_.quests[answer].start, std::move(found));
    routed.seconds = seconds;
    if (!detailed) {
        routed.route.dots = std::vector<Dot>();
    } else if (routed.route.status == Status::soft_lock) {
        routed.lost = lost_ground(answer);
    }
    return routed;
}

Reach TripRouter::lost_ground(std::size_t answer) {
    Exploration lost = router_.explore(answer, GameRouter::Play::winning, {stop_});
    const Exploration after = router_.explore(answer, GameRouter::Play::losing, {stop_});
    lost.rounds.resize(lost.regions.all().size());
    for (std::size_t region = 0; region < std::min(lost.rounds.size(), after.rounds.size());
         ++region) {
        lost.rounds[region] =
            after.rounds[region] || !after.is_complete ? std::nullopt : lost.rounds[region];
    }
    return {std::move(lost.regions), std::move(lost.rounds)};
}

Comparison TripRouter::compare(std::size_t answer, const Settings& settings) {
    Comparison comparison;
    for (const Router router : all_routers) {
        comparison.routes.at(static_cast<std::size_t>(router)) =
            journey(answer, router, settings.dots,
                    router == settings.router ? &comparison.trace : nullptr)
                .route;
    }
    return comparison;
}

Reach TripRouter::reach(std::size_t answer, const Progress& progress) {
    const GameQuest& trip = game_.quests[answer];
    if (!game_.is_plain(answer)) {
        Exploration found = router_.explore(answer, GameRouter::Play::winning, progress);
        if (!found.is_complete) {
            throw std::length_error(
                "Where the agent can go is not known: the search passed its limit of states");
        }
        found.rounds.resize(found.regions.all().size());
        std::set<std::optional<std::uint32_t>> used(found.rounds.begin(), found.rounds.end());
        used.erase(std::nullopt);
        const std::vector ranks(used.begin(), used.end());
        for (auto& round : found.rounds) {
            round = round ? std::optional(static_cast<std::uint32_t>(
                                std::ranges::lower_bound(ranks, round) - ranks.begin()))
                          : round;
        }
        return {std::move(found.regions), std::move(found.rounds)};
    }
    Reach reach{Regions(world_, trip.offset, trip.agent, progress), {}};
    reach.rounds.resize(reach.regions.all().size());
    auto reached = reach.regions.at(trip.start);
    if (reached.empty()) {
        if (const Route route = journey(answer, Router::shortest, min_dots, nullptr).route;
            route.stepped_out) {
            reached = reach.regions.at_position(route.waypoints.at(1));
        }
    }
    for (const RegionId region : reached) {
        reach.rounds[region] = 0;
    }
    return reach;
}

bool goes_as_meant(const Requirement& trip, const Route& route) {
    if (route.status == Status::collides || route.status >= Status::start_blocked) {
        return false;
    }
    return route.status == Status::reached || trip.expect == Expect::blocked ||
           (route.miss > 0 && route.miss <= trip.within.units());
}

Rect area_to_map(const World& world, const Rect& visible) {
    const auto bounds = world.bounds();
    if (!bounds || separation(*bounds, visible) >= 0) {
        return bounds.value_or(visible);
    }
    return {std::max(bounds->left, visible.left), std::max(bounds->top, visible.top),
            std::min(bounds->right, visible.right), std::min(bounds->bottom, visible.bottom)};
}

Pockets take_pockets(GameFindings& findings) {
    Pockets pockets{{}, {}, findings.has_all_pockets, std::move(findings.broken_ways)};
    for (const auto& [regions, found] : findings.pockets) {
        std::vector<bool> is_stray(regions.all().size());
        for (const Pocket& pocket : found) {
            pockets.all.push_back(pocket);
            is_stray[pocket.region] = !pocket.intended && !pocket.outside;
        }
        if (std::ranges::count(is_stray, true) > 0) {
            pockets.grounds.push_back({regions, std::move(is_stray)});
        }
    }
    std::ranges::stable_sort(pockets.all, {}, [](const Pocket& pocket) { return pocket.at.x; });
    return pockets;
}

std::vector<Gap> sorted_by_x(std::vector<Gap> gaps) {
    std::ranges::stable_sort(gaps, {}, [](const Gap& gap) { return gap.at.x; });
    return gaps;
}

std::vector<Gap> slits_of(const World& world, const Settings& settings, const Progress& progress) {
    const Coord tenth_of_grid = Coord::from_thousandths((settings.grid.thousandths() + 9) / 10);
    return sorted_by_x(find_slits(world, tenth_of_grid, max_slits, progress));
}

std::optional<Work> work_in_hand(const Results& results) {
    for (const auto& [doing, share] :
         {std::pair("routing", results.routing), std::pair("shading", results.reach.progress),
          std::pair("finding slits", results.slits.progress),
          std::pair("checking trips", results.verdicts.progress),
          std::pair("finding pockets", results.pockets.progress),
          std::pair("finding narrow gaps", results.narrow_gaps.progress),
          std::pair("mapping failures", results.failure_map.progress)}) {
        if (share) {
            return Work{doing, *share};
        }
    }
    return std::nullopt;
}

Tick last_tick(const Scene& scene, const Results& results) {
    Tick last = 0;
    const BoundScene bound{scene, *results.binding};
    for (std::size_t i = 0; i < bound.size(); ++i) {
        // An edit may have removed a trip since the results were brought up to date.
        if (const Routed* routed = results.last_route(i);
            routed && bound.binding.answers[i].trip < scene.trips.size()) {
            last = std::max(last, arrival_tick(routed->walk, bound.speed(i)));
        }
    }
    return last;
}

} // namespace fourcorner::report
