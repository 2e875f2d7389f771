#include <fourcorner/world/detail/outlook.hpp>

#include <limits>
#include <utility>

namespace fourcorner::detail {
namespace {

constexpr std::int32_t endless = std::numeric_limits<std::int32_t>::max();
constexpr std::size_t no_sector = ~std::size_t{0};

/// Whether direction `a` is nearer to the x axis than `b`.
bool precedes(Vec a, Vec b) {
    return cross(a, b) > 0;
}

/// The part of `box` in the quadrant, as sectors hold it. There is none unless its right and bottom
/// are positive.
Box seen_from(const Box& box, Vec eye, Quadrant quadrant) {
    const Vec near = mirrored(corner_of(box, quadrant) - eye, quadrant);
    const Vec far = mirrored(corner_of(box, quadrant ^ flip_x ^ flip_y) - eye, quadrant);
    return {std::max(near.x, 0), std::max(near.y, 0), far.x, far.y};
}

std::size_t sector_holding(std::span<const Sector> sectors, Vec direction) {
    std::size_t first = 0;
    for (std::size_t count = sectors.size() - 1; count > 1; count -= count / 2) {
        first += precedes(direction, sectors[first + count / 2].from) ? 0 : count / 2;
    }
    return first;
}

/// The directions of a sector, which ends at `end`, in which `box` is nearer than its wall.
Wedge wedge_in_front(const Box& box, const Sector& sector, Vec end) {
    if (box.left >= sector.near.x && box.top >= sector.near.y) {
        return {};
    }
    // Where the box is nearer on one axis only, it goes behind the wall where their faces cross.
    const Vec from{box.top >= sector.near.y ? std::min(box.right, sector.near.x) : box.right,
                   box.top};
    const Vec to{box.left,
                 box.left >= sector.near.x ? std::min(box.bottom, sector.near.y) : box.bottom};
    return {precedes(from, sector.from) ? sector.from : from, precedes(end, to) ? end : to};
}

std::size_t first_sector_showing(std::span<const Sector> sectors, const Box& box) {
    const Vec last{box.left, box.bottom};
    for (std::size_t i = sector_holding(sectors, {box.right, box.top});
         precedes(sectors[i].from, last); ++i) {
        const Wedge wedge = wedge_in_front(box, sectors[i], sectors[i + 1].from);
        if (precedes(wedge.from, wedge.to)) {
            return i;
        }
    }
    return no_sector;
}

/// How far along one axis the direction (`along`, `across`) gets before it is behind both faces.
std::int64_t depth_along(std::int64_t face, std::int64_t other_face, std::int64_t along,
                         std::int64_t across) {
    return other_face * along <= face * across
               ? face
               : other_face * along / std::max<std::int64_t>(across, 1) + 1;
}

} // namespace

bool Outlook::shows(const Box& box) const {
    const Box seen = seen_from(box, eye, quadrant);
    return seen.right > 0 && seen.bottom > 0 && first_sector_showing(sectors, seen) != no_sector;
}

void Outlook::wedges_showing(const Box& box, std::vector<Wedge>& wedges) const {
    const Box seen = seen_from(box, eye, quadrant);
    const auto is_shown_by = [&](std::size_t i) {
        const Wedge wedge = wedge_in_front(seen, sectors[i], sectors[i + 1].from);
        return precedes(wedge.from, wedge.to);
    };
    const auto is_past = [&](std::size_t i) {
        return !precedes(sectors[i].from, {seen.left, seen.bottom});
    };
    for (std::size_t i = sector_holding(sectors, {seen.right, seen.top}); !is_past(i);) {
        const std::size_t first = i;
        while (!is_past(i) && is_shown_by(i)) {
            ++i;
        }
        if (i == first) {
            ++i;
            continue;
        }
        // Beside an open sector the axis is in sight too, so the wedge reaches just past it.
        const Vec from = mirrored(first == 0 ? Vec{endless, -1} : sectors[first].from, quadrant);
        const Vec to =
            mirrored(i + 1 == sectors.size() ? Vec{-1, endless} : sectors[i].from, quadrant);
        wedges.push_back(precedes(from, to) ? Wedge{from, to} : Wedge{to, from});
    }
}

bool Outlook::may_show(Vec point) const {
    const Vec step = mirrored(point - eye, quadrant);
    const std::size_t i = sector_holding(sectors, step);
    const auto is_before = [&](const Sector& sector) {
        return step.x <= sector.near.x || step.y <= sector.near.y;
    };
    return is_before(sectors[i]) ||
           (i > 0 && cross(step, sectors[i].from) == 0 && is_before(sectors[i - 1]));
}

Box Outlook::extent() const {
    std::int64_t x = 0;
    std::int64_t y = 0;
    for (std::size_t i = 0; i + 1 < sectors.size(); ++i) {
        const Sector& sector = sectors[i];
        const Vec end = sectors[i + 1].from;
        x = std::max(x, depth_along(sector.near.x, sector.near.y, sector.from.x, sector.from.y));
        y = std::max(y, depth_along(sector.near.y, sector.near.x, end.y, end.x));
    }
    return spanning(eye, {narrow(Coord::from_thousandths(eye.x + sign_x(quadrant) * x)),
                          narrow(Coord::from_thousandths(eye.y + sign_y(quadrant) * y))});
}

Outlook Scanner::scan(const Space& space, Vec eye, Quadrant quadrant) {
    eye_ = eye;
    quadrant_ = quadrant;
    offset_ = space.offset();
    constexpr Vec nothing{endless, endless};
    sectors_ = {{{1, 0}, nothing, nothing}, {{0, 1}, nothing, nothing}};
    descend(space.data().obstacles, space.data().obstacles.root());
    descend(space.data().fence, space.data().fence.root());
    return {eye, quadrant, sectors_};
}

void Scanner::descend(const BoxTree& tree, const BoxNode& node) {
    const Vec inside = eye_ + mirrored({1, 1}, quadrant_);
    const Box ahead = spanning(inside, mirrored({horizon, horizon}, quadrant_));
    std::array<Box, BoxNode::width> boxes;
    std::array<std::uint32_t, BoxNode::width> order{};
    std::size_t count = 0;
    for (Lanes lanes = node.lanes_touching(grown(ahead, offset_)); lanes != 0;) {
        const std::size_t lane = take_lane(lanes);
        boxes[lane] = seen_from(grown(node.box(lane), offset_), eye_, quadrant_);
        // The distance, with the lane in its lowest bits.
        const auto distance = static_cast<std::uint32_t>(boxes[lane].left) +
                              static_cast<std::uint32_t>(boxes[lane].top);
        std::uint32_t key = (distance & ~7U) | static_cast<std::uint32_t>(lane);
        for (std::size_t i = 0; i < count; ++i) {
            key = std::max(std::exchange(order[i], std::min(order[i], key)), key);
        }
        order[count++] = key;
    }
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t lane = order[i] & 7U;
        const std::size_t first = first_sector_showing(sectors_, boxes[lane]);
        if (first == no_sector) {
            continue;
        }
        if (node.is_leaf) {
            add_wall(boxes[lane], first);
        } else {
            descend(tree, tree.node(node.child[lane]));
        }
    }
}

