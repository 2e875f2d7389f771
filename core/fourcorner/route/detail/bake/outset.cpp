#include <fourcorner/route/detail/bake/outset.hpp>

#include <fourcorner/geometry/detail/vectorised.hpp>

namespace fourcorner::detail {

Outset::Outset(const Box& box, std::vector<Sight> sights, std::vector<Lead> leads)
    : sights_(std::move(sights)), leads_(std::move(leads)) {
    std::ranges::sort(leads_, {},
                      [](const Lead& lead) { return std::uint64_t{lead.hub} << 32 | lead.sight; });
    for (std::uint32_t i = 0; i < leads_.size(); ++i) {
        const Lead& lead = leads_[i];
        const auto id = static_cast<HubId>(lead.hub);
        if (runs_.empty() || runs_.back().number != id / 64) {
            runs_.push_back({0, id / 64, static_cast<std::uint32_t>(hubs_.size())});
        }
        if (i == 0 || leads_[i - 1].hub != id) {
            runs_.back().present |= std::uint64_t{1} << id % 64;
            hubs_.push_back({std::numeric_limits<float>::infinity(), i});
        }
        constexpr double below_rounding = 1 - 1e-6;
        const Vec place = sights_[lead.sight].place;
        const double at_least =
            (norm(nearest_in(box, place) - place) + lead.length) * below_rounding;
        hubs_.back().at_least = std::min(hubs_.back().at_least, static_cast<float>(at_least));
    }
    hubs_.push_back({0, static_cast<std::uint32_t>(leads_.size())});
    hubs_.shrink_to_fit();
    runs_.shrink_to_fit();
}

inline std::pair<double, const Lead*> Outset::best_lead(std::size_t hub, Vec point) const {
    double least = no_way;
    std::uint32_t best = 0;
    for (std::uint32_t i = hubs_[hub].first_lead; i < hubs_[hub + 1].first_lead; ++i) {
        const Sight& sight = sights_[leads_[i].sight];
        const Vec step = point - sight.place;
        const bool is_seen =
            std::min(cross(sight.wedge.from, step), cross(step, sight.wedge.to)) > 0;
        const double length = norm(step) + leads_[i].length +
                              std::array{no_way, 0.0}[static_cast<std::size_t>(is_seen)];
        best = length < least ? i : best;
        least = std::min(least, length);
    }
    return {least, &leads_[best]};
}

Outset::Meeting Outset::meet(const Outset& goal, const Leg& trip) const {
    return vectorised([&] {
        Meeting best;
        const auto try_hub = [&](std::size_t mine, std::size_t theirs) {
            if (hubs_[mine].at_least + goal.hubs_[theirs].at_least < best.length) {
                const auto [to_hub, there] = best_lead(mine, trip.from);
                const auto [from_hub, back] = goal.best_lead(theirs, trip.to);
                if (to_hub + from_hub < best.length) {
                    best = {to_hub + from_hub, there, back};
                }
            }
        };
        auto theirs = goal.runs_.begin();
        for (auto mine = runs_.begin(); mine != runs_.end() && theirs != goal.runs_.end();) {
            const std::int64_t order = std::int64_t{mine->number} - theirs->number;
            const std::uint64_t both =
                mine->present & theirs->present & -static_cast<std::uint64_t>(order == 0);
            for (std::uint64_t shared = both; shared != 0; shared &= shared - 1) {
                try_hub(mine->hub_at(shared & -shared), theirs->hub_at(shared & -shared));
            }
            mine += static_cast<int>(order <= 0);
            theirs += static_cast<int>(order >= 0);
        }
        return best;
    });
}

} // namespace fourcorner::detail
