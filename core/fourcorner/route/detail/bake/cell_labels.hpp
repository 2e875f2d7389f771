#pragma once

#include <fourcorner/geometry/detail/compiler.hpp>
#include <fourcorner/route/detail/bake/hub_labels.hpp>
#include <fourcorner/route/detail/bake/prefetch.hpp>
#include <fourcorner/world/detail/visibility_polygon.hpp>

#include <bit>
#include <memory>

namespace fourcorner::detail {

/// A corner that a route from a cell could bend round first, and the fan by which it would leave.
struct ViaCorner {
    Vec place;
    /// The corner is visible from the points strictly within this wedge from it.
    Wedge wedge;
    FanId fan = 0;
};

/// A path from a cell to a hub: straight to a via corner, and then by one of that corner's labels.
struct ViaChoice {
    std::uint32_t via = 0;
    std::uint32_t label = 0;
};

/// The paths from a box of free space to its hubs, indexed by hub.
///
/// A query spends most of its time waiting for memory. So all that it reads of a cell lies in one
/// block, with the busiest hubs first, and each label is complete in itself.
class alignas(32) CellLabels {
public:
    /// A hub that two cells share: a lower bound on the route through it, and its index in each.
    struct SharedHub {
        float at_least = 0;
        HubId id = 0;
        std::uint16_t mine = 0;
        std::uint16_t theirs = 0;
    };

    /// Whether the indices, which have 16 bits, can hold these choices.
    [[nodiscard]] static bool can_hold(std::span<const ViaChoice> choices);

    /// `choices` are in the order of their hubs' ids.
    CellLabels(const Box& box, std::span<const ViaCorner> vias, std::span<const ViaChoice> choices,
               const HubLabels& labels);

    [[nodiscard]] const Box& box() const { return box_; }

    /// Starts to fetch what `join` is likely to read. The first line of each cell takes longest,
    /// since its page must be looked up, so those two come first.
    FOURCORNER_ALWAYS_INLINE void prefetch_with(const CellLabels& goal) const {
        prefetch_memory(block_.get());
        prefetch_memory(goal.block_.get());
        prefetch_lines<8>(std::span(block_.get(), labels_at()));
        prefetch_lines<8>(std::span(goal.block_.get(), goal.labels_at()));
        prefetch_lines<4>(std::span(items_at<Label>(labels_at()), label_count_));
        prefetch_lines<4>(std::span(goal.items_at<Label>(goal.labels_at()), goal.label_count_));
    }

    /// The shortest route through a hub of both cells. `trip` runs from inside this cell to inside
    /// `goal`, and `shared` is scratch memory.
    [[nodiscard]] HubJoin join(const CellLabels& goal, const Leg& trip, const Corners& corners,
                               std::vector<SharedHub>& shared) const;

    void write(ByteWriter& out, const HubLabels& hub_labels) const;
    [[nodiscard]] static CellLabels read(ByteReader& in, const Corners& corners,
                                         const HubLabels& labels);

    [[nodiscard]] std::size_t bytes() const { return labels_at() + label_count_ * sizeof(Label); }

private:
    /// A `ViaChoice`, with a copy of what a query needs of the corner and its label.
    struct Label {
        double length = 0;
        Wedge wedge;
        CornerId via = 0;
        std::uint32_t node = 0;
    };

    /// A plane that lies below the distance to a hub throughout the cell. Distance is nearly linear
    /// across a small cell, so this rules out all but a few hubs with no square root.
    struct Hub {
        static constexpr float steepest = 127;

        float at_middle = 0;
        std::int8_t slope_x = 0;
        std::int8_t slope_y = 0;
        /// Its labels end where those of the next hub begin. The last hub only marks that end.
        std::uint16_t first_label = 0;
    };

    /// A bit set over 64 consecutive hub ids, so that one AND finds the hubs that two cells share.
    struct Run {
        std::uint64_t present = 0;
        HubId first_id = 0;
        std::uint32_t first_hub = 0;

        /// The index of the hub that one bit stands for.
        [[nodiscard]] std::uint16_t hub_at(std::uint64_t bit) const {
            return static_cast<std::uint16_t>(
                first_hub + static_cast<std::uint32_t>(std::popcount(present & (bit - 1))));
        }
    };

    struct FreeBlock {
        void operator()(std::byte* block) const { ::operator delete(block); }
    };

    [[nodiscard]] static Hub plane_under(const Box& box, std::span<const ViaCorner> vias,
                                         std::span<const ViaChoice> choices,
                                         std::span<const Label> labels);

    /// The block holds the runs, then the hubs, then the labels.
    [[nodiscard]] std::size_t hubs_at() const { return run_count_ * sizeof(Run); }
    [[nodiscard]] std::size_t labels_at() const { return hubs_at() + hub_count_ * sizeof(Hub); }

    template <class Item>
    [[nodiscard]] Item* items_at(std::size_t offset) const {
        return reinterpret_cast<Item*>(block_.get() + offset);
    }

    [[nodiscard]] std::span<const Run> runs() const { return {items_at<Run>(0), run_count_}; }
    [[nodiscard]] std::span<const Label> labels_of(std::size_t hub) const;
    /// Fills the start of `shared`, the likeliest first, and returns that part.
    [[nodiscard]] std::span<SharedHub> find_shared(const CellLabels& goal, const Leg& trip,
                                                   std::span<SharedHub> shared) const;
    [[nodiscard]] std::pair<double, std::uint32_t> best_label(std::size_t hub, Vec point,
                                                              const Corners& corners) const;

    Box box_;
    std::unique_ptr<std::byte, FreeBlock> block_;
    std::uint16_t run_count_ = 0;
    std::uint16_t hub_count_ = 0;
    std::uint16_t label_count_ = 0;
};

} // namespace fourcorner::detail
