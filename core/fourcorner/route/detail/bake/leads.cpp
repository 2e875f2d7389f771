#include <fourcorner/route/detail/bake/leads.hpp>

namespace fourcorner::detail {
namespace {

/// How far the corner of a sight is from each corner of a cell.
struct Distances {
    std::array<double, quadrant_count> exact{};
    /// On a plane that is nowhere above the distance. Distance is convex, so another that is below
    /// this plane at all four corners is below this distance throughout the cell.
    std::array<double, quadrant_count> at_least{};
    bool sees_all = true;

    Distances(const Box& cell, const Sight& sight) {
        const Vec middle = middle_of(cell) - sight.place;
        const double to_middle = std::max(norm(middle), 1.0);
        for (Quadrant i = 0; i < quadrant_count; ++i) {
            const Vec step = corner_of(cell, i) - sight.place;
            exact[i] = norm(step);
            at_least[i] = static_cast<double>(dot(step, middle)) / to_middle;
            sees_all &= cross(sight.wedge.from, step) >= 0 && cross(step, sight.wedge.to) >= 0;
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

/// Of the steps from `cell` to a fan's corner, the one after which most ways on are taut.
Vec widest_step(const Corners& corners, FanId fan, const Box& cell) {
    const Vec eye = corners.eye(fan);
    const Box seen =
        common(cell, spanning(eye, mirrored({horizon, horizon}, corners.exit(fan ^ 1))));
    return eye - corner_of(seen, corners.body(corner_of_fan(fan)) ^ flip_x ^ flip_y);
}

} // namespace

void LeadFinder::find_taut(const Box& cell, std::span<const Sight> sights,
                           std::vector<Lead>& leads) const {
    leads.clear();
    for (std::uint32_t i = 0; i < sights.size(); ++i) {
        const auto lead_by = [&](const Label& label) {
            return Lead{label.length, label.hub, label.stop, i & ((1U << 22) - 1)};
        };
        const FanId fan = sights[i].fan;
        leads.push_back(lead_by(labels_.of(corner_of_fan(fan)).front()));
        std::ranges::transform(labels_.taut_after(corners_, fan, widest_step(corners_, fan, cell)),
                               std::back_inserter(leads), lead_by);
    }
}

std::vector<Lead> LeadFinder::find_best(const Box& cell, std::span<const Sight> sights) {
    find_taut(cell, sights, candidates_);
    std::vector<Distances> distances;
    for (const Sight& sight : sights) {
        distances.emplace_back(cell, sight);
    }
    const auto typical_length = [&](const Lead& lead) {
        return distances[lead.sight].typical() + lead.length;
    };

    champions_.resize(labels_.hub_id_limit());
    for (const Lead& lead : candidates_) {
        const Lead*& champion = champions_[lead.hub];
        if (distances[lead.sight].sees_all &&
            (champion == nullptr || typical_length(lead) < typical_length(*champion))) {
            champion = &lead;
        }
    }
    std::vector<Lead> best;
    std::ranges::copy_if(candidates_, std::back_inserter(best), [&](const Lead& lead) {
        const Lead* champion = champions_[lead.hub];
        return champion == nullptr || champion == &lead ||
               !distances[champion->sight].beat(distances[lead.sight],
                                                champion->length - lead.length);
    });
    for (const Lead& lead : candidates_) {
        champions_[lead.hub] = nullptr;
    }
    best.shrink_to_fit();
    return best;
}

} // namespace fourcorner::detail
