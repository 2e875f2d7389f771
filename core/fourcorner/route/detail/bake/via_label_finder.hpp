#pragma once

#include <fourcorner/route/detail/bake/cell_labels.hpp>

namespace fourcorner::detail {

/// Chooses a cell's paths to hubs from the labels of its via corners.
class ViaLabelFinder {
public:
    ViaLabelFinder(const Corners& corners, const HubLabels& labels)
        : corners_(corners), labels_(labels), rivals_(labels.hub_id_limit()) {}

    /// The paths that are taut from somewhere in `cell`, less those that another path to the same
    /// hub beats throughout it. They are in the order of their hubs' ids.
    [[nodiscard]] std::vector<ViaChoice> find(const Box& cell, std::span<const ViaCorner> vias);

private:
    struct Candidate {
        ViaChoice choice;
        HubId hub = 0;
        double length = 0;
    };

    /// A path to a hub whose via corner sees all of the cell.
    struct Rival {
        /// From about the middle of the cell.
        double typical = infinity;
        /// From the via corner.
        double length = 0;
        std::uint32_t via = 0;
    };

    void find_taut(const Box& cell, std::span<const ViaCorner> vias);
    [[nodiscard]] Rival best_through_another(HubId hub) const;

    const Corners& corners_;
    const HubLabels& labels_;
    std::vector<Candidate> candidates_;
    /// For each hub, the best among the candidates.
    std::vector<Rival> rivals_;
};

} // namespace fourcorner::detail
