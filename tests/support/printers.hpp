#pragma once

#include <fourcorner/route/route.hpp>

#include <ostream>

/// So that a failed test shows numbers rather than bytes.
namespace fourcorner {

inline std::ostream& operator<<(std::ostream& out, Coord coord) {
    return out << coord.units();
}

inline std::ostream& operator<<(std::ostream& out, Position position) {
    return out << '(' << position.x << ", " << position.y << ')';
}

inline std::ostream& operator<<(std::ostream& out, Point point) {
    return out << to_position(point);
}

inline std::ostream& operator<<(std::ostream& out, const Rect& rect) {
    return out << Point{rect.left, rect.top} << " to " << Point{rect.right, rect.bottom};
}

inline std::ostream& operator<<(std::ostream& out, Status status) {
    return out << name_of(status);
}

} // namespace fourcorner
