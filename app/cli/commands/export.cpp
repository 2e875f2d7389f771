#include <cli/commands/batch.hpp>
#include <cli/commands/commands.hpp>
#include <cli/output/destination.hpp>

#include <fourcorner/import/tmx_export.hpp>

namespace fourcorner::cli {

void export_command(const Input& input, const Arguments& arguments, Console& console) {
    const Destination destination(arguments, input, ".tmx", console);
    std::vector<Route> routes(input.scene.trips.size());
    route_batch(input, arguments, console, [&](std::size_t trip, Route route, auto& /*output*/) {
        route.dots = std::vector<Dot>(); // The map has none, and they are most of the memory.
        routes[trip] = std::move(route);
    });
    destination.write(tmx_text(input.scene, routes));
}

} // namespace fourcorner::cli
