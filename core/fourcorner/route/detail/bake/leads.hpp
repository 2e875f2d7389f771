#pragma once

#include <fourcorner/route/detail/bake/labels.hpp>
#include <fourcorner/world/detail/outlook.hpp>

namespace fourcorner::detail {

/// A corner that a route could bend round first, and the fan through which it would go on.
struct Sight {
    Vec place;
    /// The corner is in sight of the points strictly within this wedge from it.
    Wedge wedge;
    FanId fan = 0;
};

/// A way to a hub: straight to the corner of a sight, and on by one of that corner's labels.
struct Lead {
    /// From the corner on.
    double length = 0;
    std::uint32_t hub = 0;
    std::uint16_t sight = 0;
    std::uint16_t label = 0;
};

/// The ways to the hubs from one point, or from anywhere inside a free box.
struct Outset {
    static constexpr std::size_t most_sights = 0xFFFF;

    std::vector<Sight> sights;
    std::vector<Lead> leads;
};

/// Works out the leads that belong to some sights.
class LeadFinder {
public:
    LeadFinder(const Corners& corners, const Labels& labels) : corners_(corners), labels_(labels) {}

    /// Those that make a taut route from somewhere in `cell`, which may be a point.
    void find_taut(const Box& cell, std::span<const Sight> sights, std::vector<Lead>& leads) const;

    /// The same, less those that are nowhere in `cell` the best way to their hub.
    [[nodiscard]] std::vector<Lead> find_best(const Box& cell, std::span<const Sight> sights);

private:
    const Corners& corners_;
    const Labels& labels_;
    std::vector<Lead> candidates_;
    /// For each hub, the best candidate among those whose corner sees all of the cell.
    std::vector<const Lead*> champions_;
};

} // namespace fourcorner::detail
