#include <fourcorner/analysis/check.hpp>

#include <fourcorner/analysis/detail/max_offset.hpp>
#include <fourcorner/analysis/detail/piece_gap.hpp>
#include <fourcorner/analysis/detail/regions_beside.hpp>
#include <fourcorner/geometry/detail/checked.hpp>
#include <fourcorner/world/detail/nearest.hpp>

#include <map>
#include <numeric>
#include <utility>

namespace fourcorner {
namespace {

using detail::Real;
using detail::Space;

/// A trip, and its verdict so far.
struct Case {
    const Requirement* trip = nullptr;
    Verdict* verdict = nullptr;

    [[nodiscard]] Space space_in(const Space& any) const {
        return any.with_body(detail::checked_body(trip->offset, trip->agent));
    }

    void note_miss(const Space& space, double thousandths) const {
        verdict->miss = thousandths / 1e3;
        const bool has_an_end = trip->touch ? !target_of(space, *trip)->footholds(space).empty()
                                            : fits_at(space, detail::to_vec(trip->goal));
        if (!has_an_end) {
            verdict->status = Status::goal_blocked;
        } else if (thousandths > 0 || !verdict->made) {
            verdict->status = Status::unreachable;
        }
    }

    [[nodiscard]] detail::Target target_in(const Space& space) const {
        return target_of(space, *trip).value_or(detail::Target(detail::to_vec(trip->goal), 0));
    }

    /// `thousandths` was measured on a map of the free space, so 0 may come out a little more.
    void note_mapped_miss(const Space& space, double thousandths) const {
        if (!verdict->made || thousandths > detail::tolerance) {
            note_miss(space, thousandths);
        }
    }
};

/// The same for agents that differ only in size.
auto agent_kind_of(const Agent& agent) {
    const std::int64_t width = std::max<std::int64_t>(offset_of(agent).thousandths(), 1);
    const std::int64_t height = detail::body_of(agent, static_cast<std::int32_t>(width)).half.y;
    return std::tuple(agent.shape, width / std::gcd(width, height),
                      height / std::gcd(width, height));
}

/// The goal if the agent fits there, or else a nearest place where it does.
Real nearest_free_place(const Space& space, detail::Vec goal) {
    if (fits_at(space, goal)) {
        return to_real(goal);
    }
    return is_rectilinear(space)
               ? to_real(nearest_free(space, goal).front())
               : nearest_free(detail::ShapeSpace(space), goal, to_real(goal)).front();
}

/// The agent usually gets to the free place nearest its goal, and that is quick to show. Notes the
/// miss where it does, and returns the other cases.
std::vector<Case> note_near_misses(const Space& any, detail::OffsetFinder& finder,
                                   std::span<const Case> cases) {
    std::vector<Case> tried;
    std::vector<Case> left;
    std::vector<detail::BottleneckQuery> queries;
    for (const Case& each : cases) {
        const Requirement& trip = *each.trip;
        if (trip.touch || trip.offset == 0) {
            left.push_back(each);
            continue;
        }
        tried.push_back(each);
        queries.push_back({to_real(detail::to_vec(trip.start)),
                           nearest_free_place(each.space_in(any), detail::to_vec(trip.goal)),
                           detail::narrow(trip.offset)});
    }
    const auto ways = finder.bottlenecks(queries);
    for (std::size_t i = 0; i < tried.size(); ++i) {
        const double miss = norm(queries[i].to - to_real(detail::to_vec(tried[i].trip->goal)));
        if (ways[i].largest < queries[i].offset) {
            left.push_back(tried[i]);
        } else if (miss > 0) {
            tried[i].note_miss(tried[i].space_in(any), miss);
        }
    }
    return left;
}

/// A case whose miss is looked for within `radius` of its target.
struct LocalSearch {
    Case each;
    std::int64_t radius = 0;
    /// A larger window would cost more than this case's share of a map of the whole world.
    std::int64_t largest_area = 0;
    /// Each part of the free space there: how near it comes to the target, and a place in it.
    std::vector<std::pair<double, Real>> parts{};

