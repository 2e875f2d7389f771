#include <fourcorner/import/detail/shape.hpp>

#include <algorithm>
#include <array>
#include <numbers>

namespace fourcorner::detail {

Frame Frame::turned(double degrees) {
    const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
    double cosine = std::cos(radians);
    double sine = std::sin(radians);
    if (std::fmod(degrees, 90) == 0) {
        cosine = std::round(cosine);
        sine = std::round(sine);
    }
    return {{cosine, sine}, {-sine, cosine}};
}

Frame operator*(const Frame& outer, const Frame& inner) {
    const Frame linear{outer.x_axis, outer.y_axis};
    return {linear(inner.x_axis), linear(inner.y_axis), outer(inner.origin)};
}

Shape operator*(const Frame& outer, Shape shape) {
    shape.frame = outer * shape.frame;
    return shape;
}

bool can_be_solid(const Shape& shape) {
    if (shape.points) {
        return shape.points->size() > 1;
    }
    return shape.form != Form::point && shape.form != Form::text && shape.size.width != 0 &&
           shape.size.height != 0;
}

bool is_upright_rectangle(const Shape& shape) {
    return shape.form == Form::rectangle && shape.frame.keeps_axes();
}

Position middle_of(const Shape& shape) {
    if (shape.points && !shape.points->empty()) {
        const auto [left, right] = std::ranges::minmax(*shape.points, {}, &Position::x);
        const auto [top, bottom] = std::ranges::minmax(*shape.points, {}, &Position::y);
        return shape.frame({(left.x + right.x) / 2, (top.y + bottom.y) / 2});
    }
    if (shape.form == Form::point) {
        return shape.frame.origin;
    }
    return shape.frame({shape.size.width / 2, shape.size.height / 2});
}

std::string_view noun_for(const Shape& shape) {
    constexpr std::array<std::string_view, 7> nouns{
        "rotated rectangle", "ellipse", "capsule", "polygon", "polyline", "point", "text"};
    return is_upright_rectangle(shape) ? "rectangle" : nouns[static_cast<std::size_t>(shape.form)];
}

} // namespace fourcorner::detail
