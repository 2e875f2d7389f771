#include <fourcorner/route/detail/bake/labelling.hpp>

#include <fourcorner/route/detail/bake/budget.hpp>
#include <fourcorner/route/detail/bake/route_sample.hpp>
#include <fourcorner/route/detail/frontier.hpp>

#include <random>
#include <utility>

namespace fourcorner::detail {
namespace {

class Labeller {
public:
    Labeller(const Corners& corners, const FullGraph& graph)
        : corners_(corners), graph_(graph), labels_(corners.size()), is_hub_(corners.size()),
          root_to_hub_(corners.size(), no_way), ways_(corners.size()) {}

    [[nodiscard]] std::size_t hubs() const { return hubs_; }
    [[nodiscard]] bool is_hub(CornerId corner) const { return is_hub_[corner]; }
    [[nodiscard]] bool is_within_budget() const {
        return capacity_ * sizeof(Label) <= budget::bytes && longest_ < Labels::most_per_corner;
    }

    void make_hub(CornerId hub) {
        const auto tree = tree_from(hub);
        for (const Branch& branch : tree) {
            auto& labels = labels_[branch.corner];
            if (labels.size() == labels.capacity()) {
                // Doubling would leave a third of the budget unused.
                const std::size_t more = labels.size() / 8 + 8;
                labels.reserve(labels.size() + more);
                capacity_ += more;
            }
            labels.push_back(
                {branch.length, hubs_ & 0xFF'FFFF, tree[branch.parent].corner & 0xFF'FFFF, 0});
            longest_ = std::max(longest_, labels.size());
        }
        is_hub_[hub] = true;
        ++hubs_;
    }

    /// The taut routes from `root` that no hub serves as well. Dijkstra's algorithm.
    std::span<const Branch> tree_from(CornerId root) {
        for (const Label& label : labels_[root]) {
            root_to_hub_[label.hub] = label.length;
        }
        ++search_;
        tree_.assign(1, {root});
        ways_[root] = {.search = search_, .is_settled = true};
        spread(2 * root, {});
        spread(2 * root + 1, {});
        while (!frontier_.empty()) {
            const CornerId corner = frontier_.pop();
            Way& way = ways_[corner];
            if (!std::exchange(way.is_settled, true) && !is_served(corner, way.length)) {
                tree_.push_back({corner, way.parent, way.length});
                spread(way.link.fan, way.link.step);
            }
        }
        for (const Label& label : labels_[root]) {
            root_to_hub_[label.hub] = no_way;
        }
        return tree_;
    }

    [[nodiscard]] Labels finish() && { return {corners_, std::move(labels_)}; }

private:
    struct Way {
        double length = 0;
        Link link{};
        std::uint32_t parent = 0;
        std::uint32_t search = 0;
        bool is_settled = false;
    };

    /// Follows the links that are taut after `step` from the tree's latest corner.
    void spread(FanId fan, Vec step) {
        const auto parent = static_cast<std::uint32_t>(tree_.size() - 1);
        const Vec facing = corners_.facing(fan, step);
        for (const Link& link : graph_.links(fan)) {
            if (cross(facing, link.step) < 0) {
                break;
            }
            Way& way = ways_[corner_of_fan(link.fan)];
            const double length = tree_.back().length + norm(link.step);
            if (way.search != search_ || (length < way.length && !way.is_settled)) {
                way = {length, link, parent, search_};
                frontier_.push(length, corner_of_fan(link.fan));
            }
        }
    }

    [[nodiscard]] bool is_served(CornerId corner, double length) const {
        // The same legs, added up in another order, can differ in the last few digits.
        const double as_good = length * (1 + 1e-14);
        return is_hub_[corner] || std::ranges::any_of(labels_[corner], [&](const Label& label) {
                   return root_to_hub_[label.hub] + label.length <= as_good;
               });
    }

    const Corners& corners_;
    const FullGraph& graph_;
    std::vector<std::vector<Label>> labels_;
    std::vector<bool> is_hub_;
    std::uint32_t hubs_ = 0;
    std::size_t capacity_ = 0;
    std::size_t longest_ = 0;

    std::vector<double> root_to_hub_;
    std::vector<Way> ways_;
    std::uint32_t search_ = 0;
    Frontier frontier_;
    std::vector<Branch> tree_;
};

/// The corners that are not yet hubs, in an order that is the same on every system.
std::vector<CornerId> shuffled_rest(const Labeller& labeller, std::size_t corners,
                                    std::mt19937& dice) {
    std::vector<CornerId> rest;
    for (CornerId corner = 0; corner < corners; ++corner) {
        if (!labeller.is_hub(corner)) {
            rest.push_back(corner);
            std::swap(rest.back(), rest[dice() % rest.size()]);
        }
    }
    return rest;
}

} // namespace

std::optional<Labels> label_corners(const Corners& corners, const FullGraph& graph,
                                    const Progress& progress) {
    const std::size_t sample_size = 32 * corners.size();
    Labeller labeller(corners, graph);
    std::mt19937 dice;
    while (labeller.hubs() < corners.size()) {
        RouteSample sample(corners.size());
        for (const CornerId root : shuffled_rest(labeller, corners.size(), dice)) {
            if (sample.size() >= sample_size || progress.stopped()) {
                break;
            }
            sample.add(labeller.tree_from(root));
        }
        // The smaller the sample gets, the less it says about the routes that are left.
        for (const std::size_t too_few = sample.size() / 2; sample.size() > too_few;) {
            labeller.make_hub(sample.take_busiest());
            // Each doubling of the hubs takes about as long as the one before.
            progress.reach(std::log2(labeller.hubs()) / std::log2(corners.size() + 1));
            if (!labeller.is_within_budget() || progress.stopped()) {
                return std::nullopt;
            }
        }
        if (progress.stopped()) {
            return std::nullopt;
        }
    }
    return std::move(labeller).finish();
}

} // namespace fourcorner::detail
