#pragma once

#include <fourcorner/route/detail/corners.hpp>
#include <fourcorner/route/detail/path.hpp>

namespace fourcorner::detail {

/// The way from one corner to a *hub*, another corner that many routes pass.
struct Label {
    double length;
    /// The hub's rank: the one that most routes pass is 0.
    std::uint64_t hub : 24;
    /// The next corner on the way, and which of its labels goes on. A hub is its own next corner.
    std::uint64_t next : 24;
    std::uint64_t next_label : 16;
};

/// Hub labels: any two corners that are the first and last bend of a shortest route have labels for
/// a hub that lies on one.
class Labels {
public:
    static constexpr std::size_t most_per_corner = 0xFFFF;

    /// Takes each corner's labels in any order, and fills in `next_label`.
    Labels(const Corners& corners, std::vector<std::vector<Label>> labels);

    /// The first is the one for the corner itself.
    [[nodiscard]] std::span<const Label> of(CornerId corner) const { return labels_[corner]; }

    /// The first and the end of those that leave through `fan` and keep taut a route that came by
    /// `step`.
    [[nodiscard]] std::pair<std::uint16_t, std::uint16_t> taut_after(const Corners& corners,
                                                                     FanId fan, Vec step) const;

    /// Appends the corners from `corner` to the hub of one of its labels, both included.
    void follow(const Corners& corners, CornerId corner, std::size_t label, Path& path) const;

    [[nodiscard]] std::size_t bytes() const;

private:
    void sort_by_direction(const Corners& corners, CornerId corner);
    void chain();

    std::vector<std::vector<Label>> labels_;
    /// For each corner, where the labels of its second fan begin.
    std::vector<std::uint16_t> splits_;
};

} // namespace fourcorner::detail
