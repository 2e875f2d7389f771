#pragma once

#include <fourcorner/world/detail/box_node.hpp>
#include <fourcorner/world/detail/stop.hpp>

#include <optional>
#include <span>
#include <tuple>
#include <vector>

namespace fourcorner::detail {

/// An R-tree (Guttman, 1984) of boxes with ids. It copes with any spread and size of boxes, and
/// stays valid when every box is grown by the same offset, so one tree serves agents of every size.
class BoxTree {
public:
    BoxTree() : BoxTree(std::span<const Box>{}) {}
    /// Bulk loads from the top down, splitting near the median of the longer axis, much as the
    /// VAMSplit R-tree does (White and Jain, 1996). The boxes take their indices as ids.
    explicit BoxTree(std::span<const Box> boxes, const std::stop_token& stop = {});

    void insert(std::uint32_t id, const Box& box);
    void erase(std::uint32_t id);

    [[nodiscard]] bool has(std::uint32_t id) const;
    [[nodiscard]] Box box(std::uint32_t id) const;
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::uint32_t next_id() const {
        return static_cast<std::uint32_t>(leaf_of_.size());
    }
    [[nodiscard]] std::optional<Box> extent() const;
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] const BoxNode& root() const { return nodes_[root_]; }
    [[nodiscard]] const BoxNode& node(std::uint32_t index) const { return nodes_[index]; }

    /// Descends into the lanes that `select(node)` returns, and calls `test(box, id)` on those of
    /// the leaves until it returns true.
    template <class Select, class Test>
    [[nodiscard]] bool any(const Select& select, const Test& test) const {
        return any_under(root(), select, test);
    }

    /// The same, but it calls `visit(box, id)` on all of them.
    template <class Select, class Visit>
    void for_each(const Select& select, const Visit& visit) const {
        std::ignore = any(select, [&](const Box& box, std::uint32_t id) {
            visit(box, id);
            return false;
        });
    }

    /// Calls `visit(box)` on the boxes that touch `area`, which `visit` may shrink. Subtrees are
    /// taken in order of `distance(box)`, so that shrinking prunes the far ones.
    template <class Distance, class Visit>
    void nearest_first(const Box& area, const Distance& distance, const Visit& visit) const {
        nearest_first_under(root(), area, distance, visit);
    }

    /// Calls `visit(box, id)` on the boxes that touch `area`.
    template <class Visit>
    void for_each_touching(const Box& area, const Visit& visit) const {
        for_each([&](const BoxNode& parent) { return parent.lanes_touching(area); }, visit);
    }

    /// The same, but a subtree that fits in a square of side `grain` goes to `visit_group(box, id)`
    /// instead, as its bounding box and the id of one member.
    template <class Visit, class VisitGroup>
    void for_each_clustered(const Box& area, std::int64_t grain, const Visit& visit,
                            const VisitGroup& visit_group) const {
        const auto select = [&](const BoxNode& parent) {
            const Lanes near = parent.lanes_touching(area);
            const Lanes groups = parent.lanes_where(parent.is_leaf ? 0 : near, [&](const Box& box) {
                return std::max(box.right - box.left, box.bottom - box.top) < grain;
            });
            for (Lanes rest = groups; rest != 0;) {
                const std::size_t lane = take_lane(rest);
                visit_group(parent.box(lane), first_id_under(parent.child[lane]));
            }
            return near & ~groups;
        };
        for_each(select, visit);
    }

private:
    struct Entry {
        Box box;
        std::uint32_t child = 0;
    };

    template <class Select, class Test>
    bool any_under(const BoxNode& parent, const Select& select, const Test& test) const {
        for (Lanes lanes = select(parent); lanes != 0;) {
            const std::size_t lane = take_lane(lanes);
            if (parent.is_leaf ? test(parent.box(lane), parent.child[lane])
                               : any_under(nodes_[parent.child[lane]], select, test)) {
                return true;
            }
        }
        return false;
    }

    template <class Distance, class Visit>
    void nearest_first_under(const BoxNode& parent, const Box& area, const Distance& distance,
                             const Visit& visit) const {
        for (Lanes lanes = parent.lanes_touching(area); lanes != 0;) {
            if (parent.is_leaf) {
                visit(parent.box(take_lane(lanes)));
            } else {
                const std::size_t lane = parent.least_lane(lanes, distance);
                nearest_first_under(nodes_[parent.child[lane]], area, distance, visit);
                lanes &= ~(Lanes{1} << lane) & parent.lanes_touching(area);
            }
        }
    }

    static void partition(std::span<Entry> entries, std::size_t first_part);
    std::uint32_t build(std::span<Entry> entries, std::size_t child_capacity,
                        const std::stop_token& stop);
    void adopt_groups(std::uint32_t parent, std::span<Entry> entries, std::size_t capacity,
                      const std::stop_token& stop);
    std::uint32_t new_node(bool is_leaf);
    void append(std::uint32_t index, const Entry& entry);
    void add_or_split(std::uint32_t index, const Entry& entry);
    void refit_above(std::uint32_t index);
    [[nodiscard]] std::uint32_t first_id_under(std::uint32_t index) const;

    std::vector<BoxNode> nodes_;
    std::vector<std::uint32_t> spare_nodes_;
    std::vector<std::uint32_t> leaf_of_;
    std::uint32_t root_ = 0;
    std::size_t size_ = 0;
};

} // namespace fourcorner::detail
