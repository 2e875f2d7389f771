#include <fourcorner/route/detail/bake/via_label_finder.hpp>

namespace fourcorner::detail {
namespace {

/// The distances from a via corner to the four corners of a cell.
struct Distances {
    std::array<double, quadrant_count> exact{};
    /// A linear lower bound on the distance. Distance is convex, so another distance that is below
    /// this at all four corners is below this distance throughout the cell.
    std::array<double, quadrant_count> at_least{};
    bool sees_all = true;

    Distances(const Box& cell, const ViaCorner& via) {
        const Vec middle = middle_of(cell) - via.place;
        const double to_middle = std::max(norm(middle), 1.0);
        for (Quadrant i = 0; i < quadrant_count; ++i) {
            const Vec step = corner_of(cell, i) - via.place;
            exact[i] = norm(step);
            at_least[i] = static_cast<double>(dot(step, middle)) / to_middle;
            sees_all &= cross(via.wedge.from, step) >= 0 && cross(step, via.wedge.to) >= 0;
        }
    }

    [[nodiscard]] double typical() const { return (exact.front() + exact.back()) / 2; }

    /// Whether these distances plus `handicap` are nowhere more than `other`.
    [[nodiscard]] bool beat(const Distances& other, double handicap) const {
        bool everywhere = true;
        for (Quadrant i = 0; i < quadrant_count; ++i) {
            everywhere &= exact[i] + handicap <= other.at_least[i];
        }
        return everywhere;
    }
};

/// Of the vectors from `cell` to a fan's corner, the one that leaves the most continuations taut.
Vec widest_step(const Corners& corners, FanId fan, const Box& cell) {
    const Vec eye = corners.eye(fan);
    const Box seen =
        intersection(cell, spanning(eye, mirrored({horizon, horizon}, corners.exit(fan ^ 1))));
    return eye - corner_of(seen, opposite(corners.body(corner_of_fan(fan))));
}

} // namespace

void ViaLabelFinder::find_taut(const Box& cell, std::span<const ViaCorner> vias) {
    candidates_.clear();
    for (std::uint32_t via = 0; via < vias.size(); ++via) {
        const FanId fan = vias[via].fan;
        const HubLabel* const first = labels_.of(corner_of_fan(fan)).data();
        labels_.for_each_taut(
            corners_, fan, widest_step(corners_, fan, cell), [&](const HubLabel& label) {
                candidates_.push_back({{via, static_cast<std::uint32_t>(&label - first)},
                                       static_cast<HubId>(label.hub),
                                       label.length});
            });
    }
}

/// Pruning left many shortest paths out of the labels, since they pass a busier hub. Such a path
/// still shows that a longer one is of no use.
ViaLabelFinder::Rival ViaLabelFinder::best_through_another(HubId hub) const {
    Rival best;
    for (const HubLabel& label : labels_.of(labels_.corner_at(hub))) {
        const Rival& first_part = rivals_[label.hub];
        if (first_part.typical + label.length < best.typical) {
            best = {first_part.typical + label.length, first_part.length + label.length,
                    first_part.via};
        }
    }
    // The cell does not keep this path, so it must not win a tie.
    best.length = best.length * (1 + 1e-12) + 1e-3;
    return best;
}

std::vector<ViaChoice> ViaLabelFinder::find(const Box& cell, std::span<const ViaCorner> vias) {
    find_taut(cell, vias);
    std::vector<Distances> distances;
    distances.reserve(vias.size());
    for (const ViaCorner& via : vias) {
        distances.emplace_back(cell, via);
    }
    const auto beats = [&](const Rival& rival, const Candidate& each) {
        return rival.typical != infinity &&
               distances[rival.via].beat(distances[each.choice.via], rival.length - each.length);
    };

    for (const auto& [choice, hub, length] : candidates_) {
        const double typical = distances[choice.via].typical() + length;
        if (distances[choice.via].sees_all && typical < rivals_[hub].typical) {
            rivals_[hub] = {typical, length, choice.via};
        }
    }
    std::erase_if(candidates_, [&](const Candidate& each) {
        return rivals_[each.hub].via != each.choice.via && beats(rivals_[each.hub], each);
    });
    std::ranges::sort(candidates_, {}, [](const Candidate& each) {
        return std::uint64_t{each.hub} << 32 | each.choice.via;
    });

    std::vector<ViaChoice> best;
    for (auto each = candidates_.begin(); each != candidates_.end();) {
        const HubId hub = each->hub;
        const Rival indirect = best_through_another(hub);
        for (; each != candidates_.end() && each->hub == hub; ++each) {
            if (!beats(indirect, *each)) {
                best.push_back(each->choice);
            }
        }
    }
    for (const Candidate& each : candidates_) {
        rivals_[each.hub] = {};
    }
    return best;
}

} // namespace fourcorner::detail
