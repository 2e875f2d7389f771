#pragma once

#include <report/agents.hpp>
#include <report/names.hpp>
#include <report/route_spool.hpp>

#include <fourcorner/analysis/sweep.hpp>
#include <fourcorner/follow/walk.hpp>
#include <fourcorner/route/pathfinder.hpp>
#include <fourcorner/scene/scene.hpp>

namespace fourcorner::report {

/// A result that is computed from the scene in the background, and may be missing or out of date.
template <class T>
struct Derived {
    std::shared_ptr<const T> value{};
    /// `value` is from before the last edit. It may be shown faded, and never as an answer.
    bool stale = false;
    /// From 0 to 1, while a new or more detailed value is being computed.
    std::optional<double> progress{};

    /// Null unless there is a value for the scene as it is now.
    [[nodiscard]] const T* current() const { return stale ? nullptr : value.get(); }
};

/// Where one agent fits, and which of those regions it can get to.
struct Reach {
    /// Among doors, these are the regions while every door is shut.
    Regions regions;
    /// By region: how many rounds of unlocking come before the agent gets there, counted without
    /// gaps from 0. None if it never does.
    std::vector<std::optional<std::uint32_t>> rounds;
};

/// One answer, routed with the scene's router. For a soft-lock it is the way to get stuck.
struct Routed : Journey {
    Walk walk;
    /// The bounding box of the start and every waypoint.
    Rect extent;
    /// How long the router took.
    double seconds = 0;
    /// It is stale unless this is `Results::revision`.
    std::uint64_t revision = 0;
    /// For each of `milestones`, how far the agent has walked by then.
    std::vector<double> milestone_distances{};
    /// For a soft-lock that is selected: the regions that the agent could get to, and then cannot.
    std::optional<Reach> lost{};

    /// The state of play once the agent has walked for so many ticks. Null if it has none.
    [[nodiscard]] const Milestone* milestone_at(Tick tick, double speed) const;
};

/// `journey` with its walk, its extent and the distances to its milestones.
[[nodiscard]] Routed routed_from(Point start, Journey journey);

/// The selected trip, by every router.
struct Comparison {
    /// In the order of `all_routers`.
    std::array<Route, 3> routes;
    /// The events recorded by the scene's router.
    Trace trace;

    [[nodiscard]] const Route& by(Router router) const {
        return routes.at(static_cast<std::size_t>(router));
    }
};

/// The pockets for the scene's agent.
struct Pockets {
    /// The free space of one ground, for shading.
    struct Ground {
        Regions regions;
        /// By region: whether it is a pocket, and neither intended nor outside.
        std::vector<bool> is_stray;
    };

    /// From left to right.
    std::vector<Pocket> all;
    /// Those that have a stray pocket.
    std::vector<Ground> grounds{};
    /// If not, the search passed its limit, and some may be left out.
    bool are_all_known = true;
    /// Triggers.
    std::vector<std::size_t> broken_ways{};
};

/// All that is known about a scene. Any part may be missing, and is then not drawn.
struct Results {
    /// The answers that the scene's trips call for. Where a function below takes a `trip`, it is an
    /// index into these.
    std::shared_ptr<const Binding> binding = std::make_shared<const Binding>();

    /// By answer. Null for one that has not been routed.
    std::vector<std::shared_ptr<const Routed>> routes;
    /// If this is set, it has the routes that `routes` lacks.
    std::shared_ptr<const RouteSpool> spooled;
    std::uint64_t revision = 0;
    /// The share of the trips that have been routed, while there are more to do.
    std::optional<double> routing;

    /// These three are about the selected trip.
    Derived<Comparison> comparison;
    Derived<Reach> reach;
    Derived<FailureMap> failure_map;

