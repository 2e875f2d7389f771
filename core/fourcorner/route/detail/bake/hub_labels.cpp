#include <fourcorner/route/detail/bake/hub_labels.hpp>

#include <fourcorner/geometry/detail/compiler.hpp>

namespace fourcorner::detail {

void HubLabels::add_hub(const Corners& corners, std::span<const RouteNode> tree) {
    const HubId hub = hub_count_ < busiest ? hub_count_ : busiest + tree.front().corner;
    const auto subtrees = subtrees_of(tree);
    assert(hub_id_limit() <= field);
    trees_[hub].resize(tree.size());
    for (std::size_t i = 0; i < tree.size(); ++i) {
        const auto& [corner, parent, length] = tree[i];
        const TreeNode above = trees_[hub][subtrees[parent].first];
        const Vec middle = corners.place(tree[parent].corner);
        const bool is_straight =
            parent != 0 && cross(middle - corners.place(corner),
                                 corners.place(tree[tree[parent].parent].corner) - middle) == 0;
        trees_[hub][subtrees[i].first] = {corner,
                                          is_straight ? above.next : subtrees[parent].first};
        auto& labels = labels_[corner];
        if (labels.size() == labels.capacity()) {
            // Doubling would leave a third of the memory unused.
            const std::size_t more = labels.size() / 8 + 8;
            labels.reserve(labels.size() + more);
            bytes_ += more * sizeof(HubLabel);
        }
        labels.push_back(
            {length, hub & field, subtrees[i].first & field, tree[parent].corner & field});
    }
    bytes_ += bytes_of(trees_[hub]);
    size_ += tree.size();
    ++hub_count_;
}

void HubLabels::sort_by_direction(const Corners& corners, const std::stop_token& stop) {
    splits_.resize(labels_.size());
    for (CornerId corner = 0; corner < labels_.size(); ++corner) {
        throw_if_stopped(stop);
        auto& labels = labels_[corner];
        const auto step = [&](const HubLabel& label) {
            return corners.place(label.next) - corners.place(corner);
        };
        const auto sort_fan = [&](FanId fan, auto first, auto last) {
            std::sort(first, last, [&](const HubLabel& a, const HubLabel& b) {
                const std::int64_t sharper = cross(corners.facing(fan, step(b)), step(a));
                return sharper != 0 ? sharper > 0 : a.hub < b.hub;
            });
        };
        // A corner gets no more labels once it is a hub, so its own is the last.
        assert(labels.back().next == corner);
        std::swap(labels.front(), labels.back());
        const auto split =
            std::partition(labels.begin() + 1, labels.end(), [&](const HubLabel& label) {
                const Vec way = mirrored(step(label), corners.exit(2 * corner));
                return way.x >= 0 && way.y >= 0;
            });
        sort_fan(2 * corner, labels.begin() + 1, split);
        sort_fan(2 * corner + 1, split, labels.end());
        splits_[corner] = static_cast<std::uint32_t>(split - labels.begin());
    }
}

std::span<const HubLabel> HubLabels::taut_after(const Corners& corners, FanId fan, Vec step) const {
    const CornerId corner = corner_of_fan(fan);
    const auto all = of(corner);
    const auto leaving =
        fan % 2 == 0 ? all.first(splits_[corner]).subspan(1) : all.subspan(splits_[corner]);
    const auto is_taut = [&, facing = corners.facing(fan, step)](const HubLabel& label) {
        return cross(facing, corners.place(label.next) - corners.place(corner)) >= 0;
    };
    return {leaving.begin(), std::ranges::partition_point(leaving, is_taut)};
}

std::span<const Vec> HubLabels::follow(const Corners& corners, const HubJoin& join, const Leg& trip,
                                       Path& scratch) const {
    const std::span<const TreeNode> tree = trees_[join.hub];
    // A path mostly runs back through the nodes just before its first.
    constexpr std::uint32_t nodes_a_line = 64 / sizeof(TreeNode);
    for (std::uint32_t before = 0; before < 3 * nodes_a_line; before += nodes_a_line) {
        prefetch_memory(&tree[std::max(join.first, before) - before]);
        prefetch_memory(&tree[std::max(join.last, before) - before]);
    }
    const auto place = [&](std::uint32_t node) { return corners.place(tree[node].corner); };
    // Within a tree every node is a bend. The route may still run straight at the first corner from
    // each end, and at the hub.
    const auto first_bend = [&](Vec end, std::uint32_t node) {
        const std::uint32_t next = tree[node].next;
        return cross(place(node) - end, place(next) - place(node)) == 0 ? next : node;
    };
    if (const std::size_t room = 2 * tree.size() + 2; scratch.size() < room) {
        scratch.resize(room);
    }
    // The two halves grow from the two ends of `scratch`, in one loop, so that their waits for
    // memory overlap. The hub leads to itself, so the half that gets there first stays, and writes
    // over the one spare place beyond its end.
    auto front = scratch.begin();
    auto back = scratch.end() - 1;
    *front = trip.from;
    *back = trip.to;
    std::uint32_t first = first_bend(trip.from, join.first);
    std::uint32_t last = first_bend(trip.to, join.last);
    for (; (first | last) != 0; first = tree[first].next, last = tree[last].next) {
        front[1] = place(first);
        back[-1] = place(last);
        front += static_cast<int>(first != 0);
        back -= static_cast<int>(last != 0);
    }
    front[1] = place(0);
    front += static_cast<int>(cross(front[1] - *front, *back - front[1]) != 0);
    return {scratch.begin(), std::copy(back, scratch.end(), front + 1)};
}

void HubLabels::write(ByteWriter& out) const {
    for (const auto& tree : trees_) {
        out.count(tree.size());
        for (const TreeNode& node : tree) {
            out.u32(node.corner);
            out.u32(node.next);
        }
    }
    for (CornerId corner = 0; corner < labels_.size(); ++corner) {
        out.count(labels_[corner].size());
        out.u32(splits_[corner]);
        for (const HubLabel& label : labels_[corner]) {
            out.f64(label.length);
            out.u64(std::uint64_t{label.hub} | std::uint64_t{label.node} << 21 |
                    std::uint64_t{label.next} << 42);
        }
    }
}

HubLabels HubLabels::read(ByteReader& in, const Corners& corners) {
    HubLabels all(corners.size());
    for (auto& tree : all.trees_) {
        tree.resize(in.count(8));
        // A node leads to an earlier one, so every path ends at the hub.
        for (std::size_t i = 0; i < tree.size(); ++i) {
            tree[i] = {in.index_below(corners.size()), in.index_below(std::max<std::size_t>(i, 1))};
        }
        all.hub_count_ += tree.empty() ? 0U : 1U;
        all.bytes_ += bytes_of(tree);
    }
    all.splits_.reserve(corners.size());
    for (auto& labels : all.labels_) {
        labels.resize(in.count(16));
        require_well_formed(all.splits_.emplace_back(in.index_below(labels.size() + 1)) > 0);
        for (HubLabel& label : labels) {
            const double length = in.length();
            const std::uint64_t bits = in.u64();
            label = {length, bits & field, bits >> 21 & field, bits >> 42 & field};
            require_well_formed(label.hub < all.trees_.size() &&
                                label.node < all.trees_[label.hub].size() &&
                                label.next < corners.size());
        }
        all.size_ += labels.size();
        all.bytes_ += bytes_of(labels);
    }
    return all;
}

} // namespace fourcorner::detail
