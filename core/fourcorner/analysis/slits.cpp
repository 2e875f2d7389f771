#include <fourcorner/analysis/slits.hpp>

#include <fourcorner/analysis/detail/piece_gap.hpp>
#include <fourcorner/analysis/detail/piece_pairs.hpp>
#include <fourcorner/world/detail/solid_inside.hpp>

#include <utility>

namespace fourcorner {
namespace {

using detail::Box;
using detail::thousandth;

/// What lies between two rectangles that are apart, or between their nearest corners.
Rect opening_between(const Rect& a, const Rect& b) {
    const auto [left, right] = std::minmax({std::max(a.left, b.left), std::min(a.right, b.right)});
    const auto [top, bottom] = std::minmax({std::max(a.top, b.top), std::min(a.bottom, b.bottom)});
    return {left, top, right, bottom};
}

bool is_open(const World& world, const Rect& opening, const Gap& gap, bool face_to_face) {
    if (world.bounds() && separation(opening, *world.bounds()) >= 0) {
        return false;
    }
    // If a third obstacle even touches the opening between two corners, the slit is either closed
    // or part of a longer one.
    const Coord clearance = face_to_face ? Coord{} : thousandth;
    const Box area = detail::to_box(opening);
    return !detail::WorldData::of(world).obstacles.any(
        [&](const detail::BoxNode& node) { return node.lanes_touching(area); },
        [&](const Box& box, ObstacleId id) {
            return id != gap.first && id != gap.second &&
                   separation(to_rect(box), opening) < clearance;
        });
}

/// The lanes whose boxes hold all of `area`, which are those that touch it turned inside out.
detail::Lanes lanes_holding(const detail::BoxNode& node, const Box& area) {
    return node.lanes_touching({area.right, area.bottom, area.left, area.top});
}

/// `strip`, less the stretch at each end that obstacles cover from side to side, where no slit can
/// be. None if they cover it all. So a side deep in a pile is not compared with all that cross it.
std::optional<Box> uncovered_part(const World& world, Box strip, bool is_upright) {
    const auto low = is_upright ? &Box::top : &Box::left;
    const auto high = is_upright ? &Box::bottom : &Box::right;
    const auto trim = [&](std::int32_t Box::*end, std::int32_t Box::*other_end, int inwards) {
        Box tip = strip;
        tip.*other_end = strip.*end + inwards;
        return detail::WorldData::of(world).obstacles.any(
            [&](const detail::BoxNode& node) { return lanes_holding(node, tip); },
            [&](const Box& cover, ObstacleId /*id*/) {
                strip.*end = cover.*other_end;
                return true;
            });
    };
    while (trim(low, high, 1) || trim(high, low, -1)) {
        if (strip.*low >= strip.*high) {
            return std::nullopt;
        }
    }
    return strip;
}

/// Looks only right and down, so that each pair is met once.
void add_slits_beside(const World& world, ObstacleId id, Coord limit, const Progress& progress,
                      std::vector<Gap>& slits) {
    const Rect rect = world.obstacle(id);
    const Rect reach = grown(rect, limit - thousandth);
    for (const bool rightwards : {true, false}) {
        const Rect beside = rightwards ? Rect{rect.right, reach.top, reach.right, reach.bottom}
                                       : Rect{reach.left, rect.bottom, reach.right, reach.bottom};
        std::optional<Box> strip = uncovered_part(world, detail::to_box(beside), rightwards);
        if (!strip) {
            continue;
        }
        ++(rightwards ? strip->left : strip->top); // What touches `rect` makes no slit with it.
        for (const ObstacleId other_id : world.touching(to_rect(*strip))) {
            if (progress.stopped()) {
                return;
            }
            const Rect other = world.obstacle(other_id);
            const Coord apart_x = std::max(other.left - rect.right, rect.left - other.right);
            const Coord apart_y = std::max(other.top - rect.bottom, rect.top - other.bottom);
            if (separation(rect, other) <= 0 || rightwards != (apart_x >= apart_y)) {
                continue;
            }
            const Gap gap = gap_between(world, id, other_id);
            if (is_open(world, opening_between(rect, other), gap, std::min(apart_x, apart_y) < 0)) {
                slits.push_back(gap);
            }
        }
    }
}

void add_slits_at_bounds(const World& world, ObstacleId id, Coord limit, std::vector<Gap>& slits) {
    const Rect rect = world.obstacle(id);
    const Rect bounds = *world.bounds();
    const std::array openings{Rect{bounds.left, rect.top, rect.left, rect.bottom},
                              Rect{rect.left, bounds.top, rect.right, rect.top},
                              Rect{rect.right, rect.top, bounds.right, rect.bottom},
                              Rect{rect.left, rect.bottom, rect.right, bounds.bottom}};
    const auto gaps = gaps_to_bounds(world, id);
    for (std::size_t side = 0; side < gaps.size(); ++side) {
        const Gap& gap = gaps.at(side);
        if (gap.width > 0 && gap.width < limit && is_open(world, openings.at(side), gap, true)) {
            slits.push_back(gap);
        }
    }
}

/// Whether the gap between two pieces is soon shown to be inside a polygon. In a pile most gaps
/// are, and the full tests would look at every edge that lies over them.
bool is_buried_in_a_pile(const detail::ShapeSpace& space, const detail::Piece& a,
                         const detail::Piece& b) {
    constexpr std::size_t most_tried = 32;
    const detail::WorldData& data = space.boxes().data();
    if (a.owner == detail::Piece::bounds || !is_in_a_pile(data, middle_of(a.extent()))) {
        return false;
    }
    const detail::Real at =
        detail::to_real(gap_of(space.boxes().world(), detail::Gauge({}), a, b).at);
    const Box place = box_round(at, at);
    detail::SolidInside inside(data, place, most_tried);
    return space.any_piece(
        [&](const detail::BoxNode& node) { return node.lanes_touching(place); },
        [&](const detail::Piece& piece) { return inside.is_in_owner_of(piece); });
}

/// Where some obstacle is not a rectangle, slits are found between pieces.
std::vector<Gap> slits_among_shapes(const detail::ShapeSpace& space, Coord limit) {
    const detail::Gauge square({});
    const detail::PieceTable pieces(space);
    std::vector<std::pair<detail::Piece, detail::Piece>> pairs;
    for (const auto [largest, a, b] :
         shut_pairs(pieces, square, std::min(detail::narrow(limit) / 2 + 1, square.limit()))) {
        if (largest >= 0 && !is_buried_in_a_pile(space, pieces[a], pieces[b]) &&
            !piece_between(space, square, pieces[a], pieces[b])) {
            pairs.emplace_back(pieces[a], pieces[b]);
        }
    }
    std::vector<Gap> slits = openings_of(space, square, pairs);
    std::erase_if(slits, [&](const Gap& slit) { return slit.width >= limit; });
    return slits;
}

} // namespace

std::vector<Gap> find_slits(const World& world, Coord limit, std::size_t most,
                            const Progress& progress) {
    std::vector<Gap> slits;
    if (limit <= thousandth) {
        return slits;
    }
    if (const detail::Space space(world, {}, progress.stop); !is_rectilinear(space)) {
        detail::run_unless_stopped(
            [&] { slits = slits_among_shapes(detail::ShapeSpace(space), limit); });
        slits.resize(std::min(slits.size(), most));
        return slits;
    }
    for (ObstacleId id = 0; id < world.next_id() && slits.size() < most && !progress.stopped();
         ++id) {
        if (id % 4096 == 0) {
            progress.reach(static_cast<double>(id) / world.next_id());
        }
        if (!world.has(id)) {
            continue;
        }
        add_slits_beside(world, id, limit, progress, slits);
        if (world.bounds()) {
            add_slits_at_bounds(world, id, limit, slits);
        }
    }
    std::ranges::stable_sort(slits, {}, [&](const Gap& gap) {
        return std::pair(gap.first, gap.second.value_or(world.next_id()));
    });
    slits.resize(std::min(slits.size(), most));
    return slits;
}

} // namespace fourcorner