    /// By answer.
    Derived<std::vector<QuestVerdict>> verdicts;
    /// A scene with no trips has no pockets.
    Derived<Pockets> pockets;
    /// From left to right.
    Derived<std::vector<Gap>> slits;
    Derived<HeatMap> heat_map;
    /// For the scene's agent, from left to right.
    Derived<std::vector<Gap>> narrow_gaps;

    /// The error that stopped some result from being computed, or empty.
    std::string trouble;

    /// The trip's route, even if it is stale, or null.
    [[nodiscard]] const Routed* last_route(std::size_t trip) const {
        return trip < routes.size() ? routes[trip].get() : nullptr;
    }

    /// The trip's route in the scene as it is now, or null.
    [[nodiscard]] const Routed* route(std::size_t trip) const {
        const Routed* routed = last_route(trip);
        return routed && routed->revision == revision ? routed : nullptr;
    }

    /// The trip's verdict in the scene as it is now, or null.
    [[nodiscard]] const QuestVerdict* verdict(std::size_t trip) const {
        const auto* all = verdicts.current();
        return all && trip < all->size() ? &(*all)[trip] : nullptr;
    }
};

/// Only the selected trip's dots are drawn; or, with none selected, those of a scene that has no
/// more trips than this.
inline constexpr std::size_t few_trips = 12;

/// The most cells across a failure map, at its full resolution.
inline constexpr std::size_t failure_map_cells = 256;

inline constexpr std::size_t max_slits = 10'000;

/// The scene's router and dots, with the trip's agent.
[[nodiscard]] RouteOptions options_of(const Settings& settings, const Requirement& trip);

/// Routes and explores the answers of a binding, with the plain router wherever that will do. It is
/// for one thread.
class TripRouter {
public:
    /// All three must outlive this. `pathfinder` routes in `world`.
    TripRouter(const World& world, Pathfinder& pathfinder, const Game& game,
               std::stop_token stop = {})
        : world_(world), pathfinder_(pathfinder), game_(game), router_(world, game),
          stop_(std::move(stop)) {}

    /// Only a route that is `detailed` keeps its dots, and what a soft-lock loses.
    [[nodiscard]] Routed route(std::size_t answer, const Settings& settings, bool detailed);
    /// Only a plain trip has a trace.
    [[nodiscard]] Comparison compare(std::size_t answer, const Settings& settings);
    /// What the agent reaches, after stepping out of a margin if it must.
    [[nodiscard]] Reach reach(std::size_t answer, const Progress& progress = {});

private:
    [[nodiscard]] Journey journey(std::size_t answer, Router router, int dots, Trace* trace);
    [[nodiscard]] Reach lost_ground(std::size_t answer);

    const World& world_;
    Pathfinder& pathfinder_;
    const Game& game_;
    GameRouter router_;
    std::stop_token stop_;
};

/// Whether a route is legal, and ends at its goal or as far short of it as its trip allows.
[[nodiscard]] bool goes_as_meant(const Requirement& trip, const Route& route);

/// The part of `visible` that a failure map covers: no cell is spent out of bounds.
[[nodiscard]] Rect area_to_map(const World& world, const Rect& visible);

/// Takes the pockets and the broken ways out of `findings`.
[[nodiscard]] Pockets take_pockets(GameFindings& findings);

/// From left to right.
[[nodiscard]] std::vector<Gap> sorted_by_x(std::vector<Gap> gaps);

/// Gaps under a tenth of the grid step, sorted by x. At most `max_slits`.
[[nodiscard]] std::vector<Gap> slits_of(const World& world, const Settings& settings,
                                        const Progress& progress = {});

/// A computation in progress, for the status bar.
struct Work {
    /// Such as "routing".
    std::string_view doing;
    double share = 0;
};

/// The most urgent, if there is any. A heat map shows its own progress.
[[nodiscard]] std::optional<Work> work_in_hand(const Results& results);

/// The tick at which the last agent arrives. O(trips).
[[nodiscard]] Tick last_tick(const Scene& scene, const Results& results);

} // namespace fourcorner::report
