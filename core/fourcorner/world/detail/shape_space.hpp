#pragma once

#include <fourcorner/geometry/detail/wall.hpp>
#include <fourcorner/world/detail/space.hpp>

namespace fourcorner::detail {

/// The one test that decides which engine applies. Where every wall is a box, `Space` and the
/// corner graph give the answers. Elsewhere `ShapeSpace` and the tangent graph do.
[[nodiscard]] inline bool is_rectilinear(const Space& space) {
    return space.body().radius == 0 && space.data().shapes.empty();
}

/// Whether the agent fits at `point`, by whichever engine applies.
[[nodiscard]] bool fits_at(const Space& space, Vec point);
/// Whether the agent can walk `leg`, by whichever engine applies.
[[nodiscard]] bool can_walk(const Space& space, const Leg& leg);

/// A side of a direction of travel, as the sign of a cross product with it.
enum class Side : std::int8_t { left = -1, none = 0, right = 1 };

inline constexpr std::array both_sides{Side::left, Side::right};

constexpr double sign_of(Side side) {
    return static_cast<double>(side);
}

/// A straight walk between two places that need not be whole points.
struct RealSegment {
    struct End {
        Real place;
        /// Where the corner is that the route bends round here. None at a start or a goal.
        Side corner = Side::none;
        /// Whether `place` is a whole point, with no rounding error.
        bool is_exact = false;

        /// A start or a goal.
        [[nodiscard]] static End at(Real place) {
            return {place, Side::none, to_real(rounded(place)) == place};
        }
    };

    End from;
    End to;

    [[nodiscard]] bool is_exact() const { return from.is_exact && to.is_exact; }
};

/// The configuration space of an agent of any shape among obstacles of any shape. The agent is a
/// point, and each piece is a `Wall`.
///
/// Above offset 0 the agent may go anywhere but inside a wall or a polygon, even between two walls
/// that touch. At offset 0, walls that touch anywhere close the way between them. Answers about
/// whole points are exact. Other places may be `tolerance` deep in a wall, but a segment never
/// passes between two walls that leave no way.
class ShapeSpace {
public:
    explicit ShapeSpace(Space space) : space_(std::move(space)) {}

    /// This space, with one obstacle in it and no bounds.
    [[nodiscard]] ShapeSpace with_only(ObstacleId obstacle) const {
        ShapeSpace alone = *this;
        alone.only_ = obstacle;
        return alone;
    }

    /// The same world and agent, as the rectangle engine sees them.
    [[nodiscard]] const Space& boxes() const { return space_; }
    [[nodiscard]] const Body& body() const { return space_.body(); }

    [[nodiscard]] bool is_free(Vec point) const;
    /// `segment` must begin at a free place.
    [[nodiscard]] bool is_clear(const RealSegment& segment) const;

    /// The polygons that hold `point`, which must not be on an edge, in list order.
    [[nodiscard]] std::vector<ObstacleId> polygons_holding(Real point) const;

    /// The three indices that hold the pieces: of rectangles, of other shapes, and of the bounds.
    [[nodiscard]] std::array<const BoxTree*, 3> trees() const {
        const WorldData& data = space_.data();
        return {&data.obstacles, &data.shapes.tree(), &data.border};
    }

    /// The piece that an entry of one of `trees()` stands for. None for a shape's bounding box.
    [[nodiscard]] std::optional<Piece> piece_in(const BoxTree& tree, const Box& box,
                                                std::uint32_t id) const {
        const WorldData& data = space_.data();
        if (&tree == &data.shapes.tree()) {
            return data.shapes.piece(id);
        }
        if (&tree == &data.border) {
            return Piece::of_box(box, Piece::bounds);
        }
        return data.shapes.has(id) ? std::nullopt : std::optional(Piece::of_box(box, id));
    }

    /// Calls `test(piece)` on the pieces in the lanes that `select(node)` gives, until it is true.
    template <class Select, class Test>
    [[nodiscard]] bool any_piece(const Select& select, const Test& test) const {
        space_.throw_if_stopped();
        return std::ranges::any_of(trees(), [&](const BoxTree* tree) {
            const bool has_only_bounding_boxes =
                tree == &space_.data().obstacles && tree->size() == space_.data().shapes.size();
            return !has_only_bounding_boxes &&
                   tree->any(select, [&](const Box& box, std::uint32_t id) {
                       const auto piece = piece_in(*tree, box, id);
                       return piece && piece->owner == only_.value_or(piece->owner) && test(*piece);
                   });
        });
    }

    /// The pieces whose walls' bounding boxes touch `area`.
    [[nodiscard]] std::vector<Piece> pieces_near(const Box& area) const;

private:
    Space space_;
    std::optional<ObstacleId> only_;
};

/// Selects the lanes whose boxes, grown by `margin`, come within a thousandth of a segment, and
/// perhaps some that nearly do.
inline auto lanes_along(Real from, Real to, Vec margin) {
    const Real way = to == from ? Real{} : unit(to - from);
    const auto reach = static_cast<float>(
        2.001 * ((margin.x + 2) * std::abs(way.y) + (margin.y + 2) * std::abs(way.x)));
    return [origin = rounded(from), way_x = static_cast<float>(way.x),
            way_y = static_cast<float>(way.y), reach,
            area = grown(box_round(from, to), margin)](const BoxNode& node) {
        // Twice the distance of each box's middle from the line, against twice the most it may be.
        return node.lanes_touching(area) & lanes_passing<BoxNode::width>([&](std::size_t lane) {
                   const auto single = [](std::int32_t value) { return static_cast<float>(value); };
                   const float x = single(node.left[lane] - origin.x);
                   const float y = single(node.top[lane] - origin.y);
                   const float width = single(node.right[lane] - node.left[lane]);
                   const float height = single(node.bottom[lane] - node.top[lane]);
                   const float across = way_x * (2 * y + height) - way_y * (2 * x + width);
                   const float error = 2e-6F * (std::abs(x) + std::abs(y) + width + height);
                   return all_hold(std::abs(across) <= width * std::abs(way_y) +
                                                           height * std::abs(way_x) + reach +
                                                           error);
               });
    };
}

} // namespace fourcorner::detail
