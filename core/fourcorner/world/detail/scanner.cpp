#include <fourcorner/world/detail/scanner.hpp>

#include <fourcorner/geometry/detail/vectorised.hpp>

namespace fourcorner::detail {
namespace {

float slope_of(Vec direction) {
    return static_cast<float>(direction.y) / static_cast<float>(direction.x);
}

} // namespace

/// A node's boxes in a `Sector`'s coordinates.
struct Scanner::NodeView {
    std::array<std::int32_t, BoxNode::width> left;
    std::array<std::int32_t, BoxNode::width> top;
    std::array<std::int32_t, BoxNode::width> right;
    std::array<std::int32_t, BoxNode::width> bottom;
    FloatBounds<BoxNode::width> bounds;
    /// The lanes in the quadrant, nearest first.
    std::array<std::uint32_t, BoxNode::width> order;
    std::size_t count;
};

VisibilityPolygon Scanner::scan(const Space& space, Vec eye, Quadrant quadrant) {
    assert(space.is_free(eye));
    eye_ = eye;
    quadrant_ = quadrant;
    margin_ = space.body().half;
    intervals_.assign(1, {{{1, 0}, no_wall, no_wall}, {0, 1}});
    bounds_.assign(1, {});
    update_bounds(0);
    descend(space, space.data().obstacles, space.data().obstacles.root());
    descend(space, space.data().border, space.data().border.root());
    join_intervals();
    return {eye, quadrant, sectors_};
}

inline Scanner::NodeView Scanner::view_of(const BoxNode& node) const {
    constexpr float less = 1 - 1e-6F;
    constexpr float more = 1 + 1e-6F;
    const std::int32_t across = sign_x(quadrant_);
    const std::int32_t down = sign_y(quadrant_);
    const auto& near_x = across > 0 ? node.left : node.right;
    const auto& near_y = down > 0 ? node.top : node.bottom;
    const auto& far_x = across > 0 ? node.right : node.left;
    const auto& far_y = down > 0 ? node.bottom : node.top;

    NodeView view;
    std::array<std::uint32_t, BoxNode::width> keys;
    const Lanes ahead = lanes_passing<BoxNode::width>([&](std::size_t i) {
        view.left[i] = std::max((near_x[i] - eye_.x) * across - margin_.x, 0);
        view.top[i] = std::max((near_y[i] - eye_.y) * down - margin_.y, 0);
        view.right[i] = (far_x[i] - eye_.x) * across + margin_.x;
        view.bottom[i] = (far_y[i] - eye_.y) * down + margin_.y;
        view.bounds.low[i] = slope_of({view.right[i], view.top[i]}) * less;
        view.bounds.high[i] = slope_of({view.left[i], view.bottom[i]}) * more;
        view.bounds.x[i] = static_cast<float>(view.left[i]) * less;
        view.bounds.y[i] = static_cast<float>(view.top[i]) * less;
        const auto lane = static_cast<std::uint32_t>(i);
        const Lanes is_ahead = all_hold(view.right[i] > 0, view.bottom[i] > 0, lane < node.count);
        // The distance, with the lane in its lowest bits so that no two are equal.
        const auto distance =
            static_cast<std::uint32_t>(view.left[i]) + static_cast<std::uint32_t>(view.top[i]);
        keys[i] = ((distance | (is_ahead - 1)) & ~7U) | lane;
        return is_ahead;
    });
    view.count = static_cast<std::size_t>(std::popcount(ahead));

    std::array<std::uint32_t, BoxNode::width> ranks{};
    for (const std::uint32_t other : keys) {
        FOURCORNER_UNROLL(1)
        for (std::size_t i = 0; i < BoxNode::width; ++i) {
            ranks[i] += all_hold(other < keys[i]);
        }
    }
    for (std::uint32_t lane = 0; lane < BoxNode::width; ++lane) {
        view.order[ranks[lane]] = lane;
    }
    return view;
}

/// The intervals of a block in which a box might be visible.
inline Lanes Scanner::intervals_facing(std::size_t block, const NodeView& view,
                                       std::size_t lane) const {
    const auto& intervals = bounds_[block];
    const auto& boxes = view.bounds;
    return lanes_passing<block_size>([&](std::size_t i) {
        return all_hold(intervals.low[i] < boxes.high[lane], boxes.low[lane] < intervals.high[i],
                        boxes.x[lane] < intervals.x[i], boxes.y[lane] < intervals.y[i]);
    });
}

FOURCORNER_NOINLINE void Scanner::descend(const Space& space, const BoxTree& tree,
                                          const BoxNode& node) {
    space.throw_if_stopped();
    vectorised([&] {
        const NodeView view = view_of(node);
        for (const std::size_t lane : std::span(view.order).first(view.count)) {
            if (node.is_leaf) {
                add_wall(view, lane);
                continue;
            }
            Lanes facing = 0;
            for (std::size_t block = 0; block < bounds_.size(); ++block) {
                facing |= intervals_facing(block, view, lane);
            }
            if (facing != 0) {
                descend(space, tree, tree.node(node.child[lane]));
            }
        }
    });
}

inline void Scanner::add_wall(const NodeView& view, std::size_t lane) {
    const Box wall{view.left[lane], view.top[lane], view.right[lane], view.bottom[lane]};
    // From the last block down, so that the intervals that this wall adds are not tested again.
    for (std::size_t block = bounds_.size(); block-- > 0;) {
        for (Lanes facing = intervals_facing(block, view, lane); facing != 0;) {
            cut_in(wall, static_cast<std::uint32_t>(block * block_size + take_lane(facing)));
        }
    }
}

/// Assigns to `wall` the part of an interval in which it is nearer than the present wall.
inline void Scanner::cut_in(const Box& wall, std::uint32_t index) {
    const Wedge wedge = wedge_in_front(wall, intervals_[index].sector, intervals_[index].to);
    if (!precedes(wedge.from, wedge.to)) {
        return;
    }

    if (precedes(wedge.to, intervals_[index].to)) {
        update_bounds(split(index, wedge.to));
    }
    if (precedes(intervals_[index].sector.from, wedge.from)) {
        const std::uint32_t rest = split(index, wedge.from);
        update_bounds(index);
        index = rest;
    }
    intervals_[index].sector.near = {wall.left, wall.top};
    intervals_[index].sector.far = {wall.right, wall.bottom};
    update_bounds(index);
}

/// Ends an interval at `direction`, and returns a new one for the rest of it.
inline std::uint32_t Scanner::split(std::uint32_t index, Vec direction) {
    const auto rest = static_cast<std::uint32_t>(intervals_.size());
    if (rest % block_size == 0) {
        bounds_.emplace_back();
    }
    intervals_.push_back(intervals_[index]);
    intervals_[rest].sector.from = intervals_[index].to = direction;
    intervals_[index].next = rest;
    return rest;
}

inline void Scanner::update_bounds(std::uint32_t index) {
    const Interval& interval = intervals_[index];
    auto& block = bounds_[index / block_size];
    const std::size_t i = index % block_size;
    const auto x = static_cast<float>(interval.sector.near.x);
    const auto y = static_cast<float>(interval.sector.near.y);
    block.low[i] = slope_of(interval.sector.from);
    block.high[i] = slope_of(interval.to);
    // On an axis the second of a pair can be NaN, and then the first is right.
    block.x[i] = std::max(x, y / block.low[i]);
    block.y[i] = std::max(y, x * block.high[i]);
}

void Scanner::join_intervals() {
    sectors_.assign(1, intervals_.front().sector);
    for (std::uint32_t i = intervals_.front().next; i != 0; i = intervals_[i].next) {
        const Sector& sector = intervals_[i].sector;
        assert(precedes(sectors_.back().from, sector.from));
        if (sector.near != sectors_.back().near || sector.far != sectors_.back().far) {
            sectors_.push_back(sector);
        }
    }
    sectors_.push_back({{0, 1}, no_wall, no_wall});
}

} // namespace fourcorner::detail
