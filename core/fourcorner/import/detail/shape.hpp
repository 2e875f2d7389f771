#pragma once

#include <fourcorner/geometry/point.hpp>

#include <memory>
#include <string_view>
#include <vector>

namespace fourcorner::detail {

/// An affine map of the plane: where it takes the two unit steps, and the origin.
struct Frame {
    Position x_axis{1, 0};
    Position y_axis{0, 1};
    Position origin{};

    [[nodiscard]] static Frame moved(Position by) { return {.origin = by}; }
    [[nodiscard]] static Frame scaled(double x, double y) { return {{x, 0}, {0, y}}; }
    /// Clockwise on screen. Quarter turns are exact.
    [[nodiscard]] static Frame turned(double degrees);

    [[nodiscard]] Position operator()(Position point) const {
        return {origin.x + x_axis.x * point.x + y_axis.x * point.y,
                origin.y + x_axis.y * point.x + y_axis.y * point.y};
    }

    /// Whether it keeps a rectangle's edges level and upright.
    [[nodiscard]] bool keeps_axes() const {
        return (x_axis.y == 0 && y_axis.x == 0) || (x_axis.x == 0 && y_axis.y == 0);
    }
};

/// First `inner`, then `outer`.
[[nodiscard]] Frame operator*(const Frame& outer, const Frame& inner);

struct Size {
    double width = 0;
    double height = 0;
};

enum class Form : std::uint8_t { rectangle, ellipse, capsule, polygon, polyline, point, text };

/// A figure, and the frame that puts it in its place.
struct Shape {
    Form form = Form::rectangle;
    /// Of the box from the origin that holds it, unless it has `points`.
    Size size{};
    /// Of a polygon or polyline. Every use of a template or a tile shares them.
    std::shared_ptr<const std::vector<Position>> points{};
    Frame frame{};
};

/// `shape` as `outer` shows it.
[[nodiscard]] Shape operator*(const Frame& outer, Shape shape);

/// Points, text and shapes of no size stop no one.
[[nodiscard]] bool can_be_solid(const Shape& shape);

/// Whether it is exactly one obstacle, and needs no cover.
[[nodiscard]] bool is_upright_rectangle(const Shape& shape);

/// The middle of its box.
[[nodiscard]] Position middle_of(const Shape& shape);

/// Such as "polygon" or "rotated rectangle".
[[nodiscard]] std::string_view noun_for(const Shape& shape);

} // namespace fourcorner::detail
