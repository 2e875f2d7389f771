#pragma once

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/route/detail/bake/byte_stream.hpp>
#include <fourcorner/route/detail/bake/route_tree.hpp>
#include <fourcorner/route/detail/path.hpp>
#include <fourcorner/world/detail/stop.hpp>

namespace fourcorner::detail {

/// The first 256 hubs, which most routes pass, are numbered in that order, and the rest in their
/// corners' order. So the hubs of one corner have ids that lie close together.
using HubId = std::uint32_t;

/// The shortest path from one corner to a hub.
struct HubLabel {
    double length;
    std::uint64_t hub : 21;
    /// The corner's node in the hub's shortest-path tree.
    std::uint64_t node : 21;
    /// The next corner on the path. For the hub, itself.
    std::uint64_t next : 21;
};

/// A route through a hub: its length, and the nodes of its first and last bends in the hub's tree.
struct HubJoin {
    double length = infinity;
    HubId hub = 0;
    std::uint32_t first = 0;
    std::uint32_t last = 0;
};

/// Hub labelling (Cohen, Halperin, Kaplan and Zwick, 2002). Each corner lists its distances to some
/// other corners, its *hubs*. The first and last bends of a shortest route share a hub on such a
/// route.
class HubLabels {
public:
    /// The size of a label and its tree node.
    static constexpr std::size_t bytes_each = 24;

    explicit HubLabels(std::size_t corners) : labels_(corners), trees_(busiest + corners) {}

    /// Makes the root of `tree` a hub, and labels every corner in it. The busiest must come first.
    void add_hub(const Corners& corners, std::span<const RouteNode> tree);
    /// To be called once every corner is a hub.
    void sort_by_direction(const Corners& corners, const std::stop_token& stop);

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t hub_count() const { return hub_count_; }
    [[nodiscard]] std::size_t hub_id_limit() const { return trees_.size(); }

    /// Once they are sorted, the first is the one for the corner itself.
    [[nodiscard]] std::span<const HubLabel> of(CornerId corner) const { return labels_[corner]; }

    [[nodiscard]] CornerId corner_at(HubId hub) const { return trees_[hub].front().corner; }

    /// Calls `visit` with the label of the fan's corner itself, and then with those whose paths
    /// leave through `fan` and are taut after arriving by `step`.
    template <class Visit>
    void for_each_taut(const Corners& corners, FanId fan, Vec step, const Visit& visit) const {
        visit(of(corner_of_fan(fan)).front());
        std::ranges::for_each(taut_after(corners, fan, step), visit);
    }

    /// The ends of `trip`, with the bends of `join` between them. They lie in `scratch`.
    [[nodiscard]] std::span<const Vec> follow(const Corners& corners, const HubJoin& join,
                                              const Leg& trip, Path& scratch) const;

    void write(ByteWriter& out) const;
    [[nodiscard]] static HubLabels read(ByteReader& in, const Corners& corners);

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    static constexpr HubId busiest = 256;
    /// The bits of each index in a `HubLabel`.
    static constexpr std::uint32_t field = (1 << 21) - 1;

    /// A corner in a hub's tree. The hub is node 0, and the nodes are in preorder, for locality.
    struct TreeNode {
        CornerId corner = 0;
        /// The next node at which the path to the hub bends, or else the hub.
        std::uint32_t next = 0;
    };

    [[nodiscard]] std::span<const HubLabel> taut_after(const Corners& corners, FanId fan,
                                                       Vec step) const;

    std::vector<std::vector<HubLabel>> labels_;
    /// For each corner, where the labels of its second fan begin.
    std::vector<std::uint32_t> splits_;
    std::vector<std::vector<TreeNode>> trees_;
    std::size_t size_ = 0;
    HubId hub_count_ = 0;
    std::size_t bytes_ = bytes_of(labels_, trees_) + labels_.size() * sizeof(std::uint32_t);
};

} // namespace fourcorner::detail
