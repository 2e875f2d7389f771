#pragma once

#include <algorithm>
#include <vector>

namespace fourcorner::detail {

/// The rays of a scan that nothing has stopped yet, as ranges of `pseudo_angle`s. This is beam
/// tracing (Heckbert and Hanrahan, 1984), in the plane.
class Beams {
public:
    /// Starts again with one beam.
    void reset(double begin, double end) { beams_.assign(1, {begin, end}); }

    [[nodiscard]] bool empty() const { return beams_.empty(); }

    /// Whether some ray from `begin` to `end`, those two included, is still going.
    [[nodiscard]] bool any_between(double begin, double end) const {
        const std::size_t first = first_ending_after(begin);
        return first < beams_.size() && beams_[first].begin <= end;
    }

    /// Calls `visit(begin, end)` on the parts of the beams that are between `begin` and `end`.
    template <class Visit>
    void for_each_between(double begin, double end, const Visit& visit) const {
        for (std::size_t i = first_ending_after(begin); i < beams_.size() && beams_[i].begin <= end;
             ++i) {
            visit(std::max(begin, beams_[i].begin), std::min(end, beams_[i].end));
        }
    }

    /// Stops the rays between `begin` and `end`.
    void stop_between(double begin, double end) {
        const std::size_t first = first_ending_after(begin);
        std::size_t last = first;
        while (last < beams_.size() && beams_[last].begin < end) {
            ++last;
        }
        if (last == first) {
            return;
        }
        const Beam head{beams_[first].begin, begin};
        const Beam tail{end, beams_[last - 1].end};
        std::size_t next = first;
        if (head.is_open()) {
            beams_[next++] = head;
        }
        if (tail.is_open() && next == last) {
            beams_.insert(at(last), tail);
            return;
        }
        if (tail.is_open()) {
            beams_[next++] = tail;
        }
        beams_.erase(at(next), at(last));
    }

private:
    struct Beam {
        double begin = 0;
        double end = 0;

        /// Otherwise it is a crack of no width, but for rounding.
        [[nodiscard]] bool is_open() const { return end - begin > 1e-13; }
    };

    [[nodiscard]] std::vector<Beam>::iterator at(std::size_t index) {
        return beams_.begin() + static_cast<std::ptrdiff_t>(index);
    }

    /// A binary search that does not branch on the angles.
    [[nodiscard]] std::size_t first_ending_after(double angle) const {
        std::size_t first = 0;
        std::size_t count = beams_.size();
        for (; count > 1; count -= count / 2) {
            first += beams_[first + count / 2 - 1].end < angle ? count / 2 : 0;
        }
        return count == 1 && beams_[first].end < angle ? first + 1 : first;
    }

    /// In order, and apart.
    std::vector<Beam> beams_;
};

} // namespace fourcorner::detail
