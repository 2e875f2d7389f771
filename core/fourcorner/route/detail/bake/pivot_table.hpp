#pragma once

#include <fourcorner/route/detail/bake/full_graph.hpp>

namespace fourcorner::detail {

/// A visibility graph, and the distance from each of many *pivots* to each corner. A corner is at
/// least as far from a goal as it is further than the goal from a pivot. This is ALT (Goldberg and
/// Harrelson, 2005). The bound is close when the pivot lies straight behind the goal.
class PivotTable {
public:
    static constexpr std::size_t group_size = 32;

    /// Distances from one group of pivots, which lie near each other. It fills a cache line.
    struct alignas(64) Row : std::array<std::uint16_t, group_size> {};

    /// Every distance starts at 0, which is a valid bound. A stored 1 stands for `unit`.
    PivotTable(FullGraph graph, std::size_t groups, double unit);

    [[nodiscard]] const FullGraph& graph() const { return graph_; }
    [[nodiscard]] std::size_t groups() const { return groups_; }
    [[nodiscard]] double unit() const { return unit_; }
    [[nodiscard]] std::uint32_t component(CornerId corner) const { return components_[corner]; }

    [[nodiscard]] const Row& row(std::size_t group, CornerId corner) const {
        return rows_[group * components_.size() + corner];
    }

    /// `length` in units, rounded down.
    [[nodiscard]] std::uint16_t in_units(double length) const {
        return static_cast<std::uint16_t>(std::min(length / unit_, 65'535.0));
    }

    /// `distances`, one for each corner, must differ across a link by no more than its length.
    void set(std::size_t pivot, std::span<const double> distances);

    void write(ByteWriter& out) const;
    [[nodiscard]] static PivotTable read(ByteReader& in, const Corners& corners);

    [[nodiscard]] std::size_t bytes() const;

private:
    FullGraph graph_;
    std::vector<std::uint32_t> components_;
    std::size_t groups_;
    double unit_;
    std::vector<Row> rows_;
};

} // namespace fourcorner::detail
