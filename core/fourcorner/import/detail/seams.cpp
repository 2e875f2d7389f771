#include <fourcorner/import/detail/seams.hpp>

#include <fourcorner/geometry/detail/real.hpp>

#include <cassert>

namespace fourcorner::detail {
namespace {

/// The widest seam that rounding opens, in thousandths: a corner and an edge each move up to 0.71.
constexpr double seam_width = 1.5;
constexpr std::int64_t max_seam_steps = 200'000'000;

Real thousandths_of(Point point) {
    return {static_cast<double>(point.x.thousandths()), static_cast<double>(point.y.thousandths())};
}

std::vector<Point>* chain_in(Shape& shape) {
    if (auto* polygon = std::get_if<Polygon>(&shape)) {
        return &polygon->points;
    }
    auto* line = std::get_if<Line>(&shape);
    return line ? &line->points : nullptr;
}

struct SeamCorner {
    Point point;
    bool moved = false;
};

/// A k-d tree (Bentley, 1975), held in the order of one array.
class CornerTree {
public:
    explicit CornerTree(std::vector<SeamCorner> corners) : corners_(std::move(corners)) {
        // Of the corners at one point, keep one that was moved.
        std::ranges::sort(corners_, {}, [](const SeamCorner& corner) {
            return std::tuple(corner.point.x.thousandths(), corner.point.y.thousandths(),
                              !corner.moved);
        });
        corners_.erase(std::ranges::unique(corners_, {}, &SeamCorner::point).begin(),
                       corners_.end());
        arrange(corners_, true);
    }

    /// The corners within `seam_width` of the edge and between its ends, in order along it.
    [[nodiscard]] std::vector<SeamCorner> along(Point from, Point to) {
        const Real start = thousandths_of(from);
        const Real step = thousandths_of(to) - start;
        std::vector<SeamCorner> found;
        collect(corners_, true, {start, step, seam_width * norm(step)}, 0, 1, found);
        std::ranges::sort(found, {}, [&](const SeamCorner& corner) {
            const Real offset = thousandths_of(corner.point) - start;
            return std::pair(dot(step, offset), cross(step, offset));
        });
        return found;
    }

    [[nodiscard]] bool is_exhausted() const { return steps_ > max_seam_steps; }

private:
    struct Query {
        Real start;
        Real step;
        /// The largest cross product with `step` of a corner that is near enough.
        double reach;
    };

    static void arrange(std::span<SeamCorner> corners, bool by_x) {
        if (corners.size() > 1) {
            const std::size_t middle = corners.size() / 2;
            std::ranges::nth_element(
                corners, corners.begin() + static_cast<std::ptrdiff_t>(middle), {},
                [&](const SeamCorner& corner) { return by_x ? corner.point.x : corner.point.y; });
            arrange(corners.first(middle), !by_x);
            arrange(corners.subspan(middle + 1), !by_x);
        }
    }

    /// Only the part of the edge from fraction `begin` to `end` can be near these corners.
    void collect(std::span<const SeamCorner> corners, bool by_x, const Query& edge, double begin,
                 double end, std::vector<SeamCorner>& found) {
        if (corners.empty() || begin > end) {
            return;
        }
        ++steps_;
        const std::size_t middle = corners.size() / 2;
        const Real offset = thousandths_of(corners[middle].point) - edge.start;
        if (std::abs(cross(edge.step, offset)) <= edge.reach && dot(edge.step, offset) > 0 &&
            dot(edge.step, offset - edge.step) < 0) {
            found.push_back(corners[middle]);
        }
        const double step = by_x ? edge.step.x : edge.step.y;
        assert(step != 0);
        const double split = (by_x ? offset.x : offset.y) / step;
        const double slack = seam_width / std::abs(step);
        const auto low = corners.first(middle);
        const auto high = corners.subspan(middle + 1);
        collect(step > 0 ? low : high, !by_x, edge, begin, std::min(end, split + slack), found);
        collect(step > 0 ? high : low, !by_x, edge, std::max(begin, split - slack), end, found);
    }

    std::vector<SeamCorner> corners_;
    std::int64_t steps_ = 0;
};

std::vector<SeamCorner> seam_corners_of(std::span<const Obstacle> obstacles,
                                        const std::vector<bool>& moved) {
    std::vector<SeamCorner> corners;
    for (std::size_t i = 0; i < obstacles.size(); ++i) {
        Shape shape = shape_of(obstacles[i]);
        if (const std::vector<Point>* chain = chain_in(shape)) {
            for (const Point point : *chain) {
                corners.push_back({point, moved[i]});
            }
        } else if (!obstacles[i].outline) {
            for (const Corner corner : all_corners) {
                corners.push_back({corner_of(obstacles[i].rect, corner), moved[i]});
            }
        }
    }
    return corners;
}

/// Appends the corners that the edge must be bent through. An axis-aligned edge needs none: it
/// shares a coordinate with any corner on it, so both round to the same value.
void add_bends(Point from, Point to, bool moved, CornerTree& tree, std::vector<Point>& chain) {
    if (from.x == to.x || from.y == to.y || tree.is_exhausted()) {
        return;
    }
    const std::vector<SeamCorner> corners = tree.along(from, to);
    const auto may_have_left = [&](const SeamCorner& corner) {
        return (moved || corner.moved) &&
               cross(to_vec(to) - to_vec(from), to_vec(corner.point) - to_vec(from)) != 0;
    };
    // Bending for one corner would take the edge off the others, so it goes through them all.
    if (std::ranges::any_of(corners, may_have_left)) {
        std::ranges::transform(corners, std::back_inserter(chain), &SeamCorner::point);
    }
}

} // namespace

bool close_seams(std::span<Obstacle> obstacles, const std::vector<bool>& moved) {
    assert(moved.size() == obstacles.size());
    const auto has_outline = [](const Obstacle& obstacle) {
        return static_cast<bool>(obstacle.outline);
    };
    if (std::ranges::count(moved, true) == 0 || std::ranges::none_of(obstacles, has_outline)) {
        return true;
    }
    CornerTree tree(seam_corners_of(obstacles, moved));
    std::size_t bends = 0;
    for (std::size_t i = 0; i < obstacles.size(); ++i) {
        Shape shape = shape_of(obstacles[i]);
        std::vector<Point>* const chain = chain_in(shape);
        if (chain == nullptr) {
            continue;
        }
        std::vector<Point> bent;
        for (std::size_t k = 0; k < chain->size(); ++k) {
            bent.push_back((*chain)[k]);
            if (k + 1 < chain->size() || std::holds_alternative<Polygon>(shape)) {
                add_bends((*chain)[k], (*chain)[(k + 1) % chain->size()], moved[i], tree, bent);
            }
            if (bent.size() > max_shape_points) {
                return false;
            }
        }
        bends += bent.size() - chain->size();
        if (tree.is_exhausted() || bends > max_scene_points) {
            return false;
        }
        if (bent.size() != chain->size()) {
            *chain = std::move(bent);
            set_shape(obstacles[i], std::move(shape));
        }
    }
    return true;
}

} // namespace fourcorner::detail
