#include <fourcorner/route/detail/corner_graph.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

namespace fourcorner::detail {
namespace {

constexpr CornerId empty_slot = ~CornerId{0};

/// About 100 MB. Past it every fan is forgotten, which costs time and never changes an answer.
constexpr std::size_t sector_budget = 3'000'000;

FanId fan_leaving(CornerId corner, Quadrant body, Quadrant exit) {
    return 2 * corner + ((body ^ exit) == flip_x ? 0 : 1);
}

} // namespace

CornerGraph::CornerGraph(const Space& space) : space_(space), mark_(space.data().changes.now()) {
    forget_all();
}

bool CornerGraph::refresh() {
    const Changes& changes = space_.data().changes;
    if (changes.now() == mark_) {
        return false;
    }
    const bool is_known =
        changes.since(mark_, [&](const Box& box) { forget_near(grown(box, space_.offset())); });
    // A long drag would otherwise leave a growing trail of corners and fans that no longer exist.
    constexpr std::size_t allowance = 10'000;
    if (!is_known || stale_sectors_ > sectors_.size() * 3 / 4 + allowance) {
        forget_all();
    }
    mark_ = changes.now();
    return true;
}

void CornerGraph::forget_near(const Box& wall) {
    const Box near = grown(wall, 1);
    for (KnownCorner& corner : corners_) {
        corner.use = touches(wall, box_at(corner.place)) ? Use::unknown : corner.use;
    }
    for (FanId id = 0; id < fans_.size(); ++id) {
        Fan& fan = fans_[id];
        if (fan.sector_count == 0 || !touches(fan.reach, wall)) {
            continue;
        }
        const Vec eye = place(corner_of_fan(id));
        const Vec nearest = nearest_in(wall, eye);
        if (nearest.x == eye.x || nearest.y == eye.y || outlook(id).shows(near)) {
            stale_sectors_ += fan.sector_count;
            fan = {};
        }
    }
}

void CornerGraph::forget_fans() {
    std::ranges::fill(fans_, Fan{});
    links_.clear();
    sectors_.clear();
    stale_sectors_ = 0;
}

void CornerGraph::forget_all() {
    corners_.clear();
    fans_.clear();
    slots_.assign(256, empty_slot);
    forget_fans();
}

CornerId& CornerGraph::slot_for(Vec place, Quadrant body) {
    constexpr std::uint64_t golden = 0x9E37'79B9'7F4A'7C15;
    const std::uint64_t key = std::uint64_t{static_cast<std::uint32_t>(place.x)} << 32 |
                              static_cast<std::uint32_t>(place.y);
    const std::uint64_t mixed = key * golden;
    std::size_t slot = (mixed ^ mixed >> 29) * golden >> (64 - std::countr_zero(slots_.size()));
    while (slots_[slot] != empty_slot &&
           (corners_[slots_[slot]].place != place || corners_[slots_[slot]].body != body)) {
        slot = (slot + 1) & (slots_.size() - 1);
    }
    return slots_[slot];
}

std::optional<CornerId> CornerGraph::find(Vec place, Quadrant body) {
    if (corners_.size() * 2 > slots_.size()) {
        slots_.assign(slots_.size() * 4, empty_slot);
        for (CornerId id = 0; id < corners_.size(); ++id) {
            slot_for(corners_[id].place, corners_[id].body) = id;
        }
    }
    CornerId& id = slot_for(place, body);
    if (id == empty_slot) {
        id = static_cast<CornerId>(corners_.size());
        corners_.push_back({place, static_cast<std::uint8_t>(body)});
        fans_.resize(2 * corners_.size());
    }
    Use& use = corners_[id].use;
    if (use == Use::unknown) {
        use = space_.surroundings(place).has_corner(body) ? Use::usable : Use::covered;
    }
    return use == Use::usable ? std::optional(id) : std::nullopt;
}

Outlook CornerGraph::link_quadrant(Vec eye, Quadrant quadrant, std::vector<Link>& links) {
    const Outlook seen = scanner_.scan(space_, eye, quadrant);
    seen.for_each_outline_corner([&](Vec place, Quadrant body) {
        if (const auto corner = find(place, body)) {
            links.push_back({place - eye, fan_leaving(*corner, body, quadrant)});
        }
    });
    return seen;
}

/// Returns how far it looked.
Vec CornerGraph::link_axis(Vec eye, Vec direction, std::vector<Link>& links) {
    const auto [stop, bodies] = space_.slide(eye, direction);
    for (Lanes rest = bodies; rest != 0;) {
        const auto body = static_cast<Quadrant>(take_lane(rest));
        const Vec across = mirrored(direction, body ^ flip_x);
        const Quadrant exit = body ^ (across.x + across.y > 0 ? flip_x : flip_y);
        links.push_back({stop - eye, fan_leaving(*find(stop, body), body, exit)});
    }
    return stop;
}

void CornerGraph::scan(FanId fan) {
    if (sectors_.size() > sector_budget) {
        forget_fans();
    }
    const Vec eye = place(corner_of_fan(fan));
    const Quadrant quadrant = exit(fan);
    const Surroundings around = space_.surroundings(eye);
    const std::size_t first_link = links_.size();
    const auto look_along = [&](Vec direction) {
        return box_at(around.is_open(direction) ? link_axis(eye, direction, links_) : eye);
    };

    Box reach = look_along({sign_x(quadrant), 0});
    const Outlook seen = link_quadrant(eye, quadrant, links_);
    reach = enclosing(enclosing(reach, seen.extent()), look_along({0, sign_y(quadrant)}));
    if (fan % 2 == 0) {
        std::ranges::reverse(std::span(links_).subspan(first_link));
    }
    fans_[fan] = {reach, static_cast<std::uint32_t>(first_link),
                  static_cast<std::uint32_t>(links_.size() - first_link),
                  static_cast<std::uint32_t>(sectors_.size()),
                  static_cast<std::uint32_t>(seen.sectors.size())};
    sectors_.insert(sectors_.end(), seen.sectors.begin(), seen.sectors.end());
}

std::span<const Link> CornerGraph::links_from(Vec point) {
    point_links_.clear();
    const Surroundings around = space_.surroundings(point);
    for (const Vec direction : {Vec{1, 0}, Vec{0, 1}, Vec{-1, 0}, Vec{0, -1}}) {
        if (around.is_open(direction)) {
            link_axis(point, direction, point_links_);
        }
    }
    for (Quadrant quadrant = 0; quadrant < quadrant_count; ++quadrant) {
        link_quadrant(point, quadrant, point_links_);
    }
    return point_links_;
}

Outlook CornerGraph::outlook(FanId fan) const {
    return {place(corner_of_fan(fan)), exit(fan),
            std::span(sectors_).subspan(fans_[fan].first_sector, fans_[fan].sector_count)};
}

bool CornerGraph::sees(FanId fan, Vec point) const {
    const Vec eye = place(corner_of_fan(fan));
    return (point.x == eye.x || point.y == eye.y || outlook(fan).may_show(point)) &&
           space_.is_clear({eye, point});
}

std::size_t CornerGraph::bytes() const {
    return bytes_of(corners_, slots_, fans_, links_, sectors_, point_links_);
}

} // namespace fourcorner::detail
