#include <fourcorner/route/detail/pivots.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/geometry/detail/vectorised.hpp>
#include <fourcorner/route/detail/path.hpp>

namespace fourcorner::detail {
namespace {

/// Longer distances are stored as this, which leaves the bound true. Twice it fits in 32 bits.
constexpr std::int32_t greatest_stored = (1 << 30) - 8;

/// Distances are stored a little short, so that a search's key rises along every route by more than
/// rounding can take back. Otherwise corners would be settled before their predecessors.
constexpr double shortening = 1 - 1.0 / 4096;

Pivots::Distances each_of(std::int32_t value) {
    Pivots::Distances distances;
    distances.fill(value);
    return distances;
}

} // namespace

std::int32_t Pivots::in_units(double length) const {
    return static_cast<std::int32_t>(
        std::min<double>(length * shortening / unit_, greatest_stored));
}

/// A route ends along one of the links, so the least and the most over them hold for every route.
Pivots::Goal Pivots::goal_with(std::span<const Link> links) const {
    return vectorised([&] {
        // This is for the rounding of three lengths.
        constexpr std::int32_t margin = 3;
        Goal goal{each_of(greatest_stored), each_of(-greatest_stored)};
        for (const Link& link : links) {
            const CornerId corner = corner_of_fan(link.fan);
            const Distances own =
                corner < distances_.size() ? distances_[corner] : each_of(unknown);
            const std::int32_t leg = in_units(norm(link.step)) - margin;
            FOURCORNER_UNROLL(1)
            for (std::size_t i = 0; i < most; ++i) {
                const bool is_known = own[i] != unknown;
                goal.far[i] = std::min(goal.far[i], is_known ? own[i] + leg : -greatest_stored);
                goal.near[i] = std::max(goal.near[i], is_known ? own[i] - leg : greatest_stored);
            }
        }
        return goal;
    });
}

std::optional<CornerId> Pivots::furthest() const {
    std::optional<CornerId> found;
    std::int32_t furthest = 0;
    for (CornerId corner = 0; corner < distances_.size(); ++corner) {
        const std::int32_t nearest = std::ranges::min(std::span(distances_[corner]).first(count_));
        if (nearest > furthest) {
            furthest = nearest;
            found = corner;
        }
    }
    return found;
}

void Pivots::add(std::span<const double> lengths) {
    assert(!is_full() && lengths.size() >= distances_.size());
    if (empty()) {
        // No two corners are more than twice as far apart as the furthest is from this pivot.
        double furthest = 1;
        for (const double length : lengths) {
            furthest = length < infinity ? std::max(furthest, length) : furthest;
        }
        unit_ = 2 * furthest / greatest_stored;
    }
    distances_.resize(lengths.size(), each_of(unknown));
    for (std::size_t corner = 0; corner < lengths.size(); ++corner) {
        distances_[corner][count_] =
            lengths[corner] < infinity ? in_units(lengths[corner]) : unknown;
    }
    ++count_;
}

void Pivots::note_edit(const Box& wall, bool is_added) {
    // After this many, the bound may have become weak, so it is better surveyed again.
    constexpr std::size_t most_added = 64;
    const auto known = std::ranges::find(added_, wall, &AddedWall::wall);
    if (is_added && added_.size() < most_added) {
        added_.push_back({wall, count_});
    } else if (!is_added && known != added_.end()) {
        const std::size_t first_pivot = known->first_pivot;
        added_.erase(known);
        keep_only(first_pivot);
    } else {
        keep_only(0);
    }
}

void Pivots::keep_only(std::size_t count) {
    if (count == 0) {
        distances_.clear();
        added_.clear();
    } else if (count < count_) {
        for (Distances& distances : distances_) {
            std::ranges::fill(std::span(distances).subspan(count), unknown);
        }
        for (AddedWall& added : added_) {
            added.first_pivot = std::min(added.first_pivot, count);
        }
    }
    count_ = std::min(count_, count);
}

std::size_t Pivots::bytes() const {
    return bytes_of(distances_, added_);
}

} // namespace fourcorner::detail
