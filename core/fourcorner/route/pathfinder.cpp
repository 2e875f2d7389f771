#include <fourcorner/route/pathfinder.hpp>

#include <fourcorner/geometry/detail/checked.hpp>
#include <fourcorner/route/detail/bake/cell_router.hpp>
#include <fourcorner/route/detail/routers.hpp>

#include <list>

namespace fourcorner {

struct Pathfinder::State {
    using AnyNavigator = std::variant<detail::Navigator, detail::TangentNavigator>;

    /// Caches are kept for this many agents, or for fewer if they exceed `bytes_kept`.
    static constexpr std::size_t agents_kept = 8;
    static constexpr std::size_t bytes_kept = 100'000'000;

    const World* world = nullptr;
    /// The most recently used comes first.
    std::list<AnyNavigator> navigators{};
    std::shared_ptr<const detail::Bake> bake{};
    std::optional<AnyNavigator> baked_navigator{};
    std::optional<detail::CellRouter> cell_router{};

    /// Calls `route(navigator)` with one that is ready for a query in `space`.
    template <class RouteWith>
    void with_navigator(const detail::Space& space, Router router, const RouteWith& route) {
        const bool is_baked =
            router == Router::shortest && baked_navigator && bake->space.body() == space.body();
        std::visit(
            [&](auto& navigator) {
                navigator.prepare(space);
                route(navigator);
            },
            is_baked ? *baked_navigator : navigator_for(space));
    }

    AnyNavigator& navigator_for(const detail::Space& space) {
        // An edit can change which engine applies.
        const auto known = std::ranges::find_if(navigators, [&](const AnyNavigator& any) {
            return std::holds_alternative<detail::Navigator>(any) == is_rectilinear(space) &&
                   std::visit([](const auto& navigator) { return navigator.space().body(); },
                              any) == space.body();
        });
        if (known != navigators.end()) {
            navigators.splice(navigators.begin(), navigators, known);
            return navigators.front();
        }
        navigators.push_front(is_rectilinear(space)
                                  ? AnyNavigator(detail::Navigator(space))
                                  : AnyNavigator(detail::TangentNavigator(space)));
        while (navigators.size() > agents_kept || (navigators.size() > 1 && bytes() > bytes_kept)) {
            navigators.pop_back();
        }
        return navigators.front();
    }

    [[nodiscard]] std::size_t bytes() const {
        const auto bytes_of = [](const AnyNavigator& any) {
            return std::visit([](const auto& navigator) { return navigator.bytes(); }, any);
        };
        std::size_t total = sizeof(State) + (baked_navigator ? bytes_of(*baked_navigator) : 0) +
                            (cell_router ? cell_router->bytes() : 0);
        for (const AnyNavigator& navigator : navigators) {
            total += sizeof(navigator) + bytes_of(navigator);
        }
        return total;
    }
};

Pathfinder::Pathfinder(const World& world) : state_(std::make_unique<State>(State{&world})) {}

Pathfinder::Pathfinder(const BakedWorld& baked) : Pathfinder(baked.world()) {
    state_->bake = baked.bake_;
    if (baked.bake_->labels) {
        state_->cell_router.emplace(*baked.bake_);
    }
    if (baked.bake_->has_distances()) {
        state_->baked_navigator = detail::Navigator(*baked.bake_);
    } else if (baked.bake_->tangents) {
        state_->baked_navigator = *baked.bake_->tangents;
    }
}

Pathfinder::Pathfinder(Pathfinder&& other) noexcept = default;
Pathfinder& Pathfinder::operator=(Pathfinder&& other) noexcept = default;
Pathfinder::~Pathfinder() = default;

Route Pathfinder::route(Point start, Point goal, const RouteOptions& options, const Watch& watch) {
    Route found;
    route_into(found, start, goal, options, watch);
    return found;
}

void Pathfinder::route_into(Route& route, Point start, Point goal, const RouteOptions& options,
                            const Watch& watch) {
    detail::require(options.router == Router::shortest ||
                        (options.dots >= min_dots && options.dots <= max_dots),
                    "fourcorner: there must be from 2 to 10,000 dots");
    const detail::Space space(*state_->world, detail::checked_body(options.offset, options.agent),
                              watch.stop);
    const detail::DotLine line{{detail::checked(start), detail::checked(goal)}, options.dots};

    route.status = Status::start_blocked;
    route.length = route.miss = 0;
    route.stepped_out = false;
    route.waypoints.clear();
    route.dots.clear();
    route.obstacles_hit.clear();
    route.collisions.clear();

    detail::Recorder recorder(watch.trace);
    detail::run_unless_stopped([&] {
        switch (options.router) {
        case Router::classic:
            route_classic(space, line, route, recorder);
            break;
        case Router::refined:
            state_->with_navigator(space, options.router, [&](auto& navigator) {
                route_refined(navigator, line, route, recorder);
            });
            break;
        case Router::shortest:
            if (state_->cell_router && state_->cell_router->route(space, line.leg, route)) {
                break;
            }
            state_->with_navigator(space, options.router, [&](auto& navigator) {
                route_shortest(navigator, line.leg, route, recorder);
            });
            break;
        }
        recorder.finish(route);
    });
}

std::size_t Pathfinder::bytes() const {
    return state_->bytes();
}

} // namespace fourcorner
