#include <fourcorner/route/detail/strip_map.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/world/detail/box_list.hpp>

namespace fourcorner::detail {
namespace {

std::uint64_t key_of(const Box& strip) {
    return std::uint64_t{static_cast<std::uint32_t>(strip.left)} << 32 |
           static_cast<std::uint32_t>(strip.top);
}

/// The top left corner of the square of one thousandth that lies in `quadrant` of `point`.
Vec cell_beside(Vec point, Quadrant quadrant) {
    return point - Vec{sign_x(quadrant) < 0 ? 1 : 0, sign_y(quadrant) < 0 ? 1 : 0};
}

/// The fan of a corner that opens upwards or downwards, as `quadrant` does.
FanId fan_towards(PackedCorner corner, Quadrant quadrant) {
    const bool is_beside_body = ((corner.body() ^ quadrant) & flip_y) == 0;
    return fan_leaving(corner.id(), corner.body(),
                       corner.body() ^ (is_beside_body ? flip_x : flip_y));
}

/// The strip that holds the square of one thousandth whose top left corner is `cell`.
std::optional<Box> strip_holding(const Space& space, Vec cell) {
    Box strip = everywhere;
    // With top and bottom swapped, a box touches just the walls that span its row.
    space.nearest_first(
        {strip.left, cell.y + 1, strip.right, cell.y},
        [&](const Box& box) { return std::max(box.left - cell.x, cell.x - box.right); },
        [&](const Box& wall) {
            strip.left = wall.left <= cell.x ? std::max(strip.left, wall.right) : strip.left;
            strip.right = wall.right > cell.x ? std::min(strip.right, wall.left) : strip.right;
            return strip.left <= cell.x ? Box{strip.left + 1, cell.y + 1, strip.right - 1, cell.y}
                                        : box_at({horizon, horizon});
        });
    if (strip.left > cell.x) {
        return std::nullopt;
    }
    space.nearest_first(
        strip, [&](const Box& box) { return std::max(box.top - cell.y, cell.y - box.bottom); },
        [&](const Box& wall) {
            for (const std::int32_t y : {wall.top, wall.bottom}) {
                strip.top = y <= cell.y ? std::max(strip.top, y) : strip.top;
                strip.bottom = y > cell.y ? std::min(strip.bottom, y) : strip.bottom;
            }
            return Box{strip.left, strip.top + 1, strip.right, strip.bottom - 1};
        });
    return strip;
}

} // namespace

CornerId StripMap::identify(Vec place, Quadrant body) {
    if (const auto known = corners_.find(place, body)) {
        return *known;
    }
    by_fan_.insert(by_fan_.end(), {no_strip, no_strip});
    return corners_.add(place, body);
}

StripId StripMap::at(const Space& space, Vec point, Quadrant quadrant) {
    const auto box = strip_holding(space, cell_beside(point, quadrant));
    if (!box) {
        return no_strip;
    }
    const auto known = by_place_.find(key_of(*box));
    return known != by_place_.end() ? known->second : add_strip(space, *box);
}

StripId StripMap::of_fan(const Space& space, FanId fan) {
    return is_current(by_fan_[fan]) ? by_fan_[fan]
                                    : at(space, corners_.eye(fan), corners_.exit(fan));
}

FOURCORNER_NOINLINE StripId StripMap::find_beyond(const Space& space, std::uint32_t portal,
                                                  std::int32_t y, Quadrant quadrant) {
    StripId beyond = no_strip;
    for (const PackedCorner corner : portals_[portal].corner) {
        if (corner.exists() && is_current(by_fan_[fan_towards(corner, quadrant)])) {
            beyond = by_fan_[fan_towards(corner, quadrant)];
        }
    }
    if (beyond == no_strip) {
        beyond = at(space, {portals_[portal].x[0], y}, quadrant & flip_y);
    }
    assert(box(beyond).left <= portals_[portal].x[0] && portals_[portal].x[1] <= box(beyond).right);
    return portals_[portal].beyond = beyond;
}

StripId StripMap::add_strip(const Space& space, const Box& box) {
    walls_.clear();
    std::ignore = space.any_touching(box, [&](const Box& wall) {
        walls_.push_back(wall);
        return false;
    });
    std::ranges::sort(walls_, {}, &Box::left);
    const std::array edges{add_edge(space, box, 0), add_edge(space, box, flip_y)};

    // Nothing below can be stopped, so a strip is never left half made.
    const auto strip = static_cast<StripId>(boxes_.size());
    boxes_.push_back(box);
    edges_.insert(edges_.end(), edges.begin(), edges.end());
    by_place_.emplace(key_of(box), strip);
    for (const Quadrant inwards : {Quadrant{0}, flip_y}) {
        for (const Portal& portal : portals(edge(strip, inwards ^ flip_y))) {
            for (const PackedCorner corner : portal.corner) {
                const FanId fan = fan_towards(corner, inwards);
                if (corner.exists() &&
                    contains({box.left, box.top, box.right - 1, box.bottom - 1},
                             cell_beside(corners_.eye(fan), corners_.exit(fan)))) {
                    by_fan_[fan] = strip;
                }
            }
        }
    }
    return strip;
}

StripMap::Edge StripMap::add_edge(const Space& space, const Box& strip, Quadrant quadrant) {
    const std::int32_t y = corner_of(strip, opposite(quadrant)).y;
    const Box edge{strip.left, y, strip.right, y};
    const auto first = static_cast<std::uint32_t>(portals_.size());
    if (std::abs(y) < horizon) {
        add_openings(edge, cell_beside({0, y}, quadrant).y);
        add_corners(space, edge, first);
    }
    return {y, first, static_cast<std::uint32_t>(portals_.size())};
}

void StripMap::add_openings(const Box& edge, std::int32_t row_beyond) {
    std::int32_t left = edge.left;
    for (const Box& wall : walls_) {
        if (wall.top <= row_beyond && row_beyond < wall.bottom) {
            if (left < wall.left) {
                portals_.push_back({{left, wall.left}});
            }
            left = std::max(left, wall.right);
        }
    }
    if (left < edge.right) {
        portals_.push_back({{left, edge.right}});
    }
}

void StripMap::find_stops(const Box& edge) {
    stops_.clear();
    for (const Box& wall : walls_) {
        for (const std::int32_t x : {wall.left, wall.right}) {
            if ((wall.top == edge.top || wall.bottom == edge.top) &&
                contains(edge, {x, edge.top})) {
                stops_.push_back(x);
            }
        }
    }
    std::ranges::sort(stops_);
    stops_.erase(std::unique(stops_.begin(), stops_.end()), stops_.end());
}

/// Gives each corner on `edge` to the portal that it ends, or else to a new one.
void StripMap::add_corners(const Space& space, const Box& edge, std::size_t first_portal) {
    find_stops(edge);
    walls_here_.clear();
    auto next_wall = walls_.begin();
    const std::size_t openings_end = portals_.size();
    std::size_t opening = first_portal;
    for (const std::int32_t x : stops_) {
        space.throw_if_stopped();
        for (; next_wall != walls_.end() && next_wall->left <= x; ++next_wall) {
            if (touches(*next_wall, edge)) {
                walls_here_.push_back(*next_wall);
            }
        }
        std::erase_if(walls_here_, [&](const Box& wall) { return wall.right < x; });
        while (opening < openings_end && portals_[opening].x[1] < x) {
            ++opening;
        }
        const Vec place{x, edge.top};
        for (Lanes bodies = space.surroundings(place, walls_here_).corners; bodies != 0;) {
            const auto body = static_cast<Quadrant>(take_lane(bodies));
            const PackedCorner corner(identify(place, body), body);
            // The corner at a portal's left end has its obstacle on the left.
            const std::size_t end = sign_x(body) < 0 ? 0 : 1;
            if (opening < openings_end && portals_[opening].x[end] == x &&
                !portals_[opening].corner[end].exists()) {
                portals_[opening].corner[end] = corner;
            } else {
                portals_.push_back({{x, x}, {corner}});
            }
        }
    }
    if (portals_.size() > openings_end) {
        std::ranges::sort(std::span(portals_).subspan(first_portal), {}, &Portal::x);
    }
}

void StripMap::forget_near(const Box& wall) {
    for_each_touching(boxes_, wall, [&](std::size_t strip) {
        by_place_.erase(key_of(boxes_[strip]));
        boxes_[strip] = nowhere;
        for (Edge& edge : std::span(edges_).subspan(2 * strip, 2)) {
            edge.y = dropped;
            dropped_bytes_ += sizeof(Box) + sizeof(Edge) + portals(edge).size_bytes();
        }
    });
}

bool StripMap::is_mostly_dropped() const {
    constexpr std::size_t allowance = 500'000;
    return dropped_bytes_ > bytes() / 4 + allowance;
}

std::size_t StripMap::bytes() const {
    constexpr std::size_t per_entry = 4 * sizeof(void*);
    return corners_.bytes() + by_place_.size() * per_entry +
           bytes_of(boxes_, edges_, portals_, by_fan_, walls_, stops_, walls_here_);
}

} // namespace fourcorner::detail
