#include <fourcorner/world/detail/solid_inside.hpp>

namespace fourcorner::detail {
namespace {

bool holds_clear_of_edges(const Polygon& polygon, const Box& area) {
    const Real corner = to_real(Vec{area.left, area.top});
    bool is_inside = false;
    Vec last = to_vec(polygon.points.back());
    for (const Point point : polygon.points) {
        const Piece edge{.a = last, .b = to_vec(point), .kind = Piece::Kind::edge};
        if (const auto [least, greatest] = Leg{edge.a, edge.b}.sides_of(area);
            least <= 0 && greatest >= 0 && touches(edge.extent(), area)) {
            return false;
        }
        is_inside = is_inside != edge.is_edge_right_of(corner);
        last = edge.b;
    }
    return is_inside;
}

} // namespace

bool SolidInside::is_in_polygon(ObstacleId id) {
    if (edges_left_ < 3) {
        return false;
    }
    if (const Box extent = data_.obstacles.box(id); enclosing(extent, cell_) != extent) {
        return false;
    }
    const auto& polygon = std::get<Polygon>(data_.shapes.shape(id));
    if (polygon.points.size() > edges_left_) {
        return false;
    }
    edges_left_ -= polygon.points.size();
    return holds_clear_of_edges(polygon, cell_);
}

bool is_in_a_pile(const WorldData& data, Vec point) {
    constexpr int few_nodes = 32;
    int nodes = 0;
    std::ignore = data.obstacles.any(
        [&](const BoxNode& node) {
            return ++nodes > few_nodes ? 0 : node.lanes_touching(box_at(point));
        },
        [](const Box& /*box*/, ObstacleId /*id*/) { return false; });
    return nodes > few_nodes;
}

} // namespace fourcorner::detail
