#include <fourcorner/route/detail/bake/pivot_table.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

namespace fourcorner::detail {

PivotTable::PivotTable(FullGraph graph, std::size_t groups, double unit)
    : graph_(std::move(graph)), components_(graph_.components()), groups_(groups), unit_(unit),
      rows_(groups * components_.size()) {}

void PivotTable::set(std::size_t pivot, std::span<const double> distances) {
    assert(distances.size() == components_.size());
    const auto rows = std::span(rows_).subspan(pivot / group_size * distances.size());
    for (CornerId corner = 0; corner < distances.size(); ++corner) {
        rows[corner][pivot % group_size] = in_units(distances[corner]);
    }
}

void PivotTable::write(ByteWriter& out) const {
    graph_.write(out);
    out.f64(unit_);
    out.count(groups_);
    for (const Row& row : rows_) {
        for (const std::uint16_t distance : row) {
            out.u16(distance);
        }
    }
}

PivotTable PivotTable::read(ByteReader& in, const Corners& corners) {
    FullGraph graph = FullGraph::read(in, corners);
    const double unit = in.length();
    require_well_formed(unit > 0 && corners.size() > 0);
    const std::size_t groups = in.count(corners.size() * sizeof(Row));
    require_well_formed(groups > 0);
    PivotTable table(std::move(graph), groups, unit);
    for (Row& row : table.rows_) {
        std::ranges::generate(row, [&] { return in.u16(); });
    }
    return table;
}

std::size_t PivotTable::bytes() const {
    return graph_.bytes() + bytes_of(components_, rows_);
}

} // namespace fourcorner::detail
