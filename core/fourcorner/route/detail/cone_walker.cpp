#include <fourcorner/route/detail/cone_walker.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

#include <ranges>

namespace fourcorner::detail {

/// A `Ray`, unpacked so that the compiler keeps it in registers.
struct ConeWalker::Boundary {
    std::int64_t x;
    std::int64_t y;
    /// 1 if it is closed, and otherwise 0.
    std::int64_t closed;

    explicit Boundary(const Ray& ray)
        : x(ray.direction.x), y(ray.direction.y), closed(ray.is_closed ? 1 : 0) {}

    /// How far a point is to the right of the ray, in some positive unit.
    [[nodiscard]] std::int64_t past(std::int64_t across, std::int64_t down) const {
        return across * y - down * x;
    }

    /// Writes the side that is left after the end of a portal, which is that far `inside` it.
    void narrow(std::int64_t inside, std::int64_t across, std::int64_t down, PackedCorner corner,
                Ray& narrowed) const {
        const std::int64_t mask = -static_cast<std::int64_t>(inside > 0);
        narrowed.direction.x = static_cast<std::int32_t>(x ^ ((x ^ across) & mask));
        narrowed.direction.y = static_cast<std::int32_t>(y ^ ((y ^ down) & mask));
        narrowed.is_closed = all_hold(closed, inside + (corner.exists() ? 1 : 0) <= 0) != 0;
    }
};

/// One walk. What a cone meets next is unpredictable, so passing a portal takes hardly a branch.
template <Quadrant quadrant>
class ConeWalker::Walk {
public:
    Walk(ConeWalker& walker, const Space& space, StripMap& strips, Vec eye)
        : walker_(walker), space_(space), strips_(strips), eye_(eye) {}

    FOURCORNER_FLATTEN void run(std::size_t limit) {
        std::size_t finished = 0;
        for (; finished < cone_count_ && std::max(seen_count_, finished / 2) < limit; ++finished) {
            const StripMap::Edge edge = strips_.edge(walker_.cones_[finished].strip, quadrant);
            make_room(edge.end - edge.first);
            const Cone& cone = walker_.cones_[finished];
            if (edge.end - edge.first > few_portals) {
                cross_long_edge(cone, edge, limit);
                continue;
            }
            for (std::uint32_t index = edge.first; index < edge.end; ++index) {
                pass(cone, edge.y, index);
            }
        }
        walker_.finished_ = finished;
        walker_.cone_count_ = cone_count_;
        walker_.seen_count_ = seen_count_;
    }

private:
    /// An edge with more portals than this is searched, and a limit can stop a walk halfway along.
    static constexpr std::uint32_t few_portals = 3;
    /// Which ends of a portal are its left and its right, once it is mirrored.
    static constexpr std::size_t left_end = quadrant & flip_x;
    static constexpr std::size_t right_end = 1 - left_end;

    void make_room(std::size_t portals) {
        if (const std::size_t needed = std::max(seen_count_, cone_count_) + 2 * portals;
            walker_.seen_.size() < needed) [[unlikely]] {
            walker_.seen_.resize(2 * needed);
            walker_.cones_.resize(2 * needed);
        }
    }

    /// Notes the corners of a portal that `cone` sees, and queues the part of it that goes through.
    void pass(const Cone& cone, std::int32_t y, std::uint32_t index) {
        const Portal& portal = strips_.portal(index);
        const Boundary left(cone.left);
        const Boundary right(cone.right);
        const std::int64_t down = std::int64_t{y - eye_.y} * sign_y(quadrant);
        const auto look_at = [&](std::size_t end) {
            const std::int32_t step = portal.x[end] - eye_.x;
            const std::int64_t across = std::int64_t{step} * sign_x(quadrant);
            const std::int64_t inside_left = left.past(across, down);
            const std::int64_t inside_right = -right.past(across, down);
            walker_.seen_[seen_count_] = {{step, y - eye_.y}, portal.corner[end]};
            seen_count_ += all_hold(portal.corner[end].exists(), inside_left + left.closed > 0,
                                    inside_right + right.closed > 0);
            return std::array{across, inside_left, inside_right};
        };
        Cone& next = walker_.cones_[cone_count_];
        const auto [first_x, first_left, first_right] = look_at(left_end);
        left.narrow(first_left, first_x, down, portal.corner[left_end], next.left);
        const auto [last_x, last_left, last_right] = look_at(right_end);
        right.narrow(last_right, last_x, down, portal.corner[right_end], next.right);

        const Lanes passes = all_hold(last_x > first_x, last_left > 0, first_right > 0);
        next.strip = portal.beyond;
        if (all_hold(passes, !strips_.is_current(portal.beyond)) != 0) [[unlikely]] {
            next.strip = strips_.find_beyond(space_, index, y, quadrant);
        }
        cone_count_ += passes;
    }

    void cross_long_edge(const Cone& cone, const StripMap::Edge& edge, std::size_t limit) {
        const std::uint32_t count = edge.end - edge.first;
        const auto index_of = [&](std::uint32_t nth) {
            return left_end == 0 ? edge.first + nth : edge.end - 1 - nth;
        };
        const auto to_end = [&](std::uint32_t nth, std::size_t end) {
            return mirrored(Vec{strips_.portal(index_of(nth)).x[end], edge.y} - eye_, quadrant);
        };
        const std::uint32_t first =
            *std::ranges::partition_point(std::views::iota(0U, count), [&](std::uint32_t nth) {
                return cross(to_end(nth, right_end), cone.left.direction) < 0;
            });
        for (std::uint32_t nth = first;
             nth < count && cross(cone.right.direction, to_end(nth, left_end)) >= 0; ++nth) {
            if (seen_count_ >= limit && nth > first) {
                const Vec passed = to_end(nth - 1, right_end);
                if (passed != to_end(nth, left_end)) {
                    walker_.cones_[cone_count_++] = {{passed}, cone.right, cone.strip};
                    return;
                }
            }
            pass(cone, edge.y, index_of(nth));
        }
    }

    ConeWalker& walker_;
    const Space& space_;
    StripMap& strips_;
    Vec eye_;
    std::size_t cone_count_ = 1;
    std::size_t seen_count_ = 0;
};

void ConeWalker::walk(const Space& space, StripMap& strips, Vec eye, Quadrant quadrant,
                      const Cone& cone, std::size_t limit) {
    space.throw_if_stopped();
    cones_[0] = cone;
    switch (quadrant) {
    case 0:
        return Walk<0>(*this, space, strips, eye).run(limit);
    case flip_x:
        return Walk<flip_x>(*this, space, strips, eye).run(limit);
    case flip_y:
        return Walk<flip_y>(*this, space, strips, eye).run(limit);
    default:
        return Walk<opposite(0)>(*this, space, strips, eye).run(limit);
    }
}

std::size_t ConeWalker::bytes() const {
    return bytes_of(cones_, seen_);
}

} // namespace fourcorner::detail
