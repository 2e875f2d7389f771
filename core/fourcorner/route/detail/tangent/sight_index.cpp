#include <fourcorner/route/detail/tangent/sight_index.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

#include <numeric>

namespace fourcorner::detail {

namespace {

/// This allows for the rounding of an angle to a float, and for a place `tolerance` off a ray.
constexpr double angle_slack = 4e-6;

} // namespace

void SightIndex::record(DirectedArcId directed_arc, std::span<const CellBeam> beams) {
    // About 50 MB, once it is finished.
    constexpr std::size_t most_beams = 2'000'000;
    if (is_overfull_ || recorded_.size() + beams.size() > most_beams) {
        *this = {};
        is_overfull_ = true;
        return;
    }
    const std::size_t first = recorded_.size();
    recorded_.insert(recorded_.end(), beams.begin(), beams.end());
    by_arc_.resize(std::max<std::size_t>(by_arc_.size(), directed_arc + 1));
    by_arc_[directed_arc] = IdRange::tail(recorded_, first);
}

void SightIndex::forget(DirectedArcId directed_arc) {
    if (directed_arc < by_arc_.size()) {
        by_arc_[directed_arc] = {};
    }
}

bool SightIndex::may_reach(const WallTree& tree, DirectedArcId directed_arc, const Pivot& eye,
                           const Box& area) const {
    if (directed_arc >= by_arc_.size() || by_arc_[directed_arc].size() == 0) {
        return true;
    }
    // Each ray runs within the eye's radius of the ray from its centre with the same heading.
    const Real corner = to_real(Vec{area.left, area.top});
    const Real half = (to_real(Vec{area.right, area.bottom}) - corner) * 0.5;
    const Real step = corner + half - eye.centre;
    const auto is_all_to_one_side = [&](double angle, double side) {
        const Real way = direction_at(angle - 4 * std::floor(angle / 4));
        return cross(way, {step.x, step.y * sign_of(eye.side)}) * side >
               half.x * std::abs(way.y) + half.y * std::abs(way.x) + eye.radius;
    };
    return std::ranges::any_of(by_arc_[directed_arc].of(recorded_), [&](const CellBeam& beam) {
        return touches(tree[beam.cell].box, area) &&
               !is_all_to_one_side(beam.begin - angle_slack, -1) &&
               !is_all_to_one_side(beam.end + angle_slack, 1);
    });
}

/// A counting sort.
void SightIndex::finish(const WallTree& tree) {
    assert(!is_overfull_);
    first_in_cell_.assign(tree.size() + 1, 0);
    for (const IdRange beams : by_arc_) {
        for (const CellBeam& beam : beams.of(recorded_)) {
            ++first_in_cell_[beam.cell];
        }
    }
    std::partial_sum(first_in_cell_.begin(), first_in_cell_.end(), first_in_cell_.begin());
    by_cell_.resize(first_in_cell_.back());
    for (DirectedArcId directed_arc = 0; directed_arc < by_arc_.size(); ++directed_arc) {
        for (const auto [cell, begin, end] : by_arc_[directed_arc].of(recorded_)) {
            const float middle = (begin + end) / 2;
            by_cell_[--first_in_cell_[cell]] = {
                directed_arc, middle - 4 * std::floor((middle + 1) / 4), (end - begin) / 2};
        }
    }
}

bool SightIndex::find_tangents(const WallTree& tree, const ArcTable& arcs, Real place,
                               std::vector<TangentCandidate>& tangents) const {
    const WallTree::CellId cell = tree.leaf_at(rounded(place));
    const WallTree::Cell& leaf = tree[cell];
    const auto is_near = [&](const WallTree::ArcInCell& arc) {
        const double reach = arc.corner.radius + 100.0;
        return squared(to_real(arc.corner.centre) - place) <= reach * reach;
    };
    if (!overlaps(leaf.box, box_at(rounded(place))) ||
        std::ranges::any_of(tree.arcs(leaf), is_near)) {
        return false;
    }
    // An edit may have split a cell since beams came into it.
    tangents.clear();
    for (WallTree::CellId above = WallTree::root; above != cell;
         above = tree.half_with(above, rounded(place))) {
        add_tangents(tree, arcs, above, leaf, place, tangents);
    }
    add_tangents(tree, arcs, cell, leaf, place, tangents);
    drop_those_in_line(tangents, arcs, {{place}});
    return true;
}

void SightIndex::add_tangents(const WallTree& tree, const ArcTable& arcs, WallTree::CellId cell,
                              const WallTree::Cell& leaf, Real place,
                              std::vector<TangentCandidate>& tangents) const {
    const auto beams = IdRange{first_in_cell_[cell], first_in_cell_[cell + 1]}.of(by_cell_);
    const auto holds_place = [&](const ArcBeam& beam) {
        const Pivot eye = arcs.pivot(beam.directed_arc);
        const Real step = place - eye.centre;
        const Real way =
            eye.radius == 0
                ? step
                : step * std::sqrt(std::max(squared(step) - eye.radius * eye.radius, 1.0)) +
                      right_of(step) * eye.lean();
        // This is `pseudo_angle` with no branch, from -1 to 3 in place of 0 to 4.
        const double share = way.y * sign_of(eye.side) / (std::abs(way.x) + std::abs(way.y));
        const double off = std::abs(1 - std::copysign(1 - share, way.x) - beam.middle);
        return std::min(off, 4 - off) <= beam.half_width + angle_slack;
    };
    for_each_passing(beams, holds_place, [&](const ArcBeam& beam) {
        // Seen from `place`, the arc is on the other side.
        const DirectedArcId target = beam.directed_arc ^ 1;
        const auto tangent = tangent_between({place}, arcs.pivot(target));
        if (tangent && !tree.occluders().hide(leaf.occluders, leaf.box, place,
                                              tangent->heading * -1, tangent->length)) {
            tangents.push_back({*tangent, target});
        }
    });
}

std::size_t SightIndex::bytes() const {
    return bytes_of(recorded_, by_arc_, by_cell_, first_in_cell_);
}

} // namespace fourcorner::detail