    /// Finds the `parts`. False if the whole world should be mapped instead.
    [[nodiscard]] bool map_window(const Space& space) {
        constexpr std::size_t most_parts = 32;
        const detail::Target target = each.target_in(space);
        const detail::Box window = detail::to_box(
            grown(to_rect(target.window(space.body())), Coord::from_thousandths(radius)));
        if (area_of(window) > largest_area) {
            return false;
        }
        const detail::TrapezoidalMap map = local_map(space, window);
        const auto bound = static_cast<double>(radius);
        parts.assign(map.slabs.size(), {bound, {}});
        for (std::size_t i = 0; i < map.slabs.size(); ++i) {
            auto& [least, place] = parts[map.region_of[i]];
            least = std::min(least, target.approach(map.slabs[i], space.body(), least).distance);
            place = map.slabs[i].middle();
        }
        std::erase_if(parts, [&](const auto& part) { return part.first >= bound; });
        return parts.size() <= most_parts;
    }
};

/// Where few trips share an offset, a map of the whole world is too dear for each. This maps a
/// growing window round the target instead, and asks the barriers which of its parts the agent gets
/// to. It notes the misses that it finds, and returns the other cases.
std::vector<Case> note_local_misses(const Space& any, detail::OffsetFinder& finder,
                                    std::span<const Case> cases) {
    std::map<Coord, std::int64_t> trips_at_offset;
    for (const Case& each : cases) {
        ++trips_at_offset[each.trip->offset];
    }
    const std::int64_t world_area = area_of(any.data().obstacles.extent().value_or(detail::Box{}));
    std::vector<Case> left;
    std::vector<LocalSearch> searches;
    for (const Case& each : cases) {
        if (const Coord offset = each.trip->offset; offset == 0) {
            left.push_back(each);
        } else {
            searches.push_back(
                {each, 4 * offset.thousandths() + 1000, world_area / 8 / trips_at_offset[offset]});
        }
    }
    while (!searches.empty()) {
        std::vector<LocalSearch> mapped;
        std::vector<detail::BottleneckQuery> queries;
        for (LocalSearch& search : std::exchange(searches, {})) {
            if (!search.map_window(search.each.space_in(any))) {
                left.push_back(search.each);
                continue;
            }
            const Requirement& trip = *search.each.trip;
            for (const auto& [miss, place] : search.parts) {
                queries.push_back(
                    {to_real(detail::to_vec(trip.start)), place, detail::narrow(trip.offset)});
            }
            mapped.push_back(std::move(search));
        }
        const auto ways = finder.bottlenecks(queries);
        std::size_t next = 0;
        for (LocalSearch& search : mapped) {
            double least = detail::infinity;
            for (const auto& [miss, place] : search.parts) {
                least = ways[next].largest < queries[next].offset ? least : std::min(least, miss);
                ++next;
            }
            if (std::isfinite(least)) {
                search.each.note_mapped_miss(search.each.space_in(any), least);
            } else {
                searches.push_back({search.each, 3 * search.radius, search.largest_area});
            }
        }
    }
    return left;
}

/// Notes the misses from the regions of the whole world, which are found once for each offset.
void note_far_misses(const Space& any, std::vector<Case> cases) {
    std::ranges::stable_sort(cases, {}, [](const Case& each) { return each.trip->offset; });
    std::optional<Regions> regions;
    for (const Case& each : cases) {
        const Requirement& trip = *each.trip;
        const Space space = each.space_in(any);
        if (!regions || regions->offset() != trip.offset) {
            regions = regions_of(space);
        }
        if (each.verdict->made && detail::gets_to_goal(*regions, trip)) {
            continue;
        }
        const double miss =
            each.target_in(space).approach(*regions, regions->at(trip.start)).distance;
        each.note_mapped_miss(space, std::isfinite(miss) ? miss
                                                         : norm(detail::to_vec(trip.goal) -
                                                                detail::to_vec(trip.start)));
    }
}

/// The trips' agents all have the same proportions.
void judge(const Space& any, std::span<const Case> cases, const Progress& progress) {
    detail::OffsetFinder finder(any, cases.front().trip->agent);
    std::vector<const Requirement*> trips(cases.size());
    std::ranges::transform(cases, trips.begin(), &Case::trip);
    const auto limits = finder.max_offsets(trips, progress.part(0, 0.8));

    std::vector<Case> may_miss;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const Requirement& trip = *trips[i];
        Verdict& verdict = *cases[i].verdict;
        verdict.made = trip.offset.thousandths() <= limits[i].largest;
        const bool can_start =
            fits_at(cases[i].space_in(any), detail::to_vec(trip.start)) || verdict.made;
        verdict.ok = can_start && verdict.made == (trip.expect != Expect::blocked);
        verdict.status = can_start ? Status::reached : Status::start_blocked;
        if (limits[i].largest >= 0) {
            verdict.max_offset = Coord::from_thousandths(limits[i].largest);
        }
        if (const auto& sides = limits[i].sides) {
            verdict.gap = gap_of(any.world(), finder.gauge(), sides->first, sides->second);
        }
        if (can_start && (!verdict.made || (trip.within > 0 && !trip.touch))) {
            may_miss.push_back(cases[i]);
        }
    }
    may_miss = note_near_misses(any, finder, may_miss);
    may_miss = note_local_misses(any, finder, may_miss);
    note_far_misses(any, std::move(may_miss));
}

} // namespace

