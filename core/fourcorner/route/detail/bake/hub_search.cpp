#include <fourcorner/route/detail/bake/hub_search.hpp>

#include <fourcorner/route/detail/bake/full_graph.hpp>
#include <fourcorner/route/detail/bake/leads.hpp>

namespace fourcorner::detail {

bool HubSearch::extend(Path& path, Vec target) {
    const Leg trip{path.back(), target};
    std::array<std::optional<Outset>, 2> own;
    const auto outset_at = [&](Vec point, std::optional<Outset>& spare) -> const Outset& {
        const Outset* of_cell = bake_->cells.at(point);
        return of_cell ? *of_cell : spare.emplace(look_round(point));
    };
    const auto [length, there, back] =
        outset_at(trip.from, own[0]).meet(outset_at(trip.to, own[1]), trip);
    if (length == no_way) {
        return false;
    }
    const auto follow = [&](const Lead& lead) {
        bake_->labels->follow(bake_->corners, lead.hub, lead.stop, path);
    };
    const std::size_t first = path.size() - 1;
    follow(*there);
    // The hub is on both halves.
    path.back() = target;
    const std::size_t second_half = path.size() - 1;
    follow(*back);
    std::ranges::reverse(std::span(path).subspan(second_half));
    drop_straights(path, first);
    return true;
}

Outset HubSearch::look_round(Vec point) {
    std::vector<Link> links;
    linker_for(bake_->space, bake_->corners, scanner_, links).link_point(point);
    std::vector<Sight> sights;
    sights.reserve(links.size());
    for (const Link& link : links) {
        const Vec across{-link.step.y, link.step.x};
        sights.push_back({point + link.step, {across, Vec{} - across}, link.fan});
    }
    std::vector<Lead> leads;
    LeadFinder(bake_->corners, *bake_->labels).find_taut(box_at(point), sights, leads);
    return {box_at(point), std::move(sights), std::move(leads)};
}

} // namespace fourcorner::detail
