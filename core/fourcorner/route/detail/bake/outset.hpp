#pragma once

#include <fourcorner/route/detail/bake/labels.hpp>
#include <fourcorner/world/detail/outlook.hpp>

#include <bit>

namespace fourcorner::detail {

/// A corner that a route could bend round first, and the fan through which it would go on.
struct Sight {
    Vec place;
    /// The corner is in sight of the points strictly within this wedge from it.
    Wedge wedge;
    FanId fan = 0;
};

/// A way to a hub: straight to the corner of a sight, and on through the hub's tree.
struct Lead {
    /// From the corner on.
    double length;
    std::uint64_t hub : 21;
    std::uint64_t stop : 21;
    std::uint64_t sight : 22;
};

/// The ways to the hubs from anywhere inside a free box, or from one point.
class Outset {
public:
    /// The best way through a hub from one outset to another.
    struct Meeting {
        double length = no_way;
        const Lead* there = nullptr;
        const Lead* back = nullptr;
    };

    Outset() = default;
    Outset(const Box& box, std::vector<Sight> sights, std::vector<Lead> leads);

    /// `trip` runs from inside this to inside `goal`.
    [[nodiscard]] Meeting meet(const Outset& goal, const Leg& trip) const;

    [[nodiscard]] std::size_t bytes() const { return bytes_of(sights_, leads_, hubs_, runs_); }

private:
    struct Hub {
        /// No way to it from the box is shorter.
        float at_least = 0;
        /// Its leads last until those of the next hub.
        std::uint32_t first_lead = 0;
    };

    /// Which of 64 hub ids in a row it has. Two outsets share few, and this finds them quickly.
    struct Run {
        std::uint64_t present = 0;
        /// The first id, divided by 64.
        std::uint32_t number = 0;
        std::uint32_t first_hub = 0;

        /// The index of the hub that one bit stands for.
        [[nodiscard]] std::size_t hub_at(std::uint64_t bit) const {
            return first_hub + static_cast<std::size_t>(std::popcount(present & (bit - 1)));
        }
    };

    [[nodiscard]] std::pair<double, const Lead*> best_lead(std::size_t hub, Vec point) const;

    std::vector<Sight> sights_;
    std::vector<Lead> leads_;
    std::vector<Hub> hubs_;
    std::vector<Run> runs_;
};

} // namespace fourcorner::detail
