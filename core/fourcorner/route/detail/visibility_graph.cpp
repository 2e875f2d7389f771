#include <fourcorner/route/detail/visibility_graph.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/world/detail/box_list.hpp>

#include <utility>

namespace fourcorner::detail {
namespace {

/// Past this many links, about 70 MB, all fans are dropped. That never changes an answer.
constexpr std::size_t most_links = 6'000'000;

constexpr Vec straight_down{0, 1};
constexpr Vec sideways{1, 0};

/// The directions of a fan's sharpest and straightest turns, mirrored as a `Cone` is.
constexpr Vec along_wall(FanId fan) {
    return fan % 2 == 0 ? straight_down : sideways;
}

constexpr Vec off_wall(FanId fan) {
    return along_wall(other_fan(fan));
}

} // namespace

void VisibilityGraph::use(const Space& space) {
    assert(&space.world() == &space_.world() && space.body() == space_.body());
    space_ = space;
}

void VisibilityGraph::forget_near(const Box& wall) {
    strips_.forget_near(wall);
    for_each_touching(extents_, wall, [&](std::size_t index) {
        const auto fan = static_cast<FanId>(index);
        const Vec eye = corners().eye(fan);
        const Vec facing = corners().facing(fan, fans_[fan].scanned_to);
        const Box part = intersection(wall, extents_[fan]);
        // An unfinished cone needs the whole of its strip to stay as it is.
        if (fans_[fan].unfinished.count > 0 ||
            cross(facing, corner_of(part, quadrant_of({facing.y, -facing.x})) - eye) >= 0) {
            forget(fan);
        }
    });
}

void VisibilityGraph::forget(std::size_t fan) {
    fans_[fan] = {};
    sharpest_[fan] = {};
    extents_[fan] = nowhere;
}

void VisibilityGraph::make_room_for_corners() {
    if (const std::size_t fans = 2 * corners().size(); fans_.size() < fans) {
        constexpr std::size_t spare = 128;
        fans_.resize(fans + spare);
        sharpest_.resize(fans + spare);
        extents_.resize(fans + spare, nowhere);
    }
}

CornerId VisibilityGraph::identify(Vec place, Quadrant body) {
    return strips_.identify(place, body);
}

template <class Item>
void VisibilityGraph::Slice::extend(std::vector<Item>& all, std::span<const Item> more) {
    if (more.empty()) {
        return;
    }
    const std::uint32_t old_first = std::exchange(first, static_cast<std::uint32_t>(all.size()));
    for (std::uint32_t i = 0; i < count; ++i) {
        all.push_back(all[old_first + i]);
    }
    all.insert(all.end(), more.begin(), more.end());
    count += static_cast<std::uint32_t>(more.size());
}

/// Scans along an axis with no help from the strips, and returns where the ray ends.
Vec VisibilityGraph::scan_axis(Vec eye, Vec direction) {
    const auto [stop, bodies] = space_.cast_along_axis(eye, direction);
    for (Lanes rest = bodies; rest != 0;) {
        const auto body = static_cast<Quadrant>(take_lane(rest));
        found_.add(std::array{Sighting{stop - eye, {identify(stop, body), body}}});
    }
    return stop;
}

/// Finds the next corners along the edge of `strip` that `eye` is on.
void VisibilityGraph::scan_edge(Vec eye, Quadrant quadrant, StripId strip) {
    const auto portals = strips_.portals(strips_.edge(strip, quadrant ^ flip_y));
    const std::int32_t sign = sign_x(quadrant);
    const std::size_t far_end = sign > 0 ? 1 : 0;
    const auto split = std::ranges::partition_point(portals, [&](const Portal& portal) {
        return sign > 0 ? portal.x[far_end] <= eye.x : portal.x[far_end] < eye.x;
    });
    std::int32_t nearest = 0;
    for (auto i = split - portals.begin() - (sign > 0 ? 0 : 1); i >= 0 && i < std::ssize(portals);
         i += sign) {
        const Portal& portal = portals[static_cast<std::size_t>(i)];
        for (const std::size_t end : {1 - far_end, far_end}) {
            const std::int32_t distance = (portal.x[end] - eye.x) * sign;
            if (nearest > 0 && distance > nearest) {
                return;
            }
            if (distance > 0 && portal.corner[end].exists()) {
                nearest = distance;
                found_.add(std::array{Sighting{{distance * sign, 0}, portal.corner[end]}});
            }
        }
    }
}

void VisibilityGraph::scan_cone(Vec eye, Quadrant quadrant, const Cone& cone, std::size_t limit) {
    walker_.walk(space_, strips_, eye, quadrant, cone, limit);
    found_.add(walker_.sightings());
    found_.leave(walker_.unfinished());
}

/// Scans from where the last scan of `fan` ended to `step`. Returns a box round what it looked at.
Box VisibilityGraph::scan_fan(FanId fan, StripId strip, Vec step) {
    const Vec eye = corners().eye(fan);
    const Quadrant exit = corners().exit(fan);
    const bool is_first = fans_[fan].scanned_to == Vec{};
    const Ray from{is_first ? along_wall(fan) : mirrored(fans_[fan].scanned_to, exit), is_first};
    const Ray to{mirrored(step, exit), true};
    const Cone cone = fan % 2 == 0 ? Cone{from, to, strip} : Cone{to, from, strip};
    if (cone.right.is_closed && cone.right.direction.y == 0) {
        scan_edge(eye, exit, strip);
    }
    scan_cone(eye, exit, cone, scan_limit_);

    Box extent = nowhere;
    for (const Cone& reached : walker_.cones()) {
        extent = enclosing(extent, strips_.box(reached.strip));
    }
    return walker_.unfinished().empty() ? spanning(eye, corner_of(extent, opposite(exit))) : extent;
}

/// Scans the whole of a fan that a wall covers. Only corridors of no width can lead out of it.
Box VisibilityGraph::scan_slits(FanId fan) {
    const Vec eye = corners().eye(fan);
    const Surroundings around = space_.surroundings(eye);
    Box extent = box_at(eye);
    for (const Vec axis : {straight_down, sideways}) {
        if (const Vec direction = mirrored(axis, corners().exit(fan)); around.is_open(direction)) {
            extent = enclosing(extent, box_at(scan_axis(eye, direction)));
        }
    }
    return extent;
}

/// Scans the directions that are taut after `step` and are not scanned yet.
FOURCORNER_NOINLINE void VisibilityGraph::widen(FanId fan, Vec step) {
    if (links_.size() + head_on_.size() + 2 * unfinished_.size() > most_links) {
        for (std::size_t each = 0; each < fans_.size(); ++each) {
            forget(each);
        }
        links_.clear();
        head_on_.clear();
        unfinished_.clear();
    }
    const Quadrant exit = corners().exit(fan);
    const StripId strip = strips_.of_fan(space_, fan);
    if (strip == no_strip) {
        step = mirrored(off_wall(fan), exit);
    } else if (cross(step, along_wall(fan)) == 0) {
        // A cone needs some width.
        step = mirrored(fan % 2 == 0 ? Vec{1, horizon} : Vec{horizon, 1}, exit);
    }
    found_.clear();
    const Box extent = strip == no_strip ? scan_slits(fan) : scan_fan(fan, strip, step);

    // Nothing below can be stopped, so a fan is never left half scanned.
    make_room_for_corners();
    Fan& scanned = fans_[fan];
    const Sighted found = found_.sighted();
    if (scanned.links.count == 0 && scanned.unfinished.count == 0) {
        Vec sharpest = found.unfinished.empty() ? step : mirrored(along_wall(fan), exit);
        for (const Link& link : found.links) {
            sharpest = cross(corners().facing(fan, sharpest), link.step) > 0 ? link.step : sharpest;
        }
        sharpest_[fan] = corners().facing(fan, sharpest);
    }
    scanned.scanned_to = step;
    scanned.links.extend(links_, found.links);
    scanned.head_on.extend(head_on_, found.head_on);
    scanned.unfinished.extend(unfinished_, found.unfinished);
    extents_[fan] = enclosing(extents_[fan], extent);
}

FOURCORNER_NOINLINE Sighted VisibilityGraph::seen_along(Vec eye, Quadrant quadrant,
                                                        const Cone& cone) {
    found_.clear();
    scan_cone(eye, quadrant, cone, scan_limit_);
    make_room_for_corners();
    return found_.sighted();
}

std::optional<Cone> VisibilityGraph::half_plane_at(Vec point) {
    const StripId strip = strips_.at(space_, point, 0);
    return overlaps(strips_.box(strip), box_at(point))
               ? std::optional(Cone{{Vec{} - sideways}, {sideways}, strip})
               : std::nullopt;
}

Sighted VisibilityGraph::seen_from(Vec point) {
    found_.clear();
    if (const auto cone = half_plane_at(point)) {
        for (const Quadrant half : {Quadrant{0}, flip_y}) {
            scan_cone(point, half, *cone, ConeWalker::no_limit);
        }
    } else {
        // The point may be on a wall, or in a corridor of no width.
        const Surroundings around = space_.surroundings(point);
        for (const Vec direction : {Vec{1, 0}, Vec{0, 1}, Vec{-1, 0}, Vec{0, -1}}) {
            if (around.is_open(direction)) {
                scan_axis(point, direction);
            }
        }
        for (Quadrant quadrant = 0; quadrant < quadrant_count; ++quadrant) {
            if (const StripId beside = strips_.at(space_, point, quadrant); beside != no_strip) {
                scan_cone(point, quadrant, {{straight_down}, {sideways}, beside},
                          ConeWalker::no_limit);
            }
        }
    }
    make_room_for_corners();
    return found_.sighted();
}

std::size_t VisibilityGraph::bytes() const {
    return strips_.bytes() + walker_.bytes() + found_.bytes() +
           bytes_of(fans_, sharpest_, extents_, links_, head_on_, unfinished_);
}

} // namespace fourcorner::detail