/// Cuts `wall` into the sectors from `first` on, wherever it is the nearer.
void Scanner::add_wall(const Box& wall, std::size_t first) {
    const Vec last{wall.left, wall.bottom};
    pieces_.clear();
    bool is_running = false;
    std::size_t i = first;
    for (; precedes(sectors_[i].from, last); ++i) {
        const Sector& old = sectors_[i];
        const Vec end = sectors_[i + 1].from;
        const Wedge wedge = wedge_in_front(wall, old, end);
        const bool shows = precedes(wedge.from, wedge.to);
        if (!shows || precedes(old.from, wedge.from)) {
            pieces_.push_back(old);
            is_running = false;
        }
        if (shows && !is_running) {
            pieces_.push_back({wedge.from, {wall.left, wall.top}, {wall.right, wall.bottom}});
            is_running = true;
        }
        if (shows && precedes(wedge.to, end)) {
            pieces_.push_back({wedge.to, old.near, old.far});
            is_running = false;
        }
    }
    const auto at = [&](std::size_t index) {
        return sectors_.begin() + static_cast<std::ptrdiff_t>(index);
    };
    const std::size_t new_end = first + pieces_.size();
    if (new_end > i) {
        sectors_.insert(at(i), new_end - i, {});
    } else {
        sectors_.erase(at(new_end), at(i));
    }
    std::ranges::copy(pieces_, at(first));
}

} // namespace fourcorner::detail
