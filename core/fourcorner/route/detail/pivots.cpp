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

} // namespace

std::int32_t Pivots::in_units(double length) const {
    return static_cast<std::int32_t>(
        std::min<double>(length * shortening / unit_, greatest_stored));
}

Pivots::Goal Pivots::goal_with(std::span<const Link> links) const {
    return vectorised([&] {
        // A route ends along one of the links, so these are the least and the most that matter.
        Distances least_through;
        Distances most_before;
        Distances all_known{};
        least_through.fill(greatest_stored);
        most_before.fill(-greatest_stored);
        for (const Link& link : links) {
            const CornerId corner = corner_of_fan(link.fan);
            if (corner >= distances_.size()) {
                all_known.fill(unknown);
                continue;
            }
            const Distances& own = distances_[corner];
            const std::int32_t leg = in_units(norm(link.step)) + 1;
#pragma GCC unroll 1
            for (std::size_t i = 0; i < most; ++i) {
                const bool is_known = own[i] != unknown;
                least_through[i] =
                    std::min(least_through[i], is_known ? own[i] + leg : greatest_stored);
                most_before[i] =
                    std::max(most_before[i], is_known ? own[i] - leg : -greatest_stored);
                all_known[i] |= own[i];
            }
        }
        // Where a new corner could be the last, only the goal's own distance bounds a route. That
        // lies between the two. The margin is for the rounding of three lengths.
        constexpr std::int32_t margin = 3;
        Goal goal;
        for (std::size_t i = 0; i < most; ++i) {
            const bool is_exact = all_known[i] >= 0;
            goal.far[i] = (is_exact ? least_through[i] : most_before[i]) - margin;
            goal.near[i] = (is_exact ? most_before[i] : least_through[i]) + margin;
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
    Distances none_known;
    none_known.fill(unknown);
    distances_.resize(lengths.size(), none_known);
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