std::string_view name_of_expect(Expect expect) {
    constexpr std::array names{"reached", "blocked", "always"};
    return names.at(static_cast<std::size_t>(expect));
}

std::optional<Expect> expect_named(std::string_view name) {
    for (const Expect expect : {Expect::reached, Expect::blocked, Expect::always}) {
        if (name_of_expect(expect) == name) {
            return expect;
        }
    }
    return std::nullopt;
}

std::vector<Verdict> check_trips(const World& world, std::span<const Requirement> trips,
                                 const Progress& progress) {
    std::vector<Verdict> verdicts(trips.size());
    std::map<decltype(agent_kind_of({})), std::vector<Case>> by_agent;
    for (std::size_t i = 0; i < trips.size(); ++i) {
        by_agent[agent_kind_of(detail::checked(trips[i].agent))].push_back(
            {&trips[i], &verdicts[i]});
    }
    const bool is_finished = detail::run_unless_stopped([&] {
        double done = 0;
        for (const auto& [kind, cases] : by_agent) {
            const double before = std::exchange(done, done + static_cast<double>(cases.size()) /
                                                                 static_cast<double>(trips.size()));
            judge({world, {}, progress.stop}, cases, progress.part(before, done));
        }
        progress.reach(1);
    });
    return is_finished ? verdicts : std::vector<Verdict>(trips.size());
}

std::vector<Pocket> find_pockets(const World& world, const Regions& regions,
                                 std::span<const Requirement> trips, const Progress& progress) {
    const detail::Space space(world, detail::checked_body(regions.offset(), regions.agent()),
                              progress.stop);
    std::vector<bool> is_reached;
    std::vector<bool> is_intended(regions.all().size());
    const bool is_finished = detail::run_unless_stopped([&] {
        is_reached = regions_of_starts(space, regions, trips);
        for (const Requirement& trip : trips) {
            if (trip.expect == Expect::blocked) {
                for (const RegionId region : regions_beside(space, regions, trip.goal, trip.goal)) {
                    is_intended[region] = true;
                }
            }
        }
    });

    std::vector<Pocket> pockets;
    for (RegionId id = 0; is_finished && id < regions.all().size(); ++id) {
        const Region& region = regions.all()[id];
        if (!is_reached[id] && std::isfinite(region.area)) {
            pockets.push_back({id, region.area, region.at, is_intended[id]});
        }
    }
    return pockets;
}

} // namespace fourcorner
