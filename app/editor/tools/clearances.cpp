#include <editor/tools/clearances.hpp>

namespace fourcorner::editor {

namespace {

/// Turns the plane so that one side of a rectangle becomes its right, and back.
struct Facing {
    bool upright = false;
    bool backward = false;

    [[nodiscard]] Rect turn(Rect r) const {
        r = upright ? Rect{r.top, r.left, r.bottom, r.right} : r;
        return backward ? Rect{-r.right, r.top, -r.left, r.bottom} : r;
    }
    [[nodiscard]] Rect turn_back(Rect r) const {
        r = backward ? Rect{-r.right, r.top, -r.left, r.bottom} : r;
        return upright ? Rect{r.top, r.left, r.bottom, r.right} : r;
    }
    [[nodiscard]] Position turn_back(Coord x, double y) const {
        const double along = backward ? -x.units() : x.units();
        return upright ? Position{y, along} : Position{along, y};
    }
};

/// The unselected obstacles in view that are ahead of `rect`, and the bounds, all turned as it is.
std::vector<Rect> neighbours_ahead(Facing facing, const Document& document, const Rect& rect,
                                   const Rect& visible, double pixel, Coord agent) {
    const Coord far = std::max(facing.turn(visible).right, rect.right);
    const Rect ahead = facing.turn_back({rect.right, rect.top - agent, far, rect.bottom + agent});
    std::vector<Rect> neighbours;
    for (const ObstacleId id : document.world().overview(ahead, pixel).obstacles) {
        if (!document.selection().has(id)) {
            neighbours.push_back(facing.turn(document.obstacle(id).rect));
        }
    }
    if (document.scene().bounds) {
        const Rect fence = facing.turn(*document.scene().bounds);
        neighbours.push_back({fence.right, fence.top, fence.right, fence.bottom});
    }
    return neighbours;
}

std::optional<Clearance> clearance_towards(Facing facing, const Rect& rect,
                                           std::span<const Rect> neighbours, Coord agent) {
    std::optional<Clearance> nearest;
    double middle = 0;
    for (const Rect& other : neighbours) {
        const Coord width = other.left - rect.right;
        const Coord top = std::max(rect.top, other.top);
        const Coord bottom = std::min(rect.bottom, other.bottom);
        const bool faces = top < bottom || (top - bottom <= width && width < agent);
        if (width >= 0 && faces && (!nearest || width < nearest->width)) {
            middle = (top + bottom).units() / 2;
            nearest = {facing.turn_back(rect.right, middle), facing.turn_back(other.left, middle),
                       width, width < agent};
        }
    }
    const bool is_walled = std::ranges::any_of(neighbours, [&](const Rect& other) {
        return other.left < rect.right && rect.right < other.right && other.top.units() <= middle &&
               middle <= other.bottom.units();
    });
    return nearest && nearest->width > 0 && !is_walled ? nearest : std::nullopt;
}

} // namespace

std::vector<Clearance> clearances_of(const Document& document, const Rect& rect,
                                     const Rect& visible, double pixel, Coord offset) {
    const Coord agent = offset + offset;
    std::vector<Clearance> found;
    for (const Facing facing :
         {Facing{false, false}, Facing{false, true}, Facing{true, false}, Facing{true, true}}) {
        const Rect turned = facing.turn(rect);
        const auto neighbours = neighbours_ahead(facing, document, turned, visible, pixel, agent);
        if (const auto gap = clearance_towards(facing, turned, neighbours, agent)) {
            found.push_back(*gap);
        }
    }
    return found;
}

} // namespace fourcorner::editor
