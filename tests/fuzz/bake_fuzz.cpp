#include "support/baking.hpp"

#include <fourcorner/route/detail/bake/bake_file.hpp>
#include <fourcorner/route/detail/bake/cell_router.hpp>
#include <fourcorner/route/detail/bake/hub_query.hpp>
#include <fourcorner/route/pathfinder.hpp>
#include <fourcorner/route/shortest.hpp>

#include <stdexcept>

namespace {

using namespace fourcorner;

const std::array<std::pair<Point, Point>, 3> blocked_trips{
    {{{3.5, 3.5}, {36.5, 26.5}}, {{37, 2}, {1, 1}}, {{18.5, 3.5}, {5.5, 6.5}}}};

/// Bytes that are accepted must give right routes.
void load_as_given(std::span<const std::byte> bytes) {
    const auto baked = BakedWorld::load(bytes, test::stored_bake_world(), 1);
    if (!baked) {
        return;
    }
    for (const auto& [start, goal] : blocked_trips) {
        const Route route = Pathfinder(*baked).route(start, goal, {Router::shortest, 50, 1});
        if (std::abs(route.length - shortest_route(baked->world(), start, goal, 1).length) > 1e-9) {
            throw std::logic_error("a bake that was accepted gave a wrong route");
        }
    }
}

/// With a checksum forged to match, routes may be wrong, but no query may crash or hang.
void load_resealed(std::vector<std::byte> bytes) {
    detail::seal_bake(bytes);
    detail::Bake bake(test::stored_bake_world(), 1, {});
    if (read_bake(bytes, bake) || !bake.has_distances()) {
        return;
    }
    for (const auto& [start, goal] : blocked_trips) {
        const detail::Leg trip{detail::to_vec(start), detail::to_vec(goal)};
        detail::Path path{trip.from};
        std::ignore = detail::HubQuery(bake).extend(bake.space, path, trip.to);
        if (Route route; bake.labels) {
            std::ignore = detail::CellRouter(bake).route(bake.space, trip, route);
        }
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto bytes = std::as_bytes(std::span(data, size));
    load_as_given(bytes);
    if (size >= 32) {
        load_resealed({bytes.begin(), bytes.end()});
    }
    return 0;
}
