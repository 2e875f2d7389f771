#include <fourcorner/route/detail/bake/pruned_labelling.hpp>

#include <fourcorner/route/detail/bake/route_sample.hpp>
#include <fourcorner/route/detail/frontier.hpp>

#include <bit>
#include <random>
#include <utility>

namespace fourcorner::detail {
namespace {

class Labeller {
public:
    Labeller(const Corners& corners, const FullGraph& graph, std::stop_token stop)
        : corners_(corners), graph_(graph), stop_(std::move(stop)), labels_(corners.size()),
          is_hub_(corners.size()), root_to_hub_(labels_.hub_id_limit(), infinity),
          nodes_(corners.size()) {}

    [[nodiscard]] const HubLabels& labels() const { return labels_; }
    [[nodiscard]] bool is_hub(CornerId corner) const { return is_hub_[corner]; }

    void make_hub(CornerId hub) {
        labels_.add_hub(corners_, tree_from(hub));
        is_hub_[hub] = true;
    }

    /// Dijkstra's algorithm over taut routes, pruned where a route through a hub is as short.
    std::span<const RouteNode> tree_from(CornerId root) {
        for (const HubLabel& label : labels_.of(root)) {
            root_to_hub_[label.hub] = label.length;
        }
        ++search_;
        tree_.assign(1, {root});
        nodes_[root] = {.search = search_, .is_settled = true};
        relax(2 * root, {});
        relax(2 * root + 1, {});
        while (!frontier_.empty()) {
            const CornerId corner = frontier_.pop();
            Node& node = nodes_[corner];
            if (!std::exchange(node.is_settled, true) && !is_pruned(corner, node.length)) {
                tree_.push_back({corner, node.parent, node.length});
                relax(node.link.fan, node.link.step);
            }
        }
        for (const HubLabel& label : labels_.of(root)) {
            root_to_hub_[label.hub] = infinity;
        }
        return tree_;
    }

    [[nodiscard]] HubLabels finish() && {
        labels_.sort_by_direction(corners_, stop_);
        return std::move(labels_);
    }

private:
    struct Node {
        double length = 0;
        Link link{};
        std::uint32_t parent = 0;
        std::uint32_t search = 0;
        bool is_settled = false;
    };

    /// Follows the links that are taut after `step` from the tree's latest corner.
    void relax(FanId fan, Vec step) {
        throw_if_stopped(stop_);
        const auto parent = static_cast<std::uint32_t>(tree_.size() - 1);
        const Vec facing = corners_.facing(fan, step);
        for (const Link& link : graph_.links(fan)) {
            if (cross(facing, link.step) < 0) {
                break;
            }
            Node& node = nodes_[corner_of_fan(link.fan)];
            const double length = tree_.back().length + norm(link.step);
            if (node.search != search_ || (length < node.length && !node.is_settled)) {
                node = {length, link, parent, search_};
                frontier_.push(length, corner_of_fan(link.fan));
            }
        }
    }

    [[nodiscard]] bool is_pruned(CornerId corner, double length) const {
        // The same legs, added up in another order, can differ in the last few digits.
        const double as_good = length * (1 + 1e-14);
        return is_hub_[corner] ||
               std::ranges::any_of(labels_.of(corner), [&](const HubLabel& label) {
                   return root_to_hub_[label.hub] + label.length <= as_good;
               });
    }

    const Corners& corners_;
    const FullGraph& graph_;
    std::stop_token stop_;
    HubLabels labels_;
    std::vector<bool> is_hub_;

    std::vector<double> root_to_hub_;
    std::vector<Node> nodes_;
    std::uint32_t search_ = 0;
    Frontier frontier_;
    std::vector<RouteNode> tree_;
};

/// Predicts whether the labels will exceed the budget, so that a hopeless bake ends early.
class MemoryForecast {
public:
    explicit MemoryForecast(std::size_t corners) : corners_(corners) {}

    /// A low estimate of the final size. Call it after each new hub.
    [[nodiscard]] std::uint64_t least_bytes(const HubLabels& labels) {
        if (!std::has_single_bit(labels.hub_count())) {
            return labels.bytes();
        }
        const std::size_t growth = labels.size() - std::exchange(size_at_half_, labels.size());
        const auto doublings_left =
            static_cast<std::size_t>(std::bit_width(corners_ / labels.hub_count()) - 1);
        // Each doubling of the hubs adds about as many labels as the one before, but for the last
        // few. While many hubs still prune almost nothing, the next doublings add far more.
        const auto hubs = static_cast<double>(labels.hub_count());
        const bool is_unpruned = hubs >= 16 && static_cast<double>(labels.size()) >
                                                   0.95 * hubs * static_cast<double>(corners_);
        return labels.bytes() + std::uint64_t{growth} * HubLabels::bytes_each * doublings_left *
                                    (is_unpruned ? 6 : 1) / 3;
    }

private:
    std::size_t corners_;
    std::size_t size_at_half_ = 0;
};

/// The corners that are not yet hubs, in an order that is the same on every system.
std::vector<CornerId> shuffled_rest(const Labeller& labeller, std::size_t corners,
                                    std::mt19937& random) {
    std::vector<CornerId> rest;
    for (CornerId corner = 0; corner < corners; ++corner) {
        if (!labeller.is_hub(corner)) {
            rest.push_back(corner);
            std::swap(rest.back(), rest[random() % rest.size()]);
        }
    }
    return rest;
}

} // namespace

std::optional<HubLabels> label_corners(const Corners& corners, const FullGraph& graph,
                                       std::size_t bytes, const Progress& progress) {
    const std::size_t sample_size = 32 * corners.size();
    Labeller labeller(corners, graph, progress.stop);
    const HubLabels& labels = labeller.labels();
    MemoryForecast forecast(corners.size());
    std::mt19937 random;
    while (labels.hub_count() < corners.size()) {
        RouteSample sample(corners.size());
        for (const CornerId root : shuffled_rest(labeller, corners.size(), random)) {
            if (sample.size() >= sample_size) {
                break;
            }
            sample.add(labeller.tree_from(root));
        }
        // The smaller the sample gets, the less it says about the routes that are left.
        for (const std::size_t too_few = sample.size() / 2; sample.size() > too_few;) {
            labeller.make_hub(sample.take_busiest());
            // Each doubling of the hubs takes about as long as the one before.
            progress.reach(std::log2(labels.hub_count()) / std::log2(corners.size() + 1));
            if (forecast.least_bytes(labels) > bytes) {
                return std::nullopt;
            }
        }
    }
    return std::move(labeller).finish();
}

} // namespace fourcorner::detail
