#include <fourcorner/world/regions.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/geometry/detail/checked.hpp>
#include <fourcorner/world/detail/nearest.hpp>
#include <fourcorner/world/detail/regions_data.hpp>

namespace fourcorner {
namespace {

using detail::Box;
using detail::Real;

Trapezoid as_trapezoid(const Box& box, RegionId region) {
    const auto corner = [&](Corner which) { return to_position(corner_of(to_rect(box), which)); };
    return {corner(Corner::top_left), corner(Corner::top_right), corner(Corner::bottom_right),
            corner(Corner::bottom_left), region};
}

/// Cuts `slab` from `left` to `right` into trapezoids that stay within `error` of its curves.
void add_trapezoids(const detail::Slab& slab, RegionId region, double left, double right,
                    double error, std::vector<Trapezoid>& found) {
    const detail::Curve top = slab.top.between(left, right);
    const detail::Curve bottom = slab.bottom.between(left, right);
    for (const detail::Curve& curve : {top, bottom}) {
        // An arc is about its chord squared over 8 times its radius from that chord.
        if (curve.radius > 0 && squared(curve.to - curve.from) > 7 * curve.radius * error) {
            const Real outwards = unit(midway(curve.from, curve.to) - curve.centre);
            if (const double x = curve.centre.x + outwards.x * curve.radius;
                left < x && x < right) {
                add_trapezoids(slab, region, left, x, error, found);
                add_trapezoids(slab, region, x, right, error, found);
                return;
            }
        }
    }
    found.push_back({to_position(top.from), to_position(top.to), to_position(bottom.to),
                     to_position(bottom.from), region});
}

} // namespace

Regions::Regions(const World& world, Coord offset, const Progress& progress)
    : Regions(world, offset, {}, progress) {}

Regions::Regions(const World& world, Coord offset, const Agent& agent, const Progress& progress) {
    const detail::Space space(world, detail::checked_body(offset, agent), progress.stop);
    auto data = std::make_shared<detail::RegionsData>(detail::RegionsData{offset, agent});
    detail::run_unless_stopped([&] { find_regions(space, progress, *data); });
    data_ = std::move(data);
}

Coord Regions::offset() const {
    return data_->offset;
}

const Agent& Regions::agent() const {
    return data_->agent;
}

bool Regions::is_rectilinear() const {
    return !data_->world;
}

std::span<const Region> Regions::all() const {
    return data_->regions;
}

std::vector<RegionId> Regions::at(Point point) const {
    const detail::Vec place = detail::to_vec(point);
    std::vector<RegionId> found;
    if (data_->world) {
        const detail::Space space(*data_->world, detail::checked_body(offset(), agent()));
        return fits_at(space, place) ? data_->regions_beside(to_real(place)) : found;
    }
    data_->patches.for_each_touching(box_at(place), [&](const Box& /*patch*/, std::uint32_t id) {
        if (std::ranges::count(found, data_->region_of[id]) == 0) {
            found.push_back(data_->region_of[id]);
        }
    });
    std::ranges::sort(found);
    return found;
}

std::vector<RegionId> Regions::at_position(Position place) const {
    if (is_rectilinear() || to_position(to_point(place)) == place) {
        return at(to_point(place));
    }
    // A waypoint may be a little way into a wall.
    const Real point = detail::to_real(place);
    detail::NearestPlaces nearest(point, point);
    data_->patches.for_each_touching(box_round(point, point),
                                     [&](const Box& /*box*/, std::uint32_t id) {
                                         nearest.offer(data_->slabs[id], data_->region_of[id]);
                                     });
    return nearest.distance() <= 1 ? nearest.regions() : std::vector<RegionId>{};
}

std::vector<Patch> Regions::patches(const Rect& area, Coord grain) const {
    std::vector<Patch> found;
    const auto note = [&](const Box& patch, std::uint32_t id) {
        found.push_back({to_rect(patch), data_->region_of[id]});
    };
    data_->patches.for_each_clustered(detail::to_box(area), grain.thousandths(), note, note);
    return found;
}

std::vector<Trapezoid> Regions::trapezoids(const Rect& area, Coord grain) const {
    std::vector<Trapezoid> found;
    const Box window = detail::to_box(area);
    const auto note_box = [&](const Box& box, std::uint32_t id) {
        found.push_back(as_trapezoid(box, data_->region_of[id]));
    };
    const auto note = [&](const Box& box, std::uint32_t id) {
        if (is_rectilinear()) {
            return note_box(box, id);
        }
        // Only the part in view is cut up, since a large arc seen from close by would take many.
        const detail::Slab& slab = data_->slabs[id];
        add_trapezoids(slab, data_->region_of[id], std::max(slab.top.from.x, window.left - 1.0),
                       std::min(slab.top.to.x, window.right + 1.0),
                       std::max(static_cast<double>(grain.thousandths()) / 10, 1.0), found);
    };
    data_->patches.for_each_clustered(window, grain.thousandths(), note, note_box);
    return found;
}

std::vector<Position> Regions::nearest_positions(Point target,
                                                 std::span<const RegionId> among) const {
    for (const RegionId region : among) {
        detail::require(region < data_->regions.size(), "fourcorner: no region has that id");
    }
    std::vector<Position> places;
    if (!is_rectilinear()) {
        const Real aim = to_real(detail::checked(target));
        if (std::ranges::find_first_of(among, at(target)) != among.end()) {
            return {to_position(target)};
        }
        const detail::ShapeSpace space(
            detail::Space(*data_->world, detail::checked_body(offset(), agent())));
        for (const Real place : data_->nearest_places(aim, aim, among).places(space)) {
            places.push_back(to_position(place));
        }
        return places;
    }
    detail::NearestPoints nearest(detail::checked(target));
    for (const RegionId region : among) {
        data_->search(data_->patches.root(), detail::to_box(data_->regions[region].extent), nearest,
                      [&](const Box& patch, std::uint32_t id) {
                          if (data_->region_of[id] == region) {
                              nearest.offer(patch);
                          }
                      });
    }
    for (const detail::Vec point : nearest.points()) {
        places.push_back(to_position(point));
    }
    return places;
}

std::vector<Point> Regions::nearest(Point target, std::span<const RegionId> among) const {
    std::vector<Point> points;
    for (const Position place : nearest_positions(target, among)) {
        points.push_back(to_point(place));
    }
    return points;
}

std::size_t Regions::bytes() const {
    return data_->patches.bytes() + detail::bytes_of(data_->regions, data_->region_of) +
           data_->slabs.size() * sizeof(detail::Slab) + (data_->world ? data_->world->bytes() : 0);
}

} // namespace fourcorner
