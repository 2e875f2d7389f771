#include <fourcorner/world/detail/regions_data.hpp>

#include <fourcorner/world/detail/free_space.hpp>
#include <fourcorner/world/detail/neighbourhood.hpp>

#include <set>

namespace fourcorner::detail {
namespace {

/// Sums up the patches of each region.
class RegionTally {
public:
    /// A region's `at` comes from the patch with the most `room`. `area` may be `error` too large.
    void add(RegionId region, const Box& extent, double area, double error, Real room, Vec middle) {
        if (region == totals_.size()) {
            totals_.push_back({extent, room, middle});
        }
        Total& total = totals_[region];
        total.area += area;
        total.error += error;
        total.extent = enclosing(total.extent, extent);
        if (room > total.room) {
            total.room = room;
            total.middle = middle;
        }
    }

    [[nodiscard]] std::vector<Region> regions() const {
        std::vector<Region> regions;
        regions.reserve(totals_.size());
        for (const Total& total : totals_) {
            // Digits below the error are dropped, so that an exact fit has an area of 0.
            double step = 1e-6;
            while (step < 2 * total.error) {
                step *= 10;
            }
            const double area = total.error > 0 ? std::round(total.area / step) * step : total.area;
            regions.push_back({total.extent == everywhere ? infinity : area / 1e6,
                               to_point(total.middle), to_rect(total.extent)});
        }
        return regions;
    }

private:
    struct Total {
        Box extent;
        Real room;
        Vec middle;
        double area = 0;
        double error = 0;
    };

    std::vector<Total> totals_;
};

/// Whether the agent can walk to `edge`, and on a little way into the region that begins there.
bool leads_into(const ShapeSpace& space, Real from, Real edge) {
    return from == edge || space.is_clear({RealSegment::End::at(from),
                                           {edge + unit(edge - from) * (100 * tolerance)}});
}

} // namespace

Regions regions_of(const Space& space) {
    const auto [half, radius] = space.body();
    const Agent agent{radius > 0 ? AgentShape::round : AgentShape::box,
                      Coord::from_thousandths(2 * std::int64_t{half.x}),
                      Coord::from_thousandths(2 * std::int64_t{half.y})};
    Regions regions(space.world(), offset_of(agent), agent, {space.stop()});
    space.throw_if_stopped();
    return regions;
}

void find_regions(const Space& space, const Progress& progress, RegionsData& data) {
    RegionTally tally;
    if (is_rectilinear(space)) {
        FreeSpace found = free_space(space, everywhere, progress);
        for (std::size_t i = 0; i < found.patches.size(); ++i) {
            const Box& patch = found.patches[i];
            const auto [shorter, longer] =
                std::minmax({patch.right - patch.left, patch.bottom - patch.top});
            tally.add(found.region_of[i], patch, static_cast<double>(area_of(patch)), 0,
                      to_real(Vec{shorter, longer}), middle_of(patch));
        }
        data.patches = BoxTree(found.patches, space.stop());
        data.region_of = std::move(found.region_of);
    } else {
        TrapezoidalMap found = trapezoidal_map(ShapeSpace(space), everywhere, progress);
        std::vector<Box> extents;
        for (const Slab& slab : found.slabs) {
            const double girth = norm(slab.top.to - slab.top.from) +
                                 norm(slab.bottom.to - slab.bottom.from) +
                                 std::abs(slab.bottom.from.y - slab.top.from.y) + 1;
            tally.add(found.region_of[extents.size()], slab.extent(), slab.area(),
                      2 * girth * TrapezoidalMap::outline_shift, {slab.room(), 0},
                      rounded(slab.middle()));
            extents.push_back(slab.extent());
        }
        data.patches = BoxTree(extents, space.stop());
        data.region_of = std::move(found.region_of);
        data.slabs = std::move(found.slabs);
        data.world = space.world();
        data.has_hairlines = found.has_hairlines;
    }
    data.regions = tally.regions();
}

std::vector<RegionId> RegionsData::regions_beside(Real place) const {
    const auto nearest_to = [&](Real target) {
        NearestPlaces nearest(target, target);
        search(patches.root(), everywhere, nearest, [&](const Box& /*box*/, std::uint32_t id) {
            nearest.offer(slabs[id], region_of[id]);
        });
        return nearest;
    };
    if (to_real(rounded(place)) != place) {
        return nearest_to(place).regions();
    }
    if (offset > 0) {
        const auto region = nearest_to(place).nearest_region();
        return region ? std::vector{*region} : std::vector<RegionId>{};
    }
    // The slabs stop short of the tip of a thin wedge, so it asks further out.
    const ShapeSpace space(Space(*world, {}));
    const std::vector<Real> probes =
        Neighbourhood(space, rounded(place))
            .places_in_free_sectors(0.75 * TrapezoidalMap::outline_shift);
    std::set<RegionId> found;
    for (const Real probe : probes.empty() ? std::vector{place} : probes) {
        const NearestPlaces nearest = nearest_to(probe);
        const auto region = nearest.nearest_region();
        // A pocket that is too thin to map must not pass for the region next to it.
        if (region && (nearest.distance() <= tolerance ||
                       leads_into(space, place, nearest.places(space).front()))) {
            found.insert(*region);
        }
    }
    return {found.begin(), found.end()};
}

NearestPlaces RegionsData::nearest_places(Real target, Real tie_break,
                                          std::span<const RegionId> among) const {
    NearestPlaces nearest(target, tie_break);
    for (const RegionId region : among) {
        search(patches.root(), to_box(regions[region].extent), nearest,
               [&](const Box& /*box*/, std::uint32_t id) {
                   if (region_of[id] == region) {
                       nearest.offer(slabs[id], region);
                   }
               });
    }
    return nearest;
}

} // namespace fourcorner::detail
