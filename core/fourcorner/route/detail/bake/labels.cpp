#include <fourcorner/route/detail/bake/labels.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

#include <utility>

namespace fourcorner::detail {

Labels::Labels(const Corners& corners, std::vector<std::vector<Label>> labels)
    : labels_(std::move(labels)) {
    for (CornerId corner = 0; corner < labels_.size(); ++corner) {
        sort_by_direction(corners, corner);
    }
    chain();
}

void Labels::sort_by_direction(const Corners& corners, CornerId corner) {
    auto& labels = labels_[corner];
    const auto step = [&](const Label& label) {
        return corners.place(label.next) - corners.place(corner);
    };
    const auto sort_fan = [&](FanId fan, auto first, auto last) {
        std::sort(first, last, [&](const Label& a, const Label& b) {
            const std::int64_t sharper = cross(corners.facing(fan, step(b)), step(a));
            return sharper != 0 ? sharper > 0 : a.hub < b.hub;
        });
    };
    std::iter_swap(labels.begin(), std::ranges::find_if(labels, [&](const Label& label) {
                       return label.next == corner;
                   }));
    const auto split = std::partition(labels.begin() + 1, labels.end(), [&](const Label& label) {
        const Vec way = mirrored(step(label), corners.exit(2 * corner));
        return way.x >= 0 && way.y >= 0;
    });
    sort_fan(2 * corner, labels.begin() + 1, split);
    sort_fan(2 * corner + 1, split, labels.end());
    splits_.push_back(static_cast<std::uint16_t>(split - labels.begin()));
}

void Labels::chain() {
    std::vector<std::uint16_t> index_of_hub(labels_.size());
    std::optional<CornerId> indexed;
    for (auto& labels : labels_) {
        for (Label& label : labels) {
            if (const CornerId next = label.next; std::exchange(indexed, next) != next) {
                std::uint16_t index = 0;
                for (const Label& other : labels_[next]) {
                    index_of_hub[other.hub] = index++;
                }
            }
            label.next_label = index_of_hub[label.hub];
        }
    }
}

std::pair<std::uint16_t, std::uint16_t> Labels::taut_after(const Corners& corners, FanId fan,
                                                           Vec step) const {
    const CornerId corner = corner_of_fan(fan);
    const auto all = of(corner);
    const auto leaving =
        fan % 2 == 0 ? all.first(splits_[corner]).subspan(1) : all.subspan(splits_[corner]);
    const auto end = std::ranges::partition_point(
        leaving, [&, facing = corners.facing(fan, step)](const Label& label) {
            return cross(facing, corners.place(label.next) - corners.place(corner)) >= 0;
        });
    return {leaving.begin() - all.begin(), end - all.begin()};
}

void Labels::follow(const Corners& corners, CornerId corner, std::size_t label, Path& path) const {
    path.push_back(corners.place(corner));
    while (label != 0) {
        const Label& way = labels_[corner][label];
        corner = way.next;
        label = way.next_label;
        path.push_back(corners.place(corner));
    }
}

std::size_t Labels::bytes() const {
    std::size_t total = bytes_of(labels_, splits_);
    for (const auto& labels : labels_) {
        total += bytes_of(labels);
    }
    return total;
}

} // namespace fourcorner::detail
