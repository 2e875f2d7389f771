#pragma once

#include <fourcorner/geometry/point.hpp>

#include <algorithm>
#include <array>

namespace fourcorner {

/// An axis-aligned rectangle, by its edges.
struct Rect {
    Coord left;
    Coord top;
    Coord right;
    Coord bottom;

    /// Rounds each edge once, so that a wall at x 0.7 of width 0.1 touches one at x 0.8.
    [[nodiscard]] static constexpr Rect from_size(double x, double y, double width, double height) {
        return {x, y, x + width, y + height};
    }

    [[nodiscard]] constexpr Coord width() const { return right - left; }
    [[nodiscard]] constexpr Coord height() const { return bottom - top; }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

enum class Corner : std::uint8_t { top_left, top_right, bottom_right, bottom_left };

inline constexpr std::array all_corners{Corner::top_left, Corner::top_right, Corner::bottom_right,
                                        Corner::bottom_left};

[[nodiscard]] constexpr Point corner_of(const Rect& rect, Corner corner) {
    const bool left = corner == Corner::top_left || corner == Corner::bottom_left;
    const bool top = corner == Corner::top_left || corner == Corner::top_right;
    return {left ? rect.left : rect.right, top ? rect.top : rect.bottom};
}

[[nodiscard]] constexpr Position centre_of(const Rect& rect) {
    return {(rect.left + rect.right).units() / 2, (rect.top + rect.bottom).units() / 2};
}

/// `rect` with every edge `margin` further out.
[[nodiscard]] constexpr Rect grown(const Rect& rect, Coord margin) {
    return {rect.left - margin, rect.top - margin, rect.right + margin, rect.bottom + margin};
}

/// The smallest rectangle that holds both.
[[nodiscard]] constexpr Rect enclosing(const Rect& a, const Rect& b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

/// Whether `point` is inside `rect` or on its edge.
[[nodiscard]] constexpr bool contains(const Rect& rect, Point point) {
    return rect.left <= point.x && point.x <= rect.right && rect.top <= point.y &&
           point.y <= rect.bottom;
}

/// The larger of the separations in x and in y, which is what a square must pass. It is 0 for
/// rectangles that touch, and negative for ones that overlap.
[[nodiscard]] constexpr Coord separation(const Rect& a, const Rect& b) {
    return std::max({b.left - a.right, a.left - b.right, b.top - a.bottom, a.top - b.bottom});
}

/// Whether `rect` can be an obstacle or the bounds: it is within range and has an area.
[[nodiscard]] constexpr bool is_valid(const Rect& rect) {
    return in_range(Point{rect.left, rect.top}) && in_range(Point{rect.right, rect.bottom}) &&
           rect.left < rect.right && rect.top < rect.bottom;
}

} // namespace fourcorner
