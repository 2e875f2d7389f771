#include <fourcorner/analysis/gap.hpp>

#include <fourcorner/analysis/detail/piece_gap.hpp>
#include <fourcorner/geometry/detail/checked.hpp>

namespace fourcorner {
namespace {

using detail::Piece;

/// The two pieces, one of each list, that leave the agent the least room.
std::pair<Piece, Piece> nearest_pieces(const detail::Gauge& gauge, std::span<const Piece> ones,
                                       std::span<const Piece> others) {
    std::pair nearest{ones.front(), others.front()};
    double least = gauge.estimate(nearest.first, nearest.second);
    std::vector<detail::Box> extents(others.size());
    std::ranges::transform(others, extents.begin(), &Piece::extent);
    const detail::BoxTree index(extents);
    for (const Piece& one : ones) {
        const auto could_be_nearer = [&](const detail::BoxNode& node) {
            return node.lanes_where(node.in_use(), [&](const detail::Box& box) {
                return gauge.estimate(Piece::of_box(one.extent(), 0), Piece::of_box(box, 0)) <
                       least;
            });
        };
        index.for_each(could_be_nearer, [&](const detail::Box& /*box*/, std::uint32_t id) {
            const double room =
                is_shut(one, others[id], {}) ? -detail::infinity : gauge.estimate(one, others[id]);
            if (room < least) {
                least = room;
                nearest = {one, others[id]};
            }
        });
    }
    return nearest;
}

Gap narrowest_gap(const World& world, const Agent& agent, ObstacleId obstacle,
                  std::span<const Piece> others) {
    const detail::Gauge gauge(detail::checked(agent));
    const auto [one, other] =
        nearest_pieces(gauge, detail::pieces_of(world.shape(obstacle), obstacle), others);
    return gap_of(world, gauge, one, other);
}

} // namespace

Gap gap_between(const World& world, ObstacleId a, ObstacleId b, const Agent& agent) {
    const auto [first, second] = std::minmax(a, b);
    return narrowest_gap(world, agent, first, detail::pieces_of(world.shape(second), second));
}

std::array<Gap, 4> gaps_to_bounds(const World& world, ObstacleId obstacle, const Agent& agent) {
    detail::require(world.bounds().has_value(), "fourcorner: the world has no bounds");
    std::array<Gap, 4> gaps;
    for (std::uint32_t side = 0; side < gaps.size(); ++side) {
        const Piece border =
            Piece::of_box(detail::WorldData::of(world).border.box(side), Piece::bounds);
        gaps.at(side) = narrowest_gap(world, agent, obstacle, std::span(&border, 1));
    }
    return gaps;
}

} // namespace fourcorner
