#pragma once

#include <fourcorner/fourcorner.h>
#include <fourcorner/scene/scene.hpp>

/// The C library's plain structs as the C++ library's values. Each throws if it is given a bad one.
namespace fourcorner::c {

[[nodiscard]] inline Point point_from(fourcorner_point point) {
    return {point.x, point.y};
}

[[nodiscard]] Rect rect_from(const fourcorner_rect& rect);
[[nodiscard]] Shape shape_from(const fourcorner_shape* given);
[[nodiscard]] Agent agent_from(const fourcorner_agent& given);
/// The offset and the agent of `given`, or else of the scene.
[[nodiscard]] RouteOptions options_for_agent(const fourcorner_agent* given,
                                             const Settings& settings);

/// Each ends in a line break.
[[nodiscard]] std::string as_lines(std::span<const std::string> sentences);

} // namespace fourcorner::c
