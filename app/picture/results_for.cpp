#include <picture/picture.hpp>

namespace fourcorner::picture {
namespace {

using namespace report;

template <class T>
Derived<T> ready(T value) {
    return {std::make_shared<const T>(std::move(value))};
}

} // namespace

Results results_for(const Scene& scene, const World& world, Layers layers,
                    std::optional<std::size_t> selected, const Rect& area,
                    PlainRoutes plain_routes) {
    const Settings& settings = scene.settings;
    Results results;
    results.binding = std::make_shared<const Binding>(bind_trips(scene, Landmarks::all));
    const std::vector<GameQuest>& trips = results.binding->game.quests;
    Pathfinder pathfinder(world);
    TripRouter router(world, pathfinder, results.binding->game);
    const auto spool =
        plain_routes == PlainRoutes::spooled ? std::make_shared<RouteSpool>(trips.size()) : nullptr;
    results.spooled = spool;
    results.routes.resize(trips.size());
    for (std::size_t i = 0; i < trips.size(); ++i) {
        const bool detailed = trips.size() <= few_trips || i == selected;
        Routed routed = router.route(i, settings, detailed);
        if (spool && !detailed) {
            spool->put(i, routed);
        } else {
            results.routes[i] = std::make_shared<Routed>(std::move(routed));
        }
    }
    if (layers.has(Layer::slits)) {
        results.slits = ready(slits_of(world, settings));
    }
    if (trips.empty()) {
        return results;
    }

    const std::size_t answer = selected.value_or(0);
    const Requirement& trip = trips.at(answer);
    if (layers.has(Layer::ghosts)) {
        results.comparison = ready(router.compare(answer, settings));
    }
    if (layers.has(Layer::reach) || layers.has(Layer::unlock_order)) {
        results.reach = ready(router.reach(answer));
    }
    if (layers.has(Layer::problems) || layers.has(Layer::narrow_gaps)) {
        CheckOptions options = check_options_for(settings);
        options.finds_narrow_gaps = layers.has(Layer::narrow_gaps);
        GameFindings findings = check_game(world, results.binding->game, options);
        results.verdicts = ready(std::move(findings.verdicts));
        results.pockets = ready(take_pockets(findings));
        if (options.finds_narrow_gaps) {
            results.narrow_gaps = ready(sorted_by_x(std::move(findings.narrow_gaps)));
        }
    }
    if (layers.has(Layer::failure_map) && settings.router != Router::shortest) {
        results.failure_map =
            ready(map_failures(world, trip.start, options_of(settings, trip),
                               cells_over(area_to_map(world, area), failure_map_cells)));
    }
    return results;
}

} // namespace fourcorner::picture
