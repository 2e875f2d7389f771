#include <cli/commands/batch.hpp>
#include <cli/commands/commands.hpp>
#include <cli/output/destination.hpp>
#include <report/route_spool.hpp>

#include <fourcorner/import/detail/tmx_stream.hpp>

namespace fourcorner::cli {

void export_command(Input input, const Arguments& arguments, Console& console) {
    const Destination destination(arguments, input, ".tmx", console);
    report::RouteSpool routes(input.bound().size());
    route_batch(input, arguments, console,
                [&](std::size_t answer, const Journey& journey, auto& /*output*/) {
                    routes.put(answer, journey);
                });
    if (!input.binding.game.mechanics.empty()) {
        console.warn(arguments.output +
                     ": a Tiled map has no roles, so its doors are plain obstacles");
    }
    const Scene scene = with_trips_as_points(std::move(input.scene), input.binding);
    const auto route_of = [&](std::size_t trip) { return routes.get(trip).route; };
    destination.stream(
        [&](const TextSink& sink) { fourcorner::detail::write_tmx(scene, route_of, sink); });
}

} // namespace fourcorner::cli
