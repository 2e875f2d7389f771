#include <fourcorner/world/detail/scanner.hpp>

#include <fourcorner/geometry/detail/vectorised.hpp>

namespace fourcorner::detail {
namespace {

float slope_of(Vec direction) {
    return static_cast<float>(direction.y) / static_cast<float>(direction.x);
}

} // namespace

/// A node's boxes as sectors hold them.
struct Scanner::NodeView {
    std::array<std::int32_t, BoxNode::width> left;
    std::array<std::int32_t, BoxNode::width> top;
    std::array<std::int32_t, BoxNode::width> right;
    std::array<std::int32_t, BoxNode::width> bottom;
    Sketches<BoxNode::width> sketches;
    /// The lanes in the quadrant, nearest first.
    std::array<std::uint32_t, BoxNode::width> order;
    std::size_t count;
};

Outlook Scanner::scan(const Space& space, Vec eye, Quadrant quadrant) {
    eye_ = eye;
    quadrant_ = quadrant;
    offset_ = space.offset();
    pieces_.assign(1, {{{1, 0}, open_sky, open_sky}, {0, 1}});
    sketches_.assign(1, {});
    sketch(0);
    descend(space.data().obstacles, space.data().obstacles.root());
    descend(space.data().fence, space.data().fence.root());
    join_pieces();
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
        view.left[i] = std::max((near_x[i] - eye_.x) * across - offset_, 0);
        view.top[i] = std::max((near_y[i] - eye_.y) * down - offset_, 0);
        view.right[i] = (far_x[i] - eye_.x) * across + offset_;
        view.bottom[i] = (far_y[i] - eye_.y) * down + offset_;
        view.sketches.low[i] = slope_of({view.right[i], view.top[i]}) * less;
        view.sketches.high[i] = slope_of({view.left[i], view.bottom[i]}) * more;
        view.sketches.x[i] = static_cast<float>(view.left[i]) * less;
        view.sketches.y[i] = static_cast<float>(view.top[i]) * less;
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
#pragma GCC unroll 1
        for (std::size_t i = 0; i < BoxNode::width; ++i) {
            ranks[i] += all_hold(other < keys[i]);
        }
    }
    for (std::uint32_t lane = 0; lane < BoxNode::width; ++lane) {
        view.order[ranks[lane]] = lane;
    }
    return view;
}

/// The pieces of a block in which a box might be in sight.
inline Lanes Scanner::pieces_facing(std::size_t block, const NodeView& view,
                                    std::size_t lane) const {
    const auto& pieces = sketches_[block];
    const auto& boxes = view.sketches;
    return lanes_passing<block_size>([&](std::size_t i) {
        return all_hold(pieces.low[i] < boxes.high[lane], boxes.low[lane] < pieces.high[i],
                        boxes.x[lane] < pieces.x[i], boxes.y[lane] < pieces.y[i]);
    });
}

[[gnu::noinline]] void Scanner::descend(const BoxTree& tree, const BoxNode& node) {
    vectorised([&] {
        const NodeView view = view_of(node);
        for (const std::size_t lane : std::span(view.order).first(view.count)) {
            if (node.is_leaf) {
                add_wall(view, lane);
                continue;
            }
            Lanes facing = 0;
            for (std::size_t block = 0; block < sketches_.size(); ++block) {
                facing |= pieces_facing(block, view, lane);
            }
            if (facing != 0) {
                descend(tree, tree.node(node.child[lane]));
            }
        }
    });
}

inline void Scanner::add_wall(const NodeView& view, std::size_t lane) {
    const Box wall{view.left[lane], view.top[lane], view.right[lane], view.bottom[lane]};
    // From the last block down, so that the pieces that this wall makes are not tried again.
    for (std::size_t block = sketches_.size(); block-- > 0;) {
        for (Lanes facing = pieces_facing(block, view, lane); facing != 0;) {
            cut_in(wall, static_cast<std::uint32_t>(block * block_size + take_lane(facing)));
        }
    }
}

/// Gives `wall` the part of a piece in which it is the nearer.
inline void Scanner::cut_in(const Box& wall, std::uint32_t index) {
    const Wedge wedge = wedge_in_front(wall, pieces_[index].sector, pieces_[index].to);
    if (!precedes(wedge.from, wedge.to)) {
        return;
    }

    if (precedes(wedge.to, pieces_[index].to)) {
        sketch(split(index, wedge.to));
    }
    if (precedes(pieces_[index].sector.from, wedge.from)) {
        const std::uint32_t rest = split(index, wedge.from);
        sketch(index);
        index = rest;
    }
    pieces_[index].sector.near = {wall.left, wall.top};
    pieces_[index].sector.far = {wall.right, wall.bottom};
    sketch(index);
}

/// Ends a piece at `direction`, and returns a new one for the rest of it.
inline std::uint32_t Scanner::split(std::uint32_t index, Vec direction) {
    const auto rest = static_cast<std::uint32_t>(pieces_.size());
    if (rest % block_size == 0) {
        sketches_.emplace_back();
    }
    pieces_.push_back(pieces_[index]);
    pieces_[rest].sector.from = pieces_[index].to = direction;
    pieces_[index].next = rest;
    return rest;
}

inline void Scanner::sketch(std::uint32_t index) {
    const Piece& piece = pieces_[index];
    auto& block = sketches_[index / block_size];
    const std::size_t i = index % block_size;
    const auto x = static_cast<float>(piece.sector.near.x);
    const auto y = static_cast<float>(piece.sector.near.y);
    block.low[i] = slope_of(piece.sector.from);
    block.high[i] = slope_of(piece.to);
    // On an axis the second of a pair can be NaN, and then the first is right.
    block.x[i] = std::max(x, y / block.low[i]);
    block.y[i] = std::max(y, x * block.high[i]);
}

void Scanner::join_pieces() {
    sectors_.assign(1, pieces_.front().sector);
    for (std::uint32_t i = pieces_.front().next; i != 0; i = pieces_[i].next) {
        const Sector& sector = pieces_[i].sector;
        if (sector.near != sectors_.back().near || sector.far != sectors_.back().far) {
            sectors_.push_back(sector);
        }
    }
    sectors_.push_back({{0, 1}, open_sky, open_sky});
}

} // namespace fourcorner::detail
