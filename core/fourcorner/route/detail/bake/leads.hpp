#pragma once

#include <fourcorner/route/detail/bake/outset.hpp>

namespace fourcorner::detail {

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
